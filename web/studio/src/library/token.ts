// The admin token. It arrives in the address's fragment, which browsers send to no server, and
// is taken out at once, so that it is in no link that the user then copies.

import { signal } from "@preact/signals";

/** In local storage, so that every tab on this server has it. */
const KEY = "terrane.token";

/** Where storage is forbidden, the token lasts until the page is left. */
function inStorage<T>(work: (storage: Storage) => T): T | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

const stored = () => inStorage((storage) => storage.getItem(KEY));

export const token = {
  value: signal(stored()),
  keep(secret: string) {
    token.value.value = secret;
    inStorage((storage) => storage.setItem(KEY, secret));
  },
  forget() {
    token.value.value = null;
    inStorage((storage) => storage.removeItem(KEY));
  },
};

/** The token in `text`, which is one or an address that holds one. */
export function tokenIn(text: string): string | undefined {
  return /\b[0-9a-f]{64}\b/i.exec(text)?.[0];
}

function takeFromAddress() {
  if (!location.hash.startsWith("#token=")) return;
  const secret = tokenIn(location.hash);
  if (secret) token.keep(secret);
  history.replaceState(null, "", location.pathname + location.search);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

takeFromAddress();
addEventListener("hashchange", takeFromAddress);
addEventListener("storage", ({ key }) => {
  if (key === KEY) token.value.value = stored();
});
