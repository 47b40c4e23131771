// The package as a whole: its types and its memory.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Ajv2020 } from "ajv/dist/2020.js";
import { generate, load, loadTools, schema } from "terrane";
import { declarations, typesFile } from "../scripts/types.ts";
import startTools from "../wasm/tools.js";
import { first, whole } from "./support.ts";

const world = await generate({ kind: "world", seed: 7, size: "tiny" });
const battle = await generate({ kind: "battle", seed: 7, size: 64 });

test("the committed types are those of the schema", async () => {
  const committed = readFileSync(typesFile, "utf8").replaceAll("\r\n", "\n");
  assert.ok(committed === (await declarations()), "run `cargo xtask types`");
});

test("what Rust gives has the declared types", () => {
  const closed = JSON.stringify(schema).replaceAll(
    '"properties":',
    '"unevaluatedProperties":false,$&',
  );
  const types = new Ajv2020({ strict: false, validateFormats: false }).addSchema(
    JSON.parse(closed),
    "all",
  );
  const holds = (name: string, value: unknown) =>
    assert.ok(types.validate(`all#/$defs/${name}`, value), `${name}: ${types.errorsText()}`);
  for (const map of [world, battle]) {
    const { x, y } = first(map.starts);
    holds("Summary", map.summary);
    holds("Legend", map.legend);
    holds("Report", map.check());
    holds("Tile", map.tile(x, y));
  }
  holds("Analysis", battle.analyse());
});

test("memory comes back, whether a map is freed or only forgotten", async () => {
  await loadTools();
  // The module has started, so this only gives its exports.
  const { memory } = (await startTools(undefined as never)) as { memory: WebAssembly.Memory };
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const use = async (free: boolean) => {
    for (const file of [world.toBytes(), battle.toBytes()]) {
      const map = await load(file);
      map.render(whole(map, 8));
      assert.throws(() => map.render(whole(map, 8), { overlays: ["none of them"] }));
      if (map.check().passed && free) map.free();
    }
  };
  const rounds = async (count: number, free: boolean) => {
    for (let round = 0; round < count; round++) {
      await use(free);
      collect();
      await setTimeout();
    }
    return memory.buffer.byteLength;
  };
  // Each round paints over 1 MiB, so a leak of either kind would add 15.
  const settled = await rounds(4, false);
  await rounds(15, true);
  assert.ok((await rounds(15, false)) - settled < 6 << 20);
});
