//! Puts blocks together into a picture.
//!
//! At each zoom there is one endless picture, cut into fixed blocks. A viewport only chooses
//! which of its pixels to copy, so neither it nor the number of threads can change them.

use glam::{DVec2, Vec4};
use rayon::prelude::*;
use terrane_core::Shape;

use super::frame::{Rect, Scale};
use super::paint::{Rgb, pack, unpack};
use super::plane;
use super::texture::Blend;
use crate::{Image, RenderError, Viewport};

/// In pixels per pace: the art has no more detail than this, and is magnified beyond it.
const FINEST: f64 = 256.0;
/// No viewport may reach further from the origin, in pixels or in tile widths.
pub(super) const FURTHEST: f64 = 1e12;

/// The pixels that a viewport asks for, and those from which they are made.
pub(super) struct Request {
    /// The scale at which blocks are painted.
    pub scale: Scale,
    /// The pixels needed at that scale.
    pub source: Rect,
    /// The pixels wanted at the viewport's zoom.
    wanted: Rect,
    /// Source pixels per wanted pixel: 1, or less.
    ratio: f64,
}

impl Request {
    pub fn new(shape: Shape, viewport: &Viewport) -> Result<Self, RenderError> {
        let &Viewport { left, top, zoom, width, height } = viewport;
        Image::check_size(width, height)?;
        let (right, bottom) = viewport.to_plane(width.into(), height.into());
        let near = |edge: &f64| edge.abs() * zoom.max(1.0) < FURTHEST;
        if !(zoom > 0.0 && [left, top, right, bottom, 1.0].iter().all(near)) {
            return Err(RenderError::Viewport);
        }
        let (x, y) = (DVec2::new(left, top) * zoom + 0.5).floor().as_i64vec2().into();
        let wanted = Rect { x, y, width: width as usize, height: height as usize };
        let scale = Scale::new(shape, zoom.min(FINEST / plane::pace(shape).x));
        let mut request = Self { scale, source: wanted, wanted, ratio: scale.zoom / zoom };
        if request.ratio < 1.0 {
            let [x, y, right, bottom] =
                [x, y, wanted.right(), wanted.bottom()].map(|edge| request.source_of(edge).0);
            let (width, height) = ((right - x + 2) as usize, (bottom - y + 2) as usize);
            request.source = Rect { x, y, width, height };
        }
        Ok(request)
    }

    /// The source pixel before the middle of a wanted one, and how far beyond it that lies.
    fn source_of(&self, wanted: i64) -> (i64, f32) {
        let place = (wanted as f64 + 0.5) * self.ratio - 0.5;
        (place.floor() as i64, (place - place.floor()) as f32)
    }

    /// The blocks that the source touches, row by row.
    pub fn blocks(&self) -> Vec<Rect> {
        // Each block also works on a margin of about a pace, so close up they are larger.
        let side: i64 = if self.scale.pace.x > 80.0 { 320 } else { 192 };
        let starts =
            |low: i64, high: i64| (low - low.rem_euclid(side)..high).step_by(side as usize);
        let (source, size) = (self.source, side as usize);
        let row = |y| {
            starts(source.x, source.right()).map(move |x| Rect { x, y, width: size, height: size })
        };
        starts(source.y, source.bottom()).flat_map(row).collect()
    }

    /// The picture. `paint` is given each block, and returns a rectangle with its pixels that
    /// covers at least what the source needs of that block.
    pub fn compose<P: AsRef<[[u8; 4]]>>(
        &self,
        paint: impl Fn(Rect) -> (Rect, P) + Sync,
    ) -> Result<Image, RenderError> {
        let (source, blocks) = (self.source, self.blocks());
        let mut image = Image::new(source.width as u32, source.height as u32)?;
        let mut rest = image.pixels_mut();
        let mut bands = Vec::new();
        for row in blocks.chunk_by(|a, b| a.y == b.y) {
            let Some(part) = row[0].overlap(source) else { continue };
            let band = Rect { y: part.y, height: part.height, ..source };
            bands.extend(rest.split_off_mut(..band.area()).map(|pixels| (row, band, pixels)));
        }
        bands.into_par_iter().for_each(|(row, band, target)| {
            for (rect, pixels) in row.iter().map(|&block| paint(block)) {
                let Some(part) = rect.overlap(band) else { continue };
                for y in part.y..part.bottom() {
                    let line = &pixels.as_ref()[rect.index(part.x, y)..][..part.width];
                    target[band.index(part.x, y)..][..part.width].copy_from_slice(line);
                }
            }
        });
        if self.ratio < 1.0 { self.magnified(image.pixels()) } else { Ok(image) }
    }

    fn magnified(&self, pixels: &[[u8; 4]]) -> Result<Image, RenderError> {
        let (source, wanted) = (self.source, self.wanted);
        let mut image = Image::new(wanted.width as u32, wanted.height as u32)?;
        let columns: Vec<_> = (wanted.x..wanted.right()).map(|x| self.source_of(x)).collect();
        image.pixels_mut().par_chunks_mut(wanted.width).enumerate().for_each(|(row, line)| {
            let (y, down) = self.source_of(wanted.y + row as i64);
            for (pixel, &(x, across)) in line.iter_mut().zip(&columns) {
                let first = source.index(x, y);
                let corners =
                    [0, 1, source.width, source.width + 1].map(|by| unpack(pixels[first + by]));
                *pixel = pack(Rgb::from_vec4(Vec4::bilinear(corners, across, down)), u8::MAX);
            }
        });
        Ok(image)
    }
}
