import type { Place } from "./camera";
import type { View } from "./view";

/** What one press of the pointer goes on to do. Places are on the plane. */
export interface Drag {
  move(place: Place): void;
  end(): void;
}

export interface PointerHandlers {
  /** The pointer is over this point of the screen, or has left. */
  hover(point: Place | undefined): void;
  /** The main button went down. Without a result, dragging pans. */
  press(place: Place): Drag | undefined;
  /** It came up again without having panned. */
  click(place: Place): void;
}

/** A press that travels fewer pixels than this is a click. */
const CLICK_SLACK = 4;
/** Pixels of scrolling that double the zoom, with a wheel and with a trackpad's pinch. */
const DOUBLING = { wheel: 300, pinch: 70 };
/** In a line of scrolling, as Firefox reports a wheel. */
const LINE_PIXELS = 33;

const distance = (a: Place, b: Place) => Math.hypot(a.x - b.x, a.y - b.y);

/** Lets mouse, pen and fingers drive `view` from `canvas`, until the result is called. */
export function listen(canvas: HTMLElement, view: View, handlers: PointerHandlers): () => void {
  const stop = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    handler: (event: HTMLElementEventMap[K]) => void,
  ) => canvas.addEventListener(type, handler, { signal: stop.signal, passive: false });
  const pointOf = (event: MouseEvent): Place => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const placeOf = (event: MouseEvent) => view.camera.toPlane(pointOf(event));

  const pressed = new Map<number, Place>();
  let drag: Drag | undefined;
  let travelled = 0;
  const endDrag = () => {
    drag?.end();
    drag = undefined;
  };

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    handlers.hover(pointOf(event));
    endDrag();
    const main = pressed.size === 1 && event.button === 0;
    travelled = main ? 0 : Number.POSITIVE_INFINITY;
    if (main) drag = handlers.press(placeOf(event));
  });
  on("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (before && drag) {
      drag.move(placeOf(event));
    } else if (before) {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      if (other) view.zoomBy(distance(now, other) / (distance(before, other) || 1), other, true);
      view.pan((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
      travelled += distance(now, before);
    }
    if (before) pressed.set(event.pointerId, now);
    handlers.hover(now);
  });
  const release = (event: PointerEvent) => {
    if (!pressed.delete(event.pointerId)) return;
    const clicked = !drag && travelled < CLICK_SLACK && event.type === "pointerup";
    endDrag();
    if (clicked) handlers.click(placeOf(event));
  };
  on("pointerup", release);
  on("pointercancel", release);
  on("pointerleave", () => handlers.hover(undefined));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [across, down] = [event.deltaX * scale, event.deltaY * scale];
    // A browser reports a pinch as a small scroll with the control key down.
    const pinch = event.ctrlKey && Math.abs(down) < DOUBLING.pinch;
    if (Math.abs(across) > Math.abs(down)) view.pan(-across, 0);
    else
      view.zoomBy(2 ** (-down / (pinch ? DOUBLING.pinch : DOUBLING.wheel)), pointOf(event), pinch);
  });
  return () => {
    endDrag();
    stop.abort();
  };
}
