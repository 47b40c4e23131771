// Written by `cargo xtask types` from the Rust types.

/**
 * The strategic shape of a battle map. Starts and regions are numbered from 0.
 */
export interface Analysis {
  /**
   * Narrowest first.
   */
  chokepoints: Chokepoint[];
  expansions: Expansion[];
  /**
   * One for each start.
   */
  holdings: Holding[];
  links: Link[];
  regions: Region[];
}

/**
 * An atlas. With neither a seed nor a recipe it is the stock one.
 */
export interface AtlasRequest {
  /**
   * Territories across an invented atlas, from 2 to 9.
   */
  columns?: number;
  /**
   * The TOML text of a recipe.
   */
  recipe?: string | null;
  /**
   * Territories down an invented atlas, from 2 to 9.
   */
  rows?: number;
  /**
   * The TOML text of custom battle rules.
   */
  rules?: string | null;
  /**
   * Invents an atlas; with a recipe, changes only its fine detail.
   */
  seed?: Seed | null;
  /**
   * Cells along each territory of an invented atlas, from 128 to 512.
   */
  size?: number;
}

/**
 * An atlas's shape, and each territory's place and fingerprint.
 */
export interface AtlasSummary {
  columns: number;
  fingerprint: string;
  /**
   * The cells of the assembled world.
   */
  grid: Grid;
  rows: number;
  /**
   * Cells along a territory's side. Neighbours share their border row or column.
   */
  size: number;
  territories: TerritorySummary[];
}

/**
 * How far the starts are evened out.
 */
export type Balance = "fair" | "natural";

/**
 * A cell of a battle map.
 */
export interface BattleCell {
  amount: number;
  deposit: string | null;
  /**
   * Levels of fluid above the ground.
   */
  depth: number;
  fluid: Fluid;
  /**
   * A level from 0 to 40; a level is half a cell.
   */
  height: number;
  kind: "battle";
  original_height: number;
  surface: Surface;
  walkable: boolean;
  x: number;
  y: number;
}

/**
 * The settings of a battle map, named like the flags of `terrane battle`.
 */
export interface BattleSettings {
  /**
   * Give the owner the larger resource bonus of a bastion
   */
  bastion?: boolean;
  /**
   * The owner: humans (the default), elves, dwarves or demons, or a faction of your rules
   */
  faction?: string | null;
  /**
   * The number of starts: 2, 4, 6 or 8
   */
  players?: number;
  /**
   * Cells a side, from 32 to 2048: N or WxH
   */
  size?: BattleSize;
  /**
   * The kind of country
   */
  style?: Style;
  /**
   * By default none for quadrants, and rotate for the other styles
   */
  symmetry?: Symmetry | null;
}

/**
 * A map's sides in cells, written "N" or "WxH".
 */
export type BattleSize = string;

/**
 * What a brush does to a battle map. A fill spreads over what the tool paints: one height,
 * surface, fluid or deposit.
 */
export type BattleTool =
  | {
      kind: "raise";
      /**
       * The most that it rises.
       */
      levels: number;
    }
  | {
      kind: "lower";
      /**
       * The most that it sinks.
       */
      levels: number;
    }
  | {
      kind: "smooth";
    }
  | {
      kind: "flatten";
      /**
       * The level; null takes that of the stroke's first cell.
       */
      level?: number | null;
    }
  | {
      kind: "ramp";
    }
  | {
      kind: "surface";
      /**
       * The surface.
       */
      surface: Surface;
    }
  | {
      /**
       * In levels.
       */
      depth: number;
      /**
       * `none` dries it.
       */
      fluid: Fluid;
      kind: "fluid";
    }
  | {
      /**
       * What each cell holds; null means the usual amount.
       */
      amount?: number | null;
      kind: "deposit";
      /**
       * Its name in the rules; null erases.
       */
      resource?: string | null;
    }
  | {
      /**
       * `none` takes the source away.
       */
      fluid: Fluid;
      kind: "source";
    }
  | {
      /**
       * The start to move, of the map under the stroke's first cell; null adds one.
       */
      index?: number | null;
      kind: "start";
    }
  | {
      kind: "erase_start";
    };

/**
 * The least rectangle of coordinates that holds all that changed. It is empty if only the map's
 * records did.
 */
export interface Change {
  height: number;
  /**
   * The territories of an atlas that changed; for one map, `[0]`.
   */
  territories: number[];
  width: number;
  x: number;
  y: number;
}

/**
 * A narrows between two regions.
 */
export interface Chokepoint {
  at: Point;
  /**
   * @minItems 2
   * @maxItems 2
   */
  ends: [Point, Point];
  /**
   * @minItems 2
   * @maxItems 2
   */
  regions: [number, number];
  /**
   * The diameter in cells of the widest disc that passes through.
   */
  width: number;
}

/**
 * How much it rains.
 */
export type Climate = "arid" | "normal" | "wet";

/**
 * A value, or `random`.
 */
export type ClimateOrRandom = "random" | Climate;

/**
 * Red, green and blue in sRGB, written `#rrggbb`.
 */
export type Colour = string;

/**
 * A direction on the screen, clockwise from north. Hex grids have no north or south.
 */
export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/**
 * One command of an [`Editor`](crate::Editor).
 */
export type Edit =
  | {
      /**
       * Where.
       */
      area: Selection;
      kind: "world";
      /**
       * How it is copied to the other side.
       */
      symmetry?: Symmetry;
      /**
       * What it does.
       */
      tool: WorldTool;
    }
  | {
      /**
       * Where.
       */
      area: Selection;
      kind: "battle";
      /**
       * How it is copied to the other sides.
       */
      symmetry?: Symmetry;
      /**
       * What it does.
       */
      tool: BattleTool;
    }
  | {
      kind: "extend";
      /**
       * The tiles under the pointer since the last command.
       */
      points: Point[];
    }
  | {
      kind: "reroll";
      /**
       * Another seed gives another result.
       */
      seed: Seed;
      /**
       * The stage.
       */
      stage: Reroll;
    }
  | {
      kind: "repair";
    };

export interface Entry {
  colour: Colour | null;
  /**
   * A terrain's `land` or `water`, a resource's class, or a civilization's culture.
   */
  group: string | null;
  /**
   * For people.
   */
  label: string;
  /**
   * As requests, edits and documents spell it.
   */
  name: string;
}

/**
 * A place worth a second base.
 */
export interface Expansion {
  at: Point;
  contested: boolean;
  /**
   * The start that gets there first.
   */
  nearest: number;
  resources: {
    [k: string]: number;
  };
  steps: number;
}

/**
 * A size on the plane, in tile widths.
 */
export interface Extent {
  height: number;
  width: number;
}

/**
 * A named measurement.
 */
export interface Figure {
  name: string;
  value: number;
}

/**
 * The verdict on one rule.
 */
export interface Finding {
  /**
   * What was measured and what is required, for people.
   */
  detail: string;
  outcome: Outcome;
  /**
   * The first tiles that break the rule.
   */
  places: Point[];
  /**
   * The rule's stable name.
   */
  rule: string;
}

/**
 * What covers the ground.
 */
export type Fluid = "none" | "water" | "lava";

/**
 * How a frame is drawn.
 */
export interface FrameStyle {
  /**
   * For frames in the middle of a stroke on a battle map or an atlas: repaints only the ground
   * close to each edit, and leaves far shadows and overlays to the next frame that is no draft.
   */
  draft?: boolean;
  /**
   * Outlines every tile of a world.
   */
  grid_lines?: boolean;
  /**
   * Names each start of a world, unless false.
   */
  labels?: boolean | null;
  /**
   * One for a world, any number for a battle map or an atlas.
   */
  overlays?: string[];
}

/**
 * A map's geometry.
 */
export interface Grid {
  /**
   * Tiles in a row: half the width on a staggered grid, whose tiles have x + y even.
   */
  columns: number;
  /**
   * In coordinates.
   */
  height: number;
  shape: Shape;
  /**
   * In coordinates.
   */
  width: number;
  wrap_x: boolean;
  wrap_y: boolean;
}

/**
 * What a start can take unopposed.
 */
export interface Holding {
  building_room: number;
  resources: {
    [k: string]: number;
  };
}

/**
 * A kind of map.
 */
export type Kind = "world" | "battle";

/**
 * How the land is divided.
 */
export type Landform = "archipelago" | "continents" | "pangaea";

/**
 * A value, or `random`.
 */
export type LandformOrRandom = "random" | Landform;

/**
 * The things in a map's rules, in the order of their ids. The other kind's lists are empty.
 */
export interface Legend {
  civilizations: Entry[];
  deposits: Entry[];
  factions: Entry[];
  fluids: Entry[];
  resources: Entry[];
  sizes: NamedSize[];
  surfaces: Entry[];
  terrains: Entry[];
  yields: string[];
}

/**
 * The ways between two starts.
 */
export interface Link {
  /**
   * The most routes that share no chokepoint.
   */
  routes: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  starts: [number, number];
  /**
   * The length of the shortest walk.
   */
  steps: number;
}

/**
 * A size of world, on the staggered grid.
 */
export interface NamedSize {
  /**
   * The recommended number of civilizations.
   */
  civs: number;
  height: number;
  name: string;
  width: number;
}

/**
 * Who last shaped a document.
 */
export type Origin = "generated" | "edited";

/**
 * A shortfall breaks a guarantee, but a game can still be played.
 */
export type Outcome = "pass" | "shortfall" | "unplayable";

/**
 * A tile on the plane.
 */
export interface Outline {
  centre: Place;
  /**
   * Clockwise.
   */
  corners: Place[];
}

/**
 * What a PNG shows. The default is the whole landscape, at a handy size.
 */
export interface Picture {
  /**
   * Outlines every tile of a world.
   */
  grid_lines?: boolean;
  /**
   * Names each start of a world, unless false.
   */
  labels?: boolean | null;
  /**
   * In place of the rest: the whole map in flat colours, within this many pixels a side.
   */
  minimap?: number | null;
  /**
   * One for a world, any number for a battle map.
   */
  overlays?: string[];
  /**
   * The part of the map to show, as `"X,Y,WxH"` in coordinates.
   */
  viewport?: string | null;
  /**
   * Pixels per tile width.
   */
  zoom?: number | null;
}

/**
 * A place on the plane, in tile widths.
 */
export interface Place {
  x: number;
  y: number;
}

/**
 * What is known of a request's map without generating it.
 */
export interface Plan {
  /**
   * The share code. Settings out of range have none.
   */
  code: string | null;
  /**
   * In coordinates.
   */
  height: number;
  /**
   * What a world's size recommends.
   */
  recommended_civs: number | null;
  /**
   * In decimal, even if it was given as text.
   */
  seed: string;
  /**
   * In coordinates.
   */
  width: number;
}

/**
 * A tile's coordinates, as documents and messages give them.
 */
export interface Point {
  /**
   * Grows eastwards.
   */
  x: number;
  /**
   * Grows southwards.
   */
  y: number;
}

/**
 * What happens to fluid poured on one cell.
 */
export interface Pour {
  /**
   * The way that a trickle takes.
   */
  course: Point[];
  /**
   * The level floor on which it comes to rest.
   */
  pool: Point[];
  /**
   * Every cell that a steady flow can wet, nearest first.
   */
  wetted: Point[];
}

/**
 * A stage of generation that is beginning.
 */
export interface Progress {
  /**
   * The stages before it.
   */
  done: number;
  /**
   * Its name.
   */
  stage: string;
  /**
   * All the stages.
   */
  total: number;
}

/**
 * An open space that a start can reach.
 */
export interface Region {
  cells: number;
  centre: Point;
}

/**
 * A judgement of one map, guarantee by guarantee.
 */
export interface Report {
  /**
   * Measurements of the whole map.
   */
  figures: Figure[];
  /**
   * One per rule that applies.
   */
  findings: Finding[];
  /**
   * Whether every guarantee holds.
   */
  passed: boolean;
  /**
   * Whether a game can be played, even if some guarantee is broken.
   */
  playable: boolean;
  /**
   * Measurements of each start; every row has the same figures.
   */
  starts: StartRow[];
}

/**
 * A stage that can be run again on its own.
 */
export type Reroll = "resources" | "rivers" | "starts";

/**
 * The [`Settings`] as they were used, with chance and defaults settled.
 */
export interface ResolvedSettings {
  age: number;
  balance: Balance;
  civs: number;
  climate: Climate;
  grid: Shape;
  human: string;
  landform: Landform;
  /**
   * One of the rules' five sizes, or a width and height in coordinates.
   */
  size: string;
  temperature: Temperature;
  water: number;
  wrap: Wrap;
}

/**
 * A shortest walk between two starts.
 */
export interface Route {
  /**
   * From the first start's centre to the second's.
   */
  cells: Point[];
  /**
   * Numbered from 0.
   *
   * @minItems 2
   * @maxItems 2
   */
  starts: [number, number];
}

/**
 * The number from which a map grows. It is written as a decimal string, because JSON
 * readers lose the low bits of large numbers.
 */
export type Seed = string;

/**
 * Where a tool is applied. Points that are not tiles of the map are passed over.
 */
export type Selection =
  | {
      kind: "stroke";
      /**
       * The tiles under the pointer, in order.
       */
      points: Point[];
      /**
       * In tiles; 0 covers only the line itself.
       */
      radius?: number;
    }
  | {
      /**
       * The first tile.
       */
      at: Point;
      kind: "fill";
    };

export type Settings = WorldSettings | ResolvedSettings | BattleSettings;

/**
 * How tiles cover the map.
 */
export type Shape = "staggered" | "hex" | "square";

/**
 * Where fluid wells up.
 */
export interface Source {
  /**
   * Water or lava.
   */
  fluid: Fluid;
  /**
   * Its column.
   */
  x: number;
  /**
   * Its row.
   */
  y: number;
}

/**
 * Where a player begins.
 */
export interface Start {
  colour: Colour;
  /**
   * The civilization, or on a battle map the start's number from 1.
   */
  name: string;
  /**
   * A battle map's base is the square of side 2 × radius + 1.
   */
  radius: number | null;
  x: number;
  y: number;
}

/**
 * The measurements of one start.
 */
export interface StartRow {
  figures: Figure[];
  name: string;
  x: number;
  y: number;
}

/**
 * The kind of country.
 */
export type Style = "quadrants" | "highlands" | "lakes" | "canyons" | "plains";

/**
 * Everything about a map but its tiles.
 */
export interface Summary {
  /**
   * The share code. An edited map has none.
   */
  code: string | null;
  custom_rules: boolean;
  /**
   * A battle map's owner.
   */
  faction: string | null;
  fingerprint: string;
  grid: Grid;
  kind: Kind;
  /**
   * The generator's id.
   */
  model: string;
  origin: Origin;
  /**
   * The settings as asked.
   */
  requested: Settings;
  /**
   * The settings as used, with chance and defaults settled.
   */
  resolved: Settings;
  /**
   * In decimal.
   */
  seed: string;
  /**
   * Where fluid wells up on a battle map.
   */
  source: Source | null;
  starts: Start[];
  /**
   * The symmetry that a battle map claims.
   */
  symmetry: Symmetry | null;
  /**
   * A battle map's place in an atlas.
   */
  territory: Territory | null;
  warnings: Warning[];
}

/**
 * What the ground is made of. Documents store these numbers, so new kinds go last.
 */
export type Surface =
  "grass" | "moss" | "steppe" | "heath" | "dirt" | "sand" | "gravel" | "rock" | "sandstone" | "snow" | "ash" | "basalt";

/**
 * How one player's ground is copied for the others.
 */
export type Symmetry = "none" | "rotate" | "mirror";

/**
 * How warm it is.
 */
export type Temperature = "cool" | "temperate" | "warm";

/**
 * A value, or `random`.
 */
export type TemperatureOrRandom = "random" | Temperature;

/**
 * A map's place in an atlas.
 */
export interface Territory {
  /**
   * Territories across the atlas.
   */
  columns: number;
  /**
   * Counted row by row from 0 in the north-west.
   */
  id: number;
  /**
   * Territories down the atlas.
   */
  rows: number;
}

/**
 * A cell in one territory's own coordinates.
 */
export interface TerritoryCell {
  id: number;
  x: number;
  y: number;
}

export interface TerritorySummary {
  /**
   * The faction whose bastion it is.
   */
  bastion: string | null;
  fingerprint: string;
  id: number;
  /**
   * Its north-west cell in the assembled world.
   */
  origin: Point;
}

export type Tile = WorldTile | BattleCell;

/**
 * A window onto the plane, on which a tile is one unit wide.
 */
export interface Viewport {
  /**
   * In pixels.
   */
  height: number;
  /**
   * The left edge, in tile widths.
   */
  left: number;
  /**
   * The top edge, in tile widths.
   */
  top: number;
  /**
   * In pixels.
   */
  width: number;
  /**
   * Pixels per tile width.
   */
  zoom: number;
}

/**
 * Something that a document's maker could not achieve.
 */
export interface Warning {
  /**
   * A stable name in capitals, such as `START_SPACING_REDUCED`.
   */
  code: string;
  /**
   * The same for people, with its figures.
   */
  message: string;
}

/**
 * What is asked of a world.
 */
export interface WorldSettings {
  /**
   * 3, 4 or 5 billion years, or random; older worlds are flatter
   */
  age?: Uint8OrRandom;
  /**
   * fair evens out every start's site and room; natural only sees that each is fed
   */
  balance?: Balance;
  /**
   * The number of civilizations, 2 to 31; by default, as the size recommends
   */
  civs?: number | null;
  /**
   * How much it rains
   */
  climate?: ClimateOrRandom;
  /**
   * How tiles cover the map
   */
  grid?: Shape;
  /**
   * The civilization at the first start; by default, the first of the rules
   */
  human?: string | null;
  /**
   * How the land is divided
   */
  landform?: LandformOrRandom;
  /**
   * tiny, small, standard, large, huge, or WxH in coordinates
   */
  size?: string;
  /**
   * How warm it is
   */
  temperature?: TemperatureOrRandom;
  /**
   * The percentage of water, 30 to 90; random picks 60, 70 or 80
   */
  water?: Uint8OrRandom;
  /**
   * The edges that join their opposites
   */
  wrap?: Wrap;
}

/**
 * A tile of a world.
 */
export interface WorldTile {
  /**
   * The ground beneath.
   */
  base: string;
  /**
   * Bonus ground.
   */
  bonus: boolean;
  /**
   * Metres above sea level.
   */
  elevation: number;
  hut: boolean;
  kind: "world";
  land: boolean;
  resource: string | null;
  /**
   * The sides that carry a river.
   */
  rivers: Direction[];
  /**
   * The weighted yields of the city radius round it.
   */
  site: number;
  /**
   * The civilization that starts here.
   */
  start: string | null;
  /**
   * The effective terrain.
   */
  terrain: string;
  x: number;
  y: number;
  /**
   * What it gives at the start of a game, in the order of the rules.
   */
  yields: Yield[];
}

/**
 * What a brush does to a world.
 */
export type WorldTool =
  | {
      kind: "terrain";
      /**
       * Its name in the rules.
       */
      terrain: string;
    }
  | {
      kind: "resource";
      /**
       * Its name in the rules; null erases.
       */
      resource?: string | null;
    }
  | {
      kind: "bonus";
      /**
       * False clears.
       */
      on: boolean;
    }
  | {
      kind: "hut";
      /**
       * False takes them away.
       */
      on: boolean;
    }
  | {
      kind: "river";
    }
  | {
      kind: "erase_river";
    }
  | {
      /**
       * The start to move; null adds one for the next free civilization.
       */
      index?: number | null;
      kind: "start";
    }
  | {
      kind: "erase_start";
    };

/**
 * The edges of the map that join their opposites.
 */
export type Wrap = "none" | "x" | "y" | "xy";

export interface Yield {
  name: string;
  value: number;
}

/**
 * A value, or `random`.
 */
export type Uint8OrRandom = "random" | number;
