import type { Camera, Plane, Rect } from "./camera";

/** A window onto the picture plane, in the terms of the core's renderer. */
export interface Window {
  left: number;
  top: number;
  zoom: number;
  width: number;
  height: number;
}

/** Draws parts of one map, away from the main thread. */
export interface TileSource {
  /** How many parts it can draw at once. */
  readonly lanes: number;
  draw(window: Window): Promise<ImageData>;
}

/** A tile's side in device pixels. The renderer paints worlds in blocks of this size. */
const TILE = 192;
/** Tiles kept out of view: 64 MiB of them. */
const SPARE_TILES = 450;
/** Earlier zooms that are kept, to be shown scaled until the new one is drawn. */
const SPARE_SHEETS = 2;

interface Tile {
  /** Where it is on its sheet, in pixels. */
  rect: Rect;
  canvas?: OffscreenCanvas;
  /** The pixels of the sheet that are missing or out of date. */
  stale?: Rect | undefined;
  drawing?: boolean;
  lastSeen: number;
}

/** The whole plane at one zoom, in device pixels per unit. */
interface Sheet {
  zoom: number;
  tiles: Map<string, Tile>;
}

function overlap(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function union(a: Rect, b: Rect = a): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** The whole pixels that cover `rect` of the plane at `zoom`. */
function pixels(rect: Rect, zoom: number): Rect {
  const [x, y] = [Math.floor(rect.x * zoom), Math.floor(rect.y * zoom)];
  const width = Math.ceil((rect.x + rect.width) * zoom) - x;
  return { x, y, width, height: Math.ceil((rect.y + rect.height) * zoom) - y };
}

/** Keeps what has been drawn of one map, so that panning and editing draw only what is new. */
export class TileCache {
  /** The latest zoom comes last. */
  private sheets: Sheet[] = [];
  /** The tiles in and near the view, most urgent first. */
  private wanted: Tile[] = [];
  private inView = 0;
  private pending = 0;
  private frame = 0;
  private closed = false;

  constructor(
    private readonly plane: Plane,
    private readonly source: TileSource,
    private readonly events: { drawn(): void; failed(error: unknown): void },
  ) {}

  /** Whether everything in view is drawn and up to date. */
  get complete(): boolean {
    return this.wanted.slice(0, this.inView).every((tile) => !tile.stale && !tile.drawing);
  }

  close() {
    this.closed = true;
  }

  /** Has `rect` of the plane, or all of it, drawn again. The old pixels show until then. */
  invalidate(rect: Rect = { x: 0, y: 0, ...this.plane }) {
    const { width, height, wrapX, wrapY } = this.plane;
    const xs = wrapX ? [-width, 0, width] : [0];
    const copies = (wrapY ? [-height, 0, height] : [0]).flatMap((down) =>
      xs.map((across) => ({ ...rect, x: rect.x + across, y: rect.y + down })),
    );
    for (const { zoom, tiles } of this.sheets) {
      const changes = copies.map((copy) => pixels(copy, zoom));
      for (const tile of tiles.values()) {
        for (const change of changes) {
          const part = overlap(change, tile.rect);
          if (part) tile.stale = union(part, tile.stale);
        }
      }
    }
  }

  /** Asks for what `camera` sees, and a margin round it, at `ratio` device pixels per pixel. */
  want(camera: Camera, ratio: number) {
    const sheet = this.sheet(camera.zoom * ratio);
    const whole = pixels({ x: 0, y: 0, ...this.plane }, sheet.zoom);
    const { view, centre } = camera;
    const ranks = new Map<Tile, number>();
    const [PATCH, MISSING, MARGIN] = [0, 1e6, 2e6];
    this.frame += 1;
    for (const copy of camera.copies()) {
      const seen = pixels({ ...view, x: view.x - copy.x, y: view.y - copy.y }, sheet.zoom);
      const [middleX, middleY] = [
        (centre.x - copy.x) * sheet.zoom,
        (centre.y - copy.y) * sheet.zoom,
      ];
      const from = (pixel: number) => (Math.floor(pixel / TILE) - 1) * TILE;
      for (let y = from(seen.y); y < seen.y + seen.height + TILE; y += TILE) {
        for (let x = from(seen.x); x < seen.x + seen.width + TILE; x += TILE) {
          const rect = overlap({ x, y, width: TILE, height: TILE }, whole);
          if (!rect) continue;
          const tile = sheet.tiles.get(`${x},${y}`) ?? { rect, stale: rect, lastSeen: 0 };
          sheet.tiles.set(`${x},${y}`, tile);
          tile.lastSeen = this.frame;
          const urgency = !overlap(rect, seen) ? MARGIN : tile.canvas ? PATCH : MISSING;
          const rank = urgency + Math.hypot(x + TILE / 2 - middleX, y + TILE / 2 - middleY);
          ranks.set(tile, Math.min(rank, ranks.get(tile) ?? rank));
        }
      }
    }
    const ranked = [...ranks].sort((a, b) => a[1] - b[1]);
    this.wanted = ranked.map(([tile]) => tile);
    this.inView = ranked.filter(([, rank]) => rank < MARGIN).length;
    this.forget(sheet);
    this.fetch();
  }

  /** Stops asking, while the zoom is on its way somewhere else. */
  pause() {
    this.wanted = [];
  }

  /** Draws what there is. `backdrop` is a coarse picture of the whole map, for the gaps. */
  paint(
    context: CanvasRenderingContext2D,
    camera: Camera,
    ratio: number,
    backdrop?: CanvasImageSource,
  ) {
    const zoom = camera.zoom * ratio;
    const { view } = camera;
    const screen = { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height };
    const latest = this.sheets.at(-1);
    const covered =
      latest?.zoom === zoom && this.wanted.slice(0, this.inView).every((tile) => tile.canvas);
    for (const copy of camera.copies()) {
      const [left, top] = [
        Math.round((copy.x - view.x) * zoom),
        Math.round((copy.y - view.y) * zoom),
      ];
      // Edges are rounded, not sizes, so that neighbours always meet.
      const put = (image: CanvasImageSource, rect: Rect, scale: number) => {
        const [x, y] = [left + Math.round(rect.x * scale), top + Math.round(rect.y * scale)];
        const width = left + Math.round((rect.x + rect.width) * scale) - x;
        const height = top + Math.round((rect.y + rect.height) * scale) - y;
        if (overlap({ x, y, width, height }, screen)) context.drawImage(image, x, y, width, height);
      };
      if (backdrop && !covered) put(backdrop, pixels({ x: 0, y: 0, ...this.plane }, zoom), 1);
      for (const sheet of covered ? [latest] : this.sheets) {
        for (const { canvas, rect } of sheet.tiles.values()) {
          if (canvas) put(canvas, rect, zoom / sheet.zoom);
        }
      }
    }
  }

  private sheet(zoom: number): Sheet {
    const sheet = this.sheets.find((each) => each.zoom === zoom) ?? { zoom, tiles: new Map() };
    const others = this.sheets.filter((each) => each !== sheet);
    this.sheets = [...others.slice(-SPARE_SHEETS), sheet];
    return sheet;
  }

  private forget(latest: Sheet) {
    for (const sheet of this.sheets) {
      const excess = sheet.tiles.size - this.wanted.length - (sheet === latest ? SPARE_TILES : 0);
      if (excess <= 0) continue;
      const byAge = [...sheet.tiles].sort((a, b) => a[1].lastSeen - b[1].lastSeen);
      for (const [key] of byAge.slice(0, excess)) sheet.tiles.delete(key);
    }
  }

  private fetch() {
    const zoom = this.sheets.at(-1)?.zoom ?? 1;
    for (const tile of this.wanted) {
      // Two for each lane, so that none idles while its last answer is on the way.
      if (this.closed || this.pending >= 2 * this.source.lanes) return;
      if (tile.stale && !tile.drawing) void this.refresh(tile, tile.stale, zoom);
    }
  }

  private async refresh(tile: Tile, { x, y, width, height }: Rect, zoom: number) {
    tile.stale = undefined;
    tile.drawing = true;
    this.pending += 1;
    try {
      const image = await this.source.draw({ left: x / zoom, top: y / zoom, zoom, width, height });
      tile.canvas ??= new OffscreenCanvas(tile.rect.width, tile.rect.height);
      tile.canvas.getContext("2d")?.putImageData(image, x - tile.rect.x, y - tile.rect.y);
    } catch (error) {
      if (!this.closed) this.events.failed(error);
    }
    tile.drawing = false;
    this.pending -= 1;
    if (this.closed) return;
    this.events.drawn();
    this.fetch();
  }
}
