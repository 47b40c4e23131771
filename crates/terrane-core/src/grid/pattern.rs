//! Index offsets from a tile to what lies round it. They differ only by row parity and at the
//! rim, so a few patterns serve a whole grid, and finding a neighbour needs no division.

use std::sync::Arc;

use super::{Cell, Direction, Grid, Shape};

/// Six kinds of row by three of column, rounded up to a power of two to spare a bounds check.
pub(super) const PATTERNS: usize = 32;

#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    /// By direction; 0 where there is no neighbour.
    pub by_direction: [i32; 8],
    /// The neighbours that exist: those across a side, then the rest.
    pub present: [i32; 8],
    pub sides: u8,
    pub steps: u8,
    /// By the number of the side that ends there.
    pub corners: [CornerPattern; 6],
}

/// The tiles at one corner, the one that names it first.
#[derive(Clone, Copy, Default)]
pub(super) struct CornerPattern {
    pub tiles: [i32; 4],
    /// For each tile, the number of its side that ends at the corner.
    pub turns: [u8; 4],
    pub count: u8,
}

impl Grid {
    #[inline]
    pub(super) fn pattern(&self, cell: Cell) -> &Pattern {
        &self.patterns[usize::from(self.pattern_of[cell.index()]) % PATTERNS]
    }

    pub(super) fn lay_patterns(&mut self) {
        let columns = self.columns();
        let mut pattern_of = vec![0; self.len()];
        let mut patterns = [Pattern::default(); PATTERNS];
        for (y, row) in (0..).zip(pattern_of.chunks_mut(columns as usize)) {
            // A step spans at most two rows and one stored column.
            let row_kind = match (y, self.height - 1 - y) {
                (0 | 1, _) => y,
                (_, above_last @ (0 | 1)) => 2 + above_last,
                _ => 4 + y % 2,
            } as u8;
            row.fill(3 * row_kind + 1);
            for (kind, column) in (3 * row_kind..).zip([0, 1, columns - 1]) {
                row[column as usize] = kind;
                if patterns[usize::from(kind)].steps == 0 {
                    patterns[usize::from(kind)] = self.work_out(Cell(y * columns + column));
                }
            }
        }
        (self.pattern_of, self.patterns) = (pattern_of.into(), Arc::new(patterns));
    }

    fn work_out(&self, cell: Cell) -> Pattern {
        let mut pattern = Pattern::default();
        let sides = self.shape.sides();
        let corners = Direction::ALL.iter().filter(|each| !sides.contains(each));
        for &direction in sides.iter().chain(corners) {
            let step = self.shape.step(self.point(cell), direction);
            if let Some(neighbour) = step.and_then(|point| self.cell_wrapped(point)) {
                let offset = neighbour.0 as i32 - cell.0 as i32;
                pattern.by_direction[direction as usize] = offset;
                pattern.present[usize::from(pattern.steps)] = offset;
                pattern.steps += 1;
                pattern.sides += u8::from(sides.contains(&direction));
            }
        }
        for turn in 0..sides.len() {
            pattern.corners[turn] = corner_pattern(self.shape, &pattern.by_direction, turn);
        }
        pattern
    }
}

/// The corner at the end of side `turn`. The tile with the lowest turn there names it.
fn corner_pattern(shape: Shape, by_direction: &[i32; 8], turn: usize) -> CornerPattern {
    let sides = shape.sides();
    let side = sides[turn];
    // Each neighbour at the corner, and how many turns further round it the corner lies.
    let round: &[(Direction, usize)] = match shape {
        Shape::Hex => &[(side, 2), (sides[(turn + 1) % 6], 4)],
        _ => &[(side, 1), (side.turned(1), 2), (side.turned(2), 3)],
    };
    let offset_at = |tile_turn: usize| {
        let further = (tile_turn + sides.len() - turn) % sides.len();
        let neighbour = round.iter().find(|each| each.1 == further);
        let offset =
            neighbour.map(|each| by_direction[each.0 as usize]).filter(|&offset| offset != 0);
        if further == 0 { Some(0) } else { offset }
    };
    let mut corner = CornerPattern::default();
    for tile_turn in 0..sides.len() {
        if let Some(offset) = offset_at(tile_turn) {
            corner.tiles[usize::from(corner.count)] = offset;
            corner.turns[usize::from(corner.count)] = tile_turn as u8;
            corner.count += 1;
        }
    }
    corner
}

#[inline]
pub(super) fn offset_cells(
    cell: Cell,
    offsets: &[i32],
) -> impl ExactSizeIterator<Item = Cell> + Clone {
    let moved = move |&offset| Cell(cell.0.wrapping_add_signed(offset));
    offsets.iter().map(moved)
}
