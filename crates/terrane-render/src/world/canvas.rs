//! One block of the picture while it is being painted.

use glam::DVec2;

use super::frame::Rect;
use super::paint::{Rgb, WHITE, unpack};
use super::sprite::Sprite;

pub(super) struct Canvas {
    pub rect: Rect,
    pub colours: Vec<Rgb>,
    /// For each pixel that shows raised ground, the row on which that ground stands. Empty
    /// if nothing is raised.
    pub depths: Vec<f32>,
}

impl Canvas {
    pub fn new(rect: Rect, colours: Vec<Rgb>) -> Self {
        Self { rect, colours, depths: Vec::new() }
    }

    /// Draws `sprite` over everything, anchored at `pixel` of the endless picture.
    pub fn stamp(&mut self, sprite: &Sprite, pixel: DVec2) {
        let (x, y) = whole_pixel(pixel);
        self.stand(sprite, (x, y), f32::MAX, WHITE);
    }

    /// Draws `sprite` in `tint`, except where raised ground stands in front of row `depth`.
    pub fn stand(&mut self, sprite: &Sprite, anchor: (i64, i64), depth: f32, tint: Rgb) {
        let placed =
            Rect { x: sprite.rect.x + anchor.0, y: sprite.rect.y + anchor.1, ..sprite.rect };
        let Some(shown) = placed.overlap(self.rect) else { return };
        for y in shown.y..shown.bottom() {
            let source = &sprite.pixels[placed.index(shown.x, y)..][..shown.width];
            for (at, &pixel) in (self.rect.index(shown.x, y)..).zip(source) {
                if pixel[3] > 0 && self.depths.get(at).is_none_or(|&ground| ground <= depth) {
                    let (paint, below) = (unpack(pixel), &mut self.colours[at]);
                    *below = *below * (1.0 - paint.w) + Rgb::from_vec4(paint) * tint;
                }
            }
        }
    }
}

/// The nearest corner between pixels. Tile centres often fall exactly half way, so the
/// tipping point is moved to where rounding errors will not decide it.
pub(super) fn whole_pixel(pixel: DVec2) -> (i64, i64) {
    (pixel + 0.503).floor().as_i64vec2().into()
}
