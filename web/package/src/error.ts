/** What went wrong, for a program to act on. */
export type ErrorCode =
  /** An option is misspelt, of the wrong type or out of range. */
  | "options"
  /** No map meets the request. */
  | "generate"
  /** A rules file or recipe has a mistake, on the error's `line`. */
  | "rules"
  /** A share code gives no request. */
  | "code"
  /** Bytes are not a map, or a map cannot be stored. */
  | "format"
  /** A picture cannot be drawn. */
  | "render"
  /** An edit was refused, and nothing changed. */
  | "edit"
  /** `loadTools` has not finished, or the WebAssembly could not be fetched. */
  | "not_loaded"
  /** The Worker stopped, usually for lack of memory. */
  | "crash";

/** Every refusal by this package. Its message says what to change. */
export class TerraneError extends Error {
  override readonly name = "TerraneError";
  readonly code: ErrorCode;
  /** The line of the rules or recipe, counted from 1. */
  readonly line: number | undefined;

  constructor({ code, message, line }: Fault, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.line = line ?? undefined;
  }
}

/** An error as plain data: how it leaves Rust, and crosses from a Worker. */
export interface Fault {
  code: ErrorCode;
  message: string;
  line?: number | null;
}

/** Calls into Rust, which throws a fault as JSON. */
export function call<T>(rust: () => T): T {
  try {
    return rust();
  } catch (thrown) {
    throw typeof thrown === "string" ? new TerraneError(JSON.parse(thrown)) : thrown;
  }
}

/** Calls into Rust for a value that it gives as JSON. */
export function ask<T>(rust: () => string): T {
  return JSON.parse(call(rust));
}

export function refuse(message: string): never {
  throw new TerraneError({ code: "options", message });
}
