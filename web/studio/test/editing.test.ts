import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { generate, load } from "terrane";
import { type Studio, scenario } from "./harness/index.ts";

const world = await generate({ kind: "world", seed: "7", size: "tiny" });
const battle = await generate({ kind: "battle", seed: "7", size: 128 });

/** Opens the small battle map, raises a ridge, and gives the fingerprint that results. */
async function raiseRidge(studio: Studio): Promise<string> {
  await studio.visit(`edit?code=${battle.code}`);
  await studio.settled();
  await studio.drag([-40, -60], [30, -50]);
  await studio.sees("Edited");
  return studio.fingerprint();
}

scenario("painting is checked, repaired and undone to the same bytes", async (studio) => {
  const { page } = studio;
  await studio.visit(`edit?code=${world.code}`);
  await studio.inspector.getByTitle("Show on the map").first().click();
  const before = await studio.picture();

  await studio.choose("Ocean");
  await studio.drag([0, 0], [70, 0]);
  await studio.sees("Unplayable");
  await studio.inspector.getByText("Start ground", { exact: true }).waitFor();
  const painted = await studio.fingerprint();
  assert.notEqual(await studio.picture(), before);
  await page.waitForURL(/#\/edit$/);

  const file = await studio.export("Terrane map");
  await studio.sees(/is saved, but it fails its check/);
  const [saved, start] = [await load(file.buffer), world.starts[0] ?? { x: 0, y: 0 }];
  assert.equal(saved.fingerprint, painted);
  assert.equal((saved.tile(start.x, start.y) as { terrain: string }).terrain, "ocean");

  await studio.button("Repair").click();
  await page.getByText("Unplayable").waitFor({ state: "detached" });
  await page.keyboard.press("Control+z");
  await studio.shows(painted);
  await page.keyboard.press("Control+z");
  await studio.shows(world.fingerprint);
  assert.deepEqual(new Uint8Array((await studio.export("Terrane map")).buffer), world.toBytes());
  assert.ok((await studio.picture()) === before, "undo restores the picture");
  await page.waitForURL(new RegExp(`code=${world.code}$`));
  await page.keyboard.press("Control+Shift+z");
  await studio.shows(painted);
});

scenario("edits survive a reload, a new map and a second tab", async (studio, newTab) => {
  const edited = await raiseRidge(studio);
  const patched = await studio.picture();
  await studio.page.reload();
  await studio.shows(edited);
  assert.ok((await studio.picture()) === patched, "the patched picture equals a fresh one");

  const other = await newTab();
  await other.visit("edit");
  await other.shows(edited);
  await other.drag([0, 80]);
  const theirs = await other.fingerprint();
  await other.page.close();
  await studio.drag([60, 0]);
  const ours = await studio.fingerprint();
  assert.equal(new Set([edited, theirs, ours]).size, 3);

  await studio.visit(`edit?code=${world.code}`);
  await studio.shows(world.fingerprint);
  // The oldest draft comes last, and opening one makes it the newest.
  for (const fingerprint of [theirs, ours]) {
    await studio.button("Drafts").click();
    await studio.button("Open Battle 7").last().click();
    await studio.shows(fingerprint);
    await studio.settled();
  }
});

scenario("a map is exported in every format and opened again", async (studio) => {
  const edited = await raiseRidge(studio);
  const png = await studio.export("Picture");
  assert.equal(png.buffer.toString("latin1", 1, 4), "PNG");
  const [native, json] = [await studio.export("Terrane map"), await studio.export("JSON")];
  assert.deepEqual(
    [png.name, native.name, json.name],
    ["Battle 7.png", "Battle 7.terrane", "Battle 7.json"],
  );

  const markup = "<img src=x onerror=console.error(1)>";
  for (const { name, buffer } of [native, json]) {
    await studio.drop(`${markup}.terrane`, world.toBytes());
    await studio.shows(world.fingerprint);
    await studio.sees(markup);
    await studio.open(name, buffer);
    await studio.shows(edited);
  }
});

scenario("a damaged file or code is refused, and the open map stays", async (studio) => {
  const edited = await raiseRidge(studio);
  const flipped = world.toBytes().map((byte, index) => (index === 200 ? byte ^ 1 : byte));
  const files = {
    "flipped.terrane": flipped,
    "short.terrane": world.toBytes().slice(0, 300),
    "notes.json": new TextEncoder().encode("{"),
    "atlas.zip": flipped,
  };
  for (const [name, bytes] of Object.entries(files)) {
    await studio.drop(name, bytes);
    await studio.page
      .getByRole("alert")
      .getByText(new RegExp(`“${name}” cannot be opened\\. \\w+`))
      .waitFor();
  }
  await studio.visit("edit?code=W0000-00000-00");
  await studio.sees(/The share code in the address gives no map/);
  assert.equal(await studio.fingerprint(), edited);
});

/** The heights of the first two bases in an atlas's archive. */
async function heights(archive: Uint8Array) {
  const files = unzipSync(archive);
  const read = async (name: string) => (await load(files[name] ?? "")).layer("height");
  return Promise.all([read("base/00.terrane"), read("base/01.terrane"), read("base/02.terrane")]);
}

scenario("a stroke across an atlas's border edits both sides alike", async (studio) => {
  const SIDE = 128;
  await studio.visit(`create?code=${world.code}`);
  await studio.shows(world.fingerprint);
  await studio.choose("Atlas");
  await studio.control("Territory").selectOption(String(SIDE));
  await studio.control("Columns").fill("2");
  await studio.control("Rows").fill("2");
  await studio.sees("255 × 255");
  const original = await studio.fingerprint();
  const [west, east, south] = await heights((await studio.export("Terrane map")).buffer);

  await studio.page.getByRole("link", { name: "Edit" }).click();
  await studio.drag([-40, -120], [40, -120]);
  const edited = await studio.fingerprint();
  const archive = await studio.export("Terrane map");
  const after = await heights(archive.buffer);
  const column = (cells: Uint8Array, x: number) => cells.filter((_, index) => index % SIDE === x);
  assert.deepEqual(column(after[0], SIDE - 1), column(after[1], 0));
  assert.notDeepEqual(column(after[0], SIDE - 10), column(west, SIDE - 10));
  assert.notDeepEqual(column(after[1], 0), column(east, 0));
  assert.notDeepEqual(column(after[1], 10), column(east, 10));
  assert.deepEqual(after[2], south);

  const bases = await studio.picture();
  await studio.control("Variant").selectOption("demons");
  await studio.sees(/Variants follow from the bases/);
  assert.notEqual(await studio.picture(), bases);
  await studio.button("Show the bases").click();
  await studio.button("Undo").click();
  await studio.shows(original);
  await studio.open(archive.name, archive.buffer);
  await studio.shows(edited);
});
