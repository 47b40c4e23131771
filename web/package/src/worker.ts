// The Worker's script: runs one job at a time.

import * as core from "../wasm/core.js";
import * as tools from "../wasm/tools.js";
import { call, type Fault, TerraneError } from "./error.ts";
import type { Progress } from "./generated/types.ts";

export interface Job {
  /** `warm` only gets ready, and sends no reply. */
  task: "map" | "atlas" | "warm";
  module: WebAssembly.Module;
  /** As JSON. */
  request: string;
}

/** A native file, with the JSON of its summary. */
export interface Made {
  bytes: Uint8Array<ArrayBuffer>;
  summary: string;
}

export type Reply = { progress: Progress } | { made: Made[] } | { fault: Fault };

const port = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? self;
const reply = (message: Reply) => port.postMessage(message);

function pack(handle: core.Handle): Made {
  try {
    return { bytes: handle.save("terrane", "{}"), summary: handle.summary() };
  } finally {
    handle.free();
  }
}

function map(request: string): Made[] {
  const progress = (json: string) => reply({ progress: JSON.parse(json) });
  return [pack(core.Handle.generate(request, progress))];
}

function atlas(request: string): Made[] {
  reply({ progress: { stage: "territories", done: 0, total: 1 } });
  const handle = tools.AtlasHandle.generate(request);
  try {
    const { territories } = JSON.parse(handle.summary()) as { territories: unknown[] };
    return territories.map((_, id) => pack(handle.territory(id)));
  } finally {
    handle.free();
  }
}

async function work({ task, module, request }: Job): Promise<void> {
  try {
    await (task === "atlas" ? tools : core).default({ module_or_path: module });
    if (task === "warm") core.plan(request);
    else reply({ made: call(() => ({ map, atlas })[task](request)) });
  } catch (error) {
    const fault: Fault =
      error instanceof TerraneError
        ? { code: error.code, message: error.message, line: error.line }
        : { code: "crash", message: `generation stopped, perhaps for lack of memory: ${error}` };
    reply({ fault });
  }
}

let queue = Promise.resolve();
(port as EventTarget).addEventListener("message", (event) => {
  queue = queue.then(() => work((event as MessageEvent<Job>).data));
});
