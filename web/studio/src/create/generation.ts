// Keeps the open map in step with the form.

import { computed, signal } from "@preact/signals";
import {
  decode,
  fixed,
  type GenerateOptions,
  generate,
  generateAtlas,
  type Progress,
  randomSeed,
} from "terrane";
import { open, type Piece, type Work, work } from "../state";
import { Chore } from "../state/chore";
import { attempt, messageOf, titled } from "../ui";
import { adopt, amend, form, type Request, request } from "./form";

/** A generation that is outdated gets this long to finish, as ending its Worker costs more. */
const GRACE_MS = 200;

export const progress = signal<Progress>();
/** Why the settings give no map. */
export const refusal = signal<string>();

const made = signal<{ work: Work | undefined; request: string }>();

/** Whether the open map is the one that the form describes. */
export const isFollowing = computed(
  () =>
    made.value?.request === JSON.stringify(request.value) &&
    made.value.work === work.value &&
    !work.value?.edited.value,
);

let running: AbortController | undefined;
let wanted = false;

export function make(asked: Request, options: GenerateOptions): Promise<Piece> {
  if (asked.kind !== "atlas") return generate(asked, options);
  const { kind: _, ...atlas } = asked;
  return generateAtlas(atlas, options);
}

function nameOf(asked: Request, piece: Piece): string {
  if (piece.kind !== "atlas") return `${titled(piece.kind)} ${asked.seed ?? piece.seed}`;
  return asked.seed ? `Atlas ${asked.seed}` : "recipe" in asked ? "Atlas" : "Stock atlas";
}

function follow() {
  made.value = { work: work.peek(), request: JSON.stringify(request.peek()) };
  refusal.value = undefined;
}

const generating = new Chore(async () => {
  if (!wanted) return;
  const [asked, before] = [request.peek(), work.peek()];
  running = new AbortController();
  const { signal } = running;
  progress.value = { stage: "starting", done: 0, total: 1 };
  try {
    const onProgress = (now: Progress) => {
      progress.value = now;
    };
    const piece = await make(asked, { signal, onProgress });
    // Something that the user has opened meanwhile matters more.
    if (signal.aborted || work.peek() !== before) return;
    if ((await open(piece, { name: nameOf(asked, piece) })) && asked === request.peek()) follow();
  } catch (error) {
    if (!signal.aborted) refusal.value = messageOf(error);
  } finally {
    running = undefined;
  }
});

export const isGenerating = generating.busy;

/** Generates the map of the form's settings. */
export function regenerate() {
  const outdated = running;
  if (outdated) setTimeout(() => outdated === running && outdated.abort(), GRACE_MS);
  wanted = true;
  generating.request();
}

/** Ends the Worker, and leaves the open map as it is. */
export function cancel() {
  wanted = false;
  running?.abort();
}

export function change(changes: Partial<Record<string, unknown>>) {
  amend(changes);
  regenerate();
}

export function reseed() {
  change({ seed: randomSeed(), recipe: undefined });
}

/** Fills the form from a share code, which may need rules that the form already has. */
async function adoptCode(code: string) {
  const custom = [form.peek().world.rules, form.peek().battle.rules].filter(Boolean);
  const decodeWith = async (rules?: string) => ({
    ...(await decode(code, rules)),
    ...(rules && { rules }),
  });
  const asked = await Promise.any([undefined, ...custom].map(decodeWith)).catch(
    (all: AggregateError) => Promise.reject(all.errors[0]),
  );
  adopt(asked);
}

/** Makes the map of a share code. It rejects if the code gives none. */
export async function openCode(code: string) {
  await adoptCode(code);
  regenerate();
}

/** Shows the settings of the open map, if it has any that would make it again. */
export async function adoptOpenWork() {
  const code = work.peek()?.code;
  if (code) await adoptCode(code).then(follow, () => {});
}

export async function openFixed() {
  cancel();
  await attempt("The fixed map cannot be opened", async () =>
    open(await fixed(), { name: "Fixed map" }),
  );
}
