import { useEffect, useState } from "preact/hooks";
import { Facts, messageOf, Notice, Spinner, titled } from "../ui";
import { api, type Comparison } from "./api";
import { Thumbnail } from "./parts";

const PIXELS = 512;

export interface Side {
  fingerprint: string;
  label: string;
  detail: string;
}

const cells = (count: number) => `${count.toLocaleString()} ${count === 1 ? "cell" : "cells"}`;

function Counts({ comparison }: { comparison: Comparison }) {
  const layers = comparison.layers.map((each) => [titled(each.name), cells(each.cells)] as const);
  const parts = comparison.parts.map((part) => [titled(part), "Differs"] as const);
  return <Facts rows={[...layers, ...parts]} />;
}

/** Two stored maps side by side, and what differs between them. */
export function Differences({ old, fresh }: { old: Side; fresh: Side }) {
  const [found, setFound] = useState<Comparison | string>();
  useEffect(() => {
    let shown = true;
    setFound(undefined);
    const asked = api.compare(old.fingerprint, fresh.fingerprint).catch(messageOf);
    void asked.then((answer) => shown && setFound(answer));
    return () => {
      shown = false;
    };
  }, [old.fingerprint, fresh.fingerprint]);
  return (
    <div class="library-differences">
      {[old, fresh].map(({ fingerprint, label, detail }, side) => (
        <figure key={side ? "fresh" : "old"}>
          <Thumbnail of={fingerprint} pixels={PIXELS} />
          <figcaption>
            <strong>{label}</strong>
            <p class="hint">{detail}</p>
          </figcaption>
        </figure>
      ))}
      <figure>
        <Thumbnail of={fresh.fingerprint} since={old.fingerprint} pixels={PIXELS} />
        {found === undefined && <Spinner />}
        {typeof found === "string" && <Notice tone="bad">{found}</Notice>}
        {typeof found === "object" && (
          <figcaption>
            <strong>
              {found.cells === null ? "Not the same grid" : `${cells(found.cells)} changed`}
            </strong>
            <Counts comparison={found} />
          </figcaption>
        )}
      </figure>
    </div>
  );
}
