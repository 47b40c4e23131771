// The package's download, and its speed beside the native command that `TERRANE` names.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import start, { Handle } from "../wasm/core.js";
import { gzippedBytes } from "./size.ts";

const CASES = [
  { kind: "world", size: "standard", count: 100 },
  { kind: "world", size: "huge", count: 40 },
  { kind: "battle", size: "288", count: 20 },
];
const ROUNDS = 3;

function milliseconds(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const kilobytes = (part: "core" | "tools") => Math.ceil(gzippedBytes(part) / 1000);
console.log(
  `Gzipped: ${kilobytes("core")} KB to generate and check, ${kilobytes("tools")} KB with tools`,
);

const module = await WebAssembly.compile(
  readFileSync(new URL("../wasm/core.wasm", import.meta.url)),
);
await start({ module_or_path: module });
const first = Number(process.argv[2] ?? 0);
console.log(
  `Generating, checking and fingerprinting: mean on one thread, best of ${ROUNDS} rounds`,
);
for (const { kind, size, count } of CASES) {
  const flags = [`--size=${size}`, `--seed=${first}`, `--count=${count}`, "--threads=1", "--json"];
  const inCommand = () => execFileSync(process.env.TERRANE ?? "terrane", [kind, ...flags]);
  const inNode = () => {
    for (let seed = first; seed < first + count; seed++) {
      const map = Handle.generate(JSON.stringify({ kind, size, seed: String(seed) }), () => {});
      map.summary();
      map.free();
    }
  };
  let [native, wasm] = [Infinity, Infinity];
  // Taking turns lets a change in the machine's load fall on both alike.
  for (let round = 0; round < ROUNDS; round++) {
    native = Math.min(native, milliseconds(inCommand) / count);
    wasm = Math.min(wasm, milliseconds(inNode) / count);
  }
  const times = `${wasm.toFixed(1)} ms, native ${native.toFixed(1)} ms`;
  console.log(`  ${`${kind} ${size}`.padEnd(16)}${times}: ${(wasm / native).toFixed(2)} times`);
}
