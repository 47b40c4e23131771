// The same requests must give the same maps from the command, in Node and in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { generate, generateAtlas, type MapRequest } from "terrane";
import { withPage } from "../scripts/page.ts";

const GOLDEN: MapRequest[] = [
  { kind: "world", seed: "7", size: "standard" },
  { kind: "world", seed: "18446744073709551615", size: "huge", landform: "pangaea", civs: 20 },
  { kind: "world", seed: "Ultima Thule ⛵", size: "small", grid: "hex", wrap: "xy" },
  { kind: "world", seed: "3", size: "70x44", grid: "square", wrap: "none", balance: "natural" },
  { kind: "world", seed: "4", landform: "archipelago", water: "random", climate: "random", age: 3 },
  { kind: "battle", seed: "7" },
  { kind: "battle", seed: "8", size: 128, faction: "demons", bastion: true },
  { kind: "battle", seed: "9", size: "160x96", style: "lakes", players: 2, symmetry: "mirror" },
  { kind: "battle", seed: "10", size: 144, style: "highlands", players: 8 },
  { kind: "battle", seed: "11", size: 96, style: "canyons", symmetry: "none" },
  { kind: "battle", seed: "12", size: 96, style: "plains", players: 6 },
];
const ATLAS = { seed: "Lemuria", columns: 2, rows: 2, size: 128 };

/** The JSON lines that the native command prints. `cargo xtask test` builds it. */
function command(words: string[]): { fingerprint: string; code: string }[] {
  const built = fileURLToPath(new URL("../../../target/debug/terrane", import.meta.url));
  const printed = execFileSync(process.env.TERRANE ?? built, [...words, "--json"], {
    encoding: "utf8",
  });
  return printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const native = GOLDEN.flatMap(({ kind, ...flags }) => {
  const flag = ([name, value]: [string, unknown]) =>
    `--${name}${value === true ? "" : `=${value}`}`;
  return command([kind, ...Object.entries(flags).map(flag)]);
}).map(({ fingerprint, code }) => ({ fingerprint, code }));
const nativeAtlas = command(["atlas", "--seed=Lemuria", "--grid=2", "--size=128"]);
const fingerprints = (maps: { fingerprint: string }[]) => maps.map((map) => map.fingerprint);

test("Node gives the native fingerprints and share codes", async () => {
  const maps = await Promise.all(GOLDEN.map((request) => generate(request)));
  assert.deepEqual(
    maps.map(({ fingerprint, code }) => ({ fingerprint, code })),
    native,
  );
  const { territories } = (await generateAtlas(ATLAS)).summary;
  assert.deepEqual(fingerprints(territories), fingerprints(nativeAtlas));
});

test("Chromium gives them too, and fetches the renderer only when asked", () =>
  withPage(async (page, fetched) => {
    const maps = await page.evaluate(async (requests) => {
      const maps = await Promise.all(requests.map((request) => terrane.generate(request)));
      return maps
        .filter((map) => map.check().passed)
        .map(({ fingerprint, code }) => ({ fingerprint, code }));
    }, GOLDEN);
    assert.deepEqual(maps, native);
    assert.deepEqual(
      fetched.filter((url) => url.endsWith(".wasm")),
      ["/wasm/core.wasm"],
    );

    const atlas = page.evaluate(
      async (asked) => (await terrane.generateAtlas(asked)).summary.territories,
      ATLAS,
    );
    assert.deepEqual(fingerprints(await atlas), fingerprints(nativeAtlas));

    const before = page.workers();
    const ended = Promise.any(
      before.map((worker) => new Promise((end) => worker.once("close", end))),
    );
    const outcome = await page.evaluate(() => {
      const stop = new AbortController();
      const options = { signal: stop.signal, onProgress: () => stop.abort() };
      return terrane
        .generate({ kind: "world", size: "2000x1600" }, options)
        .catch(({ name }) => name);
    });
    assert.equal(outcome, "AbortError");
    await ended;
  }));
