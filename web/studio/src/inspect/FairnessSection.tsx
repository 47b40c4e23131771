import { Table2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Report } from "terrane";
import type { Work } from "../state";
import { Dialog, IconButton, Section, Swatch, titled } from "../ui";
import { lookAt } from "../viewer/state";

const SUFFIX = "_fairness";

/** How evenly the starts are provided for, and what each one has. */
export function FairnessSection({ current }: { current: Work }) {
  const [expanded, expand] = useState(false);
  const [report, summary] = [current.report.value, current.summary.value];
  const measures = report?.figures.filter(({ name }) => name.endsWith(SUFFIX)) ?? [];
  if (!report || measures.length + report.starts.length === 0) return null;
  const judged = measures.map(({ name }) => name.slice(0, -SUFFIX.length));
  const all = report.starts[0]?.figures.map(({ name }) => name) ?? [];
  const colours = "starts" in summary ? summary.starts.map(({ colour }) => colour) : [];
  const table = { starts: report.starts, colours, onShow: () => expand(false) };
  const more = (
    <IconButton icon={Table2} label="All figures of each start" onClick={() => expand(true)} />
  );
  return (
    <Section title="Fairness" aside={all.length > 0 && more}>
      {measures.map(({ name, value }, index) => (
        <label class="meter" key={name} title="The weakest start divided by the strongest">
          <span class="muted truncate">{titled(judged[index] ?? name)}</span>
          <progress value={value} />
          <span>{value.toFixed(3)}</span>
        </label>
      ))}
      {all.length > 0 && (
        <Starts {...table} columns={judged.filter((name) => all.includes(name))} />
      )}
      {expanded && (
        <Dialog title="What each start has" wide onClose={() => expand(false)}>
          <Starts {...table} columns={all} />
        </Dialog>
      )}
    </Section>
  );
}

function Starts(props: {
  starts: Report["starts"];
  colours: string[];
  columns: string[];
  onShow(): void;
}) {
  const { starts, colours, columns } = props;
  return (
    <div class="scrolls">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Start</th>
            {columns.map((name) => (
              <th scope="col" key={name}>
                {titled(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {starts.map((start, index) => (
            <tr key={start.name}>
              <th scope="row">
                <button
                  type="button"
                  class="link row"
                  title="Show on the map"
                  onClick={() => {
                    props.onShow();
                    lookAt(start);
                  }}
                >
                  <Swatch colour={colours[index] ?? "transparent"} />
                  {titled(start.name)}
                </button>
              </th>
              {columns.map((name) => (
                <td key={name}>
                  {Math.round(
                    start.figures.find((figure) => figure.name === name)?.value ?? 0,
                  ).toLocaleString("en")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
