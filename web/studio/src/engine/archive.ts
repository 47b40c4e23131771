// An atlas as one file: a ZIP archive of the folder that `terrane atlas -o` writes.

import { unzipSync, type Zippable, zipSync } from "fflate";
import type { Atlas, Format } from "terrane";
import type { Bytes } from "./piece";

const BASE = /(?:^|[/\\])base[/\\]\d+\.(?:terrane|json)$/i;
/** More than the bases of the largest atlas hold, even as JSON. */
const MOST_BYTES = 1 << 30;

export async function zipAtlas(atlas: Atlas, format: Format): Promise<Bytes> {
  // Native files and pictures are compressed already.
  const level = format === "json" ? 1 : 0;
  const entries: Zippable = { "atlas.png": [atlas.toPng(), { level: 0 }] };
  for (const faction of [undefined, ...atlas.legend.factions.map(({ name }) => name)]) {
    for (const { id } of atlas.summary.territories) {
      const map = faction ? atlas.variant(id, faction) : atlas.territory(id);
      const name = `${faction ?? "base"}/${String(id).padStart(2, "0")}.${format}`;
      entries[name] = [await map.save(format), { level }];
      map.free();
    }
  }
  return zipSync(entries) as Bytes;
}

/** The files of the bases in an archive. */
export function unzipBases(archive: Uint8Array): Bytes[] {
  let bytes = 0;
  const entries = unzipSync(archive, {
    filter: ({ name, originalSize }) => {
      if (BASE.test(name)) bytes += originalSize;
      if (bytes > MOST_BYTES) throw new Error("it unpacks to more than 1 GiB");
      return BASE.test(name);
    },
  });
  const files = Object.values(entries) as Bytes[];
  if (files.length === 0) throw new Error("the archive has no base/ folder of territories");
  return files;
}
