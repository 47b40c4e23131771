//! Cells whose loss separates two starts.

use terrane_core::Cell;

use super::Moves;

/// A cell on the depth-first path.
struct Visit {
    cell: Cell,
    /// The next of its four sides to try.
    side: u8,
    /// The earliest cell that its subtree touches.
    earliest: u32,
    /// The starts in its subtree.
    starts: u8,
}

impl Moves {
    /// The cells, other than `starts`, whose loss separates two starts that are joined.
    /// Only side steps matter, since a diagonal is lost with either cell beside it.
    pub fn one_cell_chokepoints(&self, starts: &[Cell]) -> Vec<Cell> {
        let mut order = self.exits.map(|_| 0);
        let (mut found, mut count) = (Vec::new(), 0);
        let visit = |cell, earliest| Visit {
            cell,
            side: 0,
            earliest,
            starts: starts.contains(&cell).into(),
        };
        // Tarjan's search, rooted at a start: a cut matters if another start lies beyond it.
        for &first in starts {
            if order[first] != 0 {
                continue;
            }
            count += 1;
            order[first] = count;
            let mut path = vec![visit(first, count)];
            while let Some(mut top) = path.pop() {
                if top.side < 4 {
                    let next =
                        self.steps_or_stay(top.cell).nth(top.side.into()).unwrap_or(top.cell);
                    top.side += 1;
                    if order[next] == 0 {
                        count += 1;
                        order[next] = count;
                        path.extend([top, visit(next, count)]);
                    } else {
                        top.earliest = top.earliest.min(order[next]);
                        path.push(top);
                    }
                } else if let Some(parent) = path.last_mut() {
                    let cuts = top.starts > 0 && top.earliest >= order[parent.cell];
                    if cuts && !starts.contains(&parent.cell) {
                        found.push(parent.cell);
                    }
                    parent.earliest = parent.earliest.min(top.earliest);
                    parent.starts += top.starts;
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
