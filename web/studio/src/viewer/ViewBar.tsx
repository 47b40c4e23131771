import type { Signal } from "@preact/signals";
import {
  Box,
  Droplet,
  Grid2x2,
  Layers,
  type LucideIcon,
  Map as MapIcon,
  PanelRight,
  Tag,
} from "lucide-preact";
import { overlays } from "terrane";
import { useShortcuts } from "../shell/shortcuts";
import type { Work } from "../state";
import {
  assign,
  attempt,
  Button,
  Checkbox,
  IconButton,
  Menu,
  Segmented,
  Select,
  titled,
  toggler,
} from "../ui";
import { looks } from "./state";

function Toggle(props: {
  icon: LucideIcon;
  label: string;
  keys: string;
  on: Signal<boolean>;
  hint?: string;
}) {
  const { icon, label, keys, on, hint = label } = props;
  return (
    <Button
      icon={icon}
      variant="quiet"
      title={`${hint} (${keys})`}
      aria-pressed={on.value}
      onClick={toggler(on)}
    >
      {label}
    </Button>
  );
}

const POUR = {
  icon: Droplet,
  label: "Pour",
  keys: "P",
  hint: "Click a cell to see where fluid runs",
};

/** The choices of what the map shows. */
export function ViewBar({ current }: { current: Work | undefined }) {
  const kind = current?.piece.kind;
  return (
    <div class="view-bar">
      {kind === "world" && <WorldLooks />}
      {kind === "battle" && <BattleLooks />}
      {kind === "atlas" && current && <AtlasLooks current={current} />}
      <span class="grow" />
      <IconButton
        icon={PanelRight}
        label="Inspector"
        keys="I"
        aria-pressed={looks.inspector.value}
        onClick={toggler(looks.inspector)}
      />
    </div>
  );
}

function WorldLooks() {
  const names: readonly string[] = overlays.world;
  const options = names.map((value) => ({
    value,
    label: value === "none" ? "Landscape" : titled(value),
  }));
  const cycle = (by: number) => {
    const index = names.indexOf(looks.worldOverlay.value) + by;
    looks.worldOverlay.value = names.at(index % names.length) ?? "none";
  };
  useShortcuts("View", [
    { keys: ["O"], label: "Next overlay", run: () => cycle(1) },
    { keys: ["Shift+O"], label: "Previous overlay", run: () => cycle(-1) },
    { keys: ["G"], label: "Grid", run: toggler(looks.gridLines) },
    { keys: ["N"], label: "Names", run: toggler(looks.labels) },
    { keys: ["I"], label: "Inspector", run: toggler(looks.inspector) },
  ]);
  return (
    <>
      <label class="row muted" for="overlay">
        <Layers size={15} aria-hidden /> Overlay
      </label>
      <Select
        id="overlay"
        options={options}
        value={looks.worldOverlay.value}
        onChange={assign(looks.worldOverlay)}
      />
      <span class="divider" />
      <Toggle icon={Grid2x2} label="Grid" keys="G" on={looks.gridLines} />
      <Toggle icon={Tag} label="Names" keys="N" on={looks.labels} />
    </>
  );
}

function BattleLooks() {
  const chosen = looks.battleOverlays.value;
  const set = (name: string, on: boolean) => {
    looks.battleOverlays.value = overlays.battle.filter((each) =>
      each === name ? on : chosen.includes(each),
    );
  };
  const count = chosen.length + Number(looks.routes.value);
  const views = [
    { value: false, label: "2D", icon: MapIcon },
    { value: true, label: "3D", icon: Box },
  ];
  useShortcuts("View", [
    { keys: ["D"], label: "2D or 3D", run: toggler(looks.relief) },
    {
      keys: ["O"],
      label: "Walkability",
      run: () => set("walkability", !chosen.includes("walkability")),
    },
    { keys: ["P"], label: "Pour", run: toggler(looks.pouring) },
    { keys: ["I"], label: "Inspector", run: toggler(looks.inspector) },
  ]);
  return (
    <>
      <Segmented
        label="View"
        options={views}
        value={looks.relief.value}
        onChange={assign(looks.relief)}
      />
      <span class="divider" />
      <Menu icon={Layers} variant="quiet" label={count ? `Overlays (${count})` : "Overlays"}>
        {overlays.battle.map((name) => (
          <Checkbox
            key={name}
            label={titled(name)}
            value={chosen.includes(name)}
            onChange={(on) => set(name, on)}
          />
        ))}
        <Checkbox
          label="Routes"
          hint="The shortest walk between each pair of starts"
          value={looks.routes.value}
          onChange={assign(looks.routes)}
        />
      </Menu>
      {!looks.relief.value && <Toggle {...POUR} on={looks.pouring} />}
    </>
  );
}

function AtlasLooks({ current }: { current: Work }) {
  const factions = current.legend.factions.map(({ name, label }) => ({
    value: name,
    label: titled(label),
  }));
  const options = [{ value: undefined, label: "Bases" }, ...factions];
  const show = (faction?: string) =>
    attempt("The variants cannot be shown", () => current.showVariant(faction));
  useShortcuts("View", [
    { keys: ["G"], label: "Borders", run: toggler(looks.borders) },
    { keys: ["P"], label: "Pour", run: toggler(looks.pouring) },
    { keys: ["I"], label: "Inspector", run: toggler(looks.inspector) },
  ]);
  return (
    <>
      <label class="row muted" for="variant">
        <Layers size={15} aria-hidden /> Variant
      </label>
      <Select<string | undefined>
        id="variant"
        options={options}
        value={current.variant.value}
        onChange={show}
      />
      <span class="divider" />
      <Toggle icon={Grid2x2} label="Borders" keys="G" on={looks.borders} />
      <Toggle {...POUR} on={looks.pouring} />
    </>
  );
}
