import type { AtlasHandle } from "../wasm/tools.js";
import { MapDocument } from "./document.ts";
import { loadTools, toolsEngine } from "./engine.ts";
import { ask, call } from "./error.ts";
import type {
  AtlasSummary,
  BattleCell,
  Grid,
  Legend,
  Report,
  TerritoryCell,
} from "./generated/types.ts";
import { Workpiece } from "./workpiece.ts";

/**
 * Battle maps that share their borders, drawn and edited as one. Coordinates are those of the
 * assembled world, and a stroke across a border edits the territories on both sides.
 */
export class Atlas extends Workpiece {
  /** The territories' native files, once the handle is freed. */
  #content: AtlasHandle | Uint8Array[];
  #summary: AtlasSummary | undefined;
  readonly #recipe: string | undefined;

  /** @internal */
  constructor(content: AtlasHandle | Uint8Array[], recipe?: string) {
    super();
    this.#recipe = recipe;
    this.#content = content;
    this.tools();
  }

  /** The atlas of one map or native file for each territory, row by row from the north-west. */
  static async assemble(maps: readonly (MapDocument | Uint8Array)[]): Promise<Atlas> {
    await loadTools();
    return new Atlas(maps.map((map) => (map instanceof MapDocument ? map.toBytes() : map)));
  }

  get kind(): "atlas" {
    return "atlas";
  }

  /** The atlas's shape, and each territory's place and fingerprint. */
  get summary(): AtlasSummary {
    this.#summary ??= ask<AtlasSummary>(() => this.tools().summary());
    return this.#summary;
  }

  get fingerprint(): string {
    return this.summary.fingerprint;
  }

  /** The cells of the assembled world. */
  get grid(): Grid {
    return this.summary.grid;
  }

  get legend(): Legend {
    return ask(() => this.tools().legend());
  }

  /**
   * Checks every territory and border. Places are in the assembled world. Pockets are counted by
   * `recipe`: by default the one that it was generated from, or else the stock one.
   */
  check(recipe = this.#recipe): Report {
    return ask(() => this.tools().check(recipe));
  }

  /** What the cell (x, y) holds, or null if there is no such cell. */
  tile(x: number, y: number): BattleCell | null {
    return ask(() => this.tools().tile(x, y));
  }

  /** Each territory that holds the cell (x, y): two on a border and four on a corner. */
  territoriesAt(x: number, y: number): TerritoryCell[] {
    return ask(() => this.tools().territories_at(x, y));
  }

  /** A copy of one territory's map. */
  territory(id: number): MapDocument {
    return new MapDocument(call(() => this.tools().territory(id)));
  }

  /** One territory as `faction` owns it. */
  variant(id: number, faction: string): MapDocument {
    return new MapDocument(call(() => this.tools().variant(id, faction)));
  }

  /** Every territory as `faction` owns it. */
  variants(faction: string): Atlas {
    return new Atlas(call(() => this.tools().variants(faction)));
  }

  /** The assembled picture as a PNG file. */
  toPng(): Uint8Array<ArrayBuffer> {
    return call(() => this.tools().png());
  }

  /** Each territory's native file, for `Atlas.assemble`. */
  toFiles(): Uint8Array<ArrayBuffer>[] {
    return this.summary.territories.map(({ id }) => {
      const map = this.territory(id);
      map.free();
      return map.toBytes();
    });
  }

  free(): void {
    const handle = this.#content;
    if (Array.isArray(handle)) return;
    this.#content = this.toFiles();
    handle.free();
  }

  /** @internal */
  protected tools(): AtlasHandle {
    const content = this.#content;
    if (!Array.isArray(content)) return content;
    this.#content = call(() => toolsEngine().AtlasHandle.assemble(content));
    return this.#content;
  }

  /** @internal */
  protected changed(): void {
    this.#summary = undefined;
  }
}
