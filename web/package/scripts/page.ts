import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "playwright-core";
import type * as Terrane from "terrane";
import { launch } from "./browser.ts";

declare global {
  /** The package, in a page from `withPage`. */
  const terrane: typeof Terrane;
}

// The loader that runs these scripts wraps their functions in `__name`, even those sent to a page.
const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  globalThis.__name = (value) => value;
  globalThis.terrane = await import("/dist/index.js");
</script>`;

/** Opens the built package in Chromium as plain files, with no bundler. */
export async function withPage<T>(use: (page: Page, fetched: string[]) => Promise<T>): Promise<T> {
  const fetched: string[] = [];
  const server = createServer(async ({ url = "/" }, response) => {
    fetched.push(url);
    if (url === "/") return response.writeHead(200, { "content-type": "text/html" }).end(PAGE);
    const isOurs = /^\/(dist|wasm)(\/\w+)+\.(js|wasm)$/.test(url);
    const file =
      isOurs && (await readFile(new URL(`..${url}`, import.meta.url)).catch(() => false));
    const type = url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    return response.writeHead(file ? 200 : 404, { "content-type": type }).end(file || "");
  });
  const browser = await launch();
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.waitForFunction(() => "terrane" in globalThis);
    return await use(page, fetched);
  } finally {
    await browser.close();
    server.close();
  }
}
