// What the top bar, the shortcuts and the empty states share.

import { adoptOpenWork } from "../create/generation";
import { openFiles, pickFiles } from "../state/files";
import { attempt, toast } from "../ui";
import { navigate, route } from "./route";
import { screens } from "./screens";

/** Brings the open map into view after it has come from a file or a draft. */
export function reveal() {
  void adoptOpenWork();
  if (!screens.find(({ name }) => name === route.peek().screen)?.showsMap) navigate("edit");
}

export async function openAndReveal(files: File[]) {
  if (await openFiles(files)) reveal();
}

export async function chooseFiles() {
  await openAndReveal(await pickFiles({ multiple: true }));
}

export function copy(text: string, what: string) {
  return attempt(`The ${what} cannot be copied`, async () => {
    if (!isSecureContext)
      throw new Error(`only pages with TLS may use the clipboard. It is ${text}`);
    await navigator.clipboard.writeText(text);
    toast(`Copied the ${what}.`, "good");
  });
}
