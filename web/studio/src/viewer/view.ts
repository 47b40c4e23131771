import { Camera, type Place, type Plane, type Rect } from "./camera";
import { TileCache, type TileSource } from "./tiles";

/** Draws over the map. The context is in units of the plane, of which `pixel` is one CSS pixel. */
export type Marks = (context: CanvasRenderingContext2D, pixel: number) => void;

/** The zoom must rest this long before the map is drawn afresh at it. */
const SETTLE_MS = 90;
/** A gliding zoom covers about two thirds of what is left in this time. */
const GLIDE_MS = 45;

const samePlane = (a: Plane, b: Plane) => JSON.stringify(a) === JSON.stringify(b);

/** A map on a canvas that is never larger than its box. */
export class View {
  camera = new Camera({ width: 1, height: 1, wrapX: false, wrapY: false, maxZoom: 1 });
  marks: Marks = () => {};
  private tiles: TileCache | undefined;
  private backdrop: OffscreenCanvas | undefined;
  private canvas: HTMLCanvasElement | undefined;
  private glide: { zoom: number; about: Place; time: number } | undefined;
  private zoomedAt = Number.NEGATIVE_INFINITY;
  private scheduled = false;
  private readonly watchers = new Set<() => void>();

  constructor(private readonly failed: (error: unknown) => void) {}

  /** Draws on `canvas` until the result is called. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.canvas = canvas;
    const observer = new ResizeObserver(() => this.draw(performance.now()));
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      if (this.canvas === canvas) this.canvas = undefined;
    };
  }

  /** Calls `watcher` after each frame, until the result is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Shows another map. The camera stays where it is if the map has the same shape. */
  show(plane: Plane, source: TileSource) {
    if (!samePlane(plane, this.camera.plane)) {
      const { window } = this.camera;
      this.camera = new Camera(plane);
      this.camera.resize(window);
      this.glide = undefined;
    }
    this.tiles?.close();
    this.tiles = new TileCache(plane, source, { drawn: () => this.redraw(), failed: this.failed });
    this.unsettle();
  }

  /** The coarse picture of the whole map that shows wherever no tile is ready. */
  get overview(): OffscreenCanvas | undefined {
    return this.backdrop;
  }

  setOverview(image: ImageData) {
    this.backdrop = new OffscreenCanvas(image.width, image.height);
    this.backdrop.getContext("2d")?.putImageData(image, 0, 0);
    this.redraw();
  }

  /** Has `rect` of the plane, or all of it, drawn again. */
  invalidate(rect?: Rect) {
    this.tiles?.invalidate(rect);
    this.unsettle();
  }

  pan(right: number, down: number) {
    this.camera.pan(right, down);
    this.unsettle();
  }

  /** Looks at `place`, from at least as near as `zoom`. */
  lookAt(place: Place, zoom = 0) {
    this.glide = undefined;
    this.camera.zoom = this.camera.limitZoom(Math.max(this.camera.zoom, zoom));
    this.camera.moveTo(place);
    this.unsettle();
  }

  /** Shows `rect` of the plane, or all of it. */
  fit(rect?: Rect) {
    this.glide = undefined;
    this.camera.fit();
    const { width, height } = this.camera.window;
    if (rect) {
      const middle = { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
      this.lookAt(middle, Math.min(width / rect.width, height / rect.height));
    }
    this.unsettle();
  }

  /** Zooms about a point of the screen, by default its middle: at once, or in a short glide. */
  zoomBy(factor: number, about?: Place, atOnce = false) {
    const { window, zoom: now } = this.camera;
    const zoom = this.camera.limitZoom((this.glide?.zoom ?? now) * factor);
    const point = about ?? { x: window.width / 2, y: window.height / 2 };
    this.zoomedAt = performance.now();
    if (atOnce) this.camera.zoomTo(zoom, point);
    this.glide = atOnce
      ? undefined
      : { zoom, about: point, time: this.glide?.time ?? this.zoomedAt };
    this.unsettle();
  }

  redraw() {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame((time) => {
      this.scheduled = false;
      this.draw(time);
    });
  }

  private unsettle() {
    this.canvas?.setAttribute("aria-busy", "true");
    this.redraw();
  }

  private advanceGlide(time: number) {
    if (!this.glide) return;
    const { zoom, about, time: before } = this.glide;
    const left =
      Math.log(zoom / this.camera.zoom) * Math.exp(-Math.max(time - before, 0) / GLIDE_MS);
    const arrived = Math.abs(left) < 0.004;
    this.camera.zoomTo(arrived ? zoom : zoom / Math.exp(left), about);
    this.glide = arrived ? undefined : { zoom, about, time };
  }

  private draw(time: number) {
    const { canvas, camera, tiles } = this;
    const context = canvas?.getContext("2d");
    if (!canvas?.clientWidth || !canvas.clientHeight || !context || !tiles) return;
    const ratio = devicePixelRatio;
    const { width, height } = canvas.getBoundingClientRect();
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    camera.resize({ width, height });
    this.advanceGlide(time);

    const zooming = Boolean(this.glide) || time - this.zoomedAt < SETTLE_MS;
    if (zooming) {
      tiles.pause();
      this.redraw();
    } else {
      tiles.want(camera, ratio);
    }
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    tiles.paint(context, camera, ratio, this.backdrop);
    const [{ view }, scale] = [camera, camera.zoom * ratio];
    for (const { x, y } of camera.copies()) {
      context.setTransform(scale, 0, 0, scale, (x - view.x) * scale, (y - view.y) * scale);
      this.marks(context, 1 / camera.zoom);
    }
    canvas.setAttribute("aria-busy", String(zooming || !tiles.complete));
    for (const watcher of this.watchers) watcher();
  }
}
