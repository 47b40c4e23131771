// The editor's tools, and what each is set to.

import { computed, signal } from "@preact/signals";
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Blend,
  Droplets,
  Equal,
  Flag,
  Gem,
  Hand,
  type LucideIcon,
  Mountain,
  Paintbrush,
  Sparkles,
  Spline,
  TriangleRight,
  Waves,
} from "lucide-preact";
import { work } from "../state";

export type ToolName =
  | "pan"
  | "terrain"
  | "river"
  | "resource"
  | "feature"
  | "start"
  | "raise"
  | "lower"
  | "smooth"
  | "flatten"
  | "ramp"
  | "surface"
  | "fluid"
  | "deposit"
  | "source";

export interface Tool {
  value: ToolName;
  label: string;
  icon: LucideIcon;
  keys: string;
  /** How to use it. */
  help: string;
  /** Whether it takes a brush's size, and whether it can also fill. */
  covers?: "brush" | "brush or fill";
}

const covers = "brush or fill";
const PAN: Tool = {
  value: "pan",
  label: "Pan",
  icon: Hand,
  keys: "V",
  help: "Drag to move the view.",
};
const START: Tool = {
  value: "start",
  label: "Start",
  icon: Flag,
  keys: "S",
  help: "Drag a start to move it, or click elsewhere to add one.",
};

const WORLD_TOOLS: Tool[] = [
  PAN,
  {
    value: "terrain",
    label: "Terrain",
    icon: Mountain,
    keys: "T",
    covers,
    help: "Paints land and water.",
  },
  {
    value: "river",
    label: "River",
    icon: Spline,
    keys: "R",
    help: "Drag from the source down to the sea.",
  },
  {
    value: "resource",
    label: "Resource",
    icon: Gem,
    keys: "E",
    covers,
    help: "Lands only on terrain that allows it.",
  },
  {
    value: "feature",
    label: "Feature",
    icon: Sparkles,
    keys: "U",
    covers,
    help: "Lands only on terrain that allows it.",
  },
  START,
];

const BATTLE_TOOLS: Tool[] = [
  PAN,
  {
    value: "raise",
    label: "Raise",
    icon: ArrowUpFromLine,
    keys: "R",
    covers,
    help: "Each stroke raises the ground once.",
  },
  {
    value: "lower",
    label: "Lower",
    icon: ArrowDownToLine,
    keys: "L",
    covers,
    help: "Each stroke lowers the ground once.",
  },
  {
    value: "smooth",
    label: "Smooth",
    icon: Blend,
    keys: "M",
    covers,
    help: "Softens cliffs and steps.",
  },
  {
    value: "flatten",
    label: "Flatten",
    icon: Equal,
    keys: "T",
    covers,
    help: "Levels the ground.",
  },
  {
    value: "ramp",
    label: "Ramp",
    icon: TriangleRight,
    keys: "A",
    covers: "brush",
    help: "Drag from one level to another.",
  },
  {
    value: "surface",
    label: "Surface",
    icon: Paintbrush,
    keys: "U",
    covers,
    help: "Paints what the ground is made of.",
  },
  {
    value: "fluid",
    label: "Fluid",
    icon: Waves,
    keys: "W",
    covers,
    help: "A fill on dry ground floods the hollow.",
  },
  {
    value: "deposit",
    label: "Deposit",
    icon: Gem,
    keys: "E",
    covers,
    help: "Lands only on dry ground.",
  },
  {
    value: "source",
    label: "Source",
    icon: Droplets,
    keys: "Q",
    help: "Click where fluid should well up.",
  },
  START,
];

const isWorld = computed(() => work.value?.piece.kind === "world");

export const tools = computed(() => (isWorld.value ? WORLD_TOOLS : BATTLE_TOOLS));

export const brush = {
  tool: signal<ToolName>(),
  fill: signal(false),
  worldRadius: signal(1),
  battleRadius: signal(6),
  symmetry: signal<"none" | "rotate" | "mirror">("none"),
  levels: signal(3),
  /** Undefined takes the level where the stroke begins. */
  level: signal<number>(),
  depth: signal(2),
  /** Undefined takes the rules' usual amount. */
  amount: signal<number>(),
  /** What each tool with a palette was last set to. */
  paints: signal<Partial<Record<ToolName, string>>>({}),
};

export const tool = computed(
  () => tools.value.find(({ value }) => value === brush.tool.value) ?? (tools.value[1] as Tool),
);

export const radius = computed(() => (isWorld.value ? brush.worldRadius : brush.battleRadius));

/** The radius at the end of the slider; the key goes on beyond it. */
export const usualMostRadius = computed(() => (isWorld.value ? 20 : 64));

export const fills = computed(() => brush.fill.value && tool.value.covers === covers);

export const reach = computed(() => (tool.value.covers && !fills.value ? radius.value.value : 0));
