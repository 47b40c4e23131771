//! Moves coast from large rooms to small ones, tile for tile, so the water share holds.
//!
//! The lowest shore sinks and the highest water rises, by the lift that grew the land: each
//! coast ends where it would have been with a slightly different sea level.

use terrane_core::{BucketQueue, Cell, Grid, Rooms};

use super::land::{Land, WATER};

/// Keeps queue keys positive: no lift with its support is further from 0 than this.
const LIFT_BOUND: i32 = 16_000;
/// Lifts this close share a queue key.
const LIFT_STEP: u32 = 16;
/// Land closer to a home than this many steps never sinks.
const KEPT_STEPS: u32 = 2;

/// Trades tiles until the rooms that have a coast are even, and says whether any moved.
/// Each new tile is added to `grown`, with the tile that it grew from.
pub(super) fn trade(
    grid: &Grid,
    land: &mut Land,
    rooms: &Rooms,
    grown: &mut Vec<(Cell, Cell)>,
) -> bool {
    let mut shores: Vec<Shore> = rooms.sizes().iter().map(|&size| Shore::new(size)).collect();
    let mean = rooms.sizes().iter().sum::<u64>() / shores.len() as u64;
    for &cell in rooms.reached() {
        if let Some(owner) = rooms.sole_owner(cell)
            && grid.side_neighbours(cell).any(|next| land.mass[next] == WATER)
        {
            shores[owner].offer_to_sink(grid, land, rooms, cell);
            shores[owner].offer_to_raise(grid, land, cell);
        }
    }

    let before = grown.len();
    // Rooms within a hundredth of each other are even enough.
    let close = (mean / 100).max(3 * Rooms::TILE / 2);
    loop {
        let numbers = || 0..shores.len();
        let giver =
            numbers().filter(|&room| shores[room].can_give).max_by_key(|&room| shores[room].size);
        let taker =
            numbers().filter(|&room| shores[room].can_take).min_by_key(|&room| shores[room].size);
        let (Some(giver), Some(taker)) = (giver, taker) else { break };
        if shores[giver].size < shores[taker].size + close {
            break;
        }
        let Some(sunk) = shores[giver].next_to_sink(grid, land) else { continue };
        let id = std::mem::replace(&mut land.mass[sunk], WATER);
        let Some((raised, parent)) = shores[taker].next_to_raise(grid, land, rooms, taker) else {
            land.mass[sunk] = id;
            continue;
        };
        (land.open[sunk], land.open[raised], land.mass[raised]) = (false, true, land.mass[parent]);
        grown.push((raised, parent));
        shores[giver].size -= Rooms::TILE;
        shores[taker].size += Rooms::TILE;
        shores[taker].offer_to_raise(grid, land, raised);
        for next in grid.neighbours(sunk).filter(|&next| rooms.sole_owner(next) == Some(giver)) {
            shores[giver].offer_to_sink(grid, land, rooms, next);
        }
    }
    grown.len() > before
}

/// One room's coast.
struct Shore {
    size: u64,
    sinking: BucketQueue<Cell>,
    /// Water, with the land that it would join.
    rising: BucketQueue<(Cell, Cell)>,
    can_give: bool,
    can_take: bool,
}

impl Shore {
    fn new(size: u64) -> Self {
        Self {
            size,
            sinking: Default::default(),
            rising: Default::default(),
            can_give: true,
            can_take: true,
        }
    }

    fn offer_to_sink(&mut self, grid: &Grid, land: &Land, rooms: &Rooms, cell: Cell) {
        if rooms.steps(cell).is_some_and(|steps| steps >= KEPT_STEPS) {
            self.sinking.push(key(land.lift[cell] + land.support(grid, cell)), cell);
        }
    }

    fn offer_to_raise(&mut self, grid: &Grid, land: &Land, parent: Cell) {
        for cell in grid.side_neighbours(parent).filter(|&cell| land.mass[cell] == WATER) {
            self.rising.push(key(-land.lift[cell] - land.support(grid, cell)), (cell, parent));
        }
    }

    fn next_to_sink(&mut self, grid: &Grid, land: &Land) -> Option<Cell> {
        let on_shore = |cell| grid.side_neighbours(cell).any(|next| land.mass[next] == WATER);
        let mut offered = std::iter::from_fn(|| self.sinking.pop()).map(|(_, cell)| cell);
        let found =
            offered.find(|&cell| land.open[cell] && on_shore(cell) && is_simple(grid, land, cell));
        self.can_give = found.is_some();
        found
    }

    fn next_to_raise(
        &mut self,
        grid: &Grid,
        land: &Land,
        rooms: &Rooms,
        room: usize,
    ) -> Option<(Cell, Cell)> {
        // Water beside another room might fall to that one instead.
        let is_ours = |cell| {
            grid.neighbours(cell).flat_map(|next| rooms.owners(next)).all(|owner| owner == room)
        };
        let mut offered = std::iter::from_fn(|| self.rising.pop()).map(|(_, pair)| pair);
        let found = offered.find(|&(cell, parent)| {
            land.open[parent]
                && land.can_join(grid, cell, land.mass[parent])
                && is_simple(grid, land, cell)
                && is_ours(cell)
        });
        self.can_take = found.is_some();
        found
    }
}

fn key(lift: i32) -> u32 {
    (lift + LIFT_BOUND).max(0) as u32 / LIFT_STEP
}

/// Whether the land round `cell` is one unbroken arc, so that sinking or raising `cell`
/// neither parts land nor shuts in water.
fn is_simple(grid: &Grid, land: &Land, cell: Cell) -> bool {
    let is_land =
        |&direction| grid.neighbour(cell, direction).is_some_and(|next| land.mass[next] != WATER);
    let ring = grid.shape().steps().iter().map(is_land);
    ring.clone().zip(ring.cycle().skip(1)).filter(|(this, next)| this != next).count() == 2
}
