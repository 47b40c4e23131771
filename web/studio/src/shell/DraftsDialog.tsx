import { History, Trash2 } from "lucide-preact";
import { openDraft, work } from "../state";
import { allDrafts, type DraftRecord, deleteDraft, draftWrites } from "../state/drafts";
import {
  attempt,
  Badge,
  Button,
  confirm,
  Dialog,
  Empty,
  IconButton,
  Picture,
  Spinner,
  useLatest,
} from "../ui";
import { reveal } from "./actions";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

async function remove({ id, name }: DraftRecord) {
  const message = `Your edits to “${name}” will be gone for good.`;
  if (await confirm({ title: "Delete this draft?", message, action: "Delete" })) {
    await attempt("The draft cannot be deleted", () => deleteDraft(id));
  }
}

/** Every edited map that this browser keeps. */
export function DraftsDialog({ onClose }: { onClose(): void }) {
  const all = useLatest(() => allDrafts().catch(() => []), [draftWrites.value]);
  const drafts = all?.filter(({ edited }) => edited);
  const reopen = async (id: string) => {
    onClose();
    if (await openDraft(id)) reveal();
  };
  return (
    <Dialog title="Drafts" onClose={onClose}>
      {!drafts && <Spinner />}
      {drafts?.length === 0 && (
        <Empty icon={History} title="No drafts yet">
          <p>Each map that you edit is kept here, in this browser, until you delete it.</p>
        </Empty>
      )}
      <ul class="drafts">
        {drafts?.map((draft) => (
          <li class="row" key={draft.id}>
            <Picture image={draft.overview} />
            <div class="grow">
              <div class="truncate">{draft.name}</div>
              <div class="hint">{WHEN.format(draft.saved)}</div>
            </div>
            {draft.id === work.value?.keeper.id ? (
              <Badge>Open now</Badge>
            ) : (
              <div class="row">
                <Button aria-label={`Open ${draft.name}`} onClick={() => reopen(draft.id)}>
                  Open
                </Button>
                <IconButton
                  icon={Trash2}
                  label={`Delete ${draft.name}`}
                  onClick={() => remove(draft)}
                />
              </div>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
