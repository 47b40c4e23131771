//! Whether territories meet without a seam.

use terrane_core::{Cell, Point};

use crate::atlas::Atlas;
use crate::{BattleMap, Layers};

/// The border that a territory shares with its neighbour to the east or the south.
pub(super) struct Border<'a> {
    /// The territory, and its neighbour.
    pub ids: [u32; 2],
    maps: [&'a BattleMap; 2],
    /// One step from the first into the second.
    across: Point,
}

impl<'a> Border<'a> {
    pub fn all(atlas: &'a Atlas) -> impl Iterator<Item = Self> {
        let (columns, rows) = (atlas.columns(), atlas.rows());
        let east =
            (0..columns * rows).filter(move |id| id % columns < columns - 1).map(|id| (id, 1, 0));
        let south = (0..columns * (rows - 1)).map(|id| (id, 0, 1));
        east.chain(south).map(move |(id, x, y)| {
            let ids = [id, id + x + y * columns];
            Self {
                ids,
                maps: ids.map(|id| &atlas.maps()[id as usize]),
                across: Point::new(x as i32, y as i32),
            }
        })
    }

    /// In the first map and in the second, the cell that is `along` the border and `inland`.
    fn cells(&self, along: i32, inland: i32) -> [Cell; 2] {
        let size = self.maps[0].grid.width() as i32;
        [size - 1 - inland, inland].map(|depth| {
            let (x, y) = if self.across.x == 1 { (depth, along) } else { (along, depth) };
            Cell((y * size + x) as u32)
        })
    }

    /// The places on the border, in the first map, for which `test` holds.
    fn places(&self, test: impl Fn(i32) -> bool) -> Vec<Point> {
        let grid = &self.maps[0].grid;
        let found = (0..grid.width() as i32).filter(|&along| test(along));
        found.map(|along| grid.point(self.cells(along, 0)[0])).collect()
    }

    /// Where the two sides differ in any layer.
    pub fn seams(&self) -> Vec<Point> {
        self.places(|along| {
            let [first, second] = self.cells(along, 0);
            contents(&self.maps[0].layers, first) != contents(&self.maps[1].layers, second)
        })
    }

    /// Where the ground bends on the border itself. Crests, gullies and shores cross borders
    /// as they do any line, so a crease is a stretch that bends much more on the border than on
    /// the lines beside it.
    pub fn creases(&self) -> Vec<Point> {
        /// The length of a stretch, in cells.
        const STRETCH: i32 = 48;
        // Water counts by its surface, so that a bank is no bend.
        let level = |along: i32, across: i32| {
            let (side, cells) = (usize::from(across > 0), self.cells(along, across.abs()));
            let layers = &self.maps[side].layers;
            i32::from(layers.height[cells[side]]) + i32::from(layers.depth[cells[side]])
        };
        let size = self.maps[0].grid.width() as i32;
        let creased = |first: i32| {
            // The most that any of `lines` bends between those `span` cells to either side.
            let bend = |span: i32, lines: &[i32]| {
                let at = |along, line| {
                    level(along, line - span) - 2 * level(along, line) + level(along, line + span)
                };
                let total = |&line: &i32| {
                    (first..first + STRETCH).map(|along| at(along, line)).sum::<i32>().abs()
                };
                lines.iter().map(total).fold(0, i32::max)
            };
            // Rounding to levels alone bends a line by about one level a cell.
            let step = bend(1, &[-1, 0, 1]) - bend(1, &[-3, -2, 2, 3]);
            let fold = bend(3, &[0]) - bend(3, &[-4, -3, 3, 4]);
            step.max(fold) > STRETCH * 3 / 2
        };
        self.places(|along| along % (STRETCH / 2) == 0 && creased(along.min(size - STRETCH)))
    }
}

/// All seven layers of one cell.
pub(super) fn contents(layers: &Layers, cell: Cell) -> impl PartialEq + use<> {
    let Layers { height, original_height, surface, fluid, depth, deposit, amount } = layers;
    (
        height[cell],
        original_height[cell],
        surface[cell],
        fluid[cell],
        depth[cell],
        deposit[cell],
        amount[cell],
    )
}
