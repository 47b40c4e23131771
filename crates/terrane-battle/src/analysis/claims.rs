//! Who gets where first, and by how much.

use std::collections::BTreeMap;

use terrane_core::flood::{Regions, UNREACHED};
use terrane_core::{Cell, Layer, Point};

use super::{Expansion, Holding};
use crate::area::{Area, chebyshev, squared};
use crate::{BattleMap, Deposit, Look};

/// Pockets this many cells apart, or fewer, are worked from one site.
const SITE_SPAN: u32 = 14;

/// The first two starts to reach each cell.
pub(super) struct Race(Layer<Finish>);

#[derive(Clone, Copy)]
struct Finish {
    winner: u8,
    first: u32,
    second: u32,
}

impl Finish {
    fn is_contested(self) -> bool {
        2 * u64::from(self.second) < 3 * u64::from(self.first)
    }
}

impl Race {
    pub fn new(map: &BattleMap) -> Self {
        Self(Layer::filled(&map.grid, Finish { winner: 0, first: UNREACHED, second: UNREACHED }))
    }

    /// Records the steps that `start` needs to each cell.
    pub fn enter(&mut self, start: usize, steps: &[u32]) {
        for (finish, &steps) in self.0.iter_mut().zip(steps) {
            finish.second = finish.second.min(steps.max(finish.first));
            if steps < finish.first {
                (finish.winner, finish.first) = (start as u8, steps);
            }
        }
    }

    pub fn is_reached(&self, cell: Cell) -> bool {
        self.0[cell].first != UNREACHED
    }

    /// The reachable cell from which the deposit on `cell` is worked soonest.
    fn worked_from(&self, map: &BattleMap, cell: Cell) -> Option<Cell> {
        let (height, movement) = (&map.layers.height, map.rules.movement());
        let sides = map.grid.side_neighbours(cell).filter(|&side| self.is_reached(side));
        sides
            .filter(|&side| movement.climbs(height[side], height[cell]))
            .min_by_key(|&side| self.0[side].first)
    }

    pub fn holdings(&self, map: &BattleMap) -> Vec<Holding> {
        let (grid, layers) = (&map.grid, &map.layers);
        let mut rooms = vec![0; map.starts.len()];
        let mut worked = vec![Vec::new(); map.starts.len()];
        let holder = |cell: Cell| {
            let finish = self.0[cell];
            (self.is_reached(cell) && !finish.is_contested()).then_some(usize::from(finish.winner))
        };
        for cell in grid.cells() {
            if layers.deposit[cell] != Deposit::NONE {
                self.worked_from(map, cell)
                    .and_then(holder)
                    .into_iter()
                    .for_each(|start| worked[start].push(cell));
            } else if let Some(start) = holder(cell).filter(|_| layers.is_clear(cell)) {
                let level = grid
                    .side_neighbours(cell)
                    .all(|side| layers.height[side] == layers.height[cell]);
                rooms[start] += u32::from(level);
            }
        }
        let holding =
            |(building_room, cells)| Holding { resources: amounts(map, cells), building_room };
        rooms.into_iter().zip(worked).map(holding).collect()
    }

    /// Forests are everywhere, so only the other deposits make a site.
    pub fn expansions(&self, map: &BattleMap) -> Vec<Expansion> {
        let grid = &map.grid;
        let marks_site = |&deposit: &Deposit| {
            map.rules.resource(deposit).is_some_and(|each| each.look != Look::Trees)
        };
        let pockets =
            Regions::find(&map.layers.deposit.map(marks_site), |cell| grid.neighbours(cell));
        let mut sites: Vec<(Point, Vec<Cell>)> = Vec::new();
        for pocket in pockets.iter() {
            let approaches = pocket.iter().filter_map(|&cell| self.worked_from(map, cell));
            let soonest = approaches.clone().map(|cell| self.0[cell].first).min();
            if soonest.is_some_and(|steps| steps >= map.rules.file().starts.reach) {
                let at = grid.point(pocket[0]);
                // Pockets come in storage order, so only the last few rows can be near.
                let recent = sites
                    .iter_mut()
                    .rev()
                    .take_while(|(first, _)| first.y.abs_diff(at.y) <= SITE_SPAN);
                match recent.into_iter().find(|(first, _)| chebyshev(*first, at) <= SITE_SPAN) {
                    Some((_, cells)) => cells.extend(approaches),
                    None => sites.push((at, approaches.collect())),
                }
            }
        }
        let describe = |(_, approaches): (Point, Vec<Cell>)| {
            let points = approaches.iter().map(|&cell| grid.point(cell));
            let mean = |part: fn(Point) -> i32| {
                (points.clone().map(|at| i64::from(part(at))).sum::<i64>()
                    / approaches.len() as i64) as i32
            };
            let middle = Point::new(mean(|at| at.x), mean(|at| at.y));
            let cell = *approaches.iter().min_by_key(|&&cell| squared(grid.point(cell), middle))?;
            let (at, finish) = (grid.point(cell), self.0[cell]);
            let resources = amounts(map, Area::round(grid, at, SITE_SPAN).cells());
            let (nearest, steps) = (finish.winner.into(), finish.first);
            Some(Expansion { at, nearest, steps, contested: finish.is_contested(), resources })
        };
        sites.into_iter().filter_map(describe).collect()
    }
}

/// What `cells` hold of each resource of the rules.
fn amounts(map: &BattleMap, cells: impl IntoIterator<Item = Cell>) -> BTreeMap<String, u64> {
    let mut totals = [0; 256];
    for cell in cells {
        totals[usize::from(map.layers.deposit[cell].0)] += u64::from(map.layers.amount[cell]);
    }
    let total = |(deposit, resource): (Deposit, &crate::Resource)| {
        (resource.name.clone(), totals[usize::from(deposit.0)])
    };
    map.rules.resources().map(total).collect()
}
