//! The document: a finished tile world.

use std::collections::BTreeMap;
use std::sync::Arc;

use terrane_core::{
    Cell, Directions, Fingerprint, Fingerprinter, Grid, Layer, Provenance, Rooms, Side, Stream,
    Warning,
};

use crate::rules::{CivId, ResourceId, Rules, TerrainId, Tile, Yields};
use crate::{Resolved, Settings};

/// A finished tile world. After changing its fields, call [`World::validate`]: the other
/// methods and [`check`](crate::check()) assume that it passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    /// The generator, seed and origin.
    pub provenance: Provenance,
    /// The geometry.
    pub grid: Grid,
    /// The rules in force.
    pub rules: Arc<Rules>,
    /// The settings as asked.
    pub requested: Settings,
    /// The settings as used.
    pub resolved: Resolved,
    /// Each random stream as generation left it, by name. `combat` is untouched.
    pub streams: BTreeMap<String, Stream>,
    /// Where a game on this world begins to count.
    pub counters: Counters,
    /// The distance between the two closest starts.
    pub start_spacing: StartSpacing,
    /// One per civilization; the human's comes first.
    pub starts: Vec<Start>,
    /// The tiles.
    pub layers: Layers,
    /// Each river side once, with its direction and flow, in ascending order of side.
    pub reaches: Vec<Reach>,
    /// What the generator could not achieve.
    pub warnings: Vec<Warning>,
}

/// One value per tile for each property.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers {
    /// The ground beneath, or the water itself.
    pub base: Layer<TerrainId>,
    /// The effective terrain.
    pub terrain: Layer<TerrainId>,
    /// The resource, if any.
    pub resource: Layer<Option<ResourceId>>,
    /// Bonus ground.
    pub bonus: Layer<bool>,
    /// Goody huts.
    pub hut: Layer<bool>,
    /// Metres above sea level: at least 1 on generated land, and negative under water.
    pub elevation: Layer<i16>,
    /// The sides that carry a river.
    pub rivers: Layer<Directions>,
}

/// One side's worth of river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    /// The water runs clockwise round this side's tile, which is its right bank.
    pub side: Side,
    /// The rain of all the land that drains through it.
    pub flow: u32,
}

impl Reach {
    /// The flow that one tile of middling moisture gives.
    pub const USUAL_RAIN: u32 = 10;
}

/// Where one civilization begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The tile of its capital.
    pub cell: Cell,
    /// Whose it is.
    pub civ: CivId,
}

/// The distance between the two closest starts, by [`Grid::spacing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartSpacing {
    /// What the size asks for.
    pub wanted: u32,
    /// What the starts have.
    pub achieved: u32,
}

/// Where a game on a world begins to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// The first turn.
    pub turn: u32,
    /// The id of the first unit.
    pub next_unit: u32,
    /// The id of the first city.
    pub next_city: u32,
}

impl Default for Counters {
    fn default() -> Self {
        Self { turn: 1, next_unit: 1, next_city: 1 }
    }
}

impl World {
    /// Whether `cell` is land.
    #[inline]
    pub fn is_land(&self, cell: Cell) -> bool {
        self.rules.land().contains(self.layers.terrain[cell])
    }

    /// Which tiles are land.
    pub fn land(&self) -> Layer<bool> {
        let land = self.rules.land();
        self.layers.terrain.map(|&terrain| land.contains(terrain))
    }

    /// Which tiles land units can cross.
    pub fn passable(&self) -> Layer<bool> {
        let passable = self.rules.passable();
        self.layers.terrain.map(|&terrain| passable.contains(terrain))
    }

    /// Everything about `cell` that decides its yields.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        Tile {
            terrain: self.layers.terrain[cell],
            resource: self.layers.resource[cell],
            bonus: self.layers.bonus[cell],
            river: !self.layers.rivers[cell].is_empty(),
        }
    }

    /// What `cell` gives at the start of a game; see [`Rules::yields`].
    pub fn yields(&self, cell: Cell) -> Yields {
        self.rules.yields(self.tile(cell))
    }

    /// The site of a city on `centre`: the weighted yields of its whole radius.
    pub fn site(&self, centre: Cell) -> u32 {
        self.grid.city_radius(centre).map(|cell| self.rules.worth(self.yields(cell))).sum()
    }

    /// How many tiles of the radius round `centre`, besides itself, give enough food.
    pub fn fed_tiles(&self, centre: Cell) -> u32 {
        let fed = |&cell: &Cell| cell != centre && self.rules.feeds(self.yields(cell));
        self.grid.city_radius(centre).filter(fed).count() as u32
    }

    /// The tiles of the starts, in order.
    pub fn start_cells(&self) -> Vec<Cell> {
        self.starts.iter().map(|start| start.cell).collect()
    }

    /// The passable land that each start reaches first.
    pub fn rooms(&self) -> Rooms {
        Rooms::measure(&self.passable(), &self.start_cells(), |cell| self.grid.neighbours(cell))
    }

    /// The identity of the content. The origin and the warnings are not part of it.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut content = Fingerprinter::new("world", &self.provenance, &self.grid);
        let settings = serde_json::to_vec(&(&self.requested, &self.resolved));
        content
            .bytes(&self.rules.fingerprint().0)
            .bytes(&settings.expect("settings are plain data"));
        content.number(self.streams.len() as u64);
        for (name, stream) in &self.streams {
            content.text(name).bytes(&stream.state());
        }
        let (Counters { turn, next_unit, next_city }, spacing) =
            (self.counters, self.start_spacing);
        let Layers { base, terrain, resource, bonus, hut, elevation, rivers } = &self.layers;
        content
            .each(&[turn, next_unit, next_city], |count| count.to_le_bytes())
            .each(&[spacing.wanted, spacing.achieved], |steps| steps.to_le_bytes())
            .each(&self.starts, |start| start.cell.0.to_le_bytes())
            .each(&self.starts, |start| [start.civ.0])
            .each(base, |base| [base.0])
            .each(terrain, |terrain| [terrain.0])
            .each(resource, |resource| [resource.map_or(u8::MAX, |id| id.0)])
            .each(bonus, |&bonus| [bonus.into()])
            .each(hut, |&hut| [hut.into()])
            .each(elevation, |metres| metres.to_le_bytes())
            .each(rivers, |sides| [sides.0])
            .each(&self.reaches, |reach| reach.side.cell.0.to_le_bytes())
            .each(&self.reaches, |reach| [reach.side.direction as u8])
            .each(&self.reaches, |reach| reach.flow.to_le_bytes())
            .finish()
    }
}
