import { Box } from "lucide-preact";
import type { MapDocument } from "terrane";
import type { Work } from "../state";
import { Empty, Loading, messageOf, useLatest } from "../ui";
import { looks } from "./state";

/** The 3D view of a battle map, whose code is fetched when it is first shown. */
export function ReliefView({ current }: { current: Work }) {
  const loaded = useLatest(() => import("../relief3d").catch(messageOf), []);
  if (loaded === undefined) return <Loading what="the 3D view" />;
  if (typeof loaded === "string") {
    return (
      <Empty icon={Box} title="The 3D view did not load">
        <p>{loaded}</p>
      </Empty>
    );
  }
  return (
    <loaded.Relief3d
      document={current.piece as MapDocument}
      revision={current.revision.value}
      overlays={looks.battleOverlays.value}
    />
  );
}
