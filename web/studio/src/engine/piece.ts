import { Atlas, type Change, type Edit, load, type MapDocument, type Pixels } from "terrane";
import type { Plane } from "../viewer/camera";

/** What the studio shows and edits. */
export type Piece = MapDocument | Atlas;

export type Bytes = Uint8Array<ArrayBuffer>;

export type Step = Edit | "undo" | "redo";

/** The closest views, in CSS pixels per tile. */
const MAX_ZOOM = { world: 192, battle: 48, atlas: 48 };
/** The longer side of the picture that stands in for a map until it is drawn. */
const OVERVIEW_PIXELS = 480;

/** A map's native file, or one for each territory of an atlas. */
export function toFiles(piece: Piece): Bytes[] {
  return piece instanceof Atlas ? piece.toFiles() : [piece.toBytes()];
}

export function fromFiles(files: Bytes[]): Promise<Piece> {
  const [only, more] = files;
  return only && !more ? load(only) : Atlas.assemble(files);
}

export function take(piece: Piece, step: Step): Change | null {
  return typeof step === "string" ? piece[step]() : piece.edit(step);
}

export function planeOf(piece: Piece): Plane {
  const { wrap_x, wrap_y } = piece.grid;
  return { ...piece.extent, wrapX: wrap_x, wrapY: wrap_y, maxZoom: MAX_ZOOM[piece.kind] };
}

export function toImage({ data, width }: Pixels): ImageData {
  return new ImageData(data, width);
}

export function overviewOf(piece: Piece): ImageData {
  return toImage(piece.minimap(OVERVIEW_PIXELS));
}
