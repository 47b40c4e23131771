import type { Signal } from "@preact/signals";

/** The handler that sets `signal`. */
export const assign =
  <T>(signal: Signal<T>) =>
  (value: T) => {
    signal.value = value;
  };

export const toggler = (signal: Signal<boolean>) => () => assign(signal)(!signal.value);
