//! Homes: where the starts will roughly be, fixed before there is any terrain.

use terrane_core::{Cell, Grid, Layer, Position, Stream};

use super::partition::{Partition, spread_indices};
use crate::World;
use crate::guarantee::least_spacing;

/// The homes of all civilizations, and how far apart they should stay.
#[derive(Clone)]
pub(super) struct Homes {
    pub cells: Vec<Cell>,
    /// The spacing worth trying for: what is wanted, or what the land allows.
    pub aim: u32,
    /// The spacing that is guaranteed.
    pub least: u32,
}

/// Puts one home in the middle of each equal part of each homeland, then spreads them out over
/// the `open` tiles. `place` lays a homeland's tiles on a plane without cutting it at a seam.
pub(super) fn place(
    world: &World,
    homelands: &[(Vec<Cell>, u32)],
    place: impl Fn(Cell) -> Position,
    open: &Layer<bool>,
    stream: &mut Stream,
) -> Homes {
    const SAMPLES_PER_HOME: usize = 48;
    let mut cells = Vec::new();
    for (tiles, civs) in homelands.iter().filter(|(_, civs)| *civs > 0) {
        let indices = spread_indices(tiles.len(), SAMPLES_PER_HOME * *civs as usize, stream);
        let mut samples: Vec<_> =
            indices.map(|index| (tiles[index], place(tiles[index]))).collect();
        cells.extend(Partition::new(&mut samples, &vec![1; *civs as usize], 10, stream).centres());
    }
    stream.shuffle(&mut cells);
    let mut homes = Homes::new(world, cells);
    homes.spread(&world.grid, open);
    homes
}

impl Homes {
    pub fn new(world: &World, cells: Vec<Cell>) -> Self {
        let (wanted, quota, civs) =
            (world.wanted_spacing(), world.land_quota(), world.resolved.civs);
        let least = least_spacing(wanted, quota, civs);
        let aim = wanted.min((quota * 4 / 5 / u32::from(civs)).isqrt()).max(least);
        Self { cells, aim, least }
    }

    /// The distance from `cell` to the nearest home other than number `home`.
    fn clearance(&self, grid: &Grid, home: usize, cell: Cell) -> u32 {
        let others = self.cells.iter().enumerate().filter(|&(other, _)| other != home);
        others.map(|(_, &other)| grid.spacing(cell, other)).min().unwrap_or(u32::MAX)
    }

    /// Whether moving `home` to `cell` keeps it `spacing` from the others, or no closer to
    /// them than it is.
    pub fn keeps_apart(&self, grid: &Grid, home: usize, cell: Cell, spacing: u32) -> bool {
        let clearance = self.clearance(grid, home, cell);
        clearance >= spacing || clearance >= self.clearance(grid, home, self.cells[home])
    }

    /// Walks homes away from each other until they are `aim` apart or can go no further.
    pub fn spread(&mut self, grid: &Grid, open: &Layer<bool>) {
        for _ in 0..self.aim {
            let mut moved = false;
            for home in 0..self.cells.len() {
                let here = self.cells[home];
                let others = self.cells.iter().enumerate().filter(|&(other, _)| other != home);
                let near = others
                    .map(|(_, &other)| other)
                    .filter(|&other| grid.spacing(here, other) <= self.aim + 1);
                let near: Vec<Cell> = near.collect();
                let crowding = |cell: Cell| -> u32 {
                    near.iter()
                        .map(|&other| self.aim.saturating_sub(grid.spacing(cell, other)).pow(2))
                        .sum()
                };
                let now = crowding(here);
                if now == 0 {
                    continue;
                }
                let steps = grid.neighbours(here).filter(|&next| open[next]);
                if let Some((_, next)) =
                    steps.map(|next| (crowding(next), next)).min().filter(|best| best.0 < now)
                {
                    (self.cells[home], moved) = (next, true);
                }
            }
            if !moved {
                break;
            }
        }
    }
}
