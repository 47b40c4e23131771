//! Where tiles lie on the picture plane.

use terrane_core::{Cell, Grid, Point, Shape};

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
    pub fn at(shape: Shape, x: f64, y: f64) -> Self {
        let above = ((y - tile_height(shape) / 2.0) / row_pitch(shape)).floor() as i64;
        let [upper, lower] = [above, above + 1].map(|row| {
            let column = (x - row_shift(shape) * (row & 1) as f64).floor() as i64;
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

    pub fn centre(self, shape: Shape) -> (f64, f64) {
        (
            self.column as f64 + 0.5 + row_shift(shape) * (self.row & 1) as f64,
            self.row as f64 * row_pitch(shape) + tile_height(shape) / 2.0,
        )
    }

    /// The map's tile here, if it has one.
    pub fn cell(self, grid: &Grid) -> Option<Cell> {
        let round = |value: i64, length: u32, wraps: bool| match wraps {
            true => Some(value.rem_euclid(length.into()) as i32),
            false => i32::try_from(value).ok().filter(|&value| (value as u32) < length),
        };
        let column = round(self.column, grid.columns(), grid.wrap().x())?;
        let y = round(self.row, grid.height(), grid.wrap().y())?;
        let x = if grid.shape() == Shape::Staggered { 2 * column + (y & 1) } else { column };
        grid.cell(Point::new(x, y))
    }
}
