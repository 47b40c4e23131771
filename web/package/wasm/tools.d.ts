// What crates/terrane-wasm exports with its `tools` feature. Structured values cross as JSON.

import * as core from "./core.js";

export { decode, default, legend, plan, template } from "./core.js";

interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** What a map and an atlas can both do. */
export interface Workpiece {
  free(): void;
  legend(): string;
  tile(x: number, y: number): string;
  extent(): string;
  pick(x: number, y: number): string;
  outline(x: number, y: number): string;
  render(viewport: string, style: string): Pixels;
  prepare(viewport: string, style: string, pixels: number): boolean;
  minimap(width: number, height: number): Pixels;
  edit(edit: string): string;
  undo(): string;
  redo(): string;
  can_undo(): boolean;
  can_redo(): boolean;
}

export interface Handle extends Workpiece {}
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: Rust implements the interface.
export class Handle extends core.Handle {
  static generate(request: string, progress: (json: string) => void): Handle;
  static load(bytes: Uint8Array): Handle;
  static fixed(): Handle;
  mesh(style: string): unknown;
}

export interface AtlasHandle extends Workpiece {}
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: Rust implements the interface.
export class AtlasHandle {
  static template(): string;
  static generate(request: string): AtlasHandle;
  static assemble(files: Uint8Array[]): AtlasHandle;
  summary(): string;
  check(recipe: string | undefined): string;
  territory(id: number): Handle;
  variant(id: number, faction: string): Handle;
  variants(faction: string): AtlasHandle;
  territories_at(x: number, y: number): string;
  png(): Uint8Array<ArrayBuffer>;
}
