//! A map under repair: what may be changed, and changes that keep its symmetry.

use terrane_core::{Cell, Layer, Point};

use crate::area::Area;
use crate::{BattleMap, Deposit, Fluid, MAX_HEIGHT, Orbits, Surface, beds};

/// What has been set aside, from the weakest claim to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    Free,
    /// Kept clear of deposits: the ring round a base.
    Clear,
    /// Kept clear, and already graded once: a pass.
    Route,
    /// Kept clear and at its height.
    Base,
    /// Never changed: beds, the basin, the source and a territory's border.
    Fixed,
}

/// A map, with the cells that repairs must respect.
#[derive(Clone)]
pub(crate) struct Works {
    pub map: BattleMap,
    pub orbits: Orbits,
    pub claims: Layer<Claim>,
    /// Nothing is dug below this level, which keeps the basin the lowest ground.
    lowest: u8,
}

impl Works {
    /// The rows and columns at the edge of an atlas territory that repairs leave alone: the
    /// border that it shares, and the next, which sets the slope across it.
    pub const BORDER: i32 = 2;

    pub fn new(map: BattleMap) -> Self {
        let grid = &map.grid;
        let mut claims = Layer::filled(grid, Claim::Free);
        if map.territory.is_some() {
            claims.fill(Claim::Fixed);
            Area::inside(grid, Self::BORDER)
                .rows()
                .for_each(|row| (*claims)[row].fill(Claim::Free));
        }
        let basin = || map.basin.iter().filter_map(|&at| grid.cell(at));
        let channels = map.beds.iter().flat_map(|bed| beds::channel(&map, bed));
        let source = map.source.and_then(|source| grid.cell(source.at()));
        channels.chain(basin()).chain(source).for_each(|cell| claims[cell] = Claim::Fixed);
        let lowest = basin().map(|cell| map.layers.height[cell] + 2).min().unwrap_or(0);
        Self { orbits: map.orbits(), map, claims, lowest }
    }

    /// Sets `cell` and its copies aside, unless they are more firmly so already.
    pub fn claim(&mut self, cell: Cell, claim: Claim) {
        self.orbits.cells(cell).for_each(|cell| self.claims[cell] = self.claims[cell].max(claim));
    }

    /// Claims the base of the start at `at`, and a clear ring round it.
    pub fn claim_base(&mut self, at: Point, radius: u32) {
        for (radius, claim) in [(radius + 1, Claim::Clear), (radius, Claim::Base)] {
            Area::round(&self.map.grid, at, radius)
                .cells()
                .for_each(|cell| self.claim(cell, claim));
        }
    }

    /// The least and greatest levels to which `cell` may be moved without opening a bank.
    pub fn bounds(&self, cell: Cell) -> (u8, u8) {
        let (layers, level) = (&self.map.layers, self.map.layers.height[cell]);
        if self.claims[cell] >= Claim::Base {
            return (level, level);
        }
        let brim = |next: Cell| match layers.depth[next] {
            0 if self.claims[next] == Claim::Fixed && !self.map.beds.is_empty() => {
                layers.height[next] + 1
            }
            0 => 0,
            depth => layers.height[next] + depth,
        };
        let brims = self.map.grid.neighbours(cell).map(brim);
        (brims.fold(self.lowest, u8::max).min(level), MAX_HEIGHT)
    }

    /// The least level at which `cell` is out of its fluid far enough to be walked on.
    pub fn ford_level(&self, cell: Cell) -> u8 {
        let layers = &self.map.layers;
        let wading = match layers.fluid[cell] {
            Fluid::None => return 0,
            Fluid::Water => self.map.rules.movement().wading_depth,
            Fluid::Lava => 0,
        };
        (layers.height[cell] + layers.depth[cell]).saturating_sub(wading).min(MAX_HEIGHT)
    }

    /// Moves the ground of `cell` and its copies. Fluid keeps its surface level.
    pub fn set_level(&mut self, cell: Cell, level: u8) {
        let layers = &mut self.map.layers;
        if layers.height[cell] == level || self.claims[cell] == Claim::Fixed {
            return;
        }
        let (fluid, brim) = (layers.fluid[cell], layers.height[cell] + layers.depth[cell]);
        let earthwork = layers.height[cell].abs_diff(level) > 1;
        let surface = match layers.surface[cell] {
            Surface::Rock | Surface::Snow if earthwork => Surface::Gravel,
            Surface::Grass | Surface::Moss | Surface::Steppe | Surface::Heath if earthwork => {
                Surface::Dirt
            }
            other => other,
        };
        for cell in self.orbits.cells(cell) {
            layers.set_height(cell, level);
            layers.set_fluid(cell, fluid, brim.saturating_sub(level));
            layers.surface[cell] = surface;
        }
    }

    /// Puts a deposit on `cell` and its copies, or takes it away.
    pub fn set_deposit(&mut self, cell: Cell, deposit: Deposit, amount: u16) {
        if self.claims[cell] != Claim::Fixed {
            self.orbits
                .cells(cell)
                .for_each(|cell| self.map.layers.set_deposit(cell, deposit, amount));
        }
    }

    /// Whether a deposit may be put on `cell`: it is unclaimed, dry, empty and by no cliff.
    pub fn is_plantable(&self, cell: Cell) -> bool {
        self.claims[cell] == Claim::Free && self.is_open(cell)
    }

    /// Whether `cell` is dry and empty, and no side of it is barred by the slope.
    pub fn is_open(&self, cell: Cell) -> bool {
        let (layers, movement) = (&self.map.layers, self.map.rules.movement());
        let climbs = |next: Cell| movement.climbs(layers.height[cell], layers.height[next]);
        layers.is_clear(cell) && self.map.grid.side_neighbours(cell).all(climbs)
    }
}
