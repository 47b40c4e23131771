import { useState } from "preact/hooks";
import { Atlas, type MapDocument } from "terrane";
import type { Work } from "../state";
import { Button, Dialog, Field, messageOf, Notice, Select, Spinner } from "../ui";
import { type Catalogue, Conflict, type Entry } from "./api";
import { ConflictDialog } from "./ConflictDialog";
import { type Attempt, changedTerritories, commit, prepare } from "./saving";
import {
  catalogue,
  entries,
  isLoose,
  openAtlas,
  openEntries,
  originsOf,
  refresh,
  titleOf,
} from "./store";
import { token } from "./token";
import { Unlock } from "./Unlock";

/** The server's limits, in characters. */
const MOST = { name: 120, note: 500 };

/** The entries to offer for `map`. The server has the last word on what fits. */
function places(work: Work, map: MapDocument, library: Catalogue): Entry[] {
  const own = entries(library).filter(({ key }) => key in originsOf(work));
  const { grid, summary } = map;
  const fits = map.kind === "battle" && grid.width === library.size && grid.height === library.size;
  const slots = library.territories
    .filter(({ id }) => fits && id === (summary.territory?.id ?? id))
    .flatMap(({ id, slots }) =>
      slots.filter(({ key }) => [`${id}-base`, `${id}-${summary.faction}`].includes(key)),
    );
  return [...new Set([...own, ...slots])];
}

function Line(props: {
  label: string;
  value: string;
  most: number;
  onChange(value: string): void;
}) {
  return (
    <Field label={props.label}>
      {(id) => (
        <input
          id={id}
          class="input"
          autocomplete="off"
          maxLength={props.most}
          value={props.value}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** `library` is the catalogue as it was when the dialog opened. */
export function SaveDialog({
  work,
  library,
  onClose,
}: {
  work: Work;
  library: Catalogue;
  onClose(): void;
}) {
  const { piece } = work;
  const offered = piece instanceof Atlas ? [] : places(work, piece, library);
  const changed = piece instanceof Atlas ? changedTerritories(work, piece, library) : undefined;
  const [key, setKey] = useState(offered.find((each) => each.key in originsOf(work))?.key ?? "");
  const [name, setName] = useState(work.name.peek());
  const [note, setNote] = useState("");
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [conflict, setConflict] = useState<{ attempt: Attempt; newer: Entry[] }>();

  async function run(prepared: Attempt | Promise<Attempt>) {
    setBusy(true);
    setFailure(undefined);
    try {
      await commit(work, library, await prepared);
      onClose();
    } catch (error) {
      if (error instanceof Conflict) setConflict({ attempt: await prepared, newer: error.newer });
      else setFailure(messageOf(error));
    }
    setBusy(false);
  }

  async function openTheirs([theirs]: Entry[]) {
    onClose();
    await refresh();
    if (changed) await openAtlas(catalogue.peek() ?? library);
    else if (theirs) await openEntries(titleOf(theirs), [theirs]);
  }

  if (conflict) {
    const copyName = changed ? undefined : `${name.slice(0, MOST.name - " (copy)".length)} (copy)`;
    const onOpenTheirs = () => openTheirs(conflict.newer);
    return (
      <ConflictDialog
        {...{ ...conflict, copyName, busy, failure, onOpenTheirs, onClose }}
        onRetry={run}
      />
    );
  }
  const named = !changed && (key === "" || isLoose(key));
  const ready = !busy && token.value.value && changed?.length !== 0 && (!named || name.trim());
  const submit = (event: Event) => {
    event.preventDefault();
    if (ready) void run(prepare(work, library, { key: key || undefined, name, note }));
  };
  const footer = (
    <>
      {busy && <Spinner />}
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form="library-save" disabled={!ready}>
        Save
      </Button>
    </>
  );
  const options = [
    { value: "", label: "A new loose map" },
    ...offered.map((entry) => ({ value: entry.key, label: titleOf(entry) })),
  ];
  return (
    <Dialog title="Save to the library" footer={footer} onClose={onClose}>
      <Unlock />
      <form id="library-save" class="stack" onSubmit={submit}>
        {changed ? (
          <p>
            {changed.length === 0
              ? "No territory has changed."
              : `These bases are saved together: ${changed.join(", ")}. The factions' slots change when you copy the bases to them, in the library.`}
          </p>
        ) : (
          <Field label="Save as">
            {(id) => <Select id={id} options={options} value={key} onChange={setKey} />}
          </Field>
        )}
        {named && <Line label="Name" most={MOST.name} value={name} onChange={setName} />}
        <Line label="Note" most={MOST.note} value={note} onChange={setNote} />
      </form>
      {work.report.value?.passed === false && (
        <Notice tone="warn">It fails its check, and will be marked so.</Notice>
      )}
      {failure && (
        <Notice tone="bad" role="alert">
          {failure}
        </Notice>
      )}
    </Dialog>
  );
}
