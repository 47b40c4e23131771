import { useLayoutEffect, useRef } from "preact/hooks";
import { modulo, type Plane } from "./camera";
import type { View } from "./view";

/** The box that it fits in, in CSS pixels. */
const BOX = { width: 176, height: 120 };

/** The whole map with a frame round what `view` shows. A click or a drag moves the view. */
export function Minimap({ view, plane }: { view: View; plane: Plane }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = Math.min(BOX.width / plane.width, BOX.height / plane.height);
  const size = { width: Math.ceil(plane.width * scale), height: Math.ceil(plane.height * scale) };

  useLayoutEffect(() => {
    const draw = () => {
      const context = canvas.current?.getContext("2d");
      if (!context || !view.overview) return;
      const zoom = context.canvas.width / plane.width;
      context.reset();
      context.scale(zoom, context.canvas.height / plane.height);
      context.drawImage(view.overview, 0, 0, plane.width, plane.height);
      const { x, y, width, height } = view.camera.view;
      const { window, zoom: closeness, fittingZoom } = view.camera;
      // With the whole map in view it adds nothing, so it must not hide any of the map.
      const covers = (plane.height - y) * closeness > window.height - BOX.height;
      context.canvas.hidden = closeness <= fittingZoom && covers;
      const starts = (from: number, length: number, period: number, wraps: boolean) => {
        if (wraps && length >= period * 0.999) return [(period - length) / 2];
        return wraps ? [modulo(from, period), modulo(from, period) - period] : [from];
      };
      context.strokeStyle = "#fff";
      context.lineWidth = 1.5 / scale;
      for (const left of starts(x, width, plane.width, plane.wrapX)) {
        for (const top of starts(y, height, plane.height, plane.wrapY)) {
          context.strokeRect(left, top, width, height);
        }
      }
    };
    draw();
    return view.watch(draw);
  }, [view, plane, scale]);

  const follow = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    canvas.current?.setPointerCapture(event.pointerId);
    view.lookAt({ x: event.offsetX / scale, y: event.offsetY / scale });
  };
  return (
    <canvas
      class="floating minimap"
      ref={canvas}
      role="img"
      aria-label="Minimap"
      width={Math.round(size.width * devicePixelRatio)}
      height={Math.round(size.height * devicePixelRatio)}
      style={{ width: `${size.width}px`, height: `${size.height}px`, boxSizing: "content-box" }}
      onPointerDown={follow}
      onPointerMove={follow}
    />
  );
}
