// All that differs between Node and browsers. Node's modules are looked up and not imported, so
// that bundlers leave them alone.

const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");

export async function compile(url: URL): Promise<WebAssembly.Module> {
  if (threads) {
    return WebAssembly.compile(await process.getBuiltinModule("node:fs/promises").readFile(url));
  }
  // Streaming would need a media type that not every static host sends.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** A Worker, from outside. */
export interface Thread {
  post(message: unknown): void;
  /** Whether it stops Node from exiting. */
  hold(held: boolean): void;
  end(): void;
}

export function spawn<T>(hear: (message: T) => void, fail: (reason: string) => void): Thread {
  if (threads) {
    // The parent's flags, such as --input-type or a loader, are not meant for this file.
    const worker = new threads.Worker(new URL(import.meta.resolve("./worker.js")), {
      execArgv: [],
    });
    worker.on("message", hear).on("error", (error) => fail(error.message));
    return {
      post: (message) => worker.postMessage(message),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => fail(event.message ?? "its script did not load");
  return {
    post: (message) => worker.postMessage(message),
    hold: () => {},
    end: () => worker.terminate(),
  };
}

/** How many Workers the machine can keep busy. */
export function cores(): number {
  return threads
    ? process.getBuiltinModule("node:os").availableParallelism()
    : navigator.hardwareConcurrency;
}
