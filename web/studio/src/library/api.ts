// The server's library, as `GET /api/openapi.json` describes it.

import type { Bytes } from "../engine/piece";
import { token } from "./token";

export interface Stored {
  fingerprint: string;
  kind: "world" | "battle";
  width: number;
  height: number;
  verdict: "pass" | "shortfall" | "unplayable";
  broken: string[];
}

export interface Version {
  number: number;
  /** A slot that plays its seed, or a loose map that was removed. */
  empty: boolean;
  document: Stored;
  name: string | null;
  note: string;
  /** In seconds since 1970. */
  saved_at: number;
}

export interface Entry {
  key: string;
  version: Version;
}

export interface Slot extends Entry {
  /** The neighbours whose border differs. */
  seams: number[];
}

export interface Territory {
  id: number;
  seed: string;
  bastion: string | null;
  slots: Slot[];
}

export interface Catalogue {
  columns: number;
  rows: number;
  size: number;
  variants: string[];
  territories: Territory[];
  maps: Entry[];
}

export interface Change {
  /** Left out for a new loose map. */
  key?: string;
  from: number;
  fingerprint: string | null;
  name?: string;
}

export interface Comparison {
  cells: number | null;
  layers: { name: string; cells: number }[];
  parts: string[];
}

/** Someone else saved first. */
export class Conflict extends Error {
  constructor(readonly newer: Entry[]) {
    super("someone else has saved a newer version, which is now shown");
  }
}

/** The server marks the page that it serves; a static host has no library to ask for. */
export const hasServer = document.querySelector('meta[name="terrane-server"]') !== null;

async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("the server does not answer; is `terrane serve` still running?");
  });
  if (response.ok) return response;
  if (response.status === 401) token.forget();
  // A proxy's error page is not JSON.
  const problem = await response.json().catch(() => ({ message: `status ${response.status}` }));
  throw problem.conflicts ? new Conflict(problem.conflicts) : new Error(problem.message);
}

async function get<T>(path: string): Promise<T> {
  return (await request(path)).json();
}

const bearer = (secret: string | null) => ({ authorization: `Bearer ${secret}` });

async function post<T>(path: string, content: Bytes | object): Promise<T> {
  const [type, body] =
    content instanceof Uint8Array
      ? ["application/octet-stream", content as Bytes]
      : ["application/json", JSON.stringify(content)];
  const headers = { ...bearer(token.value.peek()), "content-type": type };
  return (await request(path, { method: "POST", headers, body })).json();
}

export const api = {
  catalogue: () => get<Catalogue>("library"),
  history: (key: string) => get<Version[]>(`library/history/${key}`),
  compare: (old: string, fresh: string) => get<Comparison>(`documents/${fresh}/since/${old}`),
  file: async (fingerprint: string): Promise<Bytes> =>
    new Uint8Array(await (await request(`documents/${fingerprint}`)).arrayBuffer()),
  verify: (secret: string) => request("admin", { headers: bearer(secret) }),
  upload: (file: Bytes) => post<Stored>("documents", file),
  save: (changes: Change[], note: string) => post<Entry[]>("library/save", { changes, note }),
  restore: ({ key, version: latest }: Entry, version: number) =>
    post<Entry>("library/restore", { key, version, from: latest.number }),
  copyBases: (slots: Entry[], plain: boolean) => {
    const from = Object.fromEntries(slots.map(({ key, version }) => [key, version.number]));
    return post<Entry[]>("library/copy", { from, plain });
  },
};

/** A document's thumbnail; with `since`, the cells that differ from that one's are marked. */
export function pictureAddress(fingerprint: string, pixels: number, since?: string): string {
  const picture = since ? `since/${since}/picture` : "thumbnail";
  return `/api/documents/${fingerprint}/${picture}?pixels=${pixels}`;
}
