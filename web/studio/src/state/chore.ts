import { signal } from "@preact/signals";

/** A job that is run once more whenever it has been asked for, but never twice at once. */
export class Chore {
  readonly busy = signal(false);
  private asked = false;
  private done = Promise.resolve();

  /** `job` must not reject. */
  constructor(private readonly job: () => Promise<unknown>) {}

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
    }
    this.busy.value = false;
  }
}
