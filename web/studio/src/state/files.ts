// Maps to and from the user's disk.

import { Atlas, type Format, load, type MapDocument, type Style } from "terrane";
import { unzipBases } from "../engine/archive";
import type { Bytes, Piece } from "../engine/piece";
import { clerk } from "../engine/replicas";
import { attempt, messageOf, toast } from "../ui";
import { open, type Work } from "./index";

/** Larger than the JSON of the largest map; a browser cannot hold much more. */
const MOST_BYTES = 1 << 30;

const withoutExtension = (name: string) => name.replace(/(?<=.)\.[^.]*$/, "");

/** Asks for files, and gives none if the user cancels. */
export function pickFiles(options: { accept?: string; multiple?: boolean } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

function assemble(maps: MapDocument[]): Promise<Atlas> {
  if (maps.some((map) => !map.summary.territory)) {
    throw new Error("open one map at a time, or all the territories of an atlas together");
  }
  const place = (map: MapDocument) => map.summary.territory?.id ?? 0;
  return Atlas.assemble(maps.toSorted((a, b) => place(a) - place(b)));
}

async function read(first: File, all: File[]): Promise<Piece> {
  if (all.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) {
    throw new Error("the studio opens at most 1 GiB");
  }
  if (all.length > 1) {
    const named = (file: File) =>
      load(file).catch((error) => Promise.reject(new Error(`${file.name}: ${messageOf(error)}`)));
    return assemble(await Promise.all(all.map(named)));
  }
  if (!/\.zip$/i.test(first.name)) return load(first);
  const bases = unzipBases(new Uint8Array(await first.arrayBuffer()));
  return assemble(await Promise.all(bases.map((bytes) => load(bytes))));
}

/** Opens one map, an atlas's archive, or the territories of an atlas. */
export async function openFiles(files: File[]): Promise<boolean> {
  const [first] = files;
  if (!first) return false;
  const alone = files.length === 1;
  const failure = `${alone ? `“${first.name}”` : "These files"} cannot be opened`;
  const opened = await attempt(failure, async () =>
    open(await read(first, files), { name: alone ? withoutExtension(first.name) : "Atlas" }),
  );
  return opened === true;
}

export function download(content: Bytes | string, name: string) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only once the user has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The extension of the file that `work` gives in `format`. */
export function extensionOf(work: Work, format: Format): string {
  return work.piece.kind === "atlas" && format !== "png" ? `${format}.zip` : format;
}

export async function exportWork(work: Work, format: Format, style: Style) {
  const name = `${work.name}.${extensionOf(work, format)}`;
  if (work.piece.kind === "atlas") toast(`Preparing “${name}”…`);
  const [bytes, report] = await Promise.all([
    attempt("The export failed", () => clerk.run("export", format, style)),
    attempt("The check failed", () => (format === "png" ? undefined : clerk.run("check"))),
  ]);
  if (!bytes) return;
  download(bytes, name);
  if (report?.passed === false) toast(`“${name}” is saved, but it fails its check.`, "warn");
}
