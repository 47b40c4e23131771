//! A tile world, less its layers.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use terrane_core::source::Invalid;
use terrane_core::{Cell, Direction, Grid, Point, Shape, Side, Stream, Wrap};
use terrane_world::rules::RulesFile;
use terrane_world::settings::MAX_TILES;
use terrane_world::{self as world, Layers, Resolved, Rules, Settings, World};

use super::{Head, NoLayers, Stored, in_rules};
use crate::{FormatError, Kind};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct WorldRecord<'a> {
    grid: Geometry,
    /// The settings as asked.
    requested: Cow<'a, Settings>,
    /// The settings as used.
    resolved: Cow<'a, Resolved>,
    start_spacing: StartSpacing,
    /// One per civilization; the human's comes first.
    starts: Vec<Start>,
    #[serde(default)]
    counters: Counters,
    /// Each random stream's xoshiro256++ state: 32 bytes in hexadecimal.
    #[serde(default)]
    streams: BTreeMap<String, String>,
    /// The rules in force. Left out, they are the reader's built-in ones.
    rules: Option<Cow<'a, RulesFile>>,
    /// Each river side once, with its direction and flow.
    #[serde(default)]
    reaches: Vec<Reach>,
}

/// The tiling, its size in coordinates, and the edges that join.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Geometry {
    shape: Shape,
    width: u32,
    height: u32,
    wrap_x: bool,
    wrap_y: bool,
}

/// The distance between the two closest starts.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct StartSpacing {
    wanted: u32,
    achieved: u32,
}

/// Where one civilization begins.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Start {
    x: i32,
    y: i32,
    /// The name of a civilization of the rules.
    civ: String,
}

/// Where a game on this world begins to count.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Counters {
    turn: u32,
    next_unit: u32,
    next_city: u32,
}

impl Default for Counters {
    fn default() -> Self {
        Self { turn: 1, next_unit: 1, next_city: 1 }
    }
}

/// One side's worth of river. It runs clockwise round the tile (x, y), its right bank.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Reach {
    x: i32,
    y: i32,
    side: Direction,
    /// The rain of the land that drains through it; a tile of middling moisture gives 10.
    flow: u32,
}

impl<'a> Stored<'a, WorldRecord<'a>> {
    pub fn of_world(world: &'a World) -> Result<Self, Invalid> {
        world.validate()?;
        let World { grid, rules, provenance, warnings, .. } = world;
        let start = |start: &world::Start| {
            let Point { x, y } = grid.point(start.cell);
            Start { x, y, civ: rules.civilization(start.civ).name.clone() }
        };
        let reach = |reach: &world::Reach| {
            let Point { x, y } = grid.point(reach.side.cell);
            Reach { x, y, side: reach.side.direction, flow: reach.flow }
        };
        let state = |(name, stream): (&String, &Stream)| {
            (name.clone(), blake3::Hash::from(stream.state()).to_string())
        };
        let world::StartSpacing { wanted, achieved } = world.start_spacing;
        let world::Counters { turn, next_unit, next_city } = world.counters;
        let record = WorldRecord {
            grid: Geometry {
                shape: grid.shape(),
                width: grid.width(),
                height: grid.height(),
                wrap_x: grid.wrap().x(),
                wrap_y: grid.wrap().y(),
            },
            requested: Cow::Borrowed(&world.requested),
            resolved: Cow::Borrowed(&world.resolved),
            start_spacing: StartSpacing { wanted, achieved },
            starts: world.starts.iter().map(start).collect(),
            counters: Counters { turn, next_unit, next_city },
            streams: world.streams.iter().map(state).collect(),
            rules: Some(Cow::Borrowed(rules.file())),
            reaches: world.reaches.iter().map(reach).collect(),
        };
        let head = Head::new(Kind::World, provenance, world.fingerprint(), warnings);
        Ok(Self { head, record, layers: NoLayers {} })
    }

    /// The world, with the `layers` that its format holds.
    pub fn into_world(
        self,
        layers: impl FnOnce(&Grid, &Rules) -> Result<Layers, FormatError>,
    ) -> Result<World, FormatError> {
        let Self { head, record, .. } = self;
        let grid = record.grid.build()?;
        let rules = match record.rules {
            Some(file) => Arc::new(Rules::new(file.into_owned()).map_err(in_rules)?),
            None => Rules::builtin(),
        };
        let start = |Start { x, y, civ }| {
            let civ = rules.civilization_named(&civ).map_err(|why| Invalid::new("starts", why))?;
            Ok(world::Start { cell: tile(&grid, "starts", x, y)?, civ })
        };
        let reach = |Reach { x, y, side, flow }| {
            let side = Side { cell: tile(&grid, "reaches", x, y)?, direction: side };
            Ok(world::Reach { side, flow })
        };
        let stream = |(name, state): (String, String)| match blake3::Hash::from_hex(state) {
            Ok(state) => Ok((name, Stream::from_state(state.into()))),
            Err(_) => Err(Invalid::new("streams", "a state is 64 hexadecimal digits")),
        };
        let StartSpacing { wanted, achieved } = record.start_spacing;
        let Counters { turn, next_unit, next_city } = record.counters;
        let mut world = World {
            provenance: head.provenance(),
            requested: record.requested.into_owned(),
            resolved: record.resolved.into_owned(),
            streams: record.streams.into_iter().map(stream).collect::<Result<_, _>>()?,
            counters: world::Counters { turn, next_unit, next_city },
            start_spacing: world::StartSpacing { wanted, achieved },
            starts: record.starts.into_iter().map(start).collect::<Result<_, Invalid>>()?,
            reaches: record.reaches.into_iter().map(reach).collect::<Result<_, Invalid>>()?,
            layers: layers(&grid, &rules)?,
            warnings: head.warnings.into_owned(),
            rules,
            grid,
        };
        world.reaches.sort_unstable();
        world.validate()?;
        Ok(world)
    }
}

impl Geometry {
    /// The grid. One too large for a world is refused before anything is allocated.
    fn build(&self) -> Result<Grid, Invalid> {
        let tiles = self.shape.tiles(self.width, self.height);
        if tiles > MAX_TILES {
            let message = format!("a world has at most {MAX_TILES} tiles, not {tiles}");
            return Err(Invalid::new("grid", message));
        }
        Grid::new(self.shape, self.width, self.height, Wrap::new(self.wrap_x, self.wrap_y))
            .map_err(|why| Invalid::new("grid", why.to_string()))
    }
}

/// The tile at (x, y), which the list called `path` names.
fn tile(grid: &Grid, path: &str, x: i32, y: i32) -> Result<Cell, Invalid> {
    tile_at(grid, Point::new(x, y)).map_err(|why| Invalid::new(path, why))
}

/// The tile at `point`, or a message that says why there is none.
pub(crate) fn tile_at(grid: &Grid, point: Point) -> Result<Cell, String> {
    grid.cell(point).ok_or_else(|| {
        let between = grid.shape() == Shape::Staggered && (point.x ^ point.y) & 1 == 1;
        let why =
            if between { "x + y must be even on a staggered grid" } else { "it is off the map" };
        format!("there is no tile at {point}: {why}")
    })
}
