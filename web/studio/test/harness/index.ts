// Runs the built studio in Chromium. Importing this gives a test file one browser and one host.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { launch } from "../../../package/scripts/browser.ts";
import { host } from "./host.ts";
import { Studio } from "./studio.ts";

export type { Studio };

/** Only a failure waits this long, so it is generous to a loaded machine. */
const PATIENCE_MS = 120_000;

const [browser, site] = await Promise.all([launch(), host()]);

after(async () => {
  site.close();
  await browser.close();
});

/** Opens another tab of the same browser profile, on the static host or at `url`. */
export type NewTab = (url?: string) => Promise<Studio>;

/**
 * A test with a fresh profile and one tab in the smallest window that the studio supports.
 * It fails on any console error, uncaught exception, or request that leaves loopback.
 */
export function scenario(
  name: string,
  body: (studio: Studio, newTab: NewTab) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1024, height: 700 },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      const local = /^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url());
      if (!local) faults.push(`asked for ${request.url()}`);
    });
    const newTab: NewTab = async (url = site.url) => new Studio(await context.newPage(), url);
    try {
      await body(await newTab(), newTab);
    } finally {
      await context.close();
      // A fault is usually the cause of whatever else went wrong.
      assert.deepEqual(faults, []);
    }
  });
}
