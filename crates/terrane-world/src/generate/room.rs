//! Evens out rooms, by moving homes towards roomier neighbours and then by moving coasts.

use terrane_core::{Cell, Decimal, Grid, Position, Rooms, Stream};

use super::climate::Climate;
use super::homes::Homes;
use super::land::{Land, WATER};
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
    let mut rooms = measure(grid, land, &homes.cells);
    let mut grown = Vec::new();
    for round in 0..ROUNDS {
        // Later rounds settle for less, and the last ones give up spacing beyond the guarantee.
        let goal = Decimal::thousandths(GOAL.thousandths - 8 * u64::from(round));
        let spacing = if round < ROUNDS / 2 { homes.aim } else { homes.least };
        for tried in 0..MOVES {
            if is_done(&rooms, if round == 0 { COASTS_FROM } else { goal }) {
                break;
            }
            let moved = shifted(grid, land, homes, &rooms, spacing, round + tried > 1, stream);
            if moved.cells != homes.cells {
                let trial = measure(grid, land, &moved.cells);
                if unevenness(&trial) < unevenness(&rooms) {
                    (*homes, rooms) = (moved, trial);
                }
            }
        }
        if !is_done(&rooms, goal) && coast::trade(grid, land, &rooms, &mut grown) {
            rooms = measure(grid, land, &homes.cells);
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

fn measure(grid: &Grid, land: &Land, homes: &[Cell]) -> Rooms {
    Rooms::measure(&land.open, homes, |cell| grid.neighbours(cell))
}

/// Each room's size in sixteenths of a tile.
fn sixteenths(rooms: &Rooms) -> Vec<i64> {
    rooms.sizes().iter().map(|&size| (size / (Rooms::TILE / 16)) as i64).collect()
}

/// The sum of the squared differences from the mean room.
fn unevenness(rooms: &Rooms) -> i64 {
    let sizes = sixteenths(rooms);
    let mean = sizes.iter().sum::<i64>() / sizes.len() as i64;
    sizes.iter().map(|size| (size - mean).pow(2)).sum()
}

/// The homes after each has moved as its borders pull it: towards larger rooms and away from
/// smaller ones. A `wary` move shifts only some of them, and by chance amounts.
fn shifted(
    grid: &Grid,
    land: &Land,
    homes: &Homes,
    rooms: &Rooms,
    spacing: u32,
    wary: bool,
    stream: &mut Stream,
) -> Homes {
    let mut moved = homes.clone();
    for (home, pull) in pulls(grid, homes, rooms).into_iter().enumerate() {
        let percent = if wary { stream.between(-100..=200).max(0) } else { 100 };
        if percent == 0 {
            continue;
        }
        // Chance decides what becomes of a pull of less than a tile.
        let mut reach = |pull: i32| {
            (i64::from(pull) * i64::from(percent) / 100) as i32 + stream.between(-110..=110)
        };
        let mut way = Position { x: reach(pull.x), y: reach(pull.y) };
        loop {
            let here = moved.cells[home];
            let rest = |next: Cell| {
                let step = grid.offset(grid.position(here), grid.position(next));
                Position { x: way.x - step.x, y: way.y - step.y }
            };
            let steps = grid.neighbours(here).filter(|&next| land.open[next]);
            let closer = steps.filter(|&next| rest(next).length_squared() < way.length_squared());
            let allowed = closer.filter(|&next| moved.keeps_apart(grid, home, next, spacing));
            let Some(next) = allowed.min_by_key(|&next| rest(next).length_squared()) else { break };
            (way, moved.cells[home]) = (rest(next), next);
        }
    }
    moved
}

/// How far each home should move. Two rooms that differ by d tiles and share a border of
/// length b are evened when both homes move d / 2b towards the larger.
fn pulls(grid: &Grid, homes: &Homes, rooms: &Rooms) -> Vec<Position> {
    #[derive(Clone, Copy, Default)]
    struct Pull {
        x: i64,
        y: i64,
        border: i64,
    }
    let sizes = sixteenths(rooms);
    let mut pulls = vec![Pull::default(); sizes.len()];
    for &cell in rooms.reached() {
        let owners = rooms.owners(cell);
        let rival = grid
            .side_neighbours(cell)
            .flat_map(|next| rooms.owners(next).last())
            .find(|&rival| Some(rival) != rooms.owners(cell).next());
        let (Some(rival), Some(owner)) = (rival, { owners }.next()) else { continue };
        for (home, other) in [(owner, rival), (rival, owner)] {
            let way = grid.offset(grid.position(homes.cells[home]), grid.position(cell));
            let (length, surplus) =
                (way.length_squared().isqrt().max(1), sizes[other] - sizes[home]);
            pulls[home].x += surplus * i64::from(way.x * 16) / length;
            pulls[home].y += surplus * i64::from(way.y * 16) / length;
            pulls[home].border += 1;
        }
    }
    let limit = i64::from(Position::TILE)
        * (sizes.iter().sum::<i64>() / 16 / sizes.len() as i64).isqrt()
        / 3;
    // Both sides of a border were counted, so `border` is twice its length.
    let scaled =
        |sum: i64, border: i64| (2 * sum / border.pow(2).max(1)).clamp(-limit, limit) as i32;
    pulls
        .iter()
        .map(|pull| Position { x: scaled(pull.x, pull.border), y: scaled(pull.y, pull.border) })
        .collect()
}
