import { refuse } from "./error.ts";
import type { AtlasRequest as Atlas, BattleSettings, WorldSettings } from "./generated/types.ts";
import { json } from "./json.ts";

/** An unsigned 64-bit number, or any text. */
export type Seed = string | number | bigint;

interface Common {
  /** By default one is drawn; the document's `seed` tells which. */
  seed?: Seed;
  /** The TOML text of custom rules; see `template`. */
  rules?: string;
}

/** A tile world. Settings have the names and defaults of the flags of `terrane world`. */
export interface WorldRequest extends Common, WorldSettings {
  kind: "world";
}

/** A battle map. Settings have the names and defaults of the flags of `terrane battle`. */
export interface BattleRequest extends Common, Omit<BattleSettings, "size"> {
  kind: "battle";
  /** Cells a side, or `"WxH"`. */
  size?: number | string;
}

export type MapRequest = WorldRequest | BattleRequest;

/** An atlas. With neither a seed nor a recipe it is the stock one. */
export interface AtlasRequest extends Omit<Atlas, "seed"> {
  seed?: Seed;
}

/** A new seed, in decimal. */
export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** The JSON of a request, with its seed as text. */
export function requestJson(request: { seed?: Seed }, otherwise?: () => Seed): string {
  if (typeof request !== "object" || request === null) {
    refuse('a request is an object, such as { kind: "world" }');
  }
  const seed = request.seed ?? otherwise?.();
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    refuse(`the seed ${seed} is not an exact whole number; give it as a string or a bigint`);
  }
  return json({ ...request, seed: typeof seed === "number" ? String(seed) : seed });
}
