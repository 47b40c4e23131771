//! What lies within a short walk of a start.

use terrane_core::{Cell, Layer, Point};

use super::Moves;
use crate::area::Area;
use crate::{BattleMap, Deposit};

/// The walking distances round one point, exact up to a limit.
pub(crate) struct Surroundings {
    area: Area,
    limit: u32,
    steps: Layer<u32>,
}

impl Surroundings {
    pub fn new(map: &BattleMap, centre: Point, limit: u32) -> Self {
        let area = Area::round(&map.grid, centre, limit);
        let moves = Moves::within(&map.layers, map.rules.movement(), &area);
        Self { steps: moves.distances(area.local(centre)), area, limit }
    }

    /// The steps to `at`, if they are within the limit.
    pub fn steps(&self, at: Point) -> Option<u32> {
        let steps = self.area.contains(at).then(|| self.steps[self.area.local(at)]);
        steps.filter(|&steps| steps <= self.limit)
    }

    /// Each cell within the limit, with its coordinates and steps.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, Point, u32)> {
        let all = self.area.places().zip(self.steps.iter());
        all.map(|((cell, at), &steps)| (cell, at, steps)).filter(|place| place.2 <= self.limit)
    }

    /// The cells of `deposit` within the limit, each with the least n that it is within: one
    /// more than the steps to a side neighbour from which it can be worked.
    pub fn deposits(&self, map: &BattleMap, deposit: Deposit) -> Vec<(Cell, u32)> {
        let (height, movement) = (&map.layers.height, map.rules.movement());
        let within = |cell: Cell| {
            let sides = map.grid.side_neighbours(cell);
            let level = sides.filter(|&side| movement.climbs(height[side], height[cell]));
            let steps = level.filter_map(|side| self.steps(map.grid.point(side))).min()?;
            (steps < self.limit).then_some((cell, steps + 1))
        };
        let held = self.area.cells().filter(|&cell| map.layers.deposit[cell] == deposit);
        held.filter_map(within).collect()
    }
}
