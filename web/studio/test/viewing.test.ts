import assert from "node:assert/strict";
import { generate, loadTools, plan } from "terrane";
import { type Studio, scenario } from "./harness/index.ts";

const TINY = { kind: "world", seed: "7", size: "tiny" } as const;

const tiny = await generate(TINY);

scenario("the map and the address follow the settings", async (studio) => {
  await studio.visit(`create?code=${tiny.code}`);
  await studio.shows(tiny.fingerprint);
  assert.equal(await studio.control("Civilizations").inputValue(), "4");

  await studio.control("Size").selectOption("small");
  await studio.control("Landform").selectOption("pangaea");
  const changed = { ...TINY, size: "small", landform: "pangaea" } as const;
  const expected = await generate(changed);
  await studio.shows(expected.fingerprint);
  await studio.page.waitForURL(new RegExp(`code=${expected.code}$`));
  await studio.page.locator(".slider output").getByText("6", { exact: true }).waitFor();

  await studio.button("Seed 8").locator("canvas").click();
  await studio.shows((await generate({ ...changed, seed: "8" })).fingerprint);

  await studio.choose("Battle");
  await studio.control("Size").selectOption("64");
  await studio.enter("Seed", "Atlantis");
  const battle = await generate({ kind: "battle", seed: "Atlantis", size: 64 });
  await studio.shows(battle.fingerprint);
  await studio.control("Players").selectOption("2");
  await studio.page
    .getByRole("alert")
    .getByText(/quadrants/i)
    .waitFor();
  assert.equal(await studio.fingerprint(), battle.fingerprint);
});

scenario("cancel ends the Worker and leaves the map", async (studio) => {
  const { page } = studio;
  await studio.visit(`create?code=${tiny.code}`);
  await studio.shows(tiny.fingerprint);
  await studio.control("Size").selectOption("custom");
  const before = await generate({ ...TINY, size: "120x80" });
  await studio.shows(before.fingerprint);

  // Two million tiles take far longer than a click.
  await studio.enter("Custom size, as width x height", "2000x2000");
  await page
    .locator(".busy")
    .getByText(/\d+ of \d+/)
    .waitFor();
  const ended = Promise.any(
    page.workers().map((worker) => new Promise((end) => worker.once("close", end))),
  );
  await studio.button("Cancel").click();
  await ended;
  await studio.button("Generate from these settings").waitFor();
  assert.equal(await studio.fingerprint(), before.fingerprint);
  assert.match(page.url(), new RegExp(`code=${before.code}$`));
});

scenario("a huge world's canvas fits the window, and pans across the wrap", async (studio) => {
  const { code } = await plan({ ...TINY, size: "huge" });
  await studio.visit(`edit?code=${code}`);
  await studio.choose("Pan");
  await studio.point([0, 0]);
  const middle = await studio.picked();
  const box = await studio.map.boundingBox();
  assert.ok(box);
  // The fitted map is as wide as the canvas, so two such drags go once round the world.
  await studio.drag([box.width / 4, 0], [-box.width / 4, 0]);
  await studio.point([box.width / 4, 0]);
  assert.equal((await studio.picked()).x, middle.x - 40);
  await studio.drag([box.width / 4, 0], [-box.width / 4, 0]);
  await studio.point([0, 0]);
  assert.deepEqual(await studio.picked(), middle);

  await studio.scroll(-1200);
  await studio.settled();
  const sizes = await studio.page.$$eval("canvas", (all) =>
    all.map(({ width, height }) => [width, height]),
  );
  assert.deepEqual(sizes[0], [box.width, box.height]);
  assert.ok(sizes.every(([width = 0, height = 0]) => width <= 1024 && height <= 700));
});

/** The studio's closest view, in CSS pixels per tile. */
const CLOSEST = 192;

/** The colour that the canvas has at CSS pixels from its middle. */
function colourAt(studio: Studio, offset: readonly [number, number]) {
  return studio.map.evaluate((canvas: HTMLCanvasElement, [right, down]) => {
    const [x, y] = [
      canvas.width / 2 + right * devicePixelRatio,
      canvas.height / 2 + down * devicePixelRatio,
    ];
    return [...(canvas.getContext("2d")?.getImageData(x, y, 1, 1).data ?? [])];
  }, offset);
}

for (const ratio of [1, 2]) {
  const picks = async (studio: Studio) => {
    await loadTools();
    const [start] = tiny.starts;
    assert.ok(start);
    await studio.visit(`edit?code=${tiny.code}`);
    await studio.choose("Pan");
    await studio.control("Overlay").selectOption("biomes");
    await studio.inspector.getByTitle("Show on the map").first().click();
    await studio.point([0, 0]);
    await studio.scroll(-3000);
    assert.deepEqual(await studio.picked(), { x: start.x, y: start.y });

    // Diamonds are a tile wide and half as high, so this is one tile east and one south-east.
    await studio.drag([0, 0], [-CLOSEST, 0]);
    const offset = [CLOSEST / 2, CLOSEST / 4] as const;
    await studio.point(offset);
    const tile = { x: (start.x + 3) % tiny.grid.width, y: start.y + 1 };
    assert.deepEqual(await studio.picked(), tile);
    const yields = tiny.tile(tile.x, tile.y);
    assert.ok(yields?.kind === "world");
    const food = studio.tileCard.locator("dt:text-is('Food') + dd");
    assert.equal(Number(await food.innerText()), yields.yields[0]?.value);

    // The picture there is of that tile too.
    const { x: left = 0, y: top = 0 } = tiny.outline(tile.x, tile.y)?.centre ?? {};
    const viewport = { left, top, zoom: CLOSEST * ratio, width: 1, height: 1 };
    const expected = tiny.render(viewport, { overlays: ["biomes"] }).data;
    assert.deepEqual(await colourAt(studio, offset), [...expected]);

    await studio.scroll(500);
    assert.deepEqual(await studio.picked(), tile);
  };
  scenario(`picking is right after zooming and panning, at density ${ratio}`, picks, {
    deviceScaleFactor: ratio,
  });
}
