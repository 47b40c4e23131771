//! Where tiles lie on the picture plane.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DVec2, Vec2};
use terrane_core::{Cell, Direction, Grid, Point, Shape};

/// Between rows of hexagons one unit wide: √3 / 2.
const HEX_ROW: f64 = 0.866_025_403_784_438_6;

/// The size of `grid` on the plane. Along a wrapped axis this is its period.
pub(super) fn extent(grid: &Grid) -> (f64, f64) {
    let shape = grid.shape();
    let period = f64::from(grid.height()) * row_pitch(shape);
    let overhang = (row_shift(shape), tile_height(shape) - row_pitch(shape));
    (
        f64::from(grid.columns()) + if grid.wrap().x() { 0.0 } else { overhang.0 },
        period + if grid.wrap().y() { 0.0 } else { overhang.1 },
    )
}

/// From one row of tiles to the next.
pub(super) fn row_pitch(shape: Shape) -> f64 {
    match shape {
        Shape::Staggered => 0.25,
        Shape::Hex => HEX_ROW,
        Shape::Square => 1.0,
    }
}

/// How far odd rows are shifted to the right.
pub(super) fn row_shift(shape: Shape) -> f64 {
    if shape == Shape::Square { 0.0 } else { 0.5 }
}

/// From a tile's top to its bottom.
pub(super) fn tile_height(shape: Shape) -> f64 {
    match shape {
        Shape::Staggered => 0.5,
        Shape::Hex => HEX_ROW * 4.0 / 3.0,
        Shape::Square => 1.0,
    }
}

/// The width and height on the plane of a square of ground one pace on a side. Diamonds are
/// squares seen at a slant.
pub(super) fn pace(shape: Shape) -> DVec2 {
    match shape {
        Shape::Staggered => DVec2::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2 / 2.0),
        Shape::Hex | Shape::Square => DVec2::ONE,
    }
}

/// The way on the ground from a tile's centre to that of its neighbour.
pub(super) fn towards(shape: Shape, direction: Direction) -> Vec2 {
    let origin = Point::new(0, 0);
    let Point { x, y } = shape.step(origin, direction).unwrap_or(origin);
    let column = if shape == Shape::Staggered { x >> 1 } else { x };
    let centre = |column: i32, row: i32| {
        DVec2::from(Slot { column: column.into(), row: row.into() }.centre(shape))
    };
    ((centre(column, y) - centre(0, 0)) / pace(shape)).as_vec2()
}

/// The way on the ground along a tile's side, clockwise.
pub(super) fn along_side(shape: Shape, direction: Direction) -> Vec2 {
    let length = if shape == Shape::Hex { HEX_ROW as f32 * 2.0 / 3.0 } else { 1.0 };
    towards(shape, direction).perp() * length
}

/// Rounds down, faster than `f64::floor` does on processors without an instruction for it.
#[inline]
fn floor(value: f64) -> i64 {
    let truncated = value as i64;
    truncated - i64::from(value < truncated as f64)
}

/// A tile of the endless plane, on which a wrapped map repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub column: i64,
    pub row: i64,
}

impl Slot {
    /// The place of `cell` in the first copy of the map.
    pub fn of(grid: &Grid, cell: Cell) -> Self {
        Self { column: (cell.0 % grid.columns()).into(), row: (cell.0 / grid.columns()).into() }
    }

    /// The tile that covers the place (x, y), which must be finite.
    #[inline]
    pub fn at(shape: Shape, x: f64, y: f64) -> Self {
        let above = floor((y - tile_height(shape) / 2.0) * row_pitch(shape).recip());
        let [upper, lower] = [above, above + 1].map(|row| {
            let column = floor(x - row_shift(shape) * (row & 1) as f64);
            Self { column, row }
        });
        // Tiles are the places nearest to their centres, once diamonds are stretched square.
        let stretch = if shape == Shape::Staggered { 2.0 } else { 1.0 };
        let distance = |slot: Self| {
            let centre = slot.centre(shape);
            (x - centre.0).powi(2) + ((y - centre.1) * stretch).powi(2)
        };
        if distance(upper) < distance(lower) { upper } else { lower }
    }

    /// The tiles whose centres lie between two corners, row by row.
    pub fn between(shape: Shape, low: DVec2, high: DVec2) -> impl Iterator<Item = Self> {
        let row_at = |y: f64| floor((y - tile_height(shape) / 2.0) / row_pitch(shape));
        (row_at(low.y) + 1..=row_at(high.y)).flat_map(move |row| {
            let first = Self { column: 0, row }.centre(shape).0;
            let columns = floor(low.x - first) + 1..=floor(high.x - first);
            columns.map(move |column| Self { column, row })
        })
    }

    #[inline]
    pub fn centre(self, shape: Shape) -> (f64, f64) {
        (
            self.column as f64 + 0.5 + row_shift(shape) * (self.row & 1) as f64,
            self.row as f64 * row_pitch(shape) + tile_height(shape) / 2.0,
        )
    }

    /// The map's tile here and `true`, or else the nearest along the rim and `false`.
    #[inline]
    pub fn nearest_cell(self, grid: &Grid) -> (Cell, bool) {
        let onto = |value: i64, length: u32, wraps: bool| match i64::from(length) {
            length if (0..length).contains(&value) => (value as u32, true),
            length if wraps => (value.rem_euclid(length) as u32, true),
            length => (value.clamp(0, length - 1) as u32, false),
        };
        let column = onto(self.column, grid.columns(), grid.wrap().x());
        let row = onto(self.row, grid.height(), grid.wrap().y());
        (Cell(row.0 * grid.columns() + column.0), column.1 && row.1)
    }
}
