//! Moves each home to the best place for a capital nearby, and seats the civilizations.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use terrane_core::{Cell, Rooms, Warning};

use super::homes::Homes;
use super::room;
use crate::guarantee::{START_SPACING_REDUCED, closest_spacing, least_room};
use crate::rules::CivId;
use crate::settings::CIVS;
use crate::{Balance, Start, StartSpacing, World};

/// After the moves, each room is within this many thousandths of the mean, or no further from
/// it than the furthest was.
const ROOM_DRIFT: u64 = 28;
/// Better places tried for one start.
const TRIES: usize = 2;
/// What a river on a capital's own tile adds to its growth: about one well-fed tile.
const RIVER_APPEAL: u32 = 30;
/// What a shore beside a capital adds.
const SHORE_APPEAL: u32 = 20;

/// The tiles of the starts, and their rooms.
///
/// All homes move at once. While that spoils some room, the mover nearest to it falls back to
/// its next best place, and at last to where it was.
pub(super) fn choose(world: &World, homes: Homes) -> (Vec<Cell>, Rooms) {
    let (grid, passable) = (&world.grid, world.passable());
    let measure = |cells: &[Cell]| room::measure(grid, &passable, cells);
    let before = measure(&homes.cells);
    let allowed = allowed_rooms(world, &before);
    let mut places: Vec<Vec<Cell>> =
        (0..homes.cells.len()).map(|home| better_places(world, &homes, &before, home)).collect();
    loop {
        let mut moved = homes.clone();
        for (home, places) in places.iter_mut().enumerate() {
            while places.pop_if(|cell| !moved.keeps_apart(grid, home, *cell, homes.aim)).is_some() {
            }
            moved.cells[home] = places.last().copied().unwrap_or(homes.cells[home]);
        }
        if moved.cells == homes.cells {
            break (moved.cells, before);
        }
        let rooms = measure(&moved.cells);
        let spoiled = (0..places.len()).filter(|&home| !allowed.contains(&rooms.sizes()[home]));
        let blame = |spoiled: usize| {
            let movers = (0..places.len()).filter(|&home| !places[home].is_empty());
            movers.min_by_key(|&home| grid.steps(homes.cells[home], homes.cells[spoiled]))
        };
        let blamed: BTreeSet<usize> = spoiled.filter_map(blame).collect();
        if blamed.is_empty() {
            break (moved.cells, rooms);
        }
        for home in blamed {
            places[home].pop();
        }
    }
}

/// The sizes that rooms may have after the moves, which include all that they had `before`.
fn allowed_rooms(world: &World, before: &Rooms) -> RangeInclusive<u64> {
    let sizes = || before.sizes().iter().copied();
    let mean = sizes().sum::<u64>() / sizes().len() as u64;
    let drift = mean / 1000 * ROOM_DRIFT;
    let least = least_room(world.land_quota(), world.resolved.civs);
    match world.resolved.balance {
        Balance::Fair => {
            sizes().fold(least.max(mean - drift), u64::min)..=sizes().fold(mean + drift, u64::max)
        }
        Balance::Natural => sizes().fold(least, u64::min)..=u64::MAX,
    }
}

/// The places near `home` and in its room where a capital would grow clearly better, best last.
fn better_places(world: &World, homes: &Homes, rooms: &Rooms, home: usize) -> Vec<Cell> {
    let (grid, here) = (&world.grid, homes.cells[home]);
    // A fair start stays near the home that its room was evened round.
    let reach = if world.resolved.balance == Balance::Fair { 2 } else { 5 };
    let can_settle = |cell: Cell| world.rules.start_ground().contains(world.layers.terrain[cell]);
    let to_beat = if can_settle(here) { growth(world, here) * 21 / 20 } else { 0 };
    let places = grid.within(here, reach).filter(|&cell| {
        can_settle(cell)
            && rooms.sole_owner(cell) == Some(home)
            && homes.keeps_apart(grid, home, cell, homes.aim)
    });
    let mut better: Vec<_> =
        places.map(|cell| (growth(world, cell), cell)).filter(|place| place.0 > to_beat).collect();
    better.sort_unstable();
    better[better.len().saturating_sub(TRIES)..].iter().map(|&(_, cell)| cell).collect()
}

/// How well a capital on `centre` would grow under the starting government. Food counts
/// squared, since only a surplus grows a city, and the tiles that it works first count twice.
fn growth(world: &World, centre: Cell) -> u32 {
    let (grid, rules) = (&world.grid, &world.rules);
    let value = |cell| {
        let yields = world.yields(cell);
        2 * rules.food(yields).pow(2) + rules.worth(yields)
    };
    let tiles: u32 = grid.city_radius(centre).chain(grid.neighbours(centre)).map(value).sum();
    let river = !world.layers.rivers[centre].is_empty();
    let shore = grid.side_neighbours(centre).any(|next| !world.is_land(next));
    tiles + RIVER_APPEAL * u32::from(river) + SHORE_APPEAL * u32::from(shore)
}

/// Puts a start on each of `cells`, the human's first.
pub(super) fn seat(world: &mut World, cells: &[Cell]) {
    let human = world.rules.civilization_named(&world.resolved.human).unwrap_or_default();
    let civs = std::iter::once(human).chain((0..=u8::MAX).map(CivId).filter(|&civ| civ != human));
    for (&cell, civ) in cells.iter().zip(civs) {
        clear_ground(world, cell);
        world.starts.push(Start { cell, civ });
    }
    world.record_starts();
}

/// Makes `cell` ground that a start can stand on: its own base if that will do.
pub(super) fn clear_ground(world: &mut World, cell: Cell) {
    let rules = world.rules.clone();
    let can_settle = |terrain| rules.start_ground().contains(terrain);
    for ground in [world.layers.base[cell], rules.fertile()] {
        if !can_settle(world.layers.terrain[cell]) && can_settle(world.beside_river(cell, ground)) {
            world.reshape(cell, ground);
        }
    }
}

impl World {
    /// Brings the number of civilizations, the spacing and its warning into line with the starts.
    pub(crate) fn record_starts(&mut self) {
        let civs = self.starts.len() as u8;
        if civs != self.resolved.civs && CIVS.contains(&civs) {
            (self.resolved.civs, self.requested.civs) = (civs, Some(civs));
        }
        let (wanted, achieved) =
            (self.wanted_spacing(), closest_spacing(&self.grid, &self.start_cells()));
        self.start_spacing = StartSpacing { wanted, achieved };
        self.warnings.retain(|warning| warning.code != START_SPACING_REDUCED);
        if achieved < wanted {
            let message =
                format!("the closest starts are {achieved} apart; this size wants {wanted}");
            self.warnings.insert(0, Warning::new(START_SPACING_REDUCED, message));
        }
    }
}
