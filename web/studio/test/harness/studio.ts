import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

/** CSS pixels right of and below the middle of the map. */
export type Offset = readonly [number, number];

/** One tab of the studio, driven as a user would. Every method waits on conditions, not times. */
export class Studio {
  readonly map: Locator;
  readonly inspector: Locator;
  readonly tileCard: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.map = page.getByRole("img", { name: "Map", exact: true });
    this.inspector = page.getByRole("complementary", { name: "Inspector" });
    this.tileCard = page.getByRole("region", { name: "Tile under the pointer" });
  }

  /** Opens the screen at `path`, such as "edit?code=…". */
  async visit(path = "") {
    await this.page.goto(`${this.url}#/${path}`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  control(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Picks a tool, a paint or a kind of map. */
  async choose(name: string) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  async enter(label: string, text: string) {
    await this.control(label).fill(text);
    await this.control(label).press("Enter");
  }

  async sees(text: string | RegExp) {
    await this.page.getByText(text, { exact: true }).first().waitFor();
  }

  /** Waits until the open map is the one with `fingerprint`. */
  async shows(fingerprint: string) {
    await this.inspector.getByTitle(fingerprint).waitFor();
  }

  /** Waits until the map is generated, stored, checked and drawn in full. */
  async settled() {
    await this.page.waitForFunction(
      () =>
        document.querySelector(".map[aria-busy=false]") &&
        !document.querySelector(".busy, [aria-label=Check] .spinner") &&
        document.querySelector(".status-bar")?.textContent?.includes("Saved"),
    );
  }

  async fingerprint(): Promise<string> {
    await this.settled();
    const shown = this.inspector.locator("dt:text-is('Fingerprint') + dd code");
    return (await shown.getAttribute("title")) ?? "";
  }

  /** Moves the pointer over the map. */
  async point([right, down]: Offset, steps = 1) {
    const box = await this.map.boundingBox();
    if (!box) throw new Error("the map is not showing");
    const [x, y] = [box.x + box.width / 2 + right, box.y + box.height / 2 + down];
    await this.page.mouse.move(x, y, { steps });
  }

  async drag(from: Offset, to: Offset = from) {
    await this.point(from);
    await this.page.mouse.down();
    await this.point(to, 4);
    await this.page.mouse.up();
  }

  /** Turns the wheel over the map, and waits until the page has heard of it. */
  async scroll(pixels: number) {
    const wheel = await this.map.evaluateHandle((map) => ({
      heard: new Promise<unknown>((hear) => map.addEventListener("wheel", hear, { once: true })),
    }));
    await this.page.mouse.wheel(0, pixels);
    await wheel.evaluate(({ heard }) => heard.then(Boolean));
  }

  /** The coordinates that the studio gives for the tile under the pointer. */
  async picked(): Promise<{ x: number; y: number }> {
    await this.settled();
    const text = await this.tileCard.getByTitle("Coordinates").innerText();
    const [x = Number.NaN, y = Number.NaN] = text.split(",").map(Number);
    return { x, y };
  }

  /** The map's pixels, with the pointer off it. */
  async picture(): Promise<string> {
    await this.page.mouse.move(0, 0);
    await this.settled();
    return this.map.evaluate(async (canvas: HTMLCanvasElement) => {
      await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
  }

  /** Downloads the open map with the Export menu's item `format`. */
  async export(format: string): Promise<{ name: string; buffer: Buffer }> {
    await this.button("Export").click();
    const item = this.page.locator(".menu").getByRole("button", { name: format });
    const [download] = await Promise.all([this.page.waitForEvent("download"), item.click()]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  /** Opens a file with the picker. */
  async open(name: string, bytes: Uint8Array) {
    const [picker] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Open a file").click(),
    ]);
    await picker.setFiles({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(bytes),
    });
  }

  /** Drops a file on the window. */
  async drop(name: string, bytes: Uint8Array) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, numbers]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(numbers)], name));
        return transfer;
      },
      [name, [...bytes]] as const,
    );
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }
}
