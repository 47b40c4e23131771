import { Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { copy } from "../shell/actions";
import { type Work, work } from "../state";
import { Facts, Field, IconButton, Section, TextInput, titled } from "../ui";
import { CheckSection } from "./CheckSection";
import { FairnessSection } from "./FairnessSection";
import { TerritorySection } from "./TerritorySection";

/** The hex digits of a fingerprint that are shown. */
const SHORT_FINGERPRINT = 12;

/** What is known of the open map. */
export function Inspector() {
  const current = work.value;
  return (
    <aside class="panel" aria-label="Inspector">
      {current ? (
        <>
          <CheckSection current={current} />
          {current.piece.kind === "atlas" && (
            <TerritorySection current={current} atlas={current.piece} />
          )}
          <FairnessSection current={current} />
          <MapSection current={current} />
        </>
      ) : (
        <Section title="Inspector">
          <p class="hint">A map's check and fairness show here.</p>
        </Section>
      )}
    </aside>
  );
}

function Copyable({ label, text, shown = text }: { label: string; text: string; shown?: string }) {
  return (
    <span class="copyable">
      <code class="truncate" title={text}>
        {shown}
      </code>
      <IconButton icon={Copy} label={`Copy the ${label}`} onClick={() => copy(text, label)} />
    </span>
  );
}

function MapSection({ current }: { current: Work }) {
  const [summary, code] = [current.summary.value, current.code];
  const { fingerprint } = summary;
  const rows: [string, ComponentChildren][] = [];
  if (code) rows.push(["Code", <Copyable key="code" label="share code" text={code} />]);
  const shown = fingerprint.slice(0, SHORT_FINGERPRINT);
  rows.push([
    "Fingerprint",
    <Copyable key="id" label="fingerprint" text={fingerprint} shown={shown} />,
  ]);
  if ("seed" in summary) {
    rows.push(["Seed", summary.seed], ["Origin", `${titled(summary.origin)}, ${summary.model}`]);
    const asked: Record<string, unknown> = { ...summary.requested };
    for (const [name, value] of Object.entries(summary.resolved)) {
      if (asked[name] === "random") rows.push([`${titled(name)}, drawn`, titled(String(value))]);
    }
  }
  const figures = current.report.value?.figures ?? [];
  return (
    <Section title="Map">
      <Field label="Name">
        {(id) => (
          <TextInput
            id={id}
            value={current.name.value}
            onChange={(name) => name && current.rename(name)}
          />
        )}
      </Field>
      <Facts rows={rows} />
      <details>
        <summary>Measurements</summary>
        <Facts
          rows={figures.map(({ name, value }) => [titled(name), value.toLocaleString("en")])}
        />
      </details>
    </Section>
  );
}
