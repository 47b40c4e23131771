/**
 * The open map or atlas, for any screen.
 *
 * ```ts
 * await open(await load(bytes), { name: "Ford", link: { id, version } });
 * navigate("edit");
 *
 * const current = work.value; // a signal: components and effects that read it follow it
 * current.revision.value; // grows with each edit
 * current.edited.value; // whether there is something to save
 * const [bytes, fingerprint] = [current.piece.toBytes(), current.piece.fingerprint];
 * current.markSaved(fingerprint, { link: { id, version: version + 1 } });
 * ```
 * @module
 */

import { signal } from "@preact/signals";
import { loadTools } from "terrane";
import { fromFiles, type Piece } from "../engine/piece";
import { attempt, confirm, toast } from "../ui";
import { readDraft } from "./drafts";
import { Work, type WorkOptions } from "./work";

export type { Piece, Work };

export const work = signal<Work>();

/** Whether the page is still finding out what to open. */
export const starting = signal(true);

/**
 * Makes `piece` the open work, and owns it from then on. Edits to the work that it replaces
 * stay as a draft; if they cannot be stored the user is asked, and a "no" gives false.
 */
export async function open(piece: Piece, options: WorkOptions): Promise<boolean> {
  await loadTools();
  const old = work.peek();
  if (old?.edited.peek()) await old.settled();
  if (old?.edited.peek() && old.stored.peek() === "failed") {
    const message = `The browser could not store your edits to “${old.name}”. Export the map first to keep them.`;
    if (!(await confirm({ title: "Discard your edits?", message, action: "Discard" })))
      return false;
  } else if (old?.edited.peek()) {
    const run = () => void openDraft(old.keeper.id);
    toast(`Your edits to “${old.name}” are kept under Drafts.`, "plain", { label: "Reopen", run });
  }
  work.peek()?.close();
  work.value = new Work(piece, options);
  return true;
}

export function openDraft(id: string): Promise<boolean | undefined> {
  return attempt("The draft cannot be opened", async () => {
    const { draft, files } = await readDraft(id);
    return open(await fromFiles(files), { name: draft.name, link: draft.link, draft });
  });
}

addEventListener("beforeunload", (event) => {
  const current = work.peek();
  if (current?.edited.peek() && current.stored.peek() !== "saved") event.preventDefault();
});
