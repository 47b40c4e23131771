// From the open work to a save.

import { Atlas } from "terrane";
import { clerk } from "../engine/replicas";
import type { Work } from "../state";
import { toast } from "../ui";
import { api, type Catalogue, type Change, Conflict, type Entry } from "./api";
import { entries, isLoose, linkTo, originsOf, refresh, titleOf } from "./store";

/** A save whose documents are on the server already. */
export interface Attempt {
  /** Of the whole work, as it was uploaded. */
  fingerprint: string;
  changes: Change[];
  note: string;
}

/**
 * The version of `key` that the work started from. Work from elsewhere replaces the version
 * that `library`, which the user has in view, shows.
 */
function origin(work: Work, library: Catalogue, key: string) {
  const shown = entries(library).filter((entry) => entry.key === key);
  return originsOf(work)[key] ?? linkTo(shown).library[key];
}

/** The territories of an open atlas that differ from what it started from. */
export function changedTerritories(work: Work, atlas: Atlas, library: Catalogue): number[] {
  return atlas.summary.territories
    .filter(
      ({ id, fingerprint }) => origin(work, library, `${id}-base`)?.fingerprint !== fingerprint,
    )
    .map(({ id }) => id);
}

/** Uploads the changed territories of an atlas, or a map that is to go to `key`. */
export async function prepare(
  work: Work,
  library: Catalogue,
  { key, name, note }: { key: string | undefined; name: string; note: string },
): Promise<Attempt> {
  const { summary, files } = await clerk.run("pack");
  const { piece } = work;
  const keys = new Map(
    piece instanceof Atlas
      ? changedTerritories(work, piece, library).map((id) => [id, `${id}-base`])
      : [[0, key]],
  );
  const changes: Change[] = [];
  for (const [index, file] of files.entries()) {
    if (!keys.has(index)) continue;
    const [key, { fingerprint }] = [keys.get(index), await api.upload(file)];
    const from = (key && origin(work, library, key)?.number) || 0;
    changes.push({
      from,
      fingerprint,
      ...(key && { key }),
      ...((!key || isLoose(key)) && { name }),
    });
  }
  return { fingerprint: summary.fingerprint, changes, note };
}

/** Saves, and ties the work to the versions that this leaves. It may throw a `Conflict`. */
export async function commit(
  work: Work,
  library: Catalogue,
  { fingerprint, changes, note }: Attempt,
) {
  // The server decides, but asking first spares the console the error that a refusal logs.
  const newer = entries(await api.catalogue()).filter(({ key, version }) =>
    changes.some((change) => change.key === key && change.from !== version.number),
  );
  if (newer.length > 0) throw new Conflict(newer);
  const saved = await api.save(changes, note);
  const [first] = saved;
  if (!first) return;
  const failing = saved.some(({ version }) => version.document.verdict !== "pass");
  let what = `“${titleOf(first)}” is saved as version ${first.version.number}`;
  if (work.piece instanceof Atlas) {
    const bases = library.territories.flatMap(({ slots }) => slots.slice(0, 1));
    work.markSaved(fingerprint, {
      link: linkTo(saved, { ...linkTo(bases).library, ...originsOf(work) }),
    });
    if (saved.length > 1) what = `${saved.length} territories are saved`;
  } else {
    work.markSaved(fingerprint, { name: titleOf(first), link: linkTo(saved) });
  }
  toast(
    failing ? `${what}, and marked as failing the check.` : `${what}.`,
    failing ? "warn" : "good",
  );
  void refresh();
}

/** The same save, as the successor of the versions that got there first. */
export function onTopOf(attempt: Attempt, newer: Entry[]): Attempt {
  const follow = (change: Change) => {
    const from = newer.find(({ key }) => key === change.key)?.version.number;
    return { ...change, from: from ?? change.from };
  };
  return { ...attempt, changes: attempt.changes.map(follow) };
}
