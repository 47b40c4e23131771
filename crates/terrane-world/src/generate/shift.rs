//! Moves homes so that their rooms become more alike.
//!
//! A home that moves towards a border pushes that border on by half as much. That makes the
//! rooms roughly linear in the moves, and the moves are solved for without flooding again.

use terrane_core::{Cell, Grid, Layer, Position, Rooms, Stream};

use super::homes::Homes;

/// Passes of coordinate descent over all homes.
const PASSES: usize = 8;
/// Moving by v gains v × facing / this, in sixteenths of a tile. Both v and each tile's part
/// of a facing are in 256ths, a border moves by half, and it is counted from both sides.
const GAIN_DIVISOR: i128 = 256 * 256 * 2 * 2 / 16;

/// The homes after each has moved as its borders pull it: towards larger rooms and away from
/// smaller ones. A `wary` move shifts only some of them, and by chance amounts.
pub(super) fn shifted(
    grid: &Grid,
    open: &Layer<bool>,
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
            let steps = grid.neighbours(here).filter(|&next| open[next]);
            let closer = steps.filter(|&next| rest(next).length_squared() < way.length_squared());
            let allowed = closer.filter(|&next| moved.keeps_apart(grid, home, next, spacing));
            let Some(next) = allowed.min_by_key(|&next| rest(next).length_squared()) else { break };
            (way, moved.cells[home]) = (rest(next), next);
        }
    }
    moved
}

/// Each room's size in sixteenths of a tile.
pub(super) fn sixteenths(rooms: &Rooms) -> Vec<i64> {
    rooms.sizes().iter().map(|&size| (size / (Rooms::TILE / 16)) as i64).collect()
}

/// How far each home should move: least squares on the rooms, with a small cost on moving.
fn pulls(grid: &Grid, homes: &Homes, rooms: &Rooms) -> Vec<Position> {
    let mut sizes = sixteenths(rooms);
    let facings = facings(grid, homes, rooms);
    // The model holds for about a third of a room's width.
    let width = (sizes.iter().sum::<i64>() / 16 / sizes.len() as i64).isqrt();
    let limit = i128::from(width * i64::from(Position::TILE) / 3);
    let mut moves = vec![[0_i128; 2]; sizes.len()];
    for home in (0..PASSES).flat_map(|_| 0..facings.len()) {
        let length: i64 = facings[home].iter().flat_map(|(_, facing)| facing.map(i64::abs)).sum();
        let inertia = i128::from(length).pow(2) / 48 + 1;
        for axis in 0..2 {
            let borders =
                || facings[home].iter().map(|&(other, facing)| (other, i128::from(facing[axis])));
            let own: i128 = borders().map(|(_, facing)| facing).sum();
            let stiffness = own.pow(2) + borders().map(|(_, facing)| facing.pow(2)).sum::<i128>();
            let pressure: i128 = borders()
                .map(|(other, facing)| facing * i128::from(sizes[other] - sizes[home]))
                .sum();
            let so_far = moves[home][axis];
            let best = (pressure * GAIN_DIVISOR + stiffness * so_far) / (stiffness + inertia);
            moves[home][axis] = best.clamp(-limit, limit);
            for (other, facing) in borders() {
                let gain = ((moves[home][axis] - so_far) * facing / GAIN_DIVISOR) as i64;
                sizes[home] += gain;
                sizes[other] -= gain;
            }
        }
    }
    moves.iter().map(|&[x, y]| Position { x: x as i32, y: y as i32 }).collect()
}

/// For each home and each room that it borders, the sum of the directions from the home to
/// the tiles of that border.
fn facings(grid: &Grid, homes: &Homes, rooms: &Rooms) -> Vec<Vec<(usize, [i64; 2])>> {
    let places: Vec<Position> = homes.cells.iter().map(|&cell| grid.position(cell)).collect();
    let mut sums = vec![vec![[0; 2]; places.len()]; places.len()];
    for &cell in rooms.reached() {
        let owners = rooms.owner_bits(cell);
        let others = grid.side_neighbours(cell).fold(0, |bits, next| bits | rooms.owner_bits(next))
            & !owners;
        let Some(rival) = others.checked_ilog2().map(|rival| rival as usize) else { continue };
        let (owner, at) = (owners.trailing_zeros() as usize, grid.position(cell));

        for (home, other) in [(owner, rival), (rival, owner)] {
            let way = grid.offset(places[home], at);
            let (x, y) = (i64::from(way.x), i64::from(way.y));
            // Within a tenth of the true length.
            let length = (x.abs().max(y.abs()) + x.abs().min(y.abs()) * 2 / 5).max(1);
            sums[home][other][0] += 256 * x / length;
            sums[home][other][1] += 256 * y / length;
        }
    }
    let bordering = |sums: Vec<[i64; 2]>| {
        sums.into_iter().enumerate().filter(|(_, sum)| *sum != [0; 2]).collect()
    };
    sums.into_iter().map(bordering).collect()
}
