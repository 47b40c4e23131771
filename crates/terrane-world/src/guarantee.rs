//! The figures of the guarantees: what the generator aims above and `check` measures against.

use terrane_core::{Cell, Corner, Decimal, Grid, Rooms, Shape};

use crate::rules::{Class, ResourceId, TerrainId, Terrains};
use crate::{Balance, Landform, World};

/// The least site fairness of a `fair` world.
pub const SITE_FAIRNESS: Decimal = Decimal::thousandths(920);
/// The least room fairness of a `fair` world.
pub const ROOM_FAIRNESS: Decimal = Decimal::thousandths(850);
/// The fewest river sides per 100 land tiles at normal climate.
pub const RIVER_SIDES: u32 = 4;
/// The sides of a river system that counts as long. Long ones hold half of all sides.
pub const LONG_RIVER: usize = 4;

/// The warning that starts are closer than the size wants.
pub const START_SPACING_REDUCED: &str = "START_SPACING_REDUCED";
/// The warning that a crowded world's sites are less even than [`SITE_FAIRNESS`].
pub const SITE_FAIRNESS_REDUCED: &str = "SITE_FAIRNESS_REDUCED";
/// The warning that a crowded world's rooms are less even than [`ROOM_FAIRNESS`].
pub const ROOM_FAIRNESS_REDUCED: &str = "ROOM_FAIRNESS_REDUCED";
/// The warning that some room of a crowded world lacks a luxury or an early strategic.
pub const ROOM_RESOURCES_MISSING: &str = "ROOM_RESOURCES_MISSING";

/// The least room of any start, in tiles times [`Rooms::TILE`].
pub(crate) fn least_room(land: u32, civs: u8) -> u64 {
    let tile = Rooms::TILE;
    (40 * tile).min((u64::from(land) * tile).div_ceil(3 * u64::from(civs)))
}

/// The least distance between starts: 0.75 × √(land per civilization), unless less is wanted.
pub(crate) fn least_spacing(wanted: u32, land: u32, civs: u8) -> u32 {
    wanted.min((9 * land / (16 * u32::from(civs))).isqrt())
}

/// The distance between the two closest of `starts`, or 0 if there are fewer than two.
pub(crate) fn closest_spacing(grid: &Grid, starts: &[Cell]) -> u32 {
    let from = |(index, &a)| starts[..index].iter().map(move |&b| grid.spacing(a, b));
    starts.iter().enumerate().flat_map(from).min().unwrap_or(0)
}

impl Landform {
    /// Whether landmasses of these sizes, largest first, make this landform.
    pub(crate) fn describes(self, sizes: &[u32]) -> bool {
        let land: u32 = sizes.iter().sum();
        let largest = |count: usize| 100 * sizes.iter().take(count).sum::<u32>();
        let at_least = |percent| sizes.iter().filter(|&&size| 100 * size >= percent * land).count();
        match self {
            Self::Pangaea => sizes.len() == 1,
            Self::Continents => {
                let continents = at_least(10);
                (2..=5).contains(&continents)
                    && largest(continents) >= 80 * land
                    && largest(1) <= 70 * land
            }
            Self::Archipelago => {
                at_least(3) >= 5 && largest(1) <= 35 * land && largest(3) < 70 * land
            }
        }
    }
}

impl World {
    /// Whether fairness is guaranteed: the world is `fair` and no more crowded than its size
    /// recommends.
    pub fn promises_fairness(&self) -> bool {
        let recommended = self.resolved.size_rules(&self.rules).civs;
        self.resolved.balance == Balance::Fair && self.resolved.civs <= recommended
    }

    /// The distance between starts that the world's size asks for.
    pub(crate) fn wanted_spacing(&self) -> u32 {
        self.resolved.size_rules(&self.rules).spacing.into()
    }

    /// The mean elevation of the tiles round `corner`, in twelfths of a metre.
    pub(crate) fn corner_height(&self, corner: Corner) -> i32 {
        let tiles = self.grid.tiles_at(corner);
        let count = tiles.len() as i32;
        12 * tiles.map(|cell| i32::from(self.layers.elevation[cell])).sum::<i32>() / count
    }

    /// Whether some tile at `corner` is water.
    pub(crate) fn touches_water(&self, corner: Corner) -> bool {
        self.grid.tiles_at(corner).any(|cell| !self.is_land(cell))
    }

    /// The resources of which each room holds one: luxuries, and early strategics. A list is
    /// empty if the rules have none that can stand in a room.
    pub(crate) fn room_essentials(&self) -> [Vec<ResourceId>; 2] {
        let rules = &self.rules;
        let fits =
            |&id: &ResourceId| rules.habitat(id).iter().any(|on| rules.passable().contains(on));
        let all = || rules.resources().filter(fits);
        [
            all().filter(|&id| rules.resource(id).class == Class::Luxury).collect(),
            all().filter(|&id| rules.is_early_strategic(id)).collect(),
        ]
    }

    /// For each start, how many tiles of each [essential](World::room_essentials) it alone reaches first.
    pub(crate) fn essentials_held(&self, rooms: &Rooms) -> Vec<[u32; 2]> {
        let essentials = self.room_essentials();
        let mut held = vec![[0_u32; 2]; self.starts.len()];
        for &cell in rooms.reached() {
            if let (Some(id), Some(owner)) = (self.layers.resource[cell], rooms.sole_owner(cell)) {
                for (count, kind) in held[owner].iter_mut().zip(&essentials) {
                    *count += u32::from(kind.contains(&id));
                }
            }
        }
        held
    }

    /// The set of bases that meet at `corner` although the rules' art cannot draw them.
    /// Beyond the rim, the art draws shallows.
    #[inline]
    pub(crate) fn clash_at(&self, corner: Corner) -> Option<Terrains> {
        if self.grid.shape() != Shape::Staggered {
            return None;
        }
        let bases = self.grid.tiles_at(corner).map(|cell| self.layers.base[cell]);
        let beyond = (bases.len() < self.grid.tiles_per_corner()).then(|| self.rules.shallows());
        let met: Terrains = bases.chain(beyond).collect();
        self.rules.never_meet().iter().copied().find(|&set| met.covers(set))
    }

    /// The corners with a [clash](World::clash_at), in a fixed order; some repeat.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = Corner> {
        let (grid, rules) = (&self.grid, &self.rules);
        // Every set that never meets holds a ground other than the fertile one.
        let listed = rules.never_meet().iter().flat_map(|set| set.iter());
        let suspect = |&id: &TerrainId| rules.land().contains(id) && id != rules.fertile();
        let suspects: Terrains =
            listed.filter(suspect).filter(|_| grid.shape() == Shape::Staggered).collect();
        let cells = self.layers.base.cells_where(move |&base| suspects.contains(base));
        cells.flat_map(|cell| grid.corners(cell)).filter(|&corner| self.clash_at(corner).is_some())
    }
}
