import type { Workpiece as Rust } from "../wasm/tools.js";
import { ask, call } from "./error.ts";
import type {
  Change,
  Edit,
  Extent,
  Outline,
  Point,
  FrameStyle as Style,
  Viewport,
} from "./generated/types.ts";
import { json } from "./json.ts";

/** Opaque RGBA pixels, row by row, ready for `new ImageData(data, width)`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/**
 * Drawing and editing, which are the same for a map and an atlas. All of it needs `loadTools`.
 *
 * Pictures show a *plane* on which a tile is one unit wide and the map's top left is the origin.
 * Pixel (x, y) of a viewport shows the place (left + x / zoom, top + y / zoom).
 */
export abstract class Workpiece {
  #revision = 0;

  /** @internal */
  protected abstract tools(): Rust;
  /** @internal Forgets what was known of the content. */
  protected abstract changed(): void;

  /** Grows with each edit, undo and redo that changes something. */
  get revision(): number {
    return this.#revision;
  }

  /** The size on the plane. Along a wrapped axis this is the period. */
  get extent(): Extent {
    return ask(() => this.tools().extent());
  }

  /**
   * Draws a viewport; a wrapped map repeats. What was painted at the latest zoom and style is
   * kept, so panning paints only what comes into view, and an edit only what it changed.
   */
  render(viewport: Viewport, style: Style = {}): Pixels {
    return call(() => this.tools().render(json(viewport), json(style)));
  }

  /**
   * Paints about `pixels` more of what `render` will need, and tells whether it is all ready.
   * This spreads a change of zoom over several frames, while the old picture is shown scaled.
   */
  prepare(viewport: Viewport, style: Style, pixels: number): boolean {
    return call(() => this.tools().prepare(json(viewport), json(style), pixels));
  }

  /** The whole map in flat colours, as large as fits in `width` × `height` pixels. */
  minimap(width: number, height: number = width): Pixels {
    return call(() => this.tools().minimap(width, height));
  }

  /** The tile at the place (x, y) on the plane, in any copy of a wrapped map. */
  pick(x: number, y: number): Point | null {
    return ask(() => this.tools().pick(x, y));
  }

  /** The centre and corners on the plane of the tile (x, y). */
  outline(x: number, y: number): Outline | null {
    return ask(() => this.tools().outline(x, y));
  }

  /** Applies an edit, and gives the rectangle of coordinates that changed, if any did. */
  edit(edit: Edit): Change | null {
    return this.#change((rust) => rust.edit(json(edit)));
  }

  /** Takes back the last step, restoring the same bytes. */
  undo(): Change | null {
    return this.#change((rust) => rust.undo());
  }

  /** Repeats the last step that was taken back. */
  redo(): Change | null {
    return this.#change((rust) => rust.redo());
  }

  get canUndo(): boolean {
    return this.#revision > 0 && this.tools().can_undo();
  }

  get canRedo(): boolean {
    return this.#revision > 0 && this.tools().can_redo();
  }

  #change(step: (rust: Rust) => string): Change | null {
    const change = ask<Change | null>(() => step(this.tools()));
    if (change) {
      this.#revision += 1;
      this.changed();
    }
    return change;
  }

  /**
   * Gives back the WebAssembly memory at once, and with it the undo history and kept pictures.
   * The map stays usable. Without this call, the garbage collector does the same later.
   */
  abstract free(): void;

  [Symbol.dispose](): void {
    this.free();
  }
}
