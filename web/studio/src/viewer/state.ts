// How the open map is being looked at. Every screen with a Stage shares it.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Change, Point, Style } from "terrane";
import { PAINTERS, painter } from "../engine/replicas";
import { type Work, work } from "../state";
import { messageOf, toast } from "../ui";
import type { Place, Rect, Size } from "./camera";
import { union } from "./tiles";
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

/** Whether a brush is down. Until it lifts, only the ground close to it is drawn again. */
export const stroking = signal(false);

/** How far from a changed tile the renderer's picture can change, in tile widths. */
const REACH = {
  world: { draft: 6, full: 6 },
  relief: { draft: 6, full: 44 },
};

function affected({ plane }: Work, grid: Size, change: Change, reach: number): Rect {
  const [across, down] = [plane.width / grid.width, plane.height / grid.height];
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
  const { grid, kind } = current.piece;
  const reach = kind === "world" ? REACH.world : REACH.relief;
  view.show(current.plane, {
    lanes: PAINTERS,
    draw: (window) => painter().run("draw", window, { ...style.peek(), draft: stroking.peek() }),
  });
  let unsettled: Rect | undefined;
  const settle = () => {
    // An overlay can depend on the whole map.
    if (unsettled) view.invalidate(style.peek().overlays?.length ? undefined : unsettled);
    unsettled = undefined;
  };
  current.onChange = (change) => {
    unsettled = union(affected(current, grid, change, reach.full), unsettled);
    if (stroking.peek()) view.invalidate(affected(current, grid, change, reach.draft));
    else settle();
  };
  hovered.value = territory.value = undefined;
  const everything = () => view.invalidate();
  const starts = () => JSON.stringify((current.summary.value as { starts?: unknown }).starts);
  const stops = [
    effect(() => view.setOverview(current.overview.value)),
    onChange(() => stroking.value, settle),
    onChange(() => JSON.stringify([style.value, current.variant.value]), everything),
    // A start's name reaches far beyond its tile.
    onChange(starts, everything),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

effect(() => {
  const current = work.value;
  return current && untracked(() => follow(current));
});
