import { useState } from "preact/hooks";
import { Button, Dialog, Notice, Select } from "../ui";
import type { Entry } from "./api";
import { Differences } from "./Differences";
import { when } from "./parts";
import { type Attempt, onTopOf } from "./saving";
import { titleOf } from "./store";

/** Someone saved `newer` while the user worked. Whichever they choose, nothing is lost. */
export function ConflictDialog(props: {
  attempt: Attempt;
  newer: Entry[];
  /** What a copy would be called, if the work can be saved as one. */
  copyName: string | undefined;
  busy: boolean;
  failure: string | undefined;
  onRetry(attempt: Attempt): void;
  onOpenTheirs(): void;
  onClose(): void;
}) {
  const { attempt, newer, copyName, busy } = props;
  const [shownKey, setShownKey] = useState<string>();
  const theirs = newer.find(({ key }) => key === shownKey) ?? newer[0];
  const mine = attempt.changes.find(({ key }) => key === theirs?.key);
  if (!theirs || !mine?.fingerprint) return null;
  const { fingerprint } = mine;
  const footer = (
    <>
      <Button onClick={props.onClose}>Cancel</Button>
      <Button disabled={busy} title="Your edits stay under Drafts" onClick={props.onOpenTheirs}>
        Open theirs
      </Button>
      {copyName && (
        <Button
          disabled={busy}
          onClick={() =>
            props.onRetry({ ...attempt, changes: [{ from: 0, fingerprint, name: copyName }] })
          }
        >
          Save mine as a new map
        </Button>
      )}
      <Button
        variant="primary"
        disabled={busy}
        title="Theirs stays in the history"
        onClick={() => props.onRetry(onTopOf(attempt, newer))}
      >
        Save mine over theirs
      </Button>
    </>
  );
  return (
    <Dialog title="Someone else saved first" wide footer={footer} onClose={props.onClose}>
      <Notice tone="warn" role="alert">
        {newer.map((entry) => `“${titleOf(entry)}”`).join(", ")} changed in the library after you
        began, so nothing was saved. If you save over it, the other version stays in the history.
      </Notice>
      {newer.length > 1 && (
        <Select
          label="Territory"
          options={newer.map((entry) => ({ value: entry.key, label: titleOf(entry) }))}
          value={theirs.key}
          onChange={setShownKey}
        />
      )}
      <Differences
        old={{
          fingerprint: theirs.version.document.fingerprint,
          label: `Theirs: version ${theirs.version.number}`,
          detail: [when(theirs.version), theirs.version.note].filter(Boolean).join(" · "),
        }}
        fresh={{ fingerprint, label: "Yours", detail: `Begun from version ${mine.from}` }}
      />
      {props.failure && (
        <Notice tone="bad" role="alert">
          {props.failure}
        </Notice>
      )}
    </Dialog>
  );
}
