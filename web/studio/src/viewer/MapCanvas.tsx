import { effect, type ReadonlySignal, useSignal } from "@preact/signals";
import { Maximize, Minus, Plus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShortcuts } from "../shell/shortcuts";
import { type Work, work } from "../state";
import { IconButton } from "../ui";
import type { Place } from "./camera";
import { Minimap } from "./Minimap";
import { hoverMarks, mapMarks, poured } from "./marks";
import { type Drag, listen } from "./pointer";
import { looks, pointer, territory, updateHovered, view } from "./state";
import type { Marks } from "./view";

/** What a screen adds to the map's own use of the pointer. */
export interface Instrument {
  /** Whether the main button belongs to it now. */
  active: ReadonlySignal<boolean>;
  press(place: Place): Drag | undefined;
  marks: ReadonlySignal<Marks | undefined>;
}

const ZOOM_STEP = Math.SQRT2;
/** In CSS pixels. */
const PAN_STEP = 96;

function click(place: Place) {
  const piece = work.peek()?.piece;
  const at = piece?.pick(place.x, place.y) ?? undefined;
  if (looks.pouring.peek()) poured.value = at;
  else if (piece?.kind === "atlas") territory.value = at && piece.territoriesAt(at.x, at.y)[0]?.id;
}

/** Whether the space bar is down with the pointer on the map, which makes any tool pan. */
function useSpaceBar() {
  const held = useSignal(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const follow = (event: KeyboardEvent) => {
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (event.code !== "Space" || typing || !(pointer.peek() || held.peek())) return;
      event.preventDefault();
      held.value = event.type === "keydown";
    };
    const release = () => {
      held.value = false;
    };
    addEventListener("keydown", follow, { signal: stop.signal });
    addEventListener("keyup", follow, { signal: stop.signal });
    addEventListener("blur", release, { signal: stop.signal });
    return () => stop.abort();
  }, [held]);
  return held;
}

/** The flat view of the open map. */
export function MapCanvas({
  current,
  instrument,
}: {
  current: Work;
  instrument?: Instrument | undefined;
}) {
  const element = useRef<HTMLCanvasElement>(null);
  const panning = useSpaceBar();
  const pours = looks.pouring.value && current.piece.kind !== "world";

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const inUse = () => instrument?.active.value && !panning.value && !pours;
    const stops = [
      view.attach(canvas),
      view.watch(updateHovered),
      listen(canvas, view, {
        hover(point) {
          pointer.value = point;
          updateHovered();
        },
        press: (place) => (inUse() ? instrument?.press(place) : undefined),
        click,
      }),
      effect(() => {
        const all = [...mapMarks.value, inUse() && instrument?.marks.value, hoverMarks.value];
        view.marks = (context, pixel) => {
          for (const marks of all) if (marks) marks(context, pixel);
        };
        canvas.style.cursor = inUse() || (pours && !panning.value) ? "crosshair" : "grab";
        view.redraw();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      pointer.value = undefined;
      updateHovered();
    };
  }, [instrument, panning, pours]);

  const [zoomIn, zoomOut] = [() => view.zoomBy(ZOOM_STEP), () => view.zoomBy(1 / ZOOM_STEP)];
  useShortcuts("Camera", [
    { keys: ["+", "="], label: "Zoom in", run: zoomIn },
    { keys: ["-"], label: "Zoom out", run: zoomOut },
    { keys: ["0"], label: "Show the whole map", run: () => view.fit() },
    { keys: ["ArrowLeft"], label: "Look west", run: () => view.pan(PAN_STEP, 0) },
    { keys: ["ArrowRight"], label: "Look east", run: () => view.pan(-PAN_STEP, 0) },
    { keys: ["ArrowUp"], label: "Look north", run: () => view.pan(0, PAN_STEP) },
    { keys: ["ArrowDown"], label: "Look south", run: () => view.pan(0, -PAN_STEP) },
  ]);
  return (
    <>
      <canvas class="map" ref={element} role="img" aria-label="Map" />
      <div class="floating zoom-controls">
        <IconButton icon={Plus} label="Zoom in" keys="+" onClick={zoomIn} />
        <IconButton icon={Minus} label="Zoom out" keys="-" onClick={zoomOut} />
        <IconButton
          icon={Maximize}
          label="Show the whole map"
          keys="0"
          onClick={() => view.fit()}
        />
      </div>
      <Minimap view={view} plane={current.plane} />
    </>
  );
}
