// The two WebAssembly modules. `tools` is `core` plus drawing, editing and atlases, so once it
// has loaded it serves for both.

import * as core from "../wasm/core.js";
import * as tools from "../wasm/tools.js";
import { TerraneError } from "./error.ts";
import { compile } from "./platform.ts";

export type Part = "core" | "tools";

const modules: Partial<Record<Part, Promise<WebAssembly.Module>>> = {};
const starting: Partial<Record<Part, Promise<unknown>>> = {};
let hasTools = false;

/** The compiled code of `part`, which Workers share. A failed download is tried again. */
export function moduleOf(part: Part): Promise<WebAssembly.Module> {
  // Bundlers find the files only if each address is spelt out.
  const url =
    part === "core"
      ? new URL("../wasm/core.wasm", import.meta.url)
      : new URL("../wasm/tools.wasm", import.meta.url);
  modules[part] ??= compile(url).catch((cause) => {
    delete modules[part];
    const message = `cannot load ${url}: ${cause.message}`;
    throw new TerraneError({ code: "not_loaded", message }, { cause });
  });
  return modules[part];
}

async function start(part: Part): Promise<void> {
  const module = await moduleOf(part);
  starting[part] ??= { core, tools }[part].default({ module_or_path: module });
  await starting[part];
}

/** Loads drawing, editing and atlases, which generating and checking do not need. */
export async function loadTools(): Promise<void> {
  await start("tools");
  hasTools = true;
}

export async function loadEngine(): Promise<typeof core> {
  if (!hasTools) await start("core");
  return engine();
}

/** The best module that has loaded. */
export function engine(): typeof core {
  return hasTools ? tools : core;
}

export function toolsEngine(): typeof tools {
  if (hasTools) return tools;
  const message = "drawing and editing are loaded separately: first `await loadTools()`";
  throw new TerraneError({ code: "not_loaded", message });
}
