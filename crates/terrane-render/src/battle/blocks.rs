//! Pixels of the plane at one zoom, kept in small squares.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::{Image, RenderError};

/// Pixels along a block's side: small, so that an edit repaints little beyond itself.
const SIDE: i64 = 32;
/// Blocks kept beyond those of the latest frame: 32 MiB of them.
const SPARE: usize = 1 << 13;

/// A rectangle of pixels, or of blocks.
#[derive(Clone, Debug)]
pub(super) struct Rect {
    pub xs: Range<i64>,
    pub ys: Range<i64>,
}

impl Rect {
    pub fn size(&self) -> (u32, u32) {
        ((self.xs.end - self.xs.start) as u32, (self.ys.end - self.ys.start) as u32)
    }

    /// The blocks that these pixels touch.
    fn blocks(&self) -> Self {
        let span =
            |run: &Range<i64>| run.start.div_euclid(SIDE)..(run.end - 1).div_euclid(SIDE) + 1;
        Self { xs: span(&self.xs), ys: span(&self.ys) }
    }

    /// The pixels of these blocks.
    fn pixels(&self) -> Self {
        let span = |run: &Range<i64>| run.start * SIDE..run.end * SIDE;
        Self { xs: span(&self.xs), ys: span(&self.ys) }
    }

    fn holds(&self, (y, x): (i64, i64)) -> bool {
        self.xs.contains(&x) && self.ys.contains(&y)
    }

    fn places(&self) -> impl Iterator<Item = (i64, i64)> {
        self.ys.clone().flat_map(|y| self.xs.clone().map(move |x| (y, x)))
    }
}

/// By row and column.
#[derive(Default)]
pub(super) struct Blocks(BTreeMap<(i64, i64), Vec<[u8; 4]>>);

impl Blocks {
    /// Drops what touches the pixels of `rect`.
    pub fn forget(&mut self, rect: &Rect) {
        let blocks = rect.blocks();
        self.0.retain(|&place, _| !blocks.holds(place));
    }

    /// What `frame` lacks, in few rectangles, as each costs far more than its pixels.
    pub fn missing(&self, frame: &Rect) -> Vec<Rect> {
        let (blocks, mut rects) = (frame.blocks(), Vec::<Rect>::new());
        for y in blocks.ys {
            let lacking =
                Vec::from_iter(blocks.xs.clone().filter(|&x| !self.0.contains_key(&(y, x))));
            for run in lacking.chunk_by(|left, right| left + 1 == *right) {
                let xs = run[0]..run[0] + run.len() as i64;
                match rects.iter_mut().find(|above| above.xs == xs && above.ys.end == y) {
                    Some(above) => above.ys.end += 1,
                    None => rects.push(Rect { xs, ys: y..y + 1 }),
                }
            }
        }
        rects.iter().map(Rect::pixels).collect()
    }

    /// The top of a [missing](Self::missing) rectangle, with about this many pixels.
    pub fn top(rect: &Rect, pixels: usize) -> Rect {
        let rows =
            pixels.div_ceil(rect.size().0 as usize * SIDE as usize).min(u32::MAX as usize / 2);
        let end = rect.ys.end.min(rect.ys.start + rows as i64 * SIDE);
        Rect { xs: rect.xs.clone(), ys: rect.ys.start..end }
    }

    /// Keeps `image`, which shows the whole blocks of `rect`.
    pub fn keep(&mut self, rect: &Rect, image: &Image) {
        for (y, x) in rect.blocks().places() {
            let (left, top) = (x * SIDE - rect.xs.start, y * SIDE - rect.ys.start);
            let rows = image.pixels().chunks(image.width() as usize).skip(top as usize);
            let rows = rows.take(SIDE as usize).map(|row| &row[left as usize..][..SIDE as usize]);
            self.0.insert((y, x), rows.collect::<Vec<_>>().concat());
        }
    }

    /// Drops all that `frame` does not need, if there is too much of it.
    pub fn trim(&mut self, frame: &Rect) {
        let blocks = frame.blocks();
        if self.0.len() > blocks.places().count() + SPARE {
            self.0.retain(|&place, _| blocks.holds(place));
        }
    }

    /// The picture of `rect`, none of which is missing.
    pub fn compose(&self, rect: &Rect) -> Result<Image, RenderError> {
        let (width, height) = rect.size();
        let mut image = Image::new(width, height)?;
        for (row, column) in rect.blocks().places() {
            let (block, left, top) = (&self.0[&(row, column)], column * SIDE, row * SIDE);
            let xs = left.max(rect.xs.start)..(left + SIDE).min(rect.xs.end);
            let length = (xs.end - xs.start) as usize;
            for y in top.max(rect.ys.start)..(top + SIDE).min(rect.ys.end) {
                let from = (y - top) * SIDE + xs.start - left;
                let to = (y - rect.ys.start) * i64::from(width) + xs.start - rect.xs.start;
                image.pixels_mut()[to as usize..][..length]
                    .copy_from_slice(&block[from as usize..][..length]);
            }
        }
        Ok(image)
    }
}
