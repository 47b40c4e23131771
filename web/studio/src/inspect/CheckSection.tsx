import { Wrench } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Finding, Report } from "terrane";
import { repair } from "../edit/commands";
import type { Work } from "../state";
import { Badge, Button, Notice, Section, Spinner, titled } from "../ui";
import { lookAt } from "../viewer/state";

export function Verdict({ report }: { report: Report | undefined }) {
  if (!report) return <Badge>Checking…</Badge>;
  if (report.passed) return <Badge tone="good">Passes check</Badge>;
  return report.playable ? (
    <Badge tone="warn">Fails check</Badge>
  ) : (
    <Badge tone="bad">Unplayable</Badge>
  );
}

/** Which guarantees hold, and where the others are broken. */
export function CheckSection({ current }: { current: Work }) {
  const [report, summary] = [current.report.value, current.summary.value];
  const findings = report?.findings ?? [];
  const held = findings.filter(({ outcome }) => outcome === "pass");
  const broken = ["unplayable", "shortfall"].flatMap((kind) =>
    findings.filter(({ outcome }) => outcome === kind),
  );
  return (
    <Section title="Check" aside={current.isChecking && <Spinner />}>
      {!report && <Notice>Checking the map…</Notice>}
      {report?.passed && <Notice tone="good">All {held.length} guarantees hold.</Notice>}
      {broken.length > 0 && (
        <div class="findings">
          <Button
            icon={Wrench}
            variant="primary"
            disabled={Boolean(current.variant.value)}
            onClick={repair}
          >
            Repair
          </Button>
          {broken.map((finding) => (
            <Broken key={finding.rule} finding={finding} />
          ))}
        </div>
      )}
      {"warnings" in summary &&
        summary.warnings.map(({ code, message }) => (
          <Notice key={code} tone="warn">
            {titled(message ?? code)}
          </Notice>
        ))}
      <details>
        <summary>What holds</summary>
        <ul class="findings">
          {held.map(({ rule, detail }) => (
            <li key={rule}>
              <strong>{titled(rule)}</strong>
              <span class="hint">{detail}</span>
            </li>
          ))}
        </ul>
      </details>
    </Section>
  );
}

function Broken({ finding: { rule, outcome, detail, places } }: { finding: Finding }) {
  const visits = useRef(0);
  const visit = () => {
    const place = places[visits.current++ % places.length];
    if (place) lookAt(place);
  };
  return (
    <Notice tone={outcome === "unplayable" ? "bad" : "warn"}>
      <div class="row">
        <strong class="grow">{titled(rule)}</strong>
        {places.length > 0 && (
          <button
            type="button"
            class="link muted"
            title="Go to the next place that breaks it"
            onClick={visit}
          >
            Show
          </button>
        )}
      </div>
      {detail}
    </Notice>
  );
}
