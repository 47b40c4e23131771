//! Evens out room by moving starts.

use terrane_core::{Cell, Point};

use super::Works;
use crate::BattleMap;
use crate::area::{Area, distance, shorter_side, squared};
use crate::walk::Rooms;

/// Directions and head starts are in this many parts of a cell.
const FINE: i64 = 64;

/// Where one room meets another.
#[derive(Clone, Copy, Default)]
struct Border {
    length: i64,
    /// The sums of its cells' coordinates.
    sum: (i64, i64),
}

/// For each start of `map`, the move that should even out `rooms`: towards the borders that
/// it must push back, and away from those that it must give up.
pub(super) fn pulls(map: &BattleMap, rooms: &Rooms) -> Vec<Point> {
    let (borders, starts) = (borders(map, rooms), map.start_points());
    let sizes: Vec<i64> = rooms.sizes.iter().map(|size| (size / Rooms::TILE) as i64).collect();
    let mean = sizes.iter().sum::<i64>() / sizes.len() as i64;
    // A border moves by the difference of two head starts, and takes its length in cells with
    // it at each step. Relaxation finds the head starts that make up every start's deficit.
    let mut leads = vec![0; starts.len()];
    for start in (0..starts.len()).cycle().take(30 * starts.len()) {
        let length: i64 = borders[start].iter().map(|border| border.length).sum();
        let rivals: i64 =
            borders[start].iter().zip(&leads).map(|(border, lead)| border.length * lead).sum();
        leads[start] = (FINE * (mean - sizes[start]) + rivals) / (length + 1);
    }
    let pull = |(start, &at): (usize, &Point)| {
        // Least squares, since one move must serve all of a start's borders.
        let total: i64 = borders[start].iter().map(|border| border.length).sum();
        let damping = FINE * FINE / 5;
        let (mut xx, mut xy, mut yy, mut x, mut y) = (damping, 0, damping, 0, 0);
        for (border, lead) in
            borders[start].iter().zip(&leads).filter(|(border, _)| border.length > 0)
        {
            let middle = Point::new(
                (border.sum.0 / border.length) as i32,
                (border.sum.1 / border.length) as i32,
            );
            let away = i64::from(distance(at, middle).max(1));
            let [dx, dy] =
                [middle.x - at.x, middle.y - at.y].map(|part| FINE * i64::from(part) / away);
            let weigh = |value: i64| value * border.length / total;
            let shift = (leads[start] - lead).clamp(-FINE * away / 2, FINE * away / 2);
            (xx, xy, yy) = (xx + weigh(dx * dx), xy + weigh(dx * dy), yy + weigh(dy * dy));
            (x, y) = (x + weigh(dx * shift), y + weigh(dy * shift));
        }
        let determinant = xx * yy - xy * xy;
        Point::new(
            ((x * yy - y * xy) / determinant) as i32,
            ((y * xx - x * xy) / determinant) as i32,
        )
    };
    starts.iter().enumerate().map(pull).collect()
}

/// The border of each start with each other.
fn borders(map: &BattleMap, rooms: &Rooms) -> Vec<Vec<Border>> {
    let (grid, count, height) = (&map.grid, map.starts.len(), &map.layers.height);
    let mut borders = vec![vec![Border::default(); count]; count];
    for (cell, at) in Area::inside(grid, 1).places() {
        for next in [Cell(cell.0 + 1), Cell(cell.0 + grid.width())] {
            let (here, there) = (rooms.owners(cell), rooms.owners(next));
            if here == there
                || here.min(there) == 0
                || !map.rules.movement().climbs(height[cell], height[next])
            {
                continue;
            }
            let rivals = || (0..count).filter(move |start| (here | there) >> start & 1 == 1);
            for (a, b) in
                rivals().flat_map(|a| rivals().map(move |b| (a, b))).filter(|(a, b)| a != b)
            {
                let Border { length, sum } = borders[a][b];
                borders[a][b] = Border {
                    length: length + 1,
                    sum: (sum.0 + i64::from(at.x), sum.1 + i64::from(at.y)),
                };
            }
        }
    }
    borders
}

impl Works {
    /// Moves each start as near to its wish as the ground that `rooms` covers allows.
    pub(super) fn shift_starts(&mut self, wishes: &[Point], rooms: &Rooms) {
        for index in self.leading_starts() {
            let (start, range) = (self.map.starts[index], self.range(index));
            let wish = range.nearest(wishes[index]);
            let reached = |at: Point| {
                let mut base = Area::round(&self.map.grid, at, start.radius).cells();
                range.contains(at) && base.all(|cell| rooms.owners(cell) != 0)
            };
            let search =
                Area::round(&self.map.grid, wish, (distance(wish, start.at()) as u32).min(24));
            let mut places: Vec<(u32, Point)> =
                search.places().map(|(_, at)| (squared(at, wish), at)).collect();
            places.sort_unstable();
            let open = places.into_iter().map(|(_, at)| at).find(|&at| reached(at)).unwrap_or(wish);
            // A shorter move may keep the spacing that the whole one would break.
            [1, 2, 4].into_iter().any(|part| {
                let at = Point::new(
                    start.x + (open.x - start.x) / part,
                    start.y + (open.y - start.y) / part,
                );
                self.move_start(index, at, 1)
            });
        }
    }

    /// Where a start may be moved: clear of the edge, and in its own quadrant if it has one.
    fn range(&self, index: usize) -> Area {
        let (grid, start) = (&self.map.grid, self.map.starts[index]);
        let side = shorter_side(grid);
        let mut range = Area::inside(grid, start.radius as i32 + side.min(128) / 24);
        if !self.map.beds.is_empty() {
            for (range, at, length) in
                [(&mut range.xs, start.x, grid.width()), (&mut range.ys, start.y, grid.height())]
            {
                let (middle, gap) = (length as i32 / 2, side / 5);
                if at < middle { range.end = middle - gap } else { range.start = middle + gap }
            }
        }
        range
    }
}
