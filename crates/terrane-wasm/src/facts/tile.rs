//! What one tile holds, and where fluid poured on it goes.

use serde::Serialize;
use terrane::battle::{self, Fluid, Surface};
use terrane::world::World;
use terrane::{Cell, Direction, Grid, Point};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Tile<'a> {
    World(WorldTile<'a>),
    Battle(BattleCell<'a>),
}

/// A tile of a world.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WorldTile<'a> {
    #[cfg_attr(feature = "schema", schemars(extend("const" = "world")))]
    kind: &'static str,
    x: i32,
    y: i32,
    /// The ground beneath.
    base: &'a str,
    /// The effective terrain.
    terrain: &'a str,
    resource: Option<&'a str>,
    /// Bonus ground.
    bonus: bool,
    hut: bool,
    /// Metres above sea level.
    elevation: i16,
    /// The sides that carry a river.
    rivers: Vec<Direction>,
    land: bool,
    /// What it gives at the start of a game, in the order of the rules.
    yields: Vec<Yield<'a>>,
    /// The weighted yields of the city radius round it.
    site: u32,
    /// The civilization that starts here.
    start: Option<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Yield<'a> {
    name: &'a str,
    value: i16,
}

/// A cell of a battle map.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BattleCell<'a> {
    #[cfg_attr(feature = "schema", schemars(extend("const" = "battle")))]
    kind: &'static str,
    x: i32,
    y: i32,
    /// A level from 0 to 40; a level is half a cell.
    height: u8,
    original_height: u8,
    surface: Surface,
    fluid: Fluid,
    /// Levels of fluid above the ground.
    depth: u8,
    deposit: Option<&'a str>,
    amount: u16,
    walkable: bool,
}

impl<'a> Tile<'a> {
    pub fn of_world(world: &'a World, cell: Cell) -> Self {
        let (World { rules, layers, .. }, Point { x, y }) = (world, world.grid.point(cell));
        let yields = rules.file().yields.iter().zip(world.yields(cell).0);
        let start = world.starts.iter().find(|start| start.cell == cell);
        Self::World(WorldTile {
            kind: "world",
            x,
            y,
            base: &rules.terrain(layers.base[cell]).name,
            terrain: &rules.terrain(layers.terrain[cell]).name,
            resource: layers.resource[cell].map(|id| &*rules.resource(id).name),
            bonus: layers.bonus[cell],
            hut: layers.hut[cell],
            elevation: layers.elevation[cell],
            rivers: layers.rivers[cell].iter().collect(),
            land: world.is_land(cell),
            yields: yields.map(|(kind, value)| Yield { name: &kind.name, value }).collect(),
            site: world.site(cell),
            start: start.map(|start| &*rules.civilization(start.civ).name),
        })
    }

    pub fn of_battle(
        grid: &Grid,
        layers: &battle::Layers,
        rules: &'a battle::Rules,
        cell: Cell,
    ) -> Self {
        let Point { x, y } = grid.point(cell);
        Self::Battle(BattleCell {
            kind: "battle",
            x,
            y,
            height: layers.height[cell],
            original_height: layers.original_height[cell],
            surface: layers.surface[cell],
            fluid: layers.fluid[cell],
            depth: layers.depth[cell],
            deposit: rules.resource(layers.deposit[cell]).map(|resource| &*resource.name),
            amount: layers.amount[cell],
            walkable: layers.walkable(cell, rules.movement()),
        })
    }
}

/// What happens to fluid poured on one cell.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pour {
    /// The way that a trickle takes.
    course: Vec<Point>,
    /// The level floor on which it comes to rest.
    pool: Vec<Point>,
    /// Every cell that a steady flow can wet, nearest first.
    wetted: Vec<Point>,
}

impl Pour {
    pub fn new(grid: &Grid, pour: &battle::Pour) -> Self {
        let points = |cells: &[Cell]| cells.iter().map(|&cell| grid.point(cell)).collect();
        Self {
            course: points(&pour.course),
            pool: points(&pour.pool),
            wetted: points(&pour.wetted),
        }
    }
}
