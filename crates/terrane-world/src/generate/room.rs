//! Evens out rooms, by moving homes towards roomier neighbours and then by moving coasts.

use terrane_core::{Cell, Decimal, Grid, Layer, Rooms, Stream};

use super::climate::Climate;
use super::homes::Homes;
use super::land::{Land, WATER};
use super::shift::{shifted, sixteenths};
use super::{Setback, coast};
use crate::guarantee::{ROOM_FAIRNESS, closest_spacing, least_room};
use crate::{Balance, World};

/// The fairness at which evening stops.
const GOAL: Decimal = Decimal::thousandths(955);
/// Below this fairness, homes are moved before coasts, which would have to change too much.
const COASTS_FROM: Decimal = Decimal::thousandths(780);
/// Rounds of moving homes and coasts before the result is judged as it is.
const ROUNDS: u32 = 10;
/// Moves of homes tried in one round.
const MOVES: u32 = 5;

/// Evens out the rooms as far as the settings ask. Returns each tile that became land, with
/// the tile that it grew from.
pub(super) fn even_out(
    world: &World,
    land: &mut Land,
    homes: &mut Homes,
    stream: &mut Stream,
) -> Result<Vec<(Cell, Cell)>, Setback> {
    let grid = &world.grid;
    let least = least_room(world.land_quota(), world.resolved.civs);
    let suffice = |rooms: &Rooms| rooms.sizes().iter().all(|&size| size >= least);
    let is_done = |rooms: &Rooms, goal: Decimal| match world.resolved.balance {
        Balance::Fair => rooms.fairness() >= goal,
        Balance::Natural => suffice(rooms),
    };
    if closest_spacing(grid, &homes.cells) < homes.least {
        return Err("the starts were too close together".into());
    }
    let mut rooms = measure(grid, &land.open, &homes.cells);
    let mut grown = Vec::new();
    for round in 0..ROUNDS {
        // Later rounds settle for less, and the last ones give up spacing beyond the guarantee.
        let goal = Decimal::thousandths(GOAL.thousandths - 8 * u64::from(round));
        let spacing = if round < ROUNDS / 2 { homes.aim } else { homes.least };
        for tried in 0..MOVES {
            if is_done(&rooms, if round == 0 { COASTS_FROM } else { goal }) {
                break;
            }
            try_shift(grid, &land.open, homes, &mut rooms, spacing, round + tried > 1, stream);
        }
        if !is_done(&rooms, goal) && coast::trade(grid, land, &rooms, &mut grown) {
            rooms = measure(grid, &land.open, &homes.cells);
        }
        if is_done(&rooms, goal) {
            break;
        }
    }
    if !suffice(&rooms) || world.promises_fairness() && rooms.fairness() < ROOM_FAIRNESS {
        return Err("the rooms could not be evened out".into());
    }
    Ok(grown)
}

/// Evens out the rooms again if the terrain has turned out to bar some land.
pub(super) fn allow_for_barriers(
    world: &mut World,
    land: &mut Land,
    climate: &mut Climate,
    homes: &mut Homes,
    stream: &mut Stream,
) -> Result<(), Setback> {
    if world.rules.passable() == world.rules.land() {
        return Ok(());
    }
    for &home in &homes.cells {
        if !world.rules.passable().contains(world.layers.terrain[home]) {
            world.set_terrain(home, world.rules.fertile());
        }
    }
    land.open = world.passable();
    for (cell, parent) in even_out(world, land, homes, stream)? {
        world.layers.base[cell] = world.layers.base[parent];
        world.layers.terrain[cell] = world.layers.terrain[parent];
        climate[cell] = climate[parent];
    }
    for cell in land.mass.cells_where(|&id| id == WATER) {
        world.set_terrain(cell, world.rules.shallows());
    }
    Ok(())
}

/// Tries one [shift](shifted) of the homes, keeps it if it evens their `rooms`, and says so.
pub(super) fn try_shift(
    grid: &Grid,
    open: &Layer<bool>,
    homes: &mut Homes,
    rooms: &mut Rooms,
    spacing: u32,
    wary: bool,
    stream: &mut Stream,
) -> bool {
    let moved = shifted(grid, open, homes, rooms, spacing, wary, stream);
    let trial = (moved.cells != homes.cells).then(|| measure(grid, open, &moved.cells));
    let Some(trial) = trial.filter(|trial| unevenness(trial) < unevenness(rooms)) else {
        return false;
    };
    (*homes, *rooms) = (moved, trial);
    true
}

pub(super) fn measure(grid: &Grid, open: &Layer<bool>, homes: &[Cell]) -> Rooms {
    Rooms::measure(open, homes, |cell| grid.neighbours(cell))
}

/// The sum of the squared differences from the mean room.
fn unevenness(rooms: &Rooms) -> i64 {
    let sizes = sixteenths(rooms);
    let mean = sizes.iter().sum::<i64>() / sizes.len() as i64;
    sizes.iter().map(|size| (size - mean).pow(2)).sum()
}
