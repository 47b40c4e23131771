//! Evens out room by moving starts.

use terrane_core::Point;

use super::Works;
use crate::Style;
use crate::area::{Area, distance, neighbours, shorter_side};
use crate::walk::Rooms;

impl Works {
    /// Moves each start towards its neighbours with more room and away from those with less.
    /// `rooms` was measured with the starts where they are.
    pub fn shift_starts(&mut self, rooms: &Rooms) {
        let (grid, starts) = (self.map.grid.clone(), self.map.start_points());
        let sizes: Vec<i64> = rooms.sizes.iter().map(|size| (size / Rooms::TILE) as i64).collect();
        let (total, side) = (sizes.iter().sum::<i64>().max(1), i64::from(shorter_side(&grid)));
        // The length of a border between two rooms, less the part that cannot be walked.
        let border = (grid.len() as i64 / starts.len() as i64).isqrt().min(side);
        let border = (border * total / grid.len() as i64).max(1);
        let mut pulls = vec![(0, 0); starts.len()];
        for (a, b) in neighbours(&starts) {
            let apart = i64::from(distance(starts[a], starts[b]).max(1));
            let pull = ((sizes[b] - sizes[a]) / (2 * border)).clamp(-apart / 6, apart / 6);
            for start in [a, b] {
                pulls[start].0 += pull * i64::from(starts[b].x - starts[a].x) / apart;
                pulls[start].1 += pull * i64::from(starts[b].y - starts[a].y) / apart;
            }
        }
        for index in self.leading_starts() {
            let (Point { x, y }, (dx, dy)) = (starts[index], pulls[index]);
            let range = self.range(index);
            // A shorter move may keep the spacing that the whole one would break.
            [1, 2, 4].into_iter().any(|part| {
                let wish = Point::new(x + (dx / part) as i32, y + (dy / part) as i32);
                self.move_start(index, range.nearest(wish), 2)
            });
        }
    }

    /// Where a start may be moved: clear of the edge, and in its corner on a quadrants map.
    fn range(&self, index: usize) -> Area {
        let (grid, start) = (&self.map.grid, self.map.starts[index]);
        let mut range = Area::inside(grid, start.radius as i32 + shorter_side(grid).min(128) / 24);
        if self.map.requested.style == Style::Quadrants {
            for (range, at, length) in
                [(&mut range.xs, start.x, grid.width()), (&mut range.ys, start.y, grid.height())]
            {
                let (length, corner) = (length as i32, length as i32 * 3 / 10);
                if 2 * at < length { range.end = corner } else { range.start = length - corner }
            }
        }
        range
    }
}
