// What this tab knows of the library, and how its maps become the open work.

import { signal } from "@preact/signals";
import { fromFiles } from "../engine/piece";
import { navigate } from "../shell/route";
import { open, type Work } from "../state";
import { attempt, messageOf, titled, toast } from "../ui";
import { api, type Catalogue, type Entry } from "./api";

export const catalogue = signal<Catalogue>();
/** Why the catalogue could not be fetched, the last time that it was tried. */
export const trouble = signal<string>();
/** Whether a write or an opening is in progress. */
export const busy = signal(false);

let refreshes = 0;

export async function refresh() {
  const turn = ++refreshes;
  const answer = await api.catalogue().catch(messageOf);
  if (turn !== refreshes) return;
  if (typeof answer !== "string") catalogue.value = answer;
  trouble.value = typeof answer === "string" ? answer : undefined;
}

async function whileBusy(failure: string, job: () => Promise<void>) {
  busy.value = true;
  await attempt(failure, job);
  await refresh();
  busy.value = false;
}

/** Runs a write, says how it went, and shows the library as it then is. */
export function write(success: string, job: () => Promise<unknown>) {
  return whileBusy("Nothing was changed", async () => {
    await job();
    toast(success, "good");
  });
}

export function entries({ territories, maps }: Catalogue): Entry[] {
  return [...territories.flatMap(({ slots }) => slots), ...maps];
}

export const isLoose = (key: string) => key.startsWith("map-");

export function titleOf({ key, version }: Entry): string {
  const [territory, variant = ""] = key.split("-");
  return version.name ?? `Territory ${territory}, ${titled(variant)}`;
}

/** By key, the versions that a piece of work started from. It is kept with drafts. */
export type Origins = Record<string, { number: number; fingerprint: string }>;

export function originsOf(work: Work): Origins {
  return (work.link.value as { library?: Origins } | undefined)?.library ?? {};
}

export function linkTo(saved: Entry[], earlier: Origins = {}): { library: Origins } {
  const library = { ...earlier };
  for (const { key, version } of saved) {
    library[key] = { number: version.number, fingerprint: version.document.fingerprint };
  }
  return { library };
}

/** Opens one entry in the editor, or the bases of every territory as an atlas. */
export function openEntries(name: string, chosen: Entry[]) {
  return whileBusy(`“${name}” cannot be opened`, async () => {
    const hole = chosen.length > 1 && chosen.find(({ version }) => version.empty);
    if (hole) throw new Error(`${titleOf(hole)} is empty; restore one of its versions first`);
    const files = await Promise.all(
      chosen.map((each) => api.file(each.version.document.fingerprint)),
    );
    if (await open(await fromFiles(files), { name, link: linkTo(chosen) })) navigate("edit");
  });
}

export function openAtlas({ territories }: Catalogue) {
  return openEntries(
    "Library atlas",
    territories.flatMap(({ slots }) => slots.slice(0, 1)),
  );
}
