//! Numbers over a window of a map's cells.

use std::ops::Range;

use terrane_core::{Cell, Grid};

/// A rectangle of cells. Where it reaches past the map, the edge is repeated.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub xs: Range<i32>,
    pub ys: Range<i32>,
}

impl Window {
    /// The cells of `grid` between two corners on the plane, and `margin` more all round.
    pub fn new(grid: &Grid, [from, to]: [(f64, f64); 2], margin: i32) -> Self {
        let span = |from: f64, to: f64, end: u32| {
            let [from, to] = [from, to].map(|at| (at as i32).clamp(0, end as i32));
            from.min(to) - margin..to.max(from) + 1 + margin
        };
        Self { xs: span(from.0, to.0, grid.width()), ys: span(from.1, to.1, grid.height()) }
    }

    /// One value for each cell, from the map's nearest cell.
    pub fn gather<T>(&self, grid: &Grid, value: impl Fn(Cell) -> T) -> Vec<T> {
        let clamp = |at: i32, end: u32| at.clamp(0, end as i32 - 1) as u32;
        let mut values = Vec::with_capacity(self.xs.len() * self.ys.len());
        for row in self.ys.clone().map(|y| clamp(y, grid.height()) * grid.width()) {
            values.extend(self.xs.clone().map(|x| value(Cell(row + clamp(x, grid.width())))));
        }
        values
    }

    pub fn plane(&self, grid: &Grid, value: impl Fn(Cell) -> f32) -> Plane {
        Plane { width: self.xs.len(), values: self.gather(grid, value) }
    }

    #[inline]
    pub fn index(&self, x: i32, y: i32) -> usize {
        (y - self.ys.start) as usize * self.xs.len() + (x - self.xs.start) as usize
    }

    /// The north-west corner, on the plane, of the cell at `index`.
    pub fn place(&self, index: usize) -> (f32, f32) {
        let (index, width) = (index as i32, self.xs.len() as i32);
        ((self.xs.start + index % width) as f32, (self.ys.start + index / width) as f32)
    }

    /// `values` interpolated at (x, y), where the first lies on the window's corner.
    #[inline]
    pub fn sample<const N: usize>(&self, values: &[[f32; N]], x: f32, y: f32) -> [f32; N] {
        let (column, row) = (floor(x), floor(y));
        let (east, south) = (x - column as f32, y - row as f32);
        let (first, width) = (self.index(column, row), self.xs.len());
        let (upper, lower) = (&values[first..first + 2], &values[first + width..first + width + 2]);
        std::array::from_fn(|part| {
            let across = |pair: &[[f32; N]]| pair[0][part] + (pair[1][part] - pair[0][part]) * east;
            across(upper) + (across(lower) - across(upper)) * south
        })
    }
}

/// Rounds down without the library call that processors before SSE4 need.
#[inline]
pub(super) fn floor(value: f32) -> i32 {
    value as i32 - i32::from(value < value as i32 as f32)
}

/// One number per cell of a [`Window`]. Filters spoil the cells within their radius of its
/// edge, which is what the window's margin is for.
#[derive(Clone)]
pub(crate) struct Plane {
    pub width: usize,
    pub values: Vec<f32>,
}

impl Plane {
    /// The mean over the square of `radius`. Each sum is taken afresh and in one order, so
    /// that it does not depend on where the window begins.
    pub fn blurred(&self, radius: usize) -> Self {
        let share = 1.0 / (2 * radius + 1) as f32;
        let along = |from: &[f32], stride: usize| {
            let mut sums = vec![0.0; from.len()];
            for (index, chunk) in sums[radius * stride..].chunks_mut(1024).enumerate() {
                for tap in 0..=2 * radius {
                    let taps = from.get(index * 1024 + tap * stride..).unwrap_or_default();
                    chunk.iter_mut().zip(taps).for_each(|(sum, value)| *sum += value * share);
                }
            }
            sums
        };
        Self { width: self.width, values: along(&along(&self.values, 1), self.width) }
    }

    /// Each value joined with the one in the same place of `other`.
    pub fn with(mut self, other: &Self, join: impl Fn(f32, f32) -> f32) -> Self {
        self.values
            .iter_mut()
            .zip(&other.values)
            .for_each(|(value, &other)| *value = join(*value, other));
        self
    }

    /// The value `east` and `south` cells from the one at `index`.
    #[inline]
    pub fn beside(&self, index: usize, east: isize, south: isize) -> f32 {
        let index = index.wrapping_add_signed(south * self.width as isize + east);
        self.values.get(index).copied().unwrap_or_default()
    }

    pub fn map_indexed(&self, value: impl Fn(usize) -> f32) -> Self {
        Self { width: self.width, values: (0..self.values.len()).map(value).collect() }
    }
}
