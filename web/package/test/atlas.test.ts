import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas, fixed, generateAtlas, template } from "terrane";
import { refused, same, whole } from "./support.ts";

const atlas = await generateAtlas({ seed: 7, columns: 2, rows: 2, size: 128 });

test("an atlas passes its check, and comes back from its files", async () => {
  assert.ok(atlas.check().passed);
  assert.deepEqual(atlas.extent, { width: 255, height: 255 });
  assert.equal(atlas.minimap(100, 60).height, 60);
  assert.equal((await Atlas.assemble(atlas.toFiles())).fingerprint, atlas.fingerprint);
  const elves = atlas.variants("elves").territory(3);
  assert.equal(elves.summary.faction, "elves");
  assert.equal(atlas.variant(3, "elves").fingerprint, elves.fingerprint);
  assert.equal(Buffer.from(atlas.toPng()).toString("latin1", 1, 4), "PNG");
});

test("a stroke across a border edits both sides alike, and the picture follows", async () => {
  const [{ fingerprint }, view] = [atlas, whole(atlas, 2)];
  const before = atlas.render(view);
  const points = [120, 135].map((x) => ({ x, y: 60 }));
  const area = { kind: "stroke", points, radius: 4 } as const;
  const change = atlas.edit({ kind: "battle", tool: { kind: "raise", levels: 3 }, area });
  assert.deepEqual(change?.territories, [0, 1]);
  const sides = atlas
    .territoriesAt(127, 60)
    .map(({ id, x, y }) => ({ ...atlas.territory(id).tile(x, y), x: 127 }));
  assert.deepEqual(sides, [atlas.tile(127, 60), atlas.tile(127, 60)]);
  const after = atlas.render(view);
  assert.ok(!same(after.data, before.data));
  assert.ok(same(after.data, (await Atlas.assemble(atlas.toFiles())).render(view).data));
  atlas.undo();
  assert.equal(atlas.fingerprint, fingerprint);
});

test("what is not an atlas is refused", async () => {
  const [world, recipe] = [await fixed(), await template("atlas")];
  await refused(() => Atlas.assemble(atlas.toFiles().slice(0, 3)), "format", /not 3/);
  await refused(() => Atlas.assemble([world]), "format", /not a territory/);
  await refused(() => atlas.territory(4), "options", /0 to 3/);
  await refused(() => generateAtlas({ recipe, size: 128 }), "options", /no recipe/);
  await refused(() => generateAtlas({ recipe: "colums = 3" }), "rules", /`columns`/);
  await refused(() => generateAtlas({ seed: 1, columns: 10 }), "options", /9/);
});
