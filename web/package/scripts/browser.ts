import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The Chromium that `CHROMIUM` names, or else the first on the PATH. */
export function chromiumPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM || places.find(existsSync);
  if (path) return path;
  throw new Error(
    "the tests need Chromium: run `sudo apt-get install chromium`, or set CHROMIUM to a browser's path",
  );
}

/** A headless Chromium whose WebGL needs no graphics card. */
export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath(), args: ["--enable-unsafe-swiftshader"] });
}
