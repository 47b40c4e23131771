//! Grows one landmass tile by tile, always onto the highest water along its shore.

use terrane_core::{BucketQueue, Cell, Grid};

use super::land::{Land, MassId, WATER};

/// Lifts this close share a queue key.
const LIFT_STEP: u32 = 4;

/// One landmass as it grows.
pub(super) struct Growth {
    pub id: MassId,
    /// The lift that has key 0 in `shore`.
    top: i32,
    shore: BucketQueue<Cell>,
    pub cells: Vec<Cell>,
}

impl Growth {
    pub fn new(id: MassId, first: Cell, top: i32) -> Self {
        let mut shore = BucketQueue::default();
        shore.push(0, first);
        Self { id, top, shore, cells: Vec::new() }
    }

    /// Claims up to `quota` more tiles, and says how many. `lift` is `None` out of bounds.
    pub fn claim(
        &mut self,
        grid: &Grid,
        land: &mut Land,
        quota: u32,
        lift: impl Fn(&Land, Cell) -> Option<i32>,
    ) -> u32 {
        let mut claimed = 0;
        while claimed < quota {
            let Some((_, cell)) = self.shore.pop() else { break };
            if !land.can_join(grid, cell, self.id) {
                continue;
            }
            (land.mass[cell], land.open[cell]) = (self.id, true);
            self.cells.push(cell);
            claimed += 1;
            for next in grid.side_neighbours(cell).filter(|&next| land.mass[next] == WATER) {
                if let Some(lift) = lift(land, next) {
                    let depth = self.top - lift - land.support(grid, next);
                    self.shore.push(depth.max(0) as u32 / LIFT_STEP, next);
                }
            }
        }
        claimed
    }
}
