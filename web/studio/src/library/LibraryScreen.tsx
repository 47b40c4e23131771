import { FileUp, Pencil, RefreshCw, ServerOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { navigate, route } from "../shell/route";
import { useShortcuts } from "../shell/shortcuts";
import { pickFiles } from "../state/files";
import {
  Badge,
  Button,
  Checkbox,
  Empty,
  IconButton,
  messageOf,
  Notice,
  Palette,
  Section,
  Spinner,
  titled,
} from "../ui";
import { api, type Catalogue, type Change, type Entry, hasServer } from "./api";
import { CopyMenu, Details } from "./Details";
import { describe, Marks, Thumbnail } from "./parts";
import { busy, catalogue, entries, openAtlas, refresh, titleOf, trouble, write } from "./store";
import { token } from "./token";
import { Unlock } from "./Unlock";

const show = (key: string) => navigate(`library/${key}`);

async function importFiles() {
  const files = await pickFiles({ accept: ".terrane,.json", multiple: true });
  if (files.length === 0) return;
  await write("The files are now in the library.", async () => {
    const changes: Change[] = [];
    for (const file of files) {
      const { fingerprint } = await api
        .upload(new Uint8Array(await file.arrayBuffer()))
        .catch((error) => Promise.reject(new Error(`“${file.name}”: ${messageOf(error)}`)));
      changes.push({ from: 0, fingerprint, name: file.name.replace(/(?<=.)\.[^.]*$/, "") });
    }
    const [first] = await api.save(changes, "Imported");
    if (first) show(first.key);
  });
}

function LooseMaps({ maps, shown, locked }: { maps: Entry[]; shown: Entry; locked: boolean }) {
  const [withRemoved, setWithRemoved] = useState(false);
  const listed = maps.filter(({ version }) => withRemoved || !version.empty).toReversed();
  const add = (
    <IconButton icon={FileUp} label="Import files" disabled={locked} onClick={importFiles} />
  );
  return (
    <Section title="Loose maps" aside={add}>
      {listed.length === 0 && <p class="hint">None yet. Save the open map, or import files.</p>}
      <ul class="library-maps">
        {listed.map((entry) => (
          <li key={entry.key}>
            <button
              type="button"
              class="library-choice row"
              aria-pressed={entry === shown}
              onClick={() => show(entry.key)}
            >
              <Thumbnail of={entry.version.document.fingerprint} pixels={96} />
              <span class="grow">
                <span class="truncate">{titleOf(entry)}</span>
                <span class="hint truncate">{describe(entry.version.document)}</span>
                <span class="library-marks">
                  <Marks entryKey={entry.key} version={entry.version} />
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {maps.some(({ version }) => version.empty) && (
        <Checkbox label="Show removed maps" value={withRemoved} onChange={setWithRemoved} />
      )}
    </Section>
  );
}

/** One variant of every territory, side by side. */
function AtlasGrid({ library, variant, at }: { library: Catalogue; variant: number; at: number }) {
  const { columns, rows, territories } = library;
  const slots = territories.flatMap((territory) => territory.slots[variant] ?? []);
  const move = (label: string, key: string, across: number, down: number) => {
    const column = (at % columns) + across;
    const next = column >= 0 && column < columns && slots[at + across + down * columns];
    return { label, keys: [key], run: () => next && show(next.key) };
  };
  useShortcuts("Library", [
    move("Territory to the west", "ArrowLeft", -1, 0),
    move("Territory to the east", "ArrowRight", 1, 0),
    move("Territory to the north", "ArrowUp", 0, -1),
    move("Territory to the south", "ArrowDown", 0, 1),
  ]);
  return (
    <div class="library-atlas" style={{ "--columns": columns, "--rows": rows }}>
      {slots.map((slot, id) => (
        <button
          key={slot.key}
          type="button"
          aria-label={titleOf(slot)}
          aria-pressed={id === at}
          onClick={() => show(slot.key)}
        >
          <Thumbnail of={slot.version.document.fingerprint} pixels={library.size} />
          <span class="library-marks">
            <Badge>{id}</Badge>
            {slot.version.number > 1 && <Badge>v{slot.version.number}</Badge>}
            <Marks entryKey={slot.key} version={slot.version} />
            {slot.seams.length > 0 && <Badge tone="warn">Seam</Badge>}
          </span>
        </button>
      ))}
    </div>
  );
}

function Shelves({ library }: { library: Catalogue }) {
  const { territories, variants } = library;
  const all = entries(library);
  const entry = all.find(({ key }) => key === route.value.path[0]) ?? all[0];
  if (!entry) return null;
  const territory = territories.find(({ slots }) => slots.some((slot) => slot === entry));
  const variant = territory?.slots.findIndex(({ key }) => key === entry.key) ?? -1;
  const locked = busy.value || !token.value.value;
  return (
    <>
      <aside class="panel" aria-label="Library">
        {(trouble.value || !token.value.value) && (
          <Section title="Server">
            {trouble.value ? (
              <Notice tone="bad" role="alert">
                {trouble.value}
              </Notice>
            ) : (
              <Unlock />
            )}
          </Section>
        )}
        <Section
          title="Atlas"
          aside={
            busy.value ? (
              <Spinner />
            ) : (
              <span class="hint">
                {library.columns} × {library.rows}
              </span>
            )
          }
        >
          <Palette
            label="Variant"
            options={variants.map((name, value) => ({ value, label: titled(name) }))}
            value={variant}
            onChange={(index) => show(`${territory?.id ?? 0}-${variants[index]}`)}
          />
          <Button icon={Pencil} disabled={busy.value} onClick={() => openAtlas(library)}>
            Edit the bases together
          </Button>
          <CopyMenu
            label="Copy all bases to factions"
            territories={territories}
            locked={locked}
            align="left"
          />
        </Section>
        <LooseMaps maps={library.maps} shown={entry} locked={locked} />
      </aside>
      <div class="page library-stage">
        {territory ? (
          <AtlasGrid library={library} variant={variant} at={territory.id} />
        ) : (
          <Thumbnail of={entry.version.document.fingerprint} pixels={1024} />
        )}
      </div>
      <Details entry={entry} territory={territory} variants={variants} locked={locked} />
    </>
  );
}

export function LibraryScreen() {
  useEffect(() => {
    if (!hasServer) return;
    void refresh();
    // Another tab may have saved meanwhile.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  if (catalogue.value) return <Shelves library={catalogue.value} />;
  return (
    <div class="page">
      {!hasServer ? (
        <Empty icon={ServerOff} title="The library needs a server">
          <p>
            This copy of the studio runs by itself: it makes, edits and exports maps, and keeps
            drafts in the browser. For a library with every version of every map, run{" "}
            <code>terrane serve --open</code>.
          </p>
        </Empty>
      ) : trouble.value ? (
        <Empty icon={ServerOff} title="The library cannot be read">
          <p role="alert">{trouble.value}</p>
          <Button icon={RefreshCw} onClick={refresh}>
            Try again
          </Button>
        </Empty>
      ) : (
        <div class="empty" role="status">
          <Spinner />
          Reading the library…
        </div>
      )}
    </div>
  );
}
