import { Download, FolderOpen, History, Keyboard, Link, Redo2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Format, formats } from "terrane";
import { cancel } from "../create/generation";
import { redo, undo } from "../edit/commands";
import { Verdict } from "../inspect/CheckSection";
import { type Work, work } from "../state";
import { exportWork, extensionOf } from "../state/files";
import { Badge, Button, IconButton, Menu, MenuItem } from "../ui";
import { style } from "../viewer/state";
import { chooseFiles, copy } from "./actions";
import { DraftsDialog } from "./DraftsDialog";
import { HelpSheet } from "./HelpSheet";
import { navigate, route } from "./route";
import { screens } from "./screens";
import { keyCaps, useShortcuts } from "./shortcuts";

const FORMATS: Record<string, string> = { terrane: "Terrane map", json: "JSON", png: "Picture" };

const printed = (keys: string) => keyCaps(keys).join("+");

function save(format: Format) {
  if (work.value) void exportWork(work.value, format, style.value);
}

export function TopBar() {
  const current = work.value;
  const [dialog, show] = useState<"help" | "drafts">();
  const close = () => show(undefined);
  useShortcuts("Studio", [
    ...screens.map(({ name, label }, index) => ({
      keys: [String(index + 1)],
      label,
      run: () => navigate(name),
    })),
    { keys: ["Mod+O"], label: "Open a file", run: chooseFiles },
    { keys: ["Mod+S"], label: "Download the map", run: () => save("terrane") },
    { keys: ["Mod+Z"], label: "Undo", run: undo },
    { keys: ["Mod+Shift+Z", "Mod+Y"], label: "Redo", run: redo },
    { keys: ["Escape"], label: "Cancel generating", run: cancel },
    { keys: ["?"], label: "This sheet", run: () => show("help") },
  ]);
  const link = `${location.origin}${location.pathname}#/create?code=${current?.code}`;
  return (
    <header class="top-bar">
      <h1 class="row">
        <img src="icon.svg" alt="" width={22} height={22} />
        Terrane
      </h1>
      <nav aria-label="Screens">
        {screens.map(({ name, label, icon: Icon }) => (
          <a
            key={name}
            href={`#/${name}`}
            aria-current={route.value.screen === name ? "page" : undefined}
          >
            <Icon size={15} aria-hidden />
            {label}
          </a>
        ))}
      </nav>
      <div class="title row grow">{current && <Title current={current} />}</div>
      <Steps current={current} />
      <span class="divider" />
      <IconButton
        icon={FolderOpen}
        label="Open a file"
        keys={printed("Mod+O")}
        onClick={chooseFiles}
      />
      <IconButton
        icon={Link}
        label="Copy a link to this map"
        disabled={!current?.code}
        onClick={() => copy(link, "link")}
      />
      <IconButton
        icon={Keyboard}
        label="Keyboard shortcuts"
        keys="?"
        onClick={() => show("help")}
      />
      <Button icon={History} variant="quiet" onClick={() => show("drafts")}>
        Drafts
      </Button>
      {screens.map(({ name, Action }) => Action && <Action key={name} />)}
      <Menu icon={Download} label="Export" variant="primary" align="right" disabled={!current}>
        {current &&
          formats.map((format) => (
            <MenuItem
              key={format}
              label={FORMATS[format] ?? format.toUpperCase()}
              detail={`.${extensionOf(current, format)}`}
              onClick={() => save(format)}
            />
          ))}
      </Menu>
      {dialog === "help" && <HelpSheet onClose={close} />}
      {dialog === "drafts" && <DraftsDialog onClose={close} />}
    </header>
  );
}

function Title({ current }: { current: Work }) {
  return (
    <>
      <span class="truncate" title={current.name.value}>
        {current.name.value}
      </span>
      {current.edited.value && <Badge>Edited</Badge>}
      <Verdict report={current.report.value} />
    </>
  );
}

function Steps({ current }: { current: Work | undefined }) {
  void current?.revision.value;
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        keys={printed("Mod+Z")}
        disabled={!current?.piece.canUndo}
        onClick={undo}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        keys={printed("Mod+Shift+Z")}
        disabled={!current?.piece.canRedo}
        onClick={redo}
      />
    </>
  );
}
