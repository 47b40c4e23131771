//! The one owner of neighbours, sides, corners, distance, radius and wrap.

mod corner;
mod direction;
mod distance;
mod pattern;
mod shape;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use corner::{Corner, Side};
pub use direction::{Direction, Directions};
use pattern::{PATTERNS, Pattern, offset_cells};
pub use shape::{Position, Shape, Wrap};

/// A tile's place in storage order: row by row from the north-west.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u32);

impl Cell {
    /// The index into a layer's slice.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A tile's coordinates, as documents and messages give them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Point {
    /// Grows eastwards.
    pub x: i32,
    /// Grows southwards.
    pub y: i32,
}

impl Point {
    /// The point (x, y).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// Why no grid has the given dimensions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum GridError {
    #[error("a side must be from {} to {}", Grid::MIN_SIDE, Grid::MAX_SIDE)]
    Side,
    #[error("a grid holds at most {most} tiles, not {0}", most = Grid::MAX_TILES)]
    TooLarge(u64),
    #[error("a staggered grid needs an even width: use {} or {}", .0 - 1, .0 + 1)]
    OddWidth(u32),
    #[error("this grid wraps in y only with an even height: use {} or {}", .0 - 1, .0 + 1)]
    OddHeight(u32),
}

/// A finite, possibly wrapped tiling. Clones share their tables.
///
/// ```
/// use terrane_core::{Direction, Grid, Point, Shape, Wrap};
///
/// let grid = Grid::new(Shape::Staggered, 100, 100, Wrap::X)?;
/// let rim = grid.cell(Point::new(0, 10)).unwrap();
/// let west = grid.neighbour(rim, Direction::W).unwrap();
/// assert_eq!(grid.point(west), Point::new(98, 10));
/// assert_eq!((grid.len(), grid.steps(rim, west)), (5000, 1));
/// # Ok::<(), terrane_core::GridError>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    shape: Shape,
    width: u32,
    height: u32,
    wrap: Wrap,
    /// Each cell's index into `patterns`.
    pattern_of: Arc<[u8]>,
    patterns: Arc<[Pattern; PATTERNS]>,
}

impl Grid {
    /// The shortest side, in coordinates, on which a tile's neighbours are all distinct.
    pub const MIN_SIDE: u32 = 6;
    /// The longest side, in coordinates; it keeps positions within 32 bits.
    pub const MAX_SIDE: u32 = 1 << 20;
    /// The most tiles of any grid.
    pub const MAX_TILES: u64 = 1 << 26;

    /// A grid of `width` × `height` coordinates.
    pub fn new(shape: Shape, width: u32, height: u32, wrap: Wrap) -> Result<Self, GridError> {
        Self::validate(shape, width, height, wrap)?;
        let mut grid = Self {
            shape,
            width,
            height,
            wrap,
            pattern_of: Arc::new([]),
            patterns: Arc::new([Pattern::default(); PATTERNS]),
        };
        grid.lay_patterns();
        Ok(grid)
    }

    /// Whether [`Grid::new`] would accept these dimensions, without allocating.
    pub fn validate(shape: Shape, width: u32, height: u32, wrap: Wrap) -> Result<(), GridError> {
        let tiles = shape.tiles(width, height);
        if width.min(height) < Self::MIN_SIDE || width.max(height) > Self::MAX_SIDE {
            Err(GridError::Side)
        } else if tiles > Self::MAX_TILES {
            Err(GridError::TooLarge(tiles))
        } else if shape == Shape::Staggered && width % 2 == 1 {
            Err(GridError::OddWidth(width))
        } else if shape != Shape::Square && wrap.y() && height % 2 == 1 {
            Err(GridError::OddHeight(height))
        } else {
            Ok(())
        }
    }

    /// The tiling.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The width in coordinates.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in coordinates, which is the number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The edges that join.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The tiles in one row.
    #[inline]
    pub fn columns(&self) -> u32 {
        self.width >> self.shape.column_shift()
    }

    /// The number of tiles.
    #[expect(clippy::len_without_is_empty, reason = "a grid is never empty")]
    pub fn len(&self) -> usize {
        (self.columns() * self.height) as usize
    }

    /// Every tile, in storage order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + use<> {
        (0..self.len() as u32).map(Cell)
    }

    /// The coordinates of `cell`.
    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        let (column, y) = (cell.0 % self.columns(), cell.0 / self.columns());
        let shift = self.shape.column_shift();
        Point::new(((column << shift) + (y & shift)) as i32, y as i32)
    }

    /// The tile at `point`, if the map has one there.
    #[inline]
    pub fn cell(&self, point: Point) -> Option<Cell> {
        let (x, y) = (point.x as u32, point.y as u32);
        let shift = self.shape.column_shift();
        let exists = x < self.width && y < self.height && (x ^ y) & shift == 0;
        exists.then(|| Cell(y * self.columns() + (x >> shift)))
    }

    /// Like [`Grid::cell`], but a point beyond a wrapped edge comes round.
    #[inline]
    pub fn cell_wrapped(&self, point: Point) -> Option<Cell> {
        let round = |value: i32, length: u32, wraps: bool| {
            if wraps && value as u32 >= length { value.rem_euclid(length as i32) } else { value }
        };
        self.cell(Point::new(
            round(point.x, self.width, self.wrap.x()),
            round(point.y, self.height, self.wrap.y()),
        ))
    }

    /// The tile one step from `cell` in `direction`, if there is one.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let offset = self.pattern(cell).by_direction[direction as usize];
        (offset != 0).then(|| Cell(cell.0.wrapping_add_signed(offset)))
    }

    /// The tiles one step from `cell`: first those across a side, then those across a corner.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let pattern = self.pattern(cell);
        offset_cells(cell, &pattern.present[..usize::from(pattern.steps)])
    }

    /// The tiles that share a side with `cell`, clockwise.
    #[inline]
    pub fn side_neighbours(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let pattern = self.pattern(cell);
        offset_cells(cell, &pattern.present[..usize::from(pattern.sides)])
    }

    /// Whether some step from `cell` leaves the map.
    #[inline]
    pub fn on_rim(&self, cell: Cell) -> bool {
        usize::from(self.pattern(cell).steps) < self.shape.steps().len()
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let key = |grid: &Self| (grid.shape, grid.width, grid.height, grid.wrap);
        key(self) == key(other)
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, wrap) = (self.shape, self.wrap);
        write!(f, "{shape} {}x{}, wrap {wrap}", self.width, self.height)
    }
}
