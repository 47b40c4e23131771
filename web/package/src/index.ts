/**
 * Fair, checked, reproducible maps for strategy games.
 *
 * ```ts
 * const world = await generate({ kind: "world", seed: "7", size: "standard" });
 * console.log(world.fingerprint, world.check().passed);
 * ```
 * @module
 */

import { Atlas } from "./atlas.ts";
import { MapDocument } from "./document.ts";
import { loadEngine, loadTools, toolsEngine } from "./engine.ts";
import { ask, call, refuse } from "./error.ts";
import type { Kind, Legend, Plan } from "./generated/types.ts";
import { type GenerateOptions, run } from "./pool.ts";
import { type AtlasRequest, type MapRequest, randomSeed, requestJson } from "./request.ts";
import type { Made } from "./worker.ts";

export { Atlas } from "./atlas.ts";
export { type Format, type Layers, MapDocument } from "./document.ts";
export { loadTools } from "./engine.ts";
export { type ErrorCode, TerraneError } from "./error.ts";
export { formats, overlays, schema } from "./generated/schema.ts";
export type * from "./generated/types.ts";
export type { FrameStyle as Style } from "./generated/types.ts";
export type * from "./mesh.ts";
export { type GenerateOptions, warmUp } from "./pool.ts";
export type { AtlasRequest, BattleRequest, MapRequest, Seed, WorldRequest } from "./request.ts";
export { randomSeed } from "./request.ts";
export { type Pixels, Workpiece } from "./workpiece.ts";

/** Generates a map in a Worker. It has passed its check. */
export async function generate(
  request: MapRequest,
  options: GenerateOptions = {},
): Promise<MapDocument> {
  const job = run("map", requestJson(request, randomSeed), options);
  const [[made]] = await Promise.all([job, loadEngine()]);
  return new MapDocument(made as Made);
}

/** Generates the bases of an atlas in a Worker. */
export async function generateAtlas(
  request: AtlasRequest = {},
  options: GenerateOptions = {},
): Promise<Atlas> {
  const [made] = await Promise.all([run("atlas", requestJson(request), options), loadTools()]);
  return new Atlas(
    made.map(({ bytes }) => bytes),
    request.recipe ?? undefined,
  );
}

/** Generates the map of a share code. A code made with custom rules needs the same `rules`. */
export async function make(
  code: string,
  { rules, ...options }: GenerateOptions & { rules?: string } = {},
): Promise<MapDocument> {
  return generate(await decode(code, rules), options);
}

/** The request that a share code stands for. */
export async function decode(code: string, rules?: string): Promise<MapRequest & { seed: string }> {
  const engine = await loadEngine();
  return ask(() => engine.decode(code, rules));
}

/** A request's share code, size and recommended civilizations, without generating it. */
export async function plan(request: MapRequest): Promise<Plan> {
  const engine = await loadEngine();
  return ask(() => engine.plan(requestJson(request, randomSeed)));
}

/** Opens a native file or a JSON document; its content tells which. */
export async function load(file: Uint8Array | ArrayBuffer | Blob | string): Promise<MapDocument> {
  const isFile = [Uint8Array, ArrayBuffer, Blob].some((type) => file instanceof type);
  if (!isFile && typeof file !== "string") refuse("load takes a file's bytes, a Blob or JSON text");
  const blob = new Blob([file as BlobPart]);
  const [engine, bytes] = await Promise.all([loadEngine(), blob.arrayBuffer()]);
  return new MapDocument(call(() => engine.Handle.load(new Uint8Array(bytes))));
}

/** A small world for tutorials and tests, which is the same in every release. */
export async function fixed(): Promise<MapDocument> {
  return new MapDocument((await loadEngine()).Handle.fixed());
}

/** The built-in rules, or the stock atlas's recipe, as commented TOML for an author to edit. */
export async function template(kind: Kind | "atlas"): Promise<string> {
  if (kind === "atlas") return loadTools().then(() => toolsEngine().AtlasHandle.template());
  const engine = await loadEngine();
  return call(() => engine.template(kind));
}

/** The sizes, terrains, civilizations, factions and so on of the built-in or custom rules. */
export async function legend(kind: Kind, rules?: string): Promise<Legend> {
  const engine = await loadEngine();
  return ask(() => engine.legend(kind, rules));
}
