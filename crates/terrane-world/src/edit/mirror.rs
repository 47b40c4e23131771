//! Symmetric painting on all three grids.

use terrane_core::{Cell, Direction, Grid, Point, Shape, Side};

/// How an edit is copied to the other side of a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    /// West to east.
    Reflect,
    /// By a half turn about the middle.
    Turn,
}

impl Mirror {
    /// The tile opposite `cell`. Where shifted rows leave one column without a partner, the
    /// last is that one.
    pub fn image(self, grid: &Grid, cell: Cell) -> Option<Cell> {
        let Point { x, y } = grid.point(cell);
        let row = if self == Self::Turn { grid.height() as i32 - 1 - y } else { y };
        let keeps_parity = (row ^ y) & 1 == 0;
        let shift = match grid.shape() {
            Shape::Staggered => i32::from(keeps_parity),
            Shape::Hex => i32::from(keeps_parity) & y,
            Shape::Square => 0,
        };
        grid.cell_wrapped(Point::new(grid.width() as i32 - 1 - x - shift, row))
    }

    /// The side opposite `side`, leading the matching way.
    pub(super) fn side(self, grid: &Grid, side: Side) -> Option<Side> {
        let cell = self.image(grid, side.cell)?;
        match self {
            Self::Turn => Some(Side { cell, direction: side.direction.opposite() }),
            // A reflection turns clockwise into anticlockwise, so the banks change places.
            Self::Reflect => {
                let direction = Direction::N.turned(8 - side.direction as usize);
                grid.reversed(Side { cell, direction })
            }
        }
    }
}
