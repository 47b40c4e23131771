//! Joins the starts by passes wide enough for a formation.

use terrane_core::{BucketQueue, Cell, Layer, Point};

use super::{Claim, Works};
use crate::area::Area;
use crate::walk::Formation;
use crate::{Deposit, Moves};

// What a pass costs, in steps of detour that a player would accept instead.
/// For each level that is cut or filled.
const LEVEL_COST: u32 = 3;
/// For each deposit that is cleared.
const DEPOSIT_COST: u32 = 2;
/// For each obstacle that an earlier pass failed to remove, so that the next goes elsewhere.
const RETRY_COST: u32 = 60;

impl Works {
    /// Carves passes until a formation, at least two wide, can walk between all the starts.
    pub fn join_starts(&mut self) {
        let side = self.map.rules.tier(&self.map.grid).formation_width.max(2);
        let starts = self.map.start_points();
        for _ in 0..2 * starts.len() {
            let formation = Formation::new(&Moves::new(&self.map), side);
            let groups: Vec<Option<u32>> = starts.iter().map(|&at| formation.group(at)).collect();
            let company =
                |&index: &usize| groups.iter().filter(|&&group| group == groups[index]).count();
            let loneliest =
                (0..starts.len()).min_by_key(company).filter(|index| company(index) < starts.len());
            let path = loneliest.and_then(|index| {
                let goals: Vec<u32> = groups
                    .iter()
                    .flatten()
                    .copied()
                    .filter(|&group| Some(group) != groups[index])
                    .collect();
                self.cheapest_pass(&formation, side, formation.place(starts[index]), &goals)
            });
            let Some(path) = path else { return };
            let grid = self.map.grid.clone();
            let cells = || {
                path.iter().flat_map(|&place| Area::square(&grid, grid.point(place), side).cells())
            };
            self.grade(cells());
            cells().for_each(|cell| self.claim(cell, Claim::Route));
        }
    }

    /// The places on the way from `from` to any of the groups `goals` that takes the least
    /// work, which crosses a cliff where it is lowest.
    fn cheapest_pass(
        &self,
        formation: &Formation,
        side: u32,
        from: Point,
        goals: &[u32],
    ) -> Option<Vec<Cell>> {
        let grid = &self.map.grid;
        // A start that could not be moved off the edge has no whole square to set out from.
        grid.cell(Point::new(from.x + side as i32 - 1, from.y + side as i32 - 1))?;
        let first = grid.cell(from)?;
        let mut came_from = Layer::filled(grid, None);
        let mut queue = BucketQueue::default();
        came_from[first] = Some(first);
        queue.push(0, first);
        while let Some((cost, place)) = queue.pop() {
            let previous = came_from[place]?;
            let arrives = formation.fits(place) && !formation.fits(previous);
            if arrives && goals.contains(&formation.group_of_place(grid.point(place))?) {
                let back = |&place: &Cell| came_from[place].filter(|_| place != first);
                let mut path: Vec<Cell> = std::iter::successors(Some(place), back).collect();
                path.extend(self.run_out(formation, place, previous));
                return Some(path);
            }
            for next in grid.side_neighbours(place) {
                if came_from[next].is_none() {
                    came_from[next] = Some(place);
                    let work = if formation.fits(next) { Some(0) } else { self.work(next, side) };
                    work.into_iter().for_each(|work| queue.push(cost + 1 + work, next));
                }
            }
        }
        None
    }

    /// The open places straight on from the end of a pass, over which its ramp can run out.
    fn run_out(&self, formation: &Formation, end: Cell, previous: Cell) -> Vec<Cell> {
        const LENGTH: usize = 12;
        let (stride, cells) = (end.0.wrapping_sub(previous.0), self.map.grid.len());
        let onwards =
            std::iter::successors(Some(end), |place| Some(Cell(place.0.wrapping_add(stride))));
        onwards
            .take_while(|&place| place.index() < cells && formation.fits(place))
            .take(LENGTH)
            .collect()
    }

    /// The cost of making a formation fit at `place`, if that can be done.
    fn work(&self, place: Cell, side: u32) -> Option<u32> {
        let (grid, layers, movement) =
            (&self.map.grid, &self.map.layers, self.map.rules.movement());
        let corner = grid.point(place);
        let last = Point::new(corner.x + side as i32 - 1, corner.y + side as i32 - 1);
        grid.cell(last)?;
        let mut total = 0;
        for (cell, at) in Area::square(grid, corner, side).places() {
            let claim = self.claims[cell];
            let mut levels = u32::from(self.ford_level(cell).saturating_sub(layers.height[cell]));
            let east = (at.x < last.x).then_some(Cell(cell.0 + 1));
            let south = (at.y < last.y).then_some(Cell(cell.0 + grid.width()));
            for next in east.into_iter().chain(south) {
                let excess = layers.height[cell]
                    .abs_diff(layers.height[next])
                    .saturating_sub(movement.max_step);
                if excess > 0 && claim.min(self.claims[next]) >= Claim::Base {
                    return None;
                }
                levels += u32::from(excess);
            }
            if claim == Claim::Fixed && !layers.walkable(cell, movement) {
                return None;
            }
            total += levels * if claim == Claim::Route { RETRY_COST } else { LEVEL_COST };
            total += DEPOSIT_COST * u32::from(layers.deposit[cell] != Deposit::NONE);
        }
        Some(total)
    }
}
