//! A rectangle of fixed-point values.

use std::ops::{Index, IndexMut};

use terrane_core::{Grid, Noise, Point, Shape, Stream, Wrap};

/// One number per sample, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub width: usize,
    pub values: Vec<i32>,
}

impl Field {
    pub fn filled(width: usize, height: usize, value: i32) -> Self {
        Self { width, values: vec![value; width * height] }
    }

    /// Each value from its index and coordinates.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut value: impl FnMut(usize, Point) -> i32,
    ) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(y * width + x, Point::new(x as i32, y as i32))));
        }
        Self { width, values }
    }

    pub fn noise(width: usize, height: usize, noise: Noise, stream: &mut Stream) -> Self {
        let grid = Grid::new(Shape::Square, width as u32, height as u32, Wrap::None);
        Self { width, values: noise.layer(&grid.expect("a field of a map's size"), stream).into() }
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// The index of the sample nearest to `at`.
    #[inline]
    pub fn index_of(&self, at: Point) -> usize {
        let clamp = |value: i32, length: usize| value.clamp(0, length as i32 - 1) as usize;
        clamp(at.y, self.height()) * self.width + clamp(at.x, self.width)
    }

    /// The index and coordinates of each sample in the square of `radius` round `centre`.
    pub fn round(
        &self,
        centre: Point,
        radius: i32,
    ) -> impl Iterator<Item = (usize, Point)> + use<> {
        let span =
            move |middle: i32, end: i32| (middle - radius).max(0)..(middle + radius + 1).min(end);
        let width = self.width as i32;
        span(centre.y, self.height() as i32).flat_map(move |y| {
            span(centre.x, width).map(move |x| ((y * width + x) as usize, Point::new(x, y)))
        })
    }

    pub fn apply(&mut self, change: impl Fn(i32) -> i32) {
        self.values.iter_mut().for_each(|value| *value = change(*value));
    }

    /// Changes each value by the one in the same place of `other`.
    pub fn combine(&mut self, other: &Self, change: impl Fn(i32, i32) -> i32) {
        let pairs = self.values.iter_mut().zip(&other.values);
        pairs.for_each(|(value, &other)| *value = change(*value, other));
    }

    /// The value that `percent` of the samples lie below.
    pub fn quantile(&self, percent: usize) -> i32 {
        // A prime stride visits every column, and a few thousand samples are enough.
        let stride = [1, 7, 61].into_iter().rfind(|step| self.values.len() / step >= 2000);
        let mut sample: Vec<i32> =
            self.values.iter().copied().step_by(stride.unwrap_or(1)).collect();
        let rank = (sample.len() - 1) * percent / 100;
        *sample.select_nth_unstable(rank).1
    }

    /// Smooths with weights 1, 2, 1 along each axis.
    pub fn blur(&mut self) {
        let (width, height) = (self.width, self.height());
        let mut above = self.values[..width].to_vec();
        let mut sums = vec![0; width + 2];
        for y in 0..height {
            let row = &self.values[y * width..][..width];
            let below = &self.values[(y + 1).min(height - 1) * width..][..width];
            for (sum, ((up, here), down)) in
                sums[1..].iter_mut().zip(above.iter().zip(row).zip(below))
            {
                *sum = up.wrapping_add(here << 1).wrapping_add(*down);
            }
            (sums[0], sums[width + 1]) = (sums[1], sums[width]);
            above.copy_from_slice(row);
            let threes = sums.iter().zip(&sums[1..]).zip(&sums[2..]);
            for (value, ((west, here), east)) in self.values[y * width..].iter_mut().zip(threes) {
                *value = west.wrapping_add(here << 1).wrapping_add(*east).wrapping_add(8) >> 4;
            }
        }
    }

    /// The same ground with half as many samples each way, rounded up.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width, self.height());
        Self::from_fn(width.div_ceil(2), height.div_ceil(2), |_, at| {
            let (x, y) = (2 * at.x as usize, 2 * at.y as usize);
            let (east, south) = ((x + 1).min(width - 1), (y + 1).min(height - 1));
            let row = |y: usize| self[y * width + x] + self[y * width + east];
            (row(y) + row(south)) >> 2
        })
    }

    /// The inverse of [`Field::halved`], interpolated to `width` × `height`.
    pub fn doubled(&self, width: usize, height: usize) -> Self {
        let mut values = Vec::with_capacity(width * height + 1);
        let mut blend = vec![0; self.width + 2];
        let row = |y: usize| &self.values[y.min(self.height() - 1) * self.width..][..self.width];
        for y in 0..height {
            let far = if y % 2 == 0 { (y / 2).saturating_sub(1) } else { y / 2 + 1 };
            for (sum, (near, far)) in blend[1..].iter_mut().zip(row(y / 2).iter().zip(row(far))) {
                *sum = near.wrapping_mul(3).wrapping_add(*far);
            }
            (blend[0], blend[self.width + 1]) = (blend[1], blend[self.width]);
            let threes = blend.iter().zip(&blend[1..]).zip(&blend[2..]);
            values.extend(threes.flat_map(|((west, here), east)| {
                [west, east].map(|side| here.wrapping_mul(3).wrapping_add(*side) >> 4)
            }));
            values.truncate((y + 1) * width);
        }
        Self { width, values }
    }

    /// Lowers whatever rises by more than `slope` a sample from its neighbours. On a field
    /// that is 0 at some samples and high elsewhere, this measures the distance from them.
    pub fn limit_slope(&mut self, slope: i32) {
        let (width, diagonal) = (self.width, slope * 99 / 70);
        for _ in 0..2 {
            for y in 0..self.height() {
                let (done, rest) = self.values.split_at_mut(y * width);
                let (above, row) = (&done[done.len().saturating_sub(width)..], &mut rest[..width]);
                let lower = |row: &mut [i32], from: &[i32], rise: i32| {
                    let pairs = row.iter_mut().zip(from);
                    pairs.for_each(|(value, from)| *value = from.wrapping_add(rise).min(*value));
                };
                lower(row, above, slope);
                lower(&mut row[1..], above, diagonal);
                lower(row, above.get(1..).unwrap_or_default(), diagonal);
                let mut west = row[0];
                for value in row {
                    west = (west + slope).min(*value);
                    *value = west;
                }
            }
            self.values.reverse();
        }
    }
}

impl Index<usize> for Field {
    type Output = i32;

    #[inline]
    fn index(&self, index: usize) -> &i32 {
        &self.values[index]
    }
}

impl IndexMut<usize> for Field {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut i32 {
        &mut self.values[index]
    }
}
