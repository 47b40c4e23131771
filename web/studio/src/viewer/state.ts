// How the open map is being looked at. Every screen with a Stage shares it.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Change, Point, Style } from "terrane";
import { PAINTERS, painter } from "../engine/replicas";
import { type Work, work } from "../state";
import { messageOf, toast } from "../ui";
import type { Place, Rect } from "./camera";
import { View } from "./view";

export const view = new View((error) =>
  toast(`The map cannot be drawn. ${messageOf(error)}`, "bad"),
);

export const looks = {
  worldOverlay: signal("none"),
  battleOverlays: signal<string[]>([]),
  gridLines: signal(false),
  labels: signal(true),
  routes: signal(false),
  borders: signal(true),
  pouring: signal(false),
  relief: signal(false),
  inspector: signal(innerWidth >= 1000),
};

/** What the renderer is asked for. */
export const style = computed((): Style => {
  const kind = work.value?.piece.kind;
  if (kind !== "world") return kind === "battle" ? { overlays: looks.battleOverlays.value } : {};
  const overlays = [looks.worldOverlay.value].filter((name) => name !== "none");
  return { overlays, grid_lines: looks.gridLines.value, labels: looks.labels.value };
});

/** Where the pointer is on the screen, if it is over the map. */
export const pointer = signal<Place>();
/** The tile under it. */
export const hovered = signal<Point>();
/** The territory of an atlas that the inspector tells of. */
export const territory = signal<number>();

export function updateHovered() {
  const place = pointer.peek() && view.camera.toPlane(pointer.peek() as Place);
  const [before, now] = [hovered.peek(), place && work.peek()?.piece.pick(place.x, place.y)];
  if (before?.x !== now?.x || before?.y !== now?.y) hovered.value = now ?? undefined;
}

/** CSS pixels per tile at which one place of a map is looked at. */
const CLOSE_UP = { world: 72, battle: 10, atlas: 8 };

export function lookAt({ x, y }: Point) {
  const piece = work.peek()?.piece;
  const centre = piece?.outline(x, y)?.centre;
  looks.relief.value = false;
  if (piece && centre) view.lookAt(centre, CLOSE_UP[piece.kind]);
}

/** How far from a changed tile the picture can change, in tile widths: shadows, shores, blends. */
const REACH = { world: 7, battle: 44, atlas: 44 };

function affected({ piece, plane }: Work, grid: Rect, change: Change): Rect {
  const [across, down, reach] = [
    plane.width / grid.width,
    plane.height / grid.height,
    REACH[piece.kind],
  ];
  return {
    x: change.x * across - reach,
    y: change.y * down - reach,
    width: change.width * across + 2 * reach,
    height: change.height * down + 2 * reach,
  };
}

/** Calls `react` whenever `read` gives something new, but not for its first value. */
function onChange(read: () => unknown, react: () => void): () => void {
  const value = computed(read);
  let first = true;
  return effect(() => {
    void value.value;
    if (!first) untracked(react);
    first = false;
  });
}

function follow(current: Work): () => void {
  const grid = { x: 0, y: 0, ...current.piece.grid };
  view.show(current.plane, {
    lanes: PAINTERS,
    draw: (window) => painter().run("draw", window, style.peek()),
  });
  current.onChange = (change) => view.invalidate(affected(current, grid, change));
  hovered.value = territory.value = undefined;
  const everything = () => view.invalidate();
  const stops = [
    effect(() => view.setOverview(current.overview.value)),
    onChange(() => JSON.stringify([style.value, current.variant.value]), everything),
    // Names reach far beyond their tiles, and an overlay can depend on the whole map.
    onChange(
      () => JSON.stringify((current.summary.value as { starts?: unknown }).starts),
      everything,
    ),
    onChange(
      () => current.summary.value.fingerprint,
      () => style.value.overlays?.length && everything(),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

effect(() => {
  const current = work.value;
  return current && untracked(() => follow(current));
});
