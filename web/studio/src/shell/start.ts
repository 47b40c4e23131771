// What the studio opens with, and how the address follows the open map.

import { effect } from "@preact/signals";
import { adoptOpenWork, openCode, regenerate } from "../create/generation";
import { openDraft, starting, work } from "../state";
import { type DraftRecord, lastDrafts } from "../state/drafts";
import { attempt } from "../ui";
import { route, setParameter } from "./route";
import { screens } from "./screens";

/** Begins to make the map whose code is in the address, and tells whether there is one. */
async function followAddress(): Promise<boolean> {
  const code = route.peek().query.get("code");
  if (!code || code === work.peek()?.code) return false;
  const failure = "The share code in the address gives no map";
  return (await attempt(failure, () => openCode(code).then(() => true))) ?? false;
}

async function resume(draft: DraftRecord | undefined) {
  if (draft && (await openDraft(draft.id))) await adoptOpenWork();
}

export async function start() {
  const { own, newest } = await lastDrafts().catch(() => ({ own: undefined, newest: undefined }));
  await resume(own);
  if (!(await followAddress())) {
    if (!work.peek()) await resume(newest);
    if (!work.peek()) regenerate();
  }
  starting.value = false;
  // A pasted link is followed. Going back and forth only changes the screen, and so never
  // replaces the open map with one that an earlier entry of the history names.
  addEventListener("hashchange", () => {
    if (history.state === null) void followAddress();
  });
  effect(() => {
    const [{ screen }, current] = [route.value, work.value];
    const code = current?.code;
    document.title = [current?.name.value, "Terrane Studio"].filter(Boolean).join(" – ");
    if (!current || !screens.some(({ name, showsMap }) => showsMap && name === screen)) return;
    // Later, so that a pasted link has been seen.
    setTimeout(() => route.peek().screen === screen && setParameter("code", code));
  });
}
