import { signal } from "@preact/signals";

/** A job that is run once more whenever it has been asked for, but never twice at once. */
export class Chore {
  readonly busy = signal(false);
  private asked = false;
  private done = Promise.resolve();

  /** `job` must not reject. Runs that follow one another are `restMs` apart. */
  constructor(
    private readonly job: () => Promise<unknown>,
    private readonly restMs = 0,
  ) {}

  request() {
    this.asked = true;
    if (!this.busy.peek()) this.done = this.run();
  }

  /** Resolves when nothing is left to do. */
  idle(): Promise<void> {
    return this.done;
  }

  private async run() {
    this.busy.value = true;
    while (this.asked) {
      this.asked = false;
      await this.job();
      if (this.asked && this.restMs) await new Promise((wake) => setTimeout(wake, this.restMs));
    }
    this.busy.value = false;
  }
}
