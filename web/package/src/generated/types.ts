// Provisional until crates/terrane-wasm generates it; the names and shapes stay.
export type Kind = "world" | "battle";
export interface Point { x: number; y: number }
export interface Warning { code: string; message?: string }
export interface WorldSettings {
  size?: string; grid?: "staggered" | "hex" | "square";
  landform?: "random" | "archipelago" | "continents" | "pangaea"; water?: "random" | number;
  climate?: "random" | "arid" | "normal" | "wet"; temperature?: "random" | "cool" | "temperate" | "warm";
  age?: "random" | number; wrap?: "none" | "x" | "y" | "xy"; civs?: number | null;
  balance?: "fair" | "natural"; human?: string | null;
}
export interface BattleSettings {
  size?: string; style?: "quadrants" | "highlands" | "lakes" | "canyons" | "plains";
  faction?: string | null; bastion?: boolean; players?: number; symmetry?: "none" | "rotate" | "mirror" | null;
}
export interface AtlasRequest { seed?: string | null; recipe?: string | null; rules?: string | null; columns?: number; rows?: number; size?: number }
export interface Progress { stage: string; done: number; total: number }
export interface Plan { seed: string; code: string | null; width: number; height: number; recommended_civs: number | null }
export interface Grid { shape: "staggered" | "hex" | "square"; width: number; height: number; wrap_x: boolean; wrap_y: boolean; columns: number }
export interface Start { x: number; y: number; name: string; colour: string; radius: number | null }
export interface Territory { id: number; columns: number; rows: number }
export interface Summary {
  kind: Kind; fingerprint: string; seed: string; model: string; origin: "generated" | "edited"; code: string | null;
  custom_rules: boolean; grid: Grid; warnings: Warning[]; starts: Start[];
  requested: WorldSettings | BattleSettings; resolved: WorldSettings | BattleSettings;
  faction: string | null; symmetry: "none" | "rotate" | "mirror" | null; territory: Territory | null;
  source: { x: number; y: number; fluid: "none" | "water" | "lava" } | null;
}
export interface AtlasSummary {
  fingerprint: string; columns: number; rows: number; size: number; grid: Grid;
  territories: { id: number; origin: Point; fingerprint: string; bastion: string | null }[];
}
export interface TerritoryCell { id: number; x: number; y: number }
export interface Entry { name: string; label: string; colour: string | null; group: string | null }
export interface Legend {
  terrains: Entry[]; resources: Entry[]; civilizations: Entry[]; yields: string[];
  sizes: { name: string; width: number; height: number; civs: number }[];
  surfaces: Entry[]; fluids: Entry[]; deposits: Entry[]; factions: Entry[];
}
export interface Figure { name: string; value: number }
export interface Finding { rule: string; outcome: "pass" | "shortfall" | "unplayable"; detail: string; places: Point[] }
export interface Report { passed: boolean; playable: boolean; findings: Finding[]; figures: Figure[]; starts: { name: string; x: number; y: number; figures: Figure[] }[] }
export interface WorldTile {
  kind: "world"; x: number; y: number; base: string; terrain: string; resource: string | null; bonus: boolean; hut: boolean;
  elevation: number; rivers: string[]; land: boolean; yields: Figure[]; site: number; start: string | null;
}
export interface BattleCell {
  kind: "battle"; x: number; y: number; height: number; original_height: number; surface: string; fluid: "none" | "water" | "lava";
  depth: number; deposit: string | null; amount: number; walkable: boolean;
}
export type Tile = WorldTile | BattleCell;
export interface Analysis {
  regions: { centre: Point; cells: number }[];
  chokepoints: { at: Point; ends: [Point, Point]; width: number; regions: [number, number] }[];
  links: { starts: [number, number]; steps: number; routes: number }[];
  expansions: { at: Point; nearest: number; steps: number; contested: boolean; resources: Record<string, number> }[];
  holdings: { resources: Record<string, number>; building_room: number }[];
}
export interface Pour { course: Point[]; pool: Point[]; wetted: Point[] }
export interface Viewport { left: number; top: number; zoom: number; width: number; height: number }
export interface Style { overlays?: string[]; grid_lines?: boolean; labels?: boolean }
export interface Picture extends Style { zoom?: number | null; viewport?: string | null; minimap?: number | null }
export interface Extent { width: number; height: number }
export interface Place { x: number; y: number }
export interface Outline { centre: Place; corners: Place[] }
export interface Change { x: number; y: number; width: number; height: number; territories: number[] }
/** The JSON form of `terrane::Edit`. */
export type Edit = Record<string, unknown>;
