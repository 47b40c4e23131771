import { Copy, Download, Eraser, Pencil, Trash2 } from "lucide-preact";
import { navigate } from "../shell/route";
import { download } from "../state/files";
import {
  attempt,
  Button,
  Facts,
  Field,
  IconButton,
  Menu,
  MenuItem,
  Notice,
  Section,
  TextInput,
  titled,
} from "../ui";
import { api, type Entry, type Slot, type Territory } from "./api";
import { History } from "./History";
import { describe, Marks, Thumbnail } from "./parts";
import { openEntries, titleOf, write } from "./store";

const LIST = new Intl.ListFormat("en", { type: "disjunction" });

/** Copies the bases of `territories` to their factions' slots. */
export function CopyMenu(props: {
  label: string;
  territories: Territory[];
  locked: boolean;
  align: "left" | "right";
}) {
  const slots = props.territories.flatMap((territory) => territory.slots);
  const copy = (plain: boolean) => () =>
    write("The factions' slots now follow the base.", () => api.copyBases(slots, plain));
  return (
    <Menu label={props.label} icon={Copy} align={props.align} disabled={props.locked}>
      <MenuItem label="With each faction's resources" onClick={copy(false)} />
      <MenuItem label="As plain copies" onClick={copy(true)} />
    </Menu>
  );
}

function Slots(props: { territory: Territory; variants: string[]; shown: Entry; locked: boolean }) {
  const { territory } = props;
  const bastion = territory.bastion && (
    <span class="hint">Bastion of the {titled(territory.bastion)}</span>
  );
  return (
    <Section title={`Territory ${territory.id}`} aside={bastion}>
      <div class="library-slots">
        {territory.slots.map(({ key, version }, index) => (
          <button
            key={key}
            type="button"
            class="library-choice"
            aria-pressed={key === props.shown.key}
            onClick={() => navigate(`library/${key}`)}
          >
            <Thumbnail of={version.document.fingerprint} pixels={192} />
            <span class="truncate">{titled(props.variants[index] ?? "")}</span>
            <span class="library-marks">
              <Marks entryKey={key} version={version} />
            </span>
          </button>
        ))}
      </div>
      <CopyMenu
        label="Copy base to factions"
        territories={[territory]}
        locked={props.locked}
        align="right"
      />
    </Section>
  );
}

/** The side panel of a slot, with its `territory`, or of a loose map. */
export function Details(props: {
  entry: Entry | Slot;
  territory: Territory | undefined;
  variants: string[];
  locked: boolean;
}) {
  const { entry, territory, locked } = props;
  const { key, version } = entry;
  const { fingerprint, broken } = version.document;
  const title = titleOf(entry);
  const change = { key, from: version.number };
  const clear = () =>
    territory
      ? write("The slot now plays its seed.", () =>
          api.save([{ ...change, fingerprint: null }], "Emptied"),
        )
      : write("The map is removed; its history is kept.", () =>
          api.save([{ ...change, fingerprint: null }], "Removed"),
        );
  const rename = (name: string) =>
    write("The map is renamed.", () => api.save([{ ...change, fingerprint, name }], "Renamed"));
  const save = () =>
    attempt("The download failed", async () =>
      download(await api.file(fingerprint), `${title}.terrane`),
    );
  return (
    <aside class="panel library-details" aria-label="Details">
      {territory && (
        <Slots territory={territory} variants={props.variants} shown={entry} locked={locked} />
      )}
      <Section title={territory ? "Slot" : "Map"}>
        {territory || locked || version.empty ? (
          <strong>{title}</strong>
        ) : (
          <Field label="Name">
            {(id) => <TextInput id={id} value={title} onChange={rename} />}
          </Field>
        )}
        {territory && version.empty && (
          <Notice>This slot is empty, so it plays the map of its seed.</Notice>
        )}
        {broken.length > 0 && (
          <Notice tone="warn">It fails its check: {broken.map(titled).join(", ")}.</Notice>
        )}
        {"seams" in entry && entry.seams.length > 0 && (
          <Notice tone="warn">
            Its border does not match {LIST.format(entry.seams.map((id) => `territory ${id}`))}.
          </Notice>
        )}
        <Facts
          rows={[
            ["Holds", describe(version.document)],
            ["Key", <code key="key">{key}</code>],
            [
              "Fingerprint",
              <code key="fingerprint" title={fingerprint}>
                {fingerprint.slice(0, 12)}
              </code>,
            ],
            ...(territory ? [["Seed", territory.seed] as const] : []),
          ]}
        />
        <div class="row">
          <Button
            class="button primary grow"
            icon={Pencil}
            onClick={() => openEntries(title, [entry])}
          >
            Open in the editor
          </Button>
          <IconButton icon={Download} label="Download" onClick={save} />
          <IconButton
            icon={territory ? Eraser : Trash2}
            label={territory ? "Empty the slot" : "Remove the map"}
            disabled={locked || version.empty}
            onClick={clear}
          />
        </div>
      </Section>
      <History key={key} entry={entry} locked={locked} />
    </aside>
  );
}
