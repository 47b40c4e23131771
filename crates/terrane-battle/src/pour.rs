//! Where poured fluid goes.

use std::collections::VecDeque;

use terrane_core::{Cell, Layer};

use crate::BattleMap;

/// What happens to fluid poured on one cell. It crosses sides, and never climbs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pour {
    /// The way that a trickle takes: always to the nearest lower ground.
    pub course: Vec<Cell>,
    /// The level floor on which that trickle comes to rest.
    pub pool: Vec<Cell>,
    /// Every cell that a steady flow can wet, nearest first.
    pub wetted: Vec<Cell>,
}

/// Follows fluid from `from`, a cell of `map`, over the bare ground.
pub fn pour(map: &BattleMap, from: Cell) -> Pour {
    let (grid, height) = (&map.grid, &map.layers.height);
    let mut came_from = Layer::filled(grid, None);
    let mut course = vec![from];
    loop {
        let entry = course[course.len() - 1];
        came_from[entry] = Some(entry);
        let (mut floor, mut queue) = (Vec::new(), VecDeque::from([entry]));
        let outlet = std::iter::from_fn(|| {
            let cell = queue.pop_front()?;
            floor.push(cell);
            for next in grid.side_neighbours(cell) {
                if height[next] == height[cell] && came_from[next].is_none() {
                    came_from[next] = Some(cell);
                    queue.push_back(next);
                }
            }
            let lowest = grid.side_neighbours(cell).min_by_key(|&next| height[next]);
            Some(lowest.filter(|&next| height[next] < height[cell]).map(|next| (cell, next)))
        })
        .flatten()
        .next();
        let Some((brink, below)) = outlet else {
            return Pour { course, pool: floor, wetted: wetted(map, from) };
        };
        let back = std::iter::successors(Some(brink), |&cell| came_from[cell]);
        let back: Vec<Cell> = back.take_while(|&cell| cell != entry).collect();
        course.extend(back.into_iter().rev().chain([below]));
    }
}

/// Every cell that can be reached from `from` without climbing.
pub(crate) fn wetted(map: &BattleMap, from: Cell) -> Vec<Cell> {
    let (grid, height) = (&map.grid, &map.layers.height);
    let mut seen = Layer::filled(grid, false);
    let (mut cells, mut done) = (vec![from], 0);
    seen[from] = true;
    while let Some(&cell) = cells.get(done) {
        done += 1;
        let below = grid.side_neighbours(cell).filter(|&next| height[next] <= height[cell]);
        cells.extend(below.filter(|&next| !std::mem::replace(&mut seen[next], true)));
    }
    cells
}
