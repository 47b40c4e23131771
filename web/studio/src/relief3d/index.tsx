import { useEffect, useRef, useState } from "preact/hooks";
import { loadTools, type MapDocument } from "terrane";
import "./relief3d.css";
import { Stage } from "./stage.ts";

export interface Relief3dProps {
  /** A battle map. */
  document: MapDocument;
  /** Changes whenever the document does. */
  revision: number;
  overlays: readonly string[];
}

const HINT = "Drag to orbit · Right-drag to pan · Scroll to zoom · Double-click to see it all";
const KEYS = "Arrow keys pan, with Shift they orbit, + and - zoom, and 0 shows the whole map.";
/** The share of its distance that the camera keeps when a key zooms in. */
const ZOOM_STEP = 0.8;
/** Long enough for the busy note to show, and for a run of changes to be built once. */
const SETTLE_MS = 40;

/** A lit view of a battle map that fills its positioned parent. Import it lazily: it is large. */
export function Relief3d({ document: map, revision, overlays }: Relief3dProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [busy, setBusy] = useState(true);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    try {
      const made = new Stage(canvas.current as HTMLCanvasElement);
      setStage(made);
      return () => made.dispose();
    } catch {
      return setProblem("The 3D view needs WebGL 2, which this browser lacks or has turned off.");
    }
  }, []);

  useEffect(() => {
    if (!stage) return undefined;
    let wanted = true;
    setBusy(true);
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    Promise.all([loadTools(), settled])
      .then(() => {
        if (!wanted) return;
        stage.show(map.mesh({ overlays: [...overlays] }), map.extent);
        setProblem(undefined);
        setBusy(false);
      })
      .catch((error: Error) => setProblem(`The 3D view cannot be built: ${error.message}`));
    return () => {
      wanted = false;
    };
  }, [stage, map, revision, overlays.join()]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === "+" || event.key === "=") stage?.approach(ZOOM_STEP);
    else if (event.key === "-") stage?.approach(1 / ZOOM_STEP);
    else if (event.key === "0") stage?.frame();
  }

  return (
    <div class="relief3d" aria-busy={busy && !problem}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={`The map in 3D. ${KEYS}`}
        onDblClick={() => stage?.frame()}
        onKeyDown={onKeyDown}
      />
      <p role={problem ? "alert" : "status"}>{problem ?? (busy ? "Building the relief…" : HINT)}</p>
    </div>
  );
}
