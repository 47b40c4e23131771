// The Workers that hold copies of the open map. Edits are deterministic, so sending each of
// them the same steps keeps every copy equal to the page's.

import { clamp } from "../viewer/camera";
import type { Answer, Call, Jobs } from "./replica.worker";

type Result<J extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[J]>>>;

class Replica {
  private readonly worker = new Worker(new URL("./replica.worker.ts", import.meta.url), {
    type: "module",
  });
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private calls = 0;
  private failure: string | undefined;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.waiting.get(data.id)?.(data);
    this.worker.onerror = ({ message }) => {
      this.failure = `a Worker failed (${message ?? "its script did not load"}); reload the page`;
      for (const [id, settle] of this.waiting) settle({ id, error: this.failure });
    };
  }

  get backlog(): number {
    return this.waiting.size;
  }

  run<J extends keyof Jobs>(job: J, ...inputs: Parameters<Jobs[J]>): Result<J> {
    if (this.failure) return Promise.reject(new Error(this.failure));
    const id = this.calls++;
    this.worker.postMessage({ id, job, inputs } satisfies Call);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (answer) => {
        this.waiting.delete(id);
        if ("error" in answer) reject(new Error(answer.error));
        else resolve(answer.result as Result<J>);
      });
    });
  }
}

/** One core is left for the page, and one for checking. */
export const PAINTERS = clamp(navigator.hardwareConcurrency - 2, 1, 3);

const painters = Array.from({ length: PAINTERS }, () => new Replica());

/** Checks, packs and exports, so that none of those holds up a picture. */
export const clerk = new Replica();

/** The painter with the least to do. */
export function painter(): Replica {
  return painters.reduce((best, each) => (each.backlog < best.backlog ? each : best));
}

/** Has every copy do the same. */
export async function everywhere<J extends keyof Jobs>(job: J, ...inputs: Parameters<Jobs[J]>) {
  await Promise.all([...painters, clerk].map((replica) => replica.run(job, ...inputs)));
}
