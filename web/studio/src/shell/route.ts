import { signal } from "@preact/signals";

/** Where the studio is. It is all in the address's fragment, so any static host can serve it. */
export interface Route {
  /** `#/library/7?slot=elves` gives "library". */
  screen: string;
  /** And ["7"]. */
  path: string[];
  query: URLSearchParams;
}

function read(): Route {
  const [, path = "", query] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const [screen, ...rest] = path.split("/");
  return { screen: screen || "create", path: rest, query: new URLSearchParams(query) };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

/** Goes to `path`, such as "edit" or "library/7". */
export function navigate(path: string) {
  location.hash = `/${path}`;
  route.value = read();
}

/** Sets or removes one parameter of the address. The history's entry then has a `state`. */
export function setParameter(name: string, value: string | undefined) {
  const { screen, path, query } = read();
  if (value === undefined) query.delete(name);
  else query.set(name, value);
  const search = query.size > 0 ? `?${query}` : "";
  history.replaceState({}, "", `#/${[screen, ...path].join("/")}${search}`);
}
