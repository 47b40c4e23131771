import { refuse } from "./error.ts";

/** The JSON of options for Rust. NaN is refused, since as `null` it would mean "the default". */
export function json(options: unknown): string {
  return JSON.stringify(options ?? {}, (name, value) => {
    if (typeof value === "bigint") return value.toString();
    if (typeof value === "number" && !Number.isFinite(value)) refuse(`${name} is ${value}`);
    return value;
  });
}
