//! Moves each home to the best place for a capital nearby, and seats the civilizations.

use terrane_core::{Cell, Decimal, Rooms, Warning};

use super::homes::Homes;
use crate::guarantee::{START_SPACING_REDUCED, closest_spacing, least_room};
use crate::rules::CivId;
use crate::{Balance, Start, World};

/// A move must leave rooms this fair, or as fair as they were.
const FAIRNESS_KEPT: Decimal = Decimal::thousandths(940);
/// Better places tried for one start; each costs a flood.
const TRIES: usize = 2;
/// What a river on a capital's own tile adds to its growth: about one well-fed tile.
const RIVER_APPEAL: u32 = 30;
/// What a shore beside a capital adds.
const SHORE_APPEAL: u32 = 20;

/// Fills in the starts, and returns their rooms.
pub(super) fn choose(world: &mut World, mut homes: Homes) -> Rooms {
    let (grid, passable) = (&world.grid, world.passable());
    let measure = |cells: &[Cell]| Rooms::measure(&passable, cells, |cell| grid.neighbours(cell));
    let least = least_room(world.land_quota(), world.resolved.civs);
    let is_fair = world.resolved.balance == Balance::Fair;
    // A fair start stays near the home that its room was evened round.
    let reach = if is_fair { 2 } else { 6 };
    let mut rooms = measure(&homes.cells);
    for home in 0..homes.cells.len() {
        let here = homes.cells[home];
        let can_settle =
            |cell: Cell| world.rules.start_ground().contains(world.layers.terrain[cell]);
        let to_beat = if can_settle(here) { growth(world, here) * 21 / 20 } else { 0 };
        let places = grid
            .within(here, reach)
            .filter(|&cell| can_settle(cell) && rooms.sole_owner(cell) == Some(home));
        let mut better: Vec<_> = places
            .map(|cell| (growth(world, cell), cell))
            .filter(|place| place.0 > to_beat)
            .collect();
        better.retain(|&(_, cell)| homes.keeps_apart(grid, home, cell, homes.aim));
        better.sort_unstable();
        for &(_, cell) in better.iter().rev().take(TRIES) {
            homes.cells[home] = cell;
            let trial = measure(&homes.cells);
            let stays_fair = !is_fair || trial.fairness() >= rooms.fairness().min(FAIRNESS_KEPT);
            if stays_fair && trial.sizes().iter().all(|&size| size >= least) {
                rooms = trial;
                break;
            }
            homes.cells[home] = here;
        }
    }
    seat(world, &homes.cells);
    rooms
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

/// Clears the ground of each start and gives it a civilization, the human's first.
fn seat(world: &mut World, cells: &[Cell]) {
    let rules = world.rules.clone();
    let human = rules.civilization_named(&world.resolved.human).unwrap_or_default();
    let civs = std::iter::once(human).chain((0..=u8::MAX).map(CivId).filter(|&civ| civ != human));
    for (&cell, civ) in cells.iter().zip(civs) {
        for ground in [world.layers.base[cell], rules.fertile()] {
            let can_settle = |terrain| rules.start_ground().contains(terrain);
            if !can_settle(world.layers.terrain[cell])
                && can_settle(world.beside_river(cell, ground))
            {
                world.reshape(cell, ground);
            }
        }
        world.starts.push(Start { cell, civ });
    }
    let (wanted, achieved) = (world.start_spacing.wanted, closest_spacing(&world.grid, cells));
    world.start_spacing.achieved = achieved;
    if achieved < wanted {
        let message = format!("the closest starts are {achieved} apart; this size wants {wanted}");
        world.warnings.push(Warning::new(START_SPACING_REDUCED, message));
    }
}
