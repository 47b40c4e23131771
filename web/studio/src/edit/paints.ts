// What a tool can paint, and the command that comes of it.

import { computed } from "@preact/signals";
import { Eraser } from "lucide-preact";
import type { Edit, Entry, Point } from "terrane";
import { type Piece, work } from "../state";
import { type Option, titled } from "../ui";
import { brush, fills, reach, tool } from "./brush";

/** No name in a rules file begins with a space. */
const ERASE = " erase";

const erase = (label = "Erase", value = ERASE) => ({ value, label, icon: Eraser });

const swatches = (entries: Entry[]): Option<string>[] =>
  entries
    .filter(({ name }) => name !== "none")
    .map(({ name, label, colour, group }) => ({
      value: name,
      label: titled(label),
      colour: colour ?? undefined,
      hint: group ? `${titled(label)}: ${group}` : undefined,
    }));

/** The palette of the chosen tool. */
export const paints = computed((): Option<string>[] => {
  const legend = work.value?.legend;
  if (!legend) return [];
  switch (tool.value.value) {
    case "terrain":
      return swatches(legend.terrains);
    case "resource":
      return [...swatches(legend.resources), erase()];
    case "feature":
      return [
        { value: "bonus", label: "Bonus ground" },
        erase("No bonus", `bonus${ERASE}`),
        { value: "hut", label: "Hut" },
        erase("No hut", `hut${ERASE}`),
      ];
    case "river":
      return [{ value: "draw", label: "Draw" }, erase()];
    case "start":
      return [{ value: "place", label: "Move or add" }, erase()];
    case "surface":
      return swatches(legend.surfaces);
    case "fluid":
    case "source":
      return [...swatches(legend.fluids), erase("Erase", "none")];
    case "deposit":
      return [...swatches(legend.deposits), erase()];
    default:
      return [];
  }
});

export const paint = computed(() => {
  const last = brush.paints.value[tool.value.value];
  return (paints.value.find(({ value }) => value === last) ?? paints.value[0])?.value ?? "";
});

/** The start whose tile or base is at `point`, counted within its own map. */
function startAt(piece: Piece, point: Point): { index: number; centre: Point } | undefined {
  if (piece.kind === "atlas") {
    const [within] = piece.territoriesAt(point.x, point.y);
    if (!within) return undefined;
    const map = piece.territory(within.id);
    const found = startAt(map, within);
    const [right, down] = [point.x - within.x, point.y - within.y];
    return found && { ...found, centre: { x: found.centre.x + right, y: found.centre.y + down } };
  }
  const index = piece.starts.findIndex(
    ({ x, y, radius }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= (radius ?? 0),
  );
  const start = piece.starts[index];
  return start && { index, centre: { x: start.x, y: start.y } };
}

function command(start: number | undefined) {
  const [kind, name] = [tool.value.value, paint.value];
  const erasing = name.endsWith(ERASE);
  const named = erasing ? null : name;
  switch (kind) {
    case "terrain":
    case "surface":
      return { kind, [kind]: name };
    case "resource":
      return { kind, resource: named };
    case "feature":
      return { kind: name.replace(ERASE, ""), on: !erasing };
    case "river":
      return { kind: erasing ? "erase_river" : kind };
    case "start":
      return erasing ? { kind: "erase_start" } : { kind, index: start ?? null };
    case "raise":
    case "lower":
      return { kind, levels: brush.levels.value };
    case "flatten":
      return { kind, level: brush.level.value ?? null };
    case "fluid":
      return { kind, fluid: name, depth: brush.depth.value };
    case "source":
      return { kind, fluid: name };
    case "deposit":
      return { kind, resource: named, amount: brush.amount.value ?? null };
    default:
      return { kind };
  }
}

/** The edit that a press on `at` begins. */
export function editAt(piece: Piece, at: Point): Edit {
  const start = tool.value.value === "start" ? startAt(piece, at) : undefined;
  const stroke = { kind: "stroke", points: [start?.centre ?? at], radius: reach.value };
  return {
    kind: piece.kind === "world" ? "world" : "battle",
    tool: command(start?.index),
    area: fills.value ? { kind: "fill", at } : stroke,
    symmetry: brush.symmetry.value,
  } as Edit;
}
