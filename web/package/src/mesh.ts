import type { Pixels } from "./workpiece.ts";

/** Triangles that wind anticlockwise, seen from outside. */
export interface Sheet {
  /** The x, y and z of each vertex. */
  positions: Float32Array;
  /** At each vertex: a fluid's depth, or how far a side is below the ground. */
  depths: Float32Array;
  indices: Uint32Array;
}

/**
 * Eight numbers for each thing: the x, y and z of its foot, its width, its turn in radians, and
 * its sRGB colour from 0 to 1.
 */
export type Props = Float32Array;

/** A battle map for a 3D engine. x runs east, y up and z south, all in cells. */
export interface Mesh {
  ground: Sheet;
  /** Walls from the map's edges down to its underside. */
  sides: Sheet;
  water: Sheet;
  lava: Sheet;
  /** The whole ground from above, with its soft shading and the overlays. */
  texture: Pixels;
  broadleaves: Props;
  conifers: Props;
  rocks: Props;
  crystals: Props;
  crops: Props;
  /** One for each start, as wide as its base. */
  bases: Props;
}
