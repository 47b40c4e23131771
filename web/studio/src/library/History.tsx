import { GitCompareArrows, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog, IconButton, Section, Select, Spinner, useLatest } from "../ui";
import { api, type Entry, type Version } from "./api";
import { Differences } from "./Differences";
import { Marks, Thumbnail, when } from "./parts";
import { titleOf, write } from "./store";

function Compare(props: { entry: Entry; versions: Version[]; first: Version; onClose(): void }) {
  const { entry, versions } = props;
  const [pair, setPair] = useState({ old: props.first, fresh: entry.version });
  const options = versions.map(({ number }) => ({ value: number, label: `Version ${number}` }));
  const choice = (which: keyof typeof pair, label: string) => (
    <Select
      label={label}
      options={options}
      value={pair[which].number}
      onChange={(number) =>
        setPair({ ...pair, [which]: versions.find((each) => each.number === number) })
      }
    />
  );
  const side = (version: Version) => ({
    fingerprint: version.document.fingerprint,
    label: version.note || "No note",
    detail: when(version),
  });
  return (
    <Dialog title={`Compare versions of ${titleOf(entry)}`} wide onClose={props.onClose}>
      <div class="library-differences">
        {choice("old", "Earlier version")}
        {choice("fresh", "Later version")}
      </div>
      <Differences old={side(pair.old)} fresh={side(pair.fresh)} />
    </Dialog>
  );
}

/** Every version of an entry. Give it the entry's key as its `key`. */
export function History({ entry, locked }: { entry: Entry; locked: boolean }) {
  const versions = useLatest(() => api.history(entry.key), [entry.key, entry.version.number]);
  const [compared, setCompared] = useState<Version>();
  const restore = ({ number }: Version) =>
    write(`Version ${number} is restored.`, () => api.restore(entry, number));
  return (
    <>
      <Section title="History" aside={!versions && <Spinner />}>
        <ol class="library-history">
          {versions?.map((version) => (
            <li key={version.number} class="row">
              <Thumbnail of={version.document.fingerprint} pixels={96} />
              <div class="grow">
                <div class="library-marks">
                  <strong>Version {version.number}</strong>
                  <Marks entryKey={entry.key} version={version} />
                </div>
                <p>{version.note}</p>
                <p class="hint">{when(version)}</p>
              </div>
              {version.number < entry.version.number && (
                <div>
                  <IconButton
                    icon={GitCompareArrows}
                    label={`Compare version ${version.number}`}
                    onClick={() => setCompared(version)}
                  />
                  <IconButton
                    icon={RotateCcw}
                    label={`Restore version ${version.number}`}
                    disabled={locked}
                    onClick={() => restore(version)}
                  />
                </div>
              )}
            </li>
          ))}
        </ol>
      </Section>
      {compared && versions && (
        <Compare
          entry={entry}
          versions={versions}
          first={compared}
          onClose={() => setCompared(undefined)}
        />
      )}
    </>
  );
}
