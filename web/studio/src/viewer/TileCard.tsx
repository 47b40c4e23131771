import { computed } from "@preact/signals";
import type { BattleCell, Entry, Legend, MapDocument, Point, WorldTile } from "terrane";
import { type Work, work } from "../state";
import { Facts, Swatch, titled } from "../ui";
import { hovered, pointer } from "./state";

type Rows = [string, string | number][];

/** The corner that the card usually fills, in CSS pixels. It moves over for the pointer. */
const CORNER = { width: 220, height: 220 };

const inTheWay = computed(() => {
  const { x, y } = pointer.value ?? { x: 0, y: 0 };
  return x < CORNER.width && y < CORNER.height;
});

/** The variants of the territories that the pointer has visited. */
const variants = computed(() => {
  void [work.value?.variant.value, work.value?.revision.value];
  return new Map<number, MapDocument>();
});

function tileAt({ piece, variant }: Work, { x, y }: Point) {
  const [within] = piece.kind === "atlas" ? piece.territoriesAt(x, y) : [];
  if (piece.kind !== "atlas" || !within || !variant.value)
    return { tile: piece.tile(x, y), within };
  const map = variants.value.get(within.id) ?? piece.variant(within.id, variant.value);
  variants.value.set(within.id, map);
  return { tile: map.tile(within.x, within.y), within };
}

const labelIn = (entries: Entry[], name: string) =>
  titled(entries.find((entry) => entry.name === name)?.label ?? name);

function worldRows(tile: WorldTile, legend: Legend): Rows {
  const features = [
    tile.resource && labelIn(legend.resources, tile.resource),
    tile.rivers.length > 0 && "River",
    tile.bonus && "Bonus",
    tile.hut && "Hut",
  ].filter(Boolean);
  const rows: Rows = tile.yields.map(({ name, value }) => [titled(name), value]);
  if (features.length > 0) rows.push(["Has", features.join(", ")]);
  rows.push(["Elevation", `${tile.elevation} m`]);
  if (tile.land) rows.push(["Site", tile.site]);
  if (tile.start) rows.push(["Start of", labelIn(legend.civilizations, tile.start)]);
  return rows;
}

function battleRows(cell: BattleCell): Rows {
  const rows: Rows = [
    ["Height", cell.height],
    ["Walkable", cell.walkable ? "Yes" : "No"],
  ];
  if (cell.fluid !== "none") rows.push([titled(cell.fluid), `${cell.depth} deep`]);
  if (cell.deposit) rows.push([titled(cell.deposit), cell.amount]);
  return rows;
}

/** What the tile under the pointer holds and yields. */
export function TileCard({ current }: { current: Work }) {
  void current.revision.value;
  const at = hovered.value;
  const { tile, within } = at ? tileAt(current, at) : {};
  if (!at || !tile) return null;
  const { legend } = current;
  const world = tile.kind === "world";
  const [name, entries] = world ? [tile.terrain, legend.terrains] : [tile.surface, legend.surfaces];
  const rows = world ? worldRows(tile, legend) : battleRows(tile);
  if (within) rows.push(["Territory", `${within.id}, at ${within.x}, ${within.y}`]);
  return (
    <section
      class={`floating tile-card ${inTheWay.value ? "aside" : ""}`}
      aria-label="Tile under the pointer"
    >
      <div class="row">
        <Swatch colour={entries.find((entry) => entry.name === name)?.colour ?? "transparent"} />
        <strong class="grow truncate">{labelIn(entries, name)}</strong>
        <span class="hint" title="Coordinates">{`${at.x}, ${at.y}`}</span>
      </div>
      <Facts rows={rows} />
    </section>
  );
}
