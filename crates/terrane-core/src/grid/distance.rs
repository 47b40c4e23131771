//! Distances and areas on a grid, always the shorter way round a wrapped axis.

use super::{Cell, Grid, Point, Position, Shape};

impl Grid {
    /// The fewest steps from `a` to `b`, ignoring terrain.
    pub fn steps(&self, a: Cell, b: Cell) -> u32 {
        self.legs(self.point(a), self.point(b)).0
    }

    /// The distance by which starts are spaced: a step across a side counts 1, a step across
    /// a corner 1.5, and the total is rounded down.
    pub fn spacing(&self, a: Cell, b: Cell) -> u32 {
        let (steps, across_corners) = self.legs(self.point(a), self.point(b));
        steps + across_corners / 2
    }

    /// The steps of a shortest path, and how many of them must cross a corner.
    fn legs(&self, a: Point, b: Point) -> (u32, u32) {
        let dy = shorter(b.y - a.y, self.height as i32, self.wrap.y()).unsigned_abs();
        if self.shape == Shape::Hex {
            // In half tiles, so that shifted rows need no special case.
            let halves = 2 * (b.x - a.x) + (b.y & 1) - (a.y & 1);
            let dx = shorter(halves, 2 * self.width as i32, self.wrap.x()).unsigned_abs();
            return (dy + dx.saturating_sub(dy) / 2, 0);
        }
        let dx = shorter(b.x - a.x, self.width as i32, self.wrap.x()).unsigned_abs();
        match self.shape {
            Shape::Staggered => ((dx + dy) / 2, dx.abs_diff(dy) / 2),
            _ => (dx.max(dy), dx.min(dy)),
        }
    }

    /// The tiles whose [spacing](Grid::spacing) from `centre` is at most `reach`, row by row
    /// and each once.
    pub fn within(&self, centre: Cell, reach: u32) -> impl Iterator<Item = Cell> {
        let middle = self.point(centre);
        // A step changes a staggered coordinate by up to 2, and counts 1.5 when it does.
        let span = match self.shape {
            Shape::Staggered => (4 * reach).div_ceil(3),
            _ => reach,
        } as i32;
        let axis = move |middle: i32, length: u32, wraps: bool| match length as i32 {
            length if wraps && 2 * span >= length => 0..length,
            _ if wraps => middle - span..middle + span + 1,
            length => (middle - span).max(0)..(middle + span + 1).min(length),
        };
        let xs = axis(middle.x, self.width, self.wrap.x());
        axis(middle.y, self.height, self.wrap.y())
            .flat_map(move |y| xs.clone().map(move |x| Point::new(x, y)))
            .filter_map(|point| self.cell_wrapped(point))
            .filter(move |&cell| {
                let (steps, across_corners) = self.legs(middle, self.point(cell));
                steps + across_corners / 2 <= reach
            })
    }

    /// The tiles that a city on `centre` can work, its own included: 21, or 19 on hexes, and
    /// fewer at the rim.
    pub fn city_radius(&self, centre: Cell) -> impl Iterator<Item = Cell> {
        self.within(centre, 2)
    }

    /// The centre of `cell` on the plane.
    #[inline]
    pub fn position(&self, cell: Cell) -> Position {
        self.shape.position(self.point(cell))
    }

    /// The size of the map on the plane, which is its period along a wrapped axis.
    pub fn extent(&self) -> Position {
        Position {
            x: self.shape.position(Point::new(self.width as i32, 0)).x,
            y: self.shape.position(Point::new(0, self.height as i32)).y,
        }
    }

    /// The shortest straight way from `from` to `to`.
    #[inline]
    pub fn offset(&self, from: Position, to: Position) -> Position {
        let extent = self.extent();
        Position {
            x: shorter(to.x - from.x, extent.x, self.wrap.x()),
            y: shorter(to.y - from.y, extent.y, self.wrap.y()),
        }
    }
}

impl Position {
    /// The scalar product with `other`.
    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// The square of the distance from the origin.
    #[inline]
    pub fn length_squared(self) -> i64 {
        self.dot(self)
    }
}

/// A difference of less than one `period`, taken the shorter way round if the axis wraps.
#[inline]
fn shorter(difference: i32, period: i32, wraps: bool) -> i32 {
    if wraps && 2 * difference.abs() > period {
        difference - period * difference.signum()
    } else {
        difference
    }
}
