import assert from "node:assert/strict";
import { test } from "node:test";
import { type Edit, fixed, generate, load, loadTools } from "terrane";
import { first, refused, same, whole } from "./support.ts";

await loadTools();
const world = await fixed();
const battle = await generate({ kind: "battle", seed: 7, size: 128 });
const { x, y } = first(world.starts);
const flood: Edit = {
  kind: "world",
  tool: { kind: "terrain", terrain: "ocean" },
  area: { kind: "stroke", points: [{ x: x + 4, y }], radius: 1 },
};
const dig: Edit = {
  kind: "battle",
  tool: { kind: "lower", levels: 6 },
  area: { kind: "stroke", points: [{ x: 70, y: 30 }], radius: 5 },
};

test("an edit shows in the map and its picture, and undo restores the same bytes", async () => {
  for (const [map, edit] of [
    [world, flood],
    [battle, dig],
  ] as const) {
    const [bytes, code, view] = [map.toBytes(), map.code, whole(map, 4)];
    const before = map.render(view);
    assert.ok(map.edit(edit)?.width);
    assert.deepEqual([map.code, map.revision, map.canUndo, map.canRedo], [null, 1, true, false]);
    const edited = await load(map.toBytes());
    assert.equal(edited.fingerprint, map.fingerprint);
    assert.ok(!same(map.render(view, { draft: true }).data, before.data));
    assert.ok(same(map.render(view).data, edited.render(view).data));

    assert.ok(map.undo());
    assert.ok(same(map.toBytes(), bytes) && same(map.render(view).data, before.data));
    assert.deepEqual([map.code, map.undo()], [code, null]);
    assert.ok(map.redo());
    map.free();
    assert.deepEqual([map.fingerprint, map.canUndo], [edited.fingerprint, false]);
  }
});

test("a refused edit changes nothing", async () => {
  const { fingerprint, revision } = world;
  await refused(() => world.edit(dig), "edit", /battle/);
  await refused(
    () => world.edit({ ...flood, tool: { kind: "terrain", terrain: "ocaen" } }),
    "edit",
    /`ocean`/,
  );
  await refused(() => world.edit({ ...flood, symetry: "mirror" } as Edit), "options", /`symmetry`/);
  assert.deepEqual([world.fingerprint, world.revision], [fingerprint, revision]);
});
