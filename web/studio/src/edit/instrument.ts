// The brush on the map.

import { computed } from "@preact/signals";
import type { Point } from "terrane";
import { work } from "../state";
import { assign } from "../ui";
import type { Place } from "../viewer/camera";
import type { Instrument } from "../viewer/MapCanvas";
import { line, pathThrough } from "../viewer/marks";
import type { Drag } from "../viewer/pointer";
import { hovered, stroking } from "../viewer/state";
import type { Marks } from "../viewer/view";
import { brush, fills, reach, tool } from "./brush";
import { perform } from "./commands";
import { editAt } from "./paints";

/** The width and height on the plane of one tile's pace. Diamonds are squares seen at a slant. */
const PACE = { staggered: [Math.SQRT1_2, Math.SQRT1_2 / 2], hex: [1, 1], square: [1, 1] } as const;

function press(place: Place): Drag {
  const current = work.peek();
  let last: Point | undefined;
  /** The revision after this drag's latest step. Anything else, such as an undo, ends the drag. */
  let revision: number | undefined = current?.revision.peek();
  const move = ({ x, y }: Place) => {
    if (!current || current !== work.peek() || current.revision.peek() !== revision) return;
    const at = current.piece.pick(x, y);
    if (!at || (at.x === last?.x && at.y === last.y)) return;
    const done = perform(last ? { kind: "extend", points: [at] } : editAt(current.piece, at));
    revision = done && !fills.peek() ? current.revision.peek() : undefined;
    last = at;
  };
  stroking.value = true;
  move(place);
  return { move, end: () => assign(stroking)(false) };
}

const shape = computed(() => work.value?.summary.value.grid.shape ?? "square");

const marks = computed((): Marks | undefined => {
  if (!work.value) return undefined;
  const { piece, plane } = work.value;
  const [ring, axes] = [new Path2D(), new Path2D()];
  const centre = hovered.value && piece.outline(hovered.value.x, hovered.value.y)?.centre;
  if (centre && reach.value > 0) {
    const [[across, down], paces] = [PACE[shape.value], reach.value + 0.5];
    ring.ellipse(centre.x, centre.y, paces * across, paces * down, 0, 0, 2 * Math.PI);
  }
  const [x, y, symmetry] = [plane.width / 2, plane.height / 2, brush.symmetry.value];
  if (symmetry !== "none")
    pathThrough(
      [
        { x, y: 0 },
        { x, y: plane.height },
      ],
      axes,
    );
  if (symmetry === "rotate")
    pathThrough(
      [
        { x: 0, y },
        { x: plane.width, y },
      ],
      axes,
    );
  return (context, pixel) => {
    context.setLineDash([6 * pixel, 8 * pixel]);
    line(context, pixel, axes, "#fffa", 1);
    context.setLineDash([]);
    line(context, pixel, ring, "#fff");
  };
});

export const instrument: Instrument = {
  active: computed(() => tool.value.value !== "pan" && !work.value?.variant.value),
  press,
  marks,
};
