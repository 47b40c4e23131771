//! The walks between a battle map's starts.

use serde::Serialize;
use terrane::battle::{BattleMap, Moves};
use terrane::{Cell, Point};
use terrane_core::flood::UNREACHED;

/// A shortest walk between two starts.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Route {
    /// Numbered from 0.
    starts: [usize; 2],
    /// From the first start's centre to the second's.
    cells: Vec<Point>,
}

impl Route {
    /// One for each pair of starts that are joined.
    pub fn all(map: &BattleMap) -> Vec<Self> {
        let (moves, starts, mut routes) = (Moves::new(map), map.start_cells(), Vec::new());
        for (last, &goal) in starts.iter().enumerate().skip(1) {
            let (steps, to) = (moves.distances(goal), map.grid.point(goal));
            // Of the equally short walks, the one that heads straightest for the goal.
            let next = |&cell: &Cell| {
                let nearer = moves.steps(cell).filter(|&next| steps[next] < steps[cell]);
                nearer.min_by_key(|&next| {
                    let at = map.grid.point(next);
                    (at.x - to.x).pow(2) + (at.y - to.y).pow(2)
                })
            };
            for first in (0..last).filter(|&first| steps[starts[first]] != UNREACHED) {
                let walk = std::iter::successors(Some(starts[first]), next);
                let cells = walk.map(|cell| map.grid.point(cell)).collect();
                routes.push(Self { starts: [first, last], cells });
            }
        }
        routes
    }
}
