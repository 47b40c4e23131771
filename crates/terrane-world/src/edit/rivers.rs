//! Drawing and erasing rivers.

use std::collections::BTreeMap;

use terrane_core::{Cell, Corner, Side};

use super::Mirror;
use crate::{Reach, World};

impl World {
    /// Runs a river from the first corner of each tile of `path` to that of the next.
    pub(super) fn draw_river(&mut self, path: &[Cell], mirror: Option<Mirror>) {
        let grid = self.grid.clone();
        let corners: Vec<Corner> =
            path.iter().filter_map(|&cell| grid.corners(cell).next()).collect();
        let mut sides: Vec<Side> = Vec::new();
        for pair in corners.windows(2) {
            // Those corners are one side apart, or two on hexes.
            let last_sides = || grid.sides_into(pair[1]);
            let direct =
                last_sides().find(|&(_, from)| from == pair[0]).map(|(side, _)| vec![side]);
            let by_way_of = |(last, middle)| {
                Some(vec![grid.sides_into(middle).find(|first| first.1 == pair[0])?.0, last])
            };
            for side in direct.or_else(|| last_sides().find_map(by_way_of)).unwrap_or_default() {
                // Going back over a side takes it out, so that a shaky hand leaves no barbs.
                if sides.pop_if(|last| grid.reversed(*last) == Some(side)).is_none() {
                    sides.push(side);
                }
            }
        }
        for (length, side) in (1..).zip(sides) {
            for side in
                std::iter::once(side).chain(mirror.and_then(|mirror| mirror.side(&grid, side)))
            {
                if self.has_banks(side) && !self.layers.rivers[side.cell].contains(side.direction) {
                    self.add_reach(Reach { side, flow: length * Reach::USUAL_RAIN });
                }
            }
        }
        // An edited file can hold a reach whose side is not flagged; the new one replaces it.
        let reaches: BTreeMap<Side, Reach> =
            self.reaches.iter().map(|&reach| (reach.side, reach)).collect();
        self.reaches = reaches.into_values().collect();
    }

    pub(super) fn erase_rivers(&mut self, cells: &[Cell]) {
        let (grid, rivers) = (&self.grid, &mut self.layers.rivers);
        for &cell in cells {
            for direction in std::mem::take(&mut rivers[cell]).iter() {
                if let Some(back) = grid.reversed(Side { cell, direction }) {
                    rivers[back.cell].remove(back.direction);
                }
            }
        }
        self.reaches.retain(|reach| rivers[reach.side.cell].contains(reach.side.direction));
    }

    /// Whether there is land on both sides of `side`.
    pub(crate) fn has_banks(&self, side: Side) -> bool {
        self.is_land(side.cell)
            && self.grid.reversed(side).is_some_and(|back| self.is_land(back.cell))
    }

    /// Flags both banks of `reach` and appends it. The caller sorts the reaches afterwards.
    pub(crate) fn add_reach(&mut self, reach: Reach) {
        for bank in std::iter::once(reach.side).chain(self.grid.reversed(reach.side)) {
            self.layers.rivers[bank.cell].insert(bank.direction);
        }
        self.reaches.push(reach);
    }
}
