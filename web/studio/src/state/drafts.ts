// Work in progress, in IndexedDB. Each edited map has a draft of its own until it is deleted;
// maps with no edits share one place. Later releases must go on reading these records.

import { signal } from "@preact/signals";
import { type DBSchema, openDB } from "idb";
import type { Bytes } from "../engine/piece";

export interface DraftRecord {
  id: string;
  name: string;
  link: unknown;
  /** The fingerprint of the map that the edits began from. */
  baseline: string;
  edited: boolean;
  overview: ImageData;
  /** In milliseconds since 1970. */
  saved: number;
}

interface Stores extends DBSchema {
  drafts: { key: string; value: DraftRecord };
  /** Native files, by draft. They are apart so that listing drafts does not read them. */
  files: { key: string; value: Bytes[] };
  preferences: { key: string; value: unknown };
}

const UNEDITED = "unedited";
/** The key in this tab's session storage of the draft that it has open. */
const OPEN_DRAFT = "terrane.draft";

async function connect() {
  return openDB<Stores>("terrane-studio", 1, {
    upgrade(stores) {
      stores.createObjectStore("drafts", { keyPath: "id" });
      stores.createObjectStore("files");
      stores.createObjectStore("preferences");
    },
  });
}

let connection: ReturnType<typeof connect> | undefined;

export function database() {
  connection ??= connect();
  return connection;
}

/** Grows whenever this tab writes or deletes a draft. */
export const draftWrites = signal(0);

/** Newest first. */
export async function allDrafts(): Promise<DraftRecord[]> {
  return (await (await database()).getAll("drafts")).sort((a, b) => b.saved - a.saved);
}

/** What this tab had open before it was reloaded, and the newest work of any tab. */
export async function lastDrafts(): Promise<Partial<Record<"own" | "newest", DraftRecord>>> {
  const drafts = await allDrafts();
  return {
    own: drafts.find(({ id }) => id === sessionStorage.getItem(OPEN_DRAFT)),
    newest: drafts[0],
  };
}

/** The draft as it now stands, with its files. */
export async function readDraft(id: string) {
  const reading = (await database()).transaction(["drafts", "files"]);
  const [draft, files] = await Promise.all([
    reading.objectStore("drafts").get(id),
    reading.objectStore("files").get(id),
  ]);
  if (!draft || !files) throw new Error("another tab has deleted it or gone on with it");
  return { draft, files };
}

export async function deleteDraft(id: string) {
  const writing = (await database()).transaction(["drafts", "files"], "readwrite");
  await Promise.all([
    writing.objectStore("drafts").delete(id),
    writing.objectStore("files").delete(id),
    writing.done,
  ]);
  draftWrites.value += 1;
}

/**
 * Stores one piece of work. It writes under an id that no other tab knows, and removes the
 * draft that it came from only if nobody has written there since. So two tabs that open one
 * draft end with two, and neither overwrites the other.
 */
export class DraftKeeper {
  /** `randomUUID` is missing on hosts without TLS. */
  readonly id = crypto.getRandomValues(new Uint32Array(4)).join("-");

  constructor(private previous: DraftRecord | undefined) {}

  async keep(content: Omit<DraftRecord, "id" | "saved">, files: Bytes[]) {
    const record = { ...content, id: content.edited ? this.id : UNEDITED, saved: Date.now() };
    const writing = (await database()).transaction(["drafts", "files"], "readwrite");
    const [drafts, contents] = [writing.objectStore("drafts"), writing.objectStore("files")];
    const { previous } = this;
    const write = async () => {
      await Promise.all([drafts.put(record), contents.put(files, record.id)]);
      if (!previous?.edited || previous.id === record.id) return;
      if ((await drafts.get(previous.id))?.saved !== previous.saved) return;
      await Promise.all([drafts.delete(previous.id), contents.delete(previous.id)]);
    };
    await Promise.all([write(), writing.done]);
    this.previous = record;
    sessionStorage.setItem(OPEN_DRAFT, record.id);
    draftWrites.value += 1;
  }
}
