import { useEffect, useState } from "preact/hooks";

/** The result of `work` for the latest `inputs`. The last one stands until then, or if it fails. */
export function useLatest<T>(work: () => Promise<T> | undefined, inputs: unknown[]): T | undefined {
  const [result, setResult] = useState<T>();
  useEffect(() => {
    let latest = true;
    work()?.then(
      (value) => latest && setResult(() => value),
      () => {},
    );
    return () => {
      latest = false;
    };
  }, inputs);
  return result;
}
