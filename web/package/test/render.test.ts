import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, loadTools, overlays } from "terrane";
import { refused, same, whole } from "./support.ts";

await loadTools();
const world = await generate({ kind: "world", seed: 7, size: "tiny" });
const battle = await generate({ kind: "battle", seed: 7, size: 96 });

test("a frame after panning, or after preparing, is the one drawn afresh", () => {
  for (const map of [world, battle]) {
    const style = { overlays: [map.kind === "world" ? "room" : "walkability"] };
    const view = { left: -2, top: 3, zoom: 8, width: 300, height: 200 };
    const panned = { ...view, left: 7.125, top: 5.5 };
    const before = map.render(view, style);
    const after = map.render(panned, style);
    assert.ok(!same(before.data, after.data));
    const fresh = map.clone();
    assert.ok(!fresh.prepare(panned, style, 1));
    while (!fresh.prepare(panned, style, 20_000));
    assert.ok(same(fresh.render(panned, style).data, after.data), map.kind);
  }
});

test("each overlay gives another picture", () => {
  for (const map of [world, battle]) {
    const pictures = overlays[map.kind].map((name) =>
      map.render(whole(map, 6), { overlays: [name] }),
    );
    const distinct = new Set(pictures.map(({ data }) => Buffer.from(data).toString("latin1")));
    assert.equal(distinct.size, pictures.length);
  }
});

test("a tile is picked up to each corner of its outline, and across the wrap", async () => {
  const others = (["hex", "square"] as const).map((grid) =>
    generate({ kind: "world", seed: 7, size: "tiny", grid }),
  );
  for (const map of [world, battle, ...(await Promise.all(others))]) {
    const tile = { x: 5, y: 7 };
    const { centre, corners } = map.outline(tile.x, tile.y) ?? assert.fail();
    for (const { x, y } of corners) {
      const at = (share: number) =>
        map.pick(centre.x + share * (x - centre.x), centre.y + share * (y - centre.y));
      assert.deepEqual(at(0.98), tile);
      assert.notDeepEqual(at(1.02), tile);
    }
    assert.deepEqual(
      map.pick(centre.x - map.extent.width, centre.y),
      map.grid.wrap_x ? tile : null,
    );
    assert.equal(map.pick(Number.NaN, 1), null);
  }
});

test("impossible pictures are refused, and far ones are drawn", async () => {
  for (const map of [world, battle]) {
    const view = whole(map, 4);
    await refused(() => map.render({ ...view, zoom: 0 }), "render", /zoom/);
    await refused(() => map.render({ ...view, width: 0 }), "render", /pixels/);
    await refused(() => map.render({ ...view, width: 1e5, height: 1e5 }), "render", /pixels/);
    await refused(() => map.render(view, { overlays: ["rom"] }), "render", /no overlay/);
    await refused(() => map.render(view, { overlay: "room" } as object), "options", /`overlays`/);
    assert.equal(map.render({ ...view, left: -1e6, top: 1e6 }).width, view.width);
  }
});

test("a mesh follows the map's heights, fluids, deposits and starts", () => {
  const mesh = battle.mesh();
  const count = (layer: Uint8Array) => layer.filter(Boolean).length;
  const { broadleaves, conifers, rocks, crystals, crops, ground, water, lava } = mesh;
  const props = [broadleaves, conifers, rocks, crystals, crops].reduce(
    (sum, { length }) => sum + length / 8,
    0,
  );
  assert.equal(props, count(battle.layer("deposit")));
  assert.equal(mesh.bases.length / 8, battle.starts.length);
  assert.equal(ground.indices.length, 95 * 95 * 6);
  const wet = [water, lava].flatMap(({ depths }) => [...depths]).filter((depth) => depth > 0);
  assert.equal(wet.length, count(battle.layer("fluid")));
  for (const { x, y } of battle.starts) {
    const vertex = ground.positions.findIndex(
      (at, index, all) => index % 3 === 0 && at === x + 0.5 && all[index + 2] === y + 0.5,
    );
    const level = battle.layer("height")[y * 96 + x] ?? -1;
    assert.ok(Math.abs((ground.positions[vertex + 1] ?? -1) - level / 2) <= 0.25);
  }
});
