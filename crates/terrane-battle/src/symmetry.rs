//! The turns and reflections under which a map stays the same.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use terrane_core::{Cell, Grid, Point};

/// How one player's ground is copied for the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Symmetry {
    /// Not at all.
    #[default]
    None,
    /// By a half turn, and by quarter turns on a square map with four or eight players.
    Rotate,
    /// West to east.
    Mirror,
}

/// A symmetry as it acts on one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orbits {
    symmetry: Symmetry,
    order: usize,
    /// The south-east corner.
    last: Point,
}

impl Orbits {
    /// `symmetry` on a map of `players` starts.
    pub fn new(symmetry: Symmetry, grid: &Grid, players: usize) -> Self {
        let order = match symmetry {
            Symmetry::None => 1,
            Symmetry::Rotate if grid.width() == grid.height() && matches!(players, 4 | 8) => 4,
            Symmetry::Rotate | Symmetry::Mirror => 2,
        };
        let last = Point::new(grid.width() as i32 - 1, grid.height() as i32 - 1);
        Self { symmetry, order, last }
    }

    /// How many copies of everything there are: 1, 2 or 4.
    pub fn order(self) -> usize {
        self.order
    }

    /// Where `point` lies in copy number `copy`. Copy 0 is the point itself.
    #[inline]
    pub fn image(self, Point { x, y }: Point, copy: usize) -> Point {
        let last = self.last;
        match (copy, self.symmetry) {
            (0, _) => Point::new(x, y),
            (_, Symmetry::Mirror) => Point::new(last.x - x, y),
            (1, _) => Point::new(last.x - x, last.y - y),
            (2, _) => Point::new(last.y - y, x),
            _ => Point::new(y, last.x - x),
        }
    }

    /// `point` and its copies. A point on an axis or at the centre is repeated.
    #[inline]
    pub fn points(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        (0..self.order).map(move |copy| self.image(point, copy))
    }

    /// `cell` and its copies. A cell on an axis or at the centre is repeated.
    #[inline]
    pub fn cells(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let width = self.last.x as u32 + 1;
        let point = Point::new((cell.0 % width) as i32, (cell.0 / width) as i32);
        self.points(point).map(move |image| Cell(image.y as u32 * width + image.x as u32))
    }

    /// The same symmetry on a finer or coarser grid over the same ground.
    pub(crate) fn resized(self, width: usize, height: usize) -> Self {
        Self { last: Point::new(width as i32 - 1, height as i32 - 1), ..self }
    }

    /// Makes `layer` symmetric: each cell gets the values of all its copies, joined in pairs
    /// by `merge`, whose arguments must commute.
    pub(crate) fn fold<T: Copy>(self, layer: &mut [T], merge: impl Fn(T, T) -> T) {
        for copy in 1..=self.order / 2 {
            let moved = self.moved(layer, copy);
            layer.iter_mut().zip(moved).for_each(|(value, image)| *value = merge(*value, image));
        }
    }

    /// The copy whose repetition gives all the others, unless there are none.
    pub(crate) fn generator(self) -> Option<usize> {
        (self.order > 1).then_some(self.order / 2)
    }

    /// `layer` as copy number `copy` sees it: each cell holds the value of its image.
    pub(crate) fn moved<T: Copy>(self, layer: &[T], copy: usize) -> Vec<T> {
        /// Columns are read in strips this wide, which stay in the cache.
        const STRIP: usize = 16;
        let width = self.last.x as usize + 1;
        let mut moved = layer.to_vec();
        match (copy, self.symmetry) {
            (0, _) => {}
            (_, Symmetry::Mirror) => moved.chunks_mut(width).for_each(<[T]>::reverse),
            (1, _) => moved.reverse(),
            _ => {
                for (strip, rows) in moved.chunks_mut(STRIP * width).enumerate() {
                    for (x, source) in layer.chunks(width).enumerate() {
                        let source = source.iter().rev().skip(strip * STRIP);
                        rows.chunks_mut(width).zip(source).for_each(|(row, &from)| row[x] = from);
                    }
                }
                if copy == 3 {
                    moved.reverse();
                }
            }
        }
        moved
    }
}
