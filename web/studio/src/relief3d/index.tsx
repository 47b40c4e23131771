import type { MapDocument } from "terrane";

export interface Relief3dProps {
  /** A battle map. */
  document: MapDocument;
  /** Changes whenever the document does. */
  revision: number;
  overlays: readonly string[];
}

/** A lit view of a battle map that fills its parent. */
export function Relief3d(_props: Relief3dProps) {
  return <p role="status">The 3D view is not available in this build.</p>;
}
