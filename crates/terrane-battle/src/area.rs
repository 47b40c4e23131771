//! Rectangles of cells, and straight-line measures between points.

use std::ops::Range;

use terrane_core::{Cell, Grid, Point};

/// A rectangle of a map's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub xs: Range<i32>,
    pub ys: Range<i32>,
    /// The width of the map.
    stride: i32,
}

impl Area {
    /// Every cell at least `margin` from the edge.
    pub fn inside(grid: &Grid, margin: i32) -> Self {
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        Self { xs: margin..width - margin, ys: margin..height - margin, stride: width }
    }

    /// The square of side 2 × `radius` + 1 round `centre`, as far as the map goes.
    pub fn round(grid: &Grid, centre: Point, radius: u32) -> Self {
        let (width, height, radius) = (grid.width() as i32, grid.height() as i32, radius as i32);
        let span = |middle: i32, end: i32| {
            (middle - radius).clamp(0, end)..(middle + radius + 1).clamp(0, end)
        };
        Self { xs: span(centre.x, width), ys: span(centre.y, height), stride: width }
    }

    /// The square of `side` whose north-west cell is `corner`. It must lie on the map.
    pub fn square(grid: &Grid, Point { x, y }: Point, side: u32) -> Self {
        Self { xs: x..x + side as i32, ys: y..y + side as i32, stride: grid.width() as i32 }
    }

    /// The point of the area nearest to `at`.
    pub fn nearest(&self, at: Point) -> Point {
        let clamp = |value: i32, range: &Range<i32>| value.min(range.end - 1).max(range.start);
        Point::new(clamp(at.x, &self.xs), clamp(at.y, &self.ys))
    }

    pub fn len(&self) -> usize {
        self.xs.len() * self.ys.len()
    }

    pub fn contains(&self, at: Point) -> bool {
        self.xs.contains(&at.x) && self.ys.contains(&at.y)
    }

    /// Each row's indices into a layer of the map.
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (Range { start, end }, stride) = (self.xs.clone(), self.stride);
        self.ys.clone().map(move |y| (y * stride + start) as usize..(y * stride + end) as usize)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.rows().flatten().map(|index| Cell(index as u32))
    }

    /// Each cell with its coordinates.
    pub fn places(&self) -> impl Iterator<Item = (Cell, Point)> + use<> {
        let (xs, stride) = (self.xs.clone(), self.stride);
        let place = move |x, y| (Cell((y * stride + x) as u32), Point::new(x, y));
        self.ys.clone().flat_map(move |y| xs.clone().map(move |x| place(x, y)))
    }

    /// The index of `at` in a layer of this area alone.
    pub fn local(&self, at: Point) -> Cell {
        Cell(((at.y - self.ys.start) * self.xs.len() as i32 + at.x - self.xs.start) as u32)
    }
}

/// The larger of the distances along the two axes.
#[inline]
pub(crate) fn chebyshev(a: Point, b: Point) -> u32 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}

/// The square of the straight-line distance.
#[inline]
pub(crate) fn squared(a: Point, b: Point) -> u32 {
    a.x.abs_diff(b.x).pow(2) + a.y.abs_diff(b.y).pow(2)
}

/// The straight-line distance, rounded down.
#[inline]
pub(crate) fn distance(a: Point, b: Point) -> i32 {
    squared(a, b).isqrt() as i32
}

/// The shorter side of `grid`, by which guarantees and features scale.
pub(crate) fn shorter_side(grid: &Grid) -> i32 {
    grid.width().min(grid.height()) as i32
}

/// The pairs of `points`, by index, that have no third point nearer to both.
pub(crate) fn neighbours(points: &[Point]) -> Vec<(usize, usize)> {
    let pairs = (0..points.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let unblocked = |&(first, second): &(usize, usize)| {
        let (a, b) = (points[first], points[second]);
        points.iter().all(|&third| squared(a, third).max(squared(b, third)) >= squared(a, b))
    };
    pairs.filter(unblocked).collect()
}
