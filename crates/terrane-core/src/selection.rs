//! The tiles that an edit covers.

use serde::{Deserialize, Serialize};

use crate::{BucketQueue, Cell, Grid, Layer, Point, Position};

/// Where a tool is applied. Points that are not tiles of the map are passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Selection {
    /// A round brush dragged in straight lines from point to point.
    Stroke {
        /// The tiles under the pointer, in order.
        points: Vec<Point>,
        /// In tiles; 0 covers only the line itself.
        #[serde(default)]
        radius: u16,
    },
    /// The tiles that are like the one `at` and joined to it by sides. The tool says what is alike.
    Fill {
        /// The first tile.
        at: Point,
    },
}

/// One tile of a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dab {
    /// The tile.
    pub cell: Cell,
    /// 1 at the brush's edge, and one more for each tile inwards; the most throughout a fill.
    pub inset: u16,
}

impl Selection {
    /// The tiles that the pointer passed over, in order, each sharing a side with the last.
    pub fn path(&self, grid: &Grid) -> Vec<Cell> {
        let points = match self {
            Self::Stroke { points, .. } => &points[..],
            Self::Fill { at } => std::slice::from_ref(at),
        };
        let mut path: Vec<Cell> = Vec::new();
        for to in points.iter().filter_map(|&point| grid.cell_wrapped(point)) {
            match path.last() {
                Some(&from) => path.extend(line(grid, from, to)),
                None => path.push(to),
            }
        }
        path
    }

    /// Each covered tile once. A fill spreads to the tiles that are `alike(first, tile)`.
    pub fn dabs(&self, grid: &Grid, alike: impl Fn(Cell, Cell) -> bool) -> Vec<Dab> {
        /// Units of distance in the queue, per tile.
        const FINENESS: i64 = 8;
        let (mut seen, mut queue) = (Layer::filled(grid, false), BucketQueue::default());
        self.path(grid).into_iter().for_each(|cell| queue.push(0, (cell, cell)));
        let mut dabs = Vec::new();
        while let Some((distance, (cell, source))) = queue.pop() {
            if std::mem::replace(&mut seen[cell], true) {
                continue;
            }
            let unseen = grid.side_neighbours(cell).filter(|&next| !seen[next]);
            let Self::Stroke { radius, .. } = *self else {
                dabs.push(Dab { cell, inset: u16::MAX });
                unseen
                    .filter(|&next| alike(source, next))
                    .for_each(|next| queue.push(0, (next, source)));
                continue;
            };
            let tiles_out = (i64::from(distance) + FINENESS / 2) / FINENESS;
            dabs.push(Dab { cell, inset: (radius - tiles_out as u16).saturating_add(1) });
            for next in unseen {
                let away = grid.offset(grid.position(source), grid.position(next));
                let distance = away.length_squared().isqrt() * FINENESS / i64::from(Position::TILE);
                if distance < i64::from(radius) * FINENESS + FINENESS / 2 {
                    queue.push(distance as u32, (next, source));
                }
            }
        }
        dabs
    }
}

/// The tiles after `from` on the straightest way to `to` across sides.
fn line(grid: &Grid, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let rest = move |cell: Cell| grid.offset(grid.position(cell), grid.position(to));
    let whole = rest(from);
    let across = Position { x: -whole.y, y: whole.x };
    let step = move |&here: &Cell| {
        let left = rest(here).length_squared();
        let nearer = grid.side_neighbours(here).filter(|&next| rest(next).length_squared() < left);
        nearer.min_by_key(|&next| rest(next).dot(across).abs())
    };
    std::iter::successors(Some(from), step).skip(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, Wrap};
    use strum::VariantArray;

    #[test]
    fn a_path_joins_its_points_by_sides_on_every_grid() {
        for &shape in Shape::VARIANTS {
            let grid = Grid::new(shape, 12, 10, Wrap::X).unwrap();
            for (from, to) in grid.cells().flat_map(|from| grid.cells().map(move |to| (from, to))) {
                let points = vec![grid.point(from), Point::new(0, -5), grid.point(to)];
                let path = Selection::Stroke { points, radius: 0 }.path(&grid);
                assert_eq!((path[0], path[path.len() - 1]), (from, to), "{shape}");
                assert!(
                    path.windows(2)
                        .all(|pair| grid.side_neighbours(pair[0]).any(|next| next == pair[1]))
                );
            }
        }
    }

    #[test]
    fn a_brush_is_round_and_a_fill_stops_at_what_is_unlike() {
        let (grid, at) =
            (Grid::new(Shape::Square, 40, 40, Wrap::None).unwrap(), Point::new(20, 20));
        let covered =
            |radius| Selection::Stroke { points: vec![at], radius }.dabs(&grid, |_, _| true);
        assert_eq!(
            [0, 1, 2, 10, u16::MAX].map(|radius| covered(radius).len()),
            [1, 9, 21, 349, 1600]
        );
        assert_eq!((covered(2)[0].inset, covered(2)[20].inset), (3, 1));
        let fill = Selection::Fill { at }.dabs(&grid, |_, cell| grid.point(cell).x != 15);
        assert_eq!(fill.len(), 24 * 40);
    }
}
