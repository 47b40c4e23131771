// What the studio opens with, and how the address follows the open map.

import { effect } from "@preact/signals";
import { recallForm } from "../create/form";
import { adoptOpenWork, openCode, regenerate } from "../create/generation";
import { openDraft, work } from "../state";
import { lastDraft } from "../state/drafts";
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

async function resume() {
  const draft = await lastDraft().catch(() => undefined);
  if (draft && (await openDraft(draft.id))) await adoptOpenWork();
  else regenerate();
}

export async function start() {
  await recallForm();
  if (!(await followAddress())) await resume();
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
