// Times the built studio in Chromium: `cargo xtask bench studio`.

import { plan } from "terrane";
import { launch } from "../../package/scripts/browser.ts";
import { host } from "../test/harness/host.ts";
import { Studio } from "../test/harness/studio.ts";

const WINDOW = { width: 1440, height: 900 };
const CHANGES = 15;
const FRAMES = 90;

const seed = Number(process.argv[2] ?? 0);
const [browser, site] = await Promise.all([launch(), host()]);

function print(name: string, times: number[]): void {
  const at = (share: number) =>
    times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))]?.toFixed(1);
  console.log(`  ${name.padEnd(44)}median ${at(0.5)} ms, least ${at(0)}, most ${at(1)}`);
}

async function open(screen: string, request: Parameters<typeof plan>[0]): Promise<Studio> {
  const studio = new Studio(await browser.newPage({ viewport: WINDOW }), site.url);
  studio.page.setDefaultTimeout(120_000);
  await studio.visit(`${screen}?code=${(await plan({ ...request, seed })).code}`);
  await studio.settled();
  return studio;
}

/** From choosing another climate to the frame in which the new map is first drawn. */
async function firstPictures(): Promise<number[]> {
  const [studio, times] = [await open("create", { kind: "world" }), [] as number[]];
  for (let change = 0; change < CHANGES; change++) {
    const taken = studio.control("Climate").evaluate(async (select: HTMLSelectElement) => {
      const map = document.querySelector(".map") as HTMLElement;
      const began = performance.now();
      select.selectedIndex = (select.selectedIndex + 1) % 3;
      select.dispatchEvent(new Event("change", { bubbles: true }));
      // The view marks itself busy when it gets a map, and draws it in the next frame.
      await new Promise((heard) =>
        new MutationObserver(() => map.ariaBusy === "true" && heard(0)).observe(map, {
          attributes: true,
        }),
      );
      await new Promise(requestAnimationFrame);
      return performance.now() - began;
    });
    times.push(await taken);
    await studio.settled();
  }
  await studio.page.close();
  return times;
}

/** The processor time of the page's own thread for each frame of a drag round a circle. */
async function frames(studio: Studio, radius: number): Promise<number[]> {
  const { page } = studio;
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN);
  };
  const times: number[] = [];
  await studio.point([radius, 0]);
  await page.mouse.down();
  for (let frame = 1, before = await spent(); frame <= FRAMES; frame++) {
    const angle = (2 * Math.PI * frame) / FRAMES;
    await studio.point([radius * Math.cos(angle), radius * Math.sin(angle)]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const now = await spent();
    times.push(now - before);
    before = now;
  }
  await page.mouse.up();
  return times;
}

try {
  console.log(`The studio in a window of ${WINDOW.width} × ${WINDOW.height}`);
  print("changed setting to first picture", await firstPictures());

  const world = await open("create", { kind: "world", size: "huge" });
  await world.point([0, 0]);
  await world.page.mouse.wheel(0, -600);
  await world.settled();
  print("script per frame, panning a huge world", await frames(world, 280));
  await world.page.close();

  const battle = await open("edit", { kind: "battle" });
  const painting = await frames(battle, 200);
  await battle.sees("Edited");
  print("script per frame, painting a 288² map", painting);
} finally {
  site.close();
  await browser.close();
}
