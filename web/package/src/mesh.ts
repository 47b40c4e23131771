/** Indexed triangles. x runs east, y up and z south, all in cells. */
export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** A battle map for a 3D engine. */
export interface Mesh {
  ground: Triangles;
}
