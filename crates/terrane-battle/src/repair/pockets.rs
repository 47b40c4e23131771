//! Groves and outcrops.

use terrane_core::{Cell, Point, Stream, scatter};

use super::Works;
use crate::area::{Area, squared};
use crate::{Deposit, variant};

/// The most cells in a pocket that is only two deep.
const SMALL: u32 = 8;

impl Works {
    /// The cells in a pocket of `deposit`: fewer where the tier promises fewer.
    pub fn pocket_size(&self, deposit: Deposit) -> u32 {
        let rules = &self.map.rules;
        let most = rules.file().tiers.iter().map(|tier| tier.kit_cells).fold(1, u32::max);
        let full = rules.resource(deposit).map_or(1, |resource| resource.pocket);
        (full * rules.tier(&self.map.grid).kit_cells).div_ceil(most)
    }

    /// Plants a rounded pocket of up to `cells` at `anchor`, and its copies. Each cell holds
    /// the usual amount for this map.
    pub fn plant(&mut self, anchor: Point, deposit: Deposit, cells: u32, stream: &mut Stream) {
        let salt = stream.bits();
        let ground = Area::round(&self.map.grid, anchor, radius(cells) + 1).places();
        // Up to two cells' worth of jitter roughens the outline and leaves the middle whole.
        let rank =
            |(cell, at): (Cell, Point)| (4 * squared(at, anchor) + scatter(salt, cell.0) % 8, cell);
        let mut ranked: Vec<_> =
            ground.filter(|&(cell, _)| self.is_plantable(cell)).map(rank).collect();
        ranked.sort_unstable();
        let usual = self.map.rules.resource(deposit).map_or(0, |resource| resource.amount);
        let amount = variant::scaled(&self.map, deposit, usual);
        let mut planted = 0;
        for (_, cell) in ranked {
            // Every cell of a small pocket keeps a side from which it can be worked.
            let (grid, layers) = (&self.map.grid, &self.map.layers);
            let buried = |at: Cell| {
                grid.side_neighbours(at).all(|side| side == cell || !layers.is_clear(side))
            };
            let buries = || {
                buried(cell)
                    || grid
                        .side_neighbours(cell)
                        .any(|side| layers.deposit[side] == deposit && buried(side))
            };
            if planted < cells && (cells > SMALL || !buries()) {
                self.set_deposit(cell, deposit, amount);
                planted += 1;
            }
        }
    }

    /// Plants a pocket at the first of `anchors` where a formation can still walk all round
    /// it, so that it closes no route. Returns the anchor that it took.
    pub fn plant_in_the_open(
        &mut self,
        anchors: impl IntoIterator<Item = Point>,
        deposit: Deposit,
        cells: u32,
        stream: &mut Stream,
    ) -> Option<Point> {
        let width = self.map.rules.tier(&self.map.grid).formation_width.max(2);
        let anchor = anchors.into_iter().find(|&at| self.has_room(at, radius(cells), width))?;
        self.plant(anchor, deposit, cells, stream);
        Some(anchor)
    }

    /// Whether the square of `radius` round `at` is plantable, and a ring `margin` wide open.
    pub fn has_room(&self, at: Point, radius: u32, margin: u32) -> bool {
        let grid = &self.map.grid;
        Area::inside(grid, (radius + margin) as i32).contains(at)
            && Area::round(grid, at, radius).cells().all(|cell| self.is_plantable(cell))
            && Area::round(grid, at, radius + margin).cells().all(|cell| self.is_open(cell))
    }
}

/// The half side of the smallest square that holds a pocket of `cells`.
pub(crate) fn radius(cells: u32) -> u32 {
    cells.saturating_sub(1).isqrt().div_ceil(2)
}
