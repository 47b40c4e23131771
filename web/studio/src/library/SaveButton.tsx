import { Save } from "lucide-preact";
import { useState } from "preact/hooks";
import { useShortcuts } from "../shell/shortcuts";
import { type Work, work } from "../state";
import { attempt, Button } from "../ui";
import { api, type Catalogue, hasServer } from "./api";
import { SaveDialog } from "./SaveDialog";

function Saver() {
  const [saving, setSaving] = useState<{ work: Work; library: Catalogue }>();
  const begin = async () => {
    const current = work.peek();
    const library = current && (await attempt("The library cannot be read", api.catalogue));
    if (current && library) setSaving({ work: current, library });
  };
  useShortcuts("Saving", [{ keys: ["Mod+Enter"], label: "Save to the library", run: begin }]);
  return (
    <>
      <Button icon={Save} disabled={!work.value} title="Save to the library" onClick={begin}>
        Save
      </Button>
      {saving && <SaveDialog {...saving} onClose={() => setSaving(undefined)} />}
    </>
  );
}

/** Saves the open work to the library, where there is one. */
export function SaveButton() {
  return hasServer ? <Saver /> : null;
}
