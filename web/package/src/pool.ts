// Workers that are kept between jobs, since starting one costs more than a standard world.

import { moduleOf } from "./engine.ts";
import { type Fault, refuse, TerraneError } from "./error.ts";
import type { Progress } from "./generated/types.ts";
import { cores, spawn, type Thread } from "./platform.ts";
import type { Job, Made, Reply } from "./worker.ts";

/** How to follow or stop a generation. */
export interface GenerateOptions {
  /** Ends the Worker. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as each stage begins. Stages begin again if an attempt is given up. */
  onProgress?: (progress: Progress) => void;
}

/** Each Worker has a memory of its own, so even a large machine gets no more. */
const MOST_WORKERS = 8;
/** WebAssembly memory never shrinks, so a Worker that has made a file this large is replaced. */
const LARGE_BYTES = 1 << 20;

interface Hand {
  thread: Thread;
  hear: (reply: Reply) => void;
}

const idle: Hand[] = [];
const waiting = new Set<() => void>();
let busy = 0;

function hire(): Hand {
  const hand: Hand = {
    hear: () => dismiss(hand),
    thread: spawn<Reply>(
      (reply) => hand.hear(reply),
      (reason) => hand.hear({ fault: { code: "crash", message: `the Worker failed: ${reason}` } }),
    ),
  };
  return hand;
}

function dismiss(hand: Hand): void {
  hand.hear = () => {};
  hand.thread.end();
  if (idle.includes(hand)) idle.splice(idle.indexOf(hand), 1);
}

function rest(hand: Hand): void {
  // Nothing but a failure comes from a Worker with no job.
  hand.hear = () => dismiss(hand);
  hand.thread.hold(false);
  idle.push(hand);
}

/** Starts a Worker ahead of need, unless one is free. It does not keep Node running. */
export async function warmUp(): Promise<void> {
  const module = await moduleOf("core");
  if (idle.length > 0) return;
  const hand = hire();
  hand.thread.post({ task: "warm", module, request: '{"kind":"world","seed":"0"}' } satisfies Job);
  rest(hand);
}

/** Runs a job as soon as a Worker is free. */
export async function run(
  task: "map" | "atlas",
  request: string,
  { signal, onProgress, ...unknown }: GenerateOptions,
): Promise<Made[]> {
  for (const name of Object.keys(unknown)) {
    refuse(`unknown option \`${name}\`; settings go in the request`);
  }
  const module = await moduleOf(task === "atlas" ? "tools" : "core");
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    let hand: Hand | undefined;

    function finish(keep: boolean): void {
      signal?.removeEventListener("abort", abort);
      waiting.delete(begin);
      if (!hand) return;
      (keep ? rest : dismiss)(hand);
      hand = undefined;
      busy -= 1;
      // Later, so that jobs which share the signal hear of it before one of them is begun.
      queueMicrotask(next);
    }

    function stop(reason: unknown, keep = false): void {
      finish(keep);
      reject(reason);
    }

    function abort(): void {
      stop(signal?.reason);
    }

    function fail(fault: Fault): void {
      stop(new TerraneError(fault), fault.code !== "crash");
    }

    function hear(reply: Reply): void {
      if ("fault" in reply) fail(reply.fault);
      else if ("progress" in reply) attempt(() => onProgress?.(reply.progress));
      else {
        finish(reply.made.reduce((sum, { bytes }) => sum + bytes.length, 0) < LARGE_BYTES);
        resolve(reply.made);
      }
    }

    function attempt(step: () => void): void {
      try {
        step();
      } catch (error) {
        stop(error);
      }
    }

    function begin(): void {
      attempt(() => {
        waiting.delete(begin);
        hand = idle.shift() ?? hire();
        busy += 1;
        hand.hear = hear;
        hand.thread.hold(true);
        hand.thread.post({ task, module, request } satisfies Job);
        // An abort ends this Worker, and the next request should not wait for a new one.
        if (signal) warmUp().catch(() => {});
      });
    }

    signal?.addEventListener("abort", abort);
    waiting.add(begin);
    next();
  });
}

function next(): void {
  // At least two, so that one long job never holds up the rest.
  const limit = Math.min(Math.max(cores(), 2), MOST_WORKERS);
  for (const begin of waiting) if (busy < limit) begin();
}
