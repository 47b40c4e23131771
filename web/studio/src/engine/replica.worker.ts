// Keeps a copy of the open map in step with the page's, and does the slow things to it.

import { Atlas, type Format, loadTools, type Style, type Viewport } from "terrane";
import { zipAtlas } from "./archive";
import { type Bytes, fromFiles, overviewOf, type Piece, type Step, take, toImage } from "./piece";

let piece: Piece;
/** The same, or a faction's variants of an atlas. */
let shown: Piece;
/** Each territory's file by fingerprint, so that a stroke packs only what it touched. */
let packed = new Map<string, Bytes>();

function packAtlas(atlas: Atlas): Bytes[] {
  const pack = (id: number) => {
    const map = atlas.territory(id);
    map.free();
    return map.toBytes();
  };
  const { territories } = atlas.summary;
  packed = new Map(
    territories.map(({ id, fingerprint }) => [fingerprint, packed.get(fingerprint) ?? pack(id)]),
  );
  return [...packed.values()];
}

const jobs = {
  async open(files: Bytes[]) {
    for (const old of new Set([piece, shown])) old?.free();
    piece = await fromFiles(files);
    shown = piece;
  },
  vary(faction: string | undefined) {
    shown = faction && piece instanceof Atlas ? piece.variants(faction) : piece;
  },
  step(step: Step) {
    take(piece, step);
  },
  draw: (viewport: Viewport, style: Style & { draft: boolean }) =>
    toImage(shown.render(viewport, style)),
  overview: () => overviewOf(shown),
  check: () => shown.check(),
  routes: () => (piece instanceof Atlas ? [] : piece.routes()),
  pack: () => ({
    summary: piece.summary,
    files: piece instanceof Atlas ? packAtlas(piece) : [piece.toBytes()],
  }),
  /** An atlas gives an archive of its maps in `format`, or one picture of what is shown. */
  async export(format: Format, style: Style): Promise<Bytes> {
    if (!(piece instanceof Atlas)) return piece.save(format, style);
    return format === "png" ? (shown as Atlas).toPng() : zipAtlas(piece, format);
  },
};

export type Jobs = typeof jobs;

export interface Call {
  id: number;
  job: keyof Jobs;
  inputs: unknown[];
}

export type Answer = { id: number; result: unknown } | { id: number; error: string };

async function answer({ id, job, inputs }: Call) {
  try {
    await loadTools();
    const result = await (jobs[job] as (...inputs: unknown[]) => unknown)(...inputs);
    const transfer = result instanceof ImageData ? [result.data.buffer] : [];
    postMessage({ id, result } satisfies Answer, { transfer });
  } catch (error) {
    postMessage({ id, error: (error as Error).message } satisfies Answer);
  }
}

// In order: a picture asked for after an edit must show it.
let queue = loadTools().catch(() => {});
addEventListener("message", ({ data }: MessageEvent<Call>) => {
  queue = queue.then(() => answer(data));
});
