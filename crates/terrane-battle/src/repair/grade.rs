//! Earthworks that make a set of cells walkable while moving the ground as little as they can.

use terrane_core::Cell;

use super::Works;
use crate::Deposit;

impl Works {
    /// Clears `cells` and their copies, fords their fluid, and cuts and fills until every
    /// side step between them is open, as far as the claims allow.
    pub fn grade(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let orbits = self.orbits;
        let mut cells: Vec<Cell> = cells.into_iter().flat_map(|cell| orbits.cells(cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        let mut pairs = Vec::new();
        for (first, &cell) in cells.iter().enumerate() {
            let later = self.map.grid.side_neighbours(cell).filter(|&next| next > cell);
            pairs.extend(later.filter_map(|next| Some((first, cells.binary_search(&next).ok()?))));
        }
        let step = i32::from(self.map.rules.movement().max_step);
        let beneath = |levels: &[i32]| walkable_beneath(levels.to_vec(), &pairs, step);
        let negated = |levels: &[i32]| levels.iter().map(|level| -level).collect::<Vec<_>>();
        let above = |levels: &[i32]| negated(&beneath(&negated(levels)));

        let ground: Vec<i32> =
            cells.iter().map(|&cell| self.map.layers.height[cell].into()).collect();
        let limits = |&cell: &Cell| {
            let (least, most) = self.bounds(cell);
            (i32::from(least.max(self.ford_level(cell)).min(most)), i32::from(most))
        };
        let (floors, ceilings): (Vec<i32>, Vec<i32>) = cells.iter().map(limits).unzip();
        // Means, minima and maxima of walkable surfaces are walkable too.
        let (cut, fill) = (beneath(&ground), above(&ground));
        let (least, most) = (above(&floors), beneath(&ceilings));
        for (index, &cell) in cells.iter().enumerate() {
            let level = ((cut[index] + fill[index]) / 2).max(least[index]).min(most[index]);
            self.set_level(cell, level.clamp(floors[index], ceilings[index]) as u8);
            self.set_deposit(cell, Deposit::NONE, 0);
        }
    }
}

/// The highest surface under `levels` on which no pair differs by more than `step`.
fn walkable_beneath(mut levels: Vec<i32>, pairs: &[(usize, usize)], step: i32) -> Vec<i32> {
    // Every round lowers some level towards the lowest, so this ends.
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &(a, b) in pairs.iter().chain(pairs.iter().rev()) {
            if (levels[a] - levels[b]).abs() > step {
                let most = levels[a].min(levels[b]) + step;
                (levels[a], levels[b]) = (levels[a].min(most), levels[b].min(most));
                changed = true;
            }
        }
    }
    levels
}
