//! Rectangles of the endless picture, and the tiles under them.
//!
//! The art is measured on the *ground*: the plane as seen from straight above, where tiles
//! that share a side are one *pace* apart.

use std::ops::Range;

use glam::{DVec2, Vec2};
use terrane_core::{Cell, Grid, Shape};

use super::plane::{self, Slot};

/// Pixels of the endless picture, whose origin is that of the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: usize,
    pub height: usize,
}

impl Rect {
    pub fn right(self) -> i64 {
        self.x + self.width as i64
    }

    pub fn bottom(self) -> i64 {
        self.y + self.height as i64
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// The pixels in both, if there are any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(Self {
            x,
            y,
            width: width as usize,
            height: height as usize,
        })
    }

    /// The place of the pixel (x, y), which must be inside, in row-major order.
    #[inline]
    pub fn index(self, x: i64, y: i64) -> usize {
        (y - self.y) as usize * self.width + (x - self.x) as usize
    }

    pub fn contains(self, x: i64, y: i64) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// How large the ground is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scale {
    pub shape: Shape,
    /// Pixels per tile width.
    pub zoom: f64,
    /// Pixels per pace, across and down.
    pub pace: Vec2,
}

impl Scale {
    pub fn new(shape: Shape, zoom: f64) -> Self {
        Self { shape, zoom, pace: (plane::pace(shape) * zoom).as_vec2() }
    }
}

/// A tile near a frame.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    /// Beyond an edge that does not wrap, the nearest tile of the map.
    pub cell: Cell,
    pub on_map: bool,
    /// Its centre on the ground, from the frame's top left.
    pub at: Vec2,
    /// Its centre in the endless picture.
    pub pixel: DVec2,
}

/// A rectangle being painted. Its own coordinates are small, so single precision serves
/// however far it lies from the origin.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub rect: Rect,
    pub scale: Scale,
}

impl Frame {
    /// With more pixels on the left, top, right and bottom.
    pub fn grown(self, margins: [f32; 4]) -> Self {
        let [left, top, right, bottom] = margins.map(|pixels| pixels.ceil() as usize);
        let Rect { x, y, width, height } = self.rect;
        let rect = Rect {
            x: x - left as i64,
            y: y - top as i64,
            width: width + left + right,
            height: height + top + bottom,
        };
        Self { rect, ..self }
    }

    /// The top left corner in the endless picture.
    pub fn origin(&self) -> DVec2 {
        DVec2::new(self.rect.x as f64, self.rect.y as f64)
    }

    /// The middle of the frame's pixel (column, row), on the ground.
    #[inline]
    pub fn ground(&self, column: usize, row: usize) -> Vec2 {
        (Vec2::new(column as i32 as f32, row as i32 as f32) + 0.5) * self.scale.pace.recip()
    }

    /// The tiles whose centres are within `reach` paces of the frame, from north to south.
    pub fn tiles(&self, grid: &Grid, reach: f32) -> Vec<Placed> {
        let Scale { shape, zoom, pace } = self.scale;
        let margin = (pace * reach).as_dvec2();
        let size = DVec2::new(self.rect.width as f64, self.rect.height as f64);
        let (low, high) = ((self.origin() - margin) / zoom, (self.origin() + size + margin) / zoom);
        let place = |slot: Slot| {
            let pixel = DVec2::from(slot.centre(shape)) * zoom;
            let (cell, on_map) = slot.nearest_cell(grid);
            Placed { cell, on_map, at: (pixel - self.origin()).as_vec2() / pace, pixel }
        };
        Slot::between(shape, low, high).map(place).collect()
    }
}

/// The samples, of `count` that lie `1 / density` apart starting half that from 0, that fall
/// between `low` and `high`.
#[inline]
pub(super) fn samples_between(low: f32, high: f32, density: f32, count: usize) -> Range<usize> {
    let index = |place: f32| ((place * density + 0.5) as usize).min(count);
    index(low)..index(high).max(index(low))
}

/// A straight line on the ground along which some value changes evenly.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub from: Vec2,
    pub to: Vec2,
    pub values: [f32; 2],
}

impl Stroke {
    /// Calls `visit` with each sample of `buffer` near the stroke, the value at the nearest
    /// point of it, and the distance to that point. `reach` turns a value into how near.
    #[inline]
    pub fn sweep(
        &self,
        buffer: &mut [f32],
        width: usize,
        density: Vec2,
        reach: impl Fn(f32) -> f32,
        visit: impl Fn(&mut f32, f32, f32),
    ) {
        let (first, last) = (reach(self.values[0]), reach(self.values[1]));
        let low = (self.from - first).min(self.to - last);
        let high = (self.from + first).max(self.to + last);
        let columns = samples_between(low.x, high.x, density.x, width);
        if columns.is_empty() {
            return;
        }
        let (way, step) = (self.to - self.from, density.recip());
        let per_length = way / way.length_squared().max(1e-9);
        let left = (columns.start as f32 + 0.5) * step.x - self.from.x;
        let change = self.values[1] - self.values[0];
        for row in samples_between(low.y, high.y, density.y, buffer.len() / width) {
            let y = (row as f32 + 0.5) * step.y - self.from.y;
            let samples = &mut buffer[row * width..][columns.clone()];
            for (column, sample) in samples.iter_mut().enumerate() {
                let x = left + column as i32 as f32 * step.x;
                let along = (x * per_length.x + y * per_length.y).clamp(0.0, 1.0);
                let (across, down) = (x - along * way.x, y - along * way.y);
                let distance = (across * across + down * down).sqrt();
                visit(sample, self.values[0] + change * along, distance);
            }
        }
    }
}
