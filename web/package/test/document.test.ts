import assert from "node:assert/strict";
import { test } from "node:test";
import { fixed, generate, load } from "terrane";
import { first, refused, same, whole } from "./support.ts";

const world = await fixed();
const battle = await generate({ kind: "battle", seed: 7, size: 96 });

test("a map comes back from each format, however its bytes are held", async () => {
  for (const map of [world, battle]) {
    const [native, json] = [await map.save(), await map.save("json")];
    const typed = `\ufeff${JSON.stringify(map, null, 2).replaceAll("\n", "\r\n")}`;
    for (const file of [native, Buffer.from(native), native.buffer, new Blob([json]), typed]) {
      assert.equal((await load(file)).fingerprint, map.fingerprint);
    }
  }
});

test("what is not a map is refused", async () => {
  const file = world.toBytes();
  await refused(() => load(file.subarray(0, 200)), "format", /truncated/);
  await refused(() => load(file.with(300, ~(file[300] ?? 0))), "format", /damaged/);
  await refused(() => load("world.terrane"), "format", /not a map/);
  await refused(() => load(7 as never), "options", /bytes/);
});

test("layers, tiles and the legend agree", async () => {
  const [terrain, elevation] = [world.layer("terrain"), world.layer("elevation")];
  const { columns, height } = world.grid;
  assert.equal(terrain.length, columns * height);
  terrain.forEach((id, index) => {
    const y = Math.floor(index / columns);
    const tile = world.tile(2 * (index % columns) + (y % 2), y);
    assert.ok(tile?.kind === "world");
    assert.equal(tile.terrain, world.legend.terrains[id]?.name);
    assert.equal(tile.elevation, elevation[index]);
    assert.deepEqual(
      tile.yields.map(({ name }) => name),
      world.legend.yields,
    );
  });
  for (const x of [1, -2, 0.5, Number.NaN, 2 ** 32]) assert.equal(world.tile(x, 0), null);
  await refused(() => world.layer("height"), "options", /terrain/);
});

test("a battle map's routes are as long as its analysis says, and fluid never climbs", async () => {
  const [routes, { links }] = [battle.routes(), battle.analyse()];
  assert.equal(links.length, 6);
  for (const { starts, steps } of links) {
    const route = routes.find((each) => String(each.starts) === String(starts));
    assert.equal(route?.cells.length, steps + 1);
  }
  const [heights, { x, y }] = [
    battle.layer("height"),
    battle.summary.source ?? first(battle.starts),
  ];
  const course = battle.pour(x, y).course.map((at) => heights[at.y * 96 + at.x] ?? -1);
  assert.deepEqual(
    course,
    course.toSorted((high, low) => low - high),
  );
  await refused(() => battle.pour(96, 0), "options", /not a cell/);
  await refused(() => world.analyse(), "options", /battle map/);
});

test("drawing needs the tools, which a PNG loads by itself, and maps in use carry over", async () => {
  const report = world.check();
  await refused(() => world.minimap(64), "not_loaded", /loadTools/);
  const png = Buffer.from(await world.save("png", { minimap: 64 }));
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.deepEqual(world.check(), report);
  const picture = world.render(whole(world, 8));
  world.free();
  assert.ok(same(world.render(whole(world, 8)).data, picture.data));
  await refused(() => world.save("jpg" as never), "format", /\.png/);
  await refused(() => world.save("png", { zom: 2 } as object), "options", /`zoom`/);
});
