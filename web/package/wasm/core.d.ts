// What crates/terrane-wasm exports without its `tools` feature. Structured values cross as JSON.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function template(kind: string): string;
export function legend(kind: string, rules: string | undefined): string;
export function plan(request: string): string;
export function decode(code: string, rules: string | undefined): string;

export class Handle {
  static generate(request: string, progress: (json: string) => void): Handle;
  static load(bytes: Uint8Array): Handle;
  static fixed(): Handle;
  free(): void;
  summary(): string;
  legend(): string;
  check(): string;
  save(format: string, picture: string): Uint8Array<ArrayBuffer>;
  tile(x: number, y: number): string;
  layer(name: string): Uint8Array<ArrayBuffer> | Uint16Array<ArrayBuffer> | Int16Array<ArrayBuffer>;
  analyse(): string;
  routes(): string;
  pour(x: number, y: number): string;
}
