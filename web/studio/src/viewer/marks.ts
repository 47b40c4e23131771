// What is drawn over the renderer's picture. The shapes come from the core.

import { computed, effect, signal } from "@preact/signals";
import type { Outline, Point } from "terrane";
import { clerk } from "../engine/replicas";
import { type Piece, work } from "../state";
import { attempt } from "../ui";
import type { Place } from "./camera";
import { hovered, looks, territory } from "./state";
import type { Marks } from "./view";

const SHADOW = "#000a";
const ACCENT = "#f0c674";
const BROKEN = { shortfall: "#ffab5e", unplayable: "#ff4d4d" };
/** A rule broken in no more places than this gets a ring round each, to be seen from afar. */
const FEW_PLACES = 16;

export function pathThrough(places: Place[], path = new Path2D()): Path2D {
  for (const [index, { x, y }] of places.entries()) path[index ? "lineTo" : "moveTo"](x, y);
  return path;
}

export function pathRound(outlines: Outline[]): Path2D {
  const path = new Path2D();
  for (const { corners } of outlines) pathThrough(corners, path).closePath();
  return path;
}

/** Strokes a line with a dark edge, which shows on any ground. `width` is in pixels. */
export function line(
  context: CanvasRenderingContext2D,
  pixel: number,
  path: Path2D,
  colour: string,
  width = 1.5,
) {
  context.lineJoin = context.lineCap = "round";
  for (const [strokeStyle, pixels] of [
    [SHADOW, width + 2],
    [colour, width],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth: pixels * pixel }).stroke(path);
  }
}

const outlines = (piece: Piece, points: Point[]) =>
  points.flatMap(({ x, y }) => piece.outline(x, y) ?? []);

/** On a battle map's plane, a cell is the unit square at its coordinates. */
const middles = (cells: Point[]) => cells.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));

export const hoverMarks = computed((): Marks | undefined => {
  if (!work.value || !hovered.value) return undefined;
  const path = pathRound(outlines(work.value.piece, [hovered.value]));
  return (context, pixel) => line(context, pixel, path, "#fff");
});

const brokenMarks = computed((): Marks => {
  const piece = work.value?.piece;
  const broken = (work.value?.report.value?.findings ?? []).flatMap(({ outcome, places }) => {
    if (outcome === "pass" || !piece) return [];
    const tiles = outlines(piece, places);
    const rings = tiles.length <= FEW_PLACES ? tiles.map(({ centre }) => centre) : [];
    return [{ colour: BROKEN[outcome], path: pathRound(tiles), rings }];
  });
  return (context, pixel) => {
    for (const { colour, path, rings } of broken) {
      context.fillStyle = `${colour}55`;
      context.fill(path);
      Object.assign(context, { strokeStyle: colour, lineWidth: 1.5 * pixel }).stroke(path);
      for (const { x, y } of rings) {
        const ring = new Path2D();
        ring.arc(x, y, Math.max(15 * pixel, 0.8), 0, 2 * Math.PI);
        line(context, pixel, ring, colour, 2);
      }
    }
  };
});

const borderMarks = computed((): Marks | undefined => {
  const summary = work.value?.summary.value;
  if (!summary || !("territories" in summary)) return undefined;
  const [all, chosen, side] = [new Path2D(), new Path2D(), summary.size - 1];
  const { width, height } = summary.grid;
  for (const { id, origin } of summary.territories) {
    const [x, y] = [origin.x + 0.5, origin.y + 0.5];
    if (origin.y === 0 && origin.x > 0)
      pathThrough(
        [
          { x, y: 0 },
          { x, y: height },
        ],
        all,
      );
    if (origin.x === 0 && origin.y > 0)
      pathThrough(
        [
          { x: 0, y },
          { x: width, y },
        ],
        all,
      );
    if (id === territory.value) chosen.rect(x, y, side, side);
  }
  const shown = looks.borders.value;
  return (context, pixel) => {
    if (shown) Object.assign(context, { strokeStyle: "#fff9", lineWidth: pixel }).stroke(all);
    line(context, pixel, chosen, ACCENT, 2);
  };
});

const routeMarks = signal<Marks>();

effect(() => {
  const current = work.value;
  const wanted = looks.routes.value && current?.piece.kind === "battle" && current.report.value;
  let latest = true;
  if (!wanted) routeMarks.value = undefined;
  else {
    void attempt("The routes cannot be found", async () => {
      const path = new Path2D();
      for (const { cells } of await clerk.run("routes")) pathThrough(middles(cells), path);
      if (latest) routeMarks.value = (context, pixel) => line(context, pixel, path, "#fff3c4", 2);
    });
  }
  return () => {
    latest = false;
  };
});

/** The cell on which fluid is poured. */
export const poured = signal<Point>();

/** On an atlas, fluid is followed within the territory that it is poured on. */
function pour(piece: Piece, at: Point) {
  if (piece.kind !== "atlas")
    return { ...piece.pour(at.x, at.y), grid: piece.grid, origin: { x: 0, y: 0 } };
  const { id, x, y } = piece.territoriesAt(at.x, at.y)[0] ?? { id: 0, ...at };
  const map = piece.territory(id);
  return { ...map.pour(x, y), grid: map.grid, origin: { x: at.x - x, y: at.y - y } };
}

const pourMarks = computed((): Marks | undefined => {
  const [current, at] = [work.value, poured.value];
  if (!looks.pouring.value || !at || !current || current.piece.kind === "world") return undefined;
  if (!current.report.value || !current.piece.outline(at.x, at.y)) return undefined;
  const { course, pool, wetted, grid, origin } = pour(current.piece, at);
  const wash = new ImageData(grid.width, grid.height);
  for (const { x, y } of wetted) wash.data.set([70, 200, 255, 80], 4 * (y * grid.width + x));
  for (const { x, y } of pool) wash.data.set([30, 130, 255, 190], 4 * (y * grid.width + x));
  const sheet = new OffscreenCanvas(grid.width, grid.height);
  sheet.getContext("2d")?.putImageData(wash, 0, 0);
  return (context, pixel) => {
    const path = pathThrough(middles(course));
    for (const { x, y } of middles(course.slice(0, 1))) {
      path.moveTo(x + 3 * pixel, y);
      path.arc(x, y, 3 * pixel, 0, 2 * Math.PI);
    }
    context.save();
    context.translate(origin.x, origin.y);
    context.imageSmoothingEnabled = false;
    context.drawImage(sheet, 0, 0);
    line(context, pixel, path, "#bff0ff", 2.5);
    context.restore();
  };
});

/** All but the marks of the pointer, lowest first. */
export const mapMarks = computed(() => [
  pourMarks.value,
  routeMarks.value,
  borderMarks.value,
  brokenMarks.value,
]);
