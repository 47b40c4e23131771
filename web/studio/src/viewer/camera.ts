/** A place on a map's picture plane, on which one tile is one unit wide. */
export interface Place {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Place & Size;

/** A map's size on its picture plane. Along a wrapped axis that is its period. */
export interface Plane extends Size {
  wrapX: boolean;
  wrapY: boolean;
  /** The closest view, in CSS pixels per unit. */
  maxZoom: number;
}

/** The share of the window that a fitted map fills. */
const FITTED = 0.96;
/** The furthest view, as a share of the fitted one. */
const FURTHEST = 0.7;

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export const modulo = (value: number, period: number) => ((value % period) + period) % period;

/** Which part of a plane a window shows. Screen coordinates are CSS pixels from its top left. */
export class Camera {
  /** The place in the middle of the window, in any copy of a wrapped map. */
  centre: Place = { x: 0, y: 0 };
  /** CSS pixels per unit. */
  zoom = 1;
  window: Size = { width: 1, height: 1 };
  /** Whether it still shows the whole map, and so should follow the window's size. */
  private fitted = true;

  constructor(readonly plane: Plane) {}

  get fittingZoom(): number {
    const { plane, window } = this;
    const across = (window.width / plane.width) * (plane.wrapX ? 1 : FITTED);
    const down = (window.height / plane.height) * (plane.wrapY ? 1 : FITTED);
    return Math.min(across, down, plane.maxZoom);
  }

  /** The part of the plane in view. */
  get view(): Rect {
    const [width, height] = [this.window.width / this.zoom, this.window.height / this.zoom];
    return { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
  }

  toPlane({ x, y }: Place): Place {
    const { view, zoom } = this;
    return { x: view.x + x / zoom, y: view.y + y / zoom };
  }

  resize(window: Size) {
    this.window = window;
    if (this.fitted) this.fit();
  }

  fit() {
    this.centre = { x: this.plane.width / 2, y: this.plane.height / 2 };
    this.zoom = this.fittingZoom;
    this.fitted = true;
  }

  /** The middle of the window never leaves the map. */
  moveTo({ x, y }: Place) {
    const { width, height, wrapX, wrapY } = this.plane;
    this.centre = { x: wrapX ? x : clamp(x, 0, width), y: wrapY ? y : clamp(y, 0, height) };
    this.fitted = false;
  }

  /** Drags the map by so many pixels. */
  pan(right: number, down: number) {
    this.moveTo({ x: this.centre.x - right / this.zoom, y: this.centre.y - down / this.zoom });
  }

  limitZoom(zoom: number): number {
    return clamp(zoom, this.fittingZoom * FURTHEST, this.plane.maxZoom);
  }

  /** Zooms so that the place under the screen point `about` stays there. */
  zoomTo(zoom: number, about: Place) {
    const before = this.toPlane(about);
    this.zoom = this.limitZoom(zoom);
    const after = this.toPlane(about);
    this.moveTo({ x: this.centre.x + before.x - after.x, y: this.centre.y + before.y - after.y });
  }

  /** The origin of each copy of the map that is in view. */
  copies(): Place[] {
    const { view, plane } = this;
    const along = (from: number, length: number, period: number, wraps: boolean) => {
      if (!wraps) return [0];
      const first = Math.floor(from / period);
      const count = Math.floor((from + length) / period) - first + 1;
      return Array.from({ length: count }, (_, index) => (first + index) * period);
    };
    const xs = along(view.x, view.width, plane.width, plane.wrapX);
    return along(view.y, view.height, plane.height, plane.wrapY).flatMap((y) =>
      xs.map((x) => ({ x, y })),
    );
  }
}
