import { Map as MapIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { cancel, isGenerating, progress } from "../create/generation";
import { Inspector } from "../inspect/Inspector";
import { chooseFiles } from "../shell/actions";
import { starting, type Work, work } from "../state";
import { Button, Empty, Loading, Spinner } from "../ui";
import { type Instrument, MapCanvas } from "./MapCanvas";
import { ReliefView } from "./ReliefView";
import { looks } from "./state";
import { TileCard } from "./TileCard";
import { ViewBar } from "./ViewBar";

/** The open map with its inspector: the middle and right of a screen. `children` go below it. */
export function Stage(props: { instrument?: Instrument; children?: ComponentChildren }) {
  const current = work.value;
  const relief = looks.relief.value && current?.piece.kind === "battle";
  return (
    <>
      <div class="stage">
        <ViewBar current={current} />
        <div class="viewport">
          {current && relief && <ReliefView current={current} />}
          {current && !relief && <MapCanvas current={current} instrument={props.instrument} />}
          {current ? <TileCard current={current} /> : <Nothing />}
          <Busy />
        </div>
        {props.children}
        <div class="status-bar muted">{current && <Status current={current} />}</div>
      </div>
      {looks.inspector.value && <Inspector />}
    </>
  );
}

function Nothing() {
  if (isGenerating.value) return null;
  if (starting.value) return <Loading what="the studio" />;
  return (
    <Empty icon={MapIcon} title="No map is open">
      <p>Generate one under Create, or drop a file anywhere in this window.</p>
      <Button onClick={chooseFiles}>Open a file…</Button>
    </Empty>
  );
}

function Busy() {
  if (!isGenerating.value) return null;
  const { stage = "", done = 0, total = 1 } = progress.value ?? {};
  return (
    <div class="floating busy row" role="status">
      <Spinner />
      Generating
      <span class="muted">
        {stage.replaceAll("_", " ")}
        {total > 1 && `, ${done + 1} of ${total}`}
      </span>
      <Button title="Cancel (Escape)" onClick={cancel}>
        Cancel
      </Button>
    </div>
  );
}

const STORED = {
  saving: "Saving…",
  saved: "Saved in this browser",
  failed: "Not saved: this browser's storage is full or blocked",
};

function Status({ current }: { current: Work }) {
  const { grid } = current.summary.value;
  const stored = current.stored.value;
  const tiles = (grid.columns * grid.height).toLocaleString("en");
  return (
    <>
      <span>{`${grid.width} × ${grid.height}`}</span>
      <span class="grow truncate">
        {current.piece.kind === "world" ? `${tiles} ${grid.shape} tiles` : `${tiles} cells`}
      </span>
      <span class={stored === "failed" ? "badge bad" : undefined}>{STORED[stored]}</span>
    </>
  );
}
