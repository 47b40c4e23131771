// The settings of the next map. They are remembered between visits.

import { computed, effect, signal } from "@preact/signals";
import { type AtlasRequest, type MapRequest, randomSeed } from "terrane";
import { database } from "../state/drafts";

export type FormKind = "world" | "battle" | "atlas";

/** A request without its kind. What is left out takes the core's default. */
export type Settings = { seed?: string; rules?: string; recipe?: string } & Record<string, unknown>;

export type Request = MapRequest | ({ kind: "atlas" } & AtlasRequest);

interface Form extends Record<FormKind, Settings> {
  kind: FormKind;
}

export const form = signal<Form>({
  kind: "world",
  world: { seed: randomSeed() },
  battle: { seed: randomSeed() },
  atlas: {},
});

export const kind = computed(() => form.value.kind);
export const settings = computed(() => form.value[form.value.kind]);
export const request = computed(() => ({ ...settings.value, kind: kind.value }) as Request);

/** Sets some settings of the kind that is showing; undefined restores a default. */
export function amend(changes: Partial<Record<string, unknown>>) {
  const entries = Object.entries({ ...settings.peek(), ...changes });
  const amended = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  form.value = { ...form.peek(), [kind.peek()]: amended };
}

/** Shows the settings of a map that came from elsewhere. */
export function adopt({ kind, ...rest }: MapRequest) {
  form.value = { ...form.peek(), kind, [kind]: rest };
}

/** Without storage, the form simply begins with its defaults. */
export async function recallForm() {
  const stores = await database().catch(() => undefined);
  const stored = await stores?.get("preferences", "form");
  if (stored) form.value = stored as Form;
  effect(() => void stores?.put("preferences", form.value, "form").catch(() => {}));
}
