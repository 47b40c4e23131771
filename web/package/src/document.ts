import type { Handle } from "../wasm/core.js";
import type { Handle as ToolsHandle } from "../wasm/tools.js";
import { engine, loadTools, toolsEngine } from "./engine.ts";
import { ask, call } from "./error.ts";
import type { formats } from "./generated/schema.ts";
import type {
  Analysis,
  Grid,
  Kind,
  Legend,
  Picture,
  Pour,
  Report,
  Route,
  Start,
  FrameStyle as Style,
  Summary,
  Tile,
  Warning,
} from "./generated/types.ts";
import { json } from "./json.ts";
import type { Mesh } from "./mesh.ts";
import { Workpiece } from "./workpiece.ts";

/** A file format, named by its extension. */
export type Format = (typeof formats)[number];

/** One number per tile, row by row; `grid.columns` make a row. Ids index the `legend`. */
export interface Layers {
  /** Worlds: indexes `legend.terrains`. */
  base: Uint8Array;
  /** Worlds: indexes `legend.terrains`. */
  terrain: Uint8Array;
  /** Worlds: indexes `legend.resources`; 255 is none. */
  resource: Uint8Array;
  /** Worlds: 0 or 1. */
  bonus: Uint8Array;
  /** Worlds: 0 or 1. */
  hut: Uint8Array;
  /** Worlds: metres. */
  elevation: Int16Array;
  /** Worlds: a bit for each side, clockwise by eighths from bit 0 for north. */
  rivers: Uint8Array;
  /** Battle maps: levels from 0 to 40. */
  height: Uint8Array;
  /** Battle maps. */
  original_height: Uint8Array;
  /** Battle maps: indexes `legend.surfaces`. */
  surface: Uint8Array;
  /** Battle maps: indexes `legend.fluids`. */
  fluid: Uint8Array;
  /** Battle maps: levels of fluid. */
  depth: Uint8Array;
  /** Battle maps: indexes `legend.deposits`. */
  deposit: Uint8Array;
  /** Battle maps: what the deposit holds. */
  amount: Uint16Array;
  /** Battle maps: 0 or 1. */
  walkable: Uint8Array;
}

/** A finished map: a tile world or a battle map. */
export class MapDocument extends Workpiece {
  // At least one of these two is set. A map takes WebAssembly memory only once it is looked into.
  #bytes: Uint8Array<ArrayBuffer> | undefined;
  #handle: Handle | undefined;
  #summary: Summary | undefined;
  #legend: Legend | undefined;

  /** @internal */
  constructor(source: Handle | { bytes: Uint8Array<ArrayBuffer>; summary: string }) {
    super();
    if ("bytes" in source) {
      this.#bytes = source.bytes;
      this.#summary = JSON.parse(source.summary);
    } else this.#handle = source;
  }

  /** Everything about the map but its tiles. */
  get summary(): Summary {
    this.#summary ??= ask<Summary>(() => this.#rust().summary());
    return this.#summary;
  }

  get kind(): Kind {
    return this.summary.kind;
  }

  /** The identity of the content, which is the same on every machine and in every format. */
  get fingerprint(): string {
    return this.summary.fingerprint;
  }

  /** In decimal. */
  get seed(): string {
    return this.summary.seed;
  }

  /** The share code. An edited map has none. */
  get code(): string | null {
    return this.summary.code;
  }

  get grid(): Grid {
    return this.summary.grid;
  }

  get starts(): Start[] {
    return this.summary.starts;
  }

  get warnings(): Warning[] {
    return this.summary.warnings;
  }

  /** The names and colours of the things in the map's rules. */
  get legend(): Legend {
    this.#legend ??= ask<Legend>(() => this.#rust().legend());
    return this.#legend;
  }

  /** Measures every guarantee, from the stored layers alone. */
  check(): Report {
    return ask(() => this.#rust().check());
  }

  /** What the tile (x, y) holds and yields, or null if there is no such tile. */
  tile(x: number, y: number): Tile | null {
    return ask(() => this.#rust().tile(x, y));
  }

  /** A copy of one layer. */
  layer<Name extends keyof Layers>(name: Name): Layers[Name] {
    return call(() => this.#rust().layer(name)) as Layers[Name];
  }

  /** A battle map's regions, chokepoints, routes and expansion sites. */
  analyse(): Analysis {
    return ask(() => this.#rust().analyse());
  }

  /** A shortest walk between each pair of a battle map's starts that are joined. */
  routes(): Route[] {
    return ask(() => this.#rust().routes());
  }

  /** Where fluid poured on the cell (x, y) of a battle map goes. */
  pour(x: number, y: number): Pour {
    return ask(() => this.#rust().pour(x, y));
  }

  /** A battle map as triangles, for a 3D engine. It needs `loadTools`. */
  mesh(style: Style = {}): Mesh {
    return call(() => this.tools().mesh(json(style))) as Mesh;
  }

  /** The native `.terrane` file. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return this.#file().slice();
  }

  /** The map as a file. `picture` takes the names of the command's flags for a PNG. */
  async save(format: Format = "terrane", picture: Picture = {}): Promise<Uint8Array<ArrayBuffer>> {
    if (format !== "terrane" && format !== "json") await loadTools();
    return call(() => this.#rust().save(format, json(picture)));
  }

  /** The full JSON document, which `load` reads back. `JSON.stringify` calls this. */
  toJSON(): Record<string, unknown> {
    return ask(() => new TextDecoder().decode(this.#rust().save("json", "{}")));
  }

  /** A copy with no history. */
  clone(): MapDocument {
    return new MapDocument({ bytes: this.#file(), summary: JSON.stringify(this.summary) });
  }

  free(): void {
    this.#file();
    this.#handle?.free();
    this.#handle = undefined;
  }

  /** @internal */
  protected tools(): ToolsHandle {
    toolsEngine();
    return this.#rust() as ToolsHandle;
  }

  /** @internal */
  protected changed(): void {
    this.#bytes = undefined;
    this.#summary = undefined;
  }

  #file(): Uint8Array<ArrayBuffer> {
    this.#bytes ??= call(() => (this.#handle as Handle).save("terrane", "{}"));
    return this.#bytes;
  }

  /** The map in the best module that has loaded. Only that one edits, so a move loses nothing. */
  #rust(): Handle {
    const { Handle } = engine();
    if (this.#handle instanceof Handle) return this.#handle;
    this.free();
    this.#handle = call(() => Handle.load(this.#file()));
    return this.#handle;
  }
}
