//! Bases, and the brush with which all marks are drawn.

use terrane_battle::BattleMap;
use terrane_core::Point;

use super::palette::{Rgb, VOID, WHITE, start_colour};
use crate::{Image, Viewport};

/// Draws the base of each start of `map` on a picture of `viewport`.
pub fn draw_starts(image: &mut Image, map: &BattleMap, viewport: &Viewport) {
    let zoom = viewport.zoom as f32;
    let mut brush = Brush { image, viewport };
    for (index, start) in map.starts.iter().enumerate() {
        let (colour, at) = (start_colour(map, index).into(), start.at());
        // In pixels; a base stays visible on the picture of a huge map.
        let half = ((start.radius as f32 + 0.5) * zoom).max(7.0);
        let line = (half / 11.0).clamp(0.8, 3.0);
        let square = move |x: f32, y: f32| {
            let corner = |offset: f32| (offset.abs() - 0.8 * half).max(0.0);
            corner(x).hypot(corner(y)) - 0.2 * half
        };
        let keep = move |x: f32, y: f32| 0.71 * (x.abs() + y.abs()) - 0.33 * half;
        let reach = half + 4.0;
        brush.fill(at, reach, colour, 0.3, square);
        brush.fill(at, reach, VOID, 0.55, |x, y| (square(x, y) + line).abs() - line - 1.0);
        brush.fill(at, reach, colour, 1.0, |x, y| (square(x, y) + line).abs() - line);
        brush.fill(at, reach, VOID, 0.45, |x, y| keep(x - line, y - line) - line);
        brush.fill(at, reach, WHITE, 1.0, |x, y| keep(x, y) - line);
        brush.fill(at, reach, colour, 1.0, keep);
    }
}

/// Paints shapes on a picture of a viewport.
pub(super) struct Brush<'a> {
    pub image: &'a mut Image,
    pub viewport: &'a Viewport,
}

impl Brush<'_> {
    /// Fills the shape for which `outside` gives the distance from its edge. That takes
    /// pixels from the middle of the cell `at`, and is positive beyond `reach` of it.
    pub fn fill(
        &mut self,
        at: Point,
        reach: f32,
        colour: Rgb,
        opacity: f32,
        outside: impl Fn(f32, f32) -> f32,
    ) {
        let (middle_x, middle_y) =
            self.viewport.to_pixels(f64::from(at.x) + 0.5, f64::from(at.y) + 0.5);
        let span = |middle: f64, end: u32| {
            (middle - f64::from(reach)) as u32..((middle + f64::from(reach) + 1.0) as u32).min(end)
        };
        let (width, height) = (self.image.width(), self.image.height());
        for y in span(middle_y, height) {
            for x in span(middle_x, width) {
                let distance = outside(
                    (f64::from(x) + 0.5 - middle_x) as f32,
                    (f64::from(y) + 0.5 - middle_y) as f32,
                );
                let pixel = &mut self.image.pixels_mut()[(y * width + x) as usize];
                *pixel = Rgb::of_pixel(*pixel)
                    .mix(colour, opacity * (0.5 - distance).clamp(0.0, 1.0))
                    .to_pixel();
            }
        }
    }

    /// A line between the middles of two cells, `half` pixels thick on either side.
    pub fn line(&mut self, [from, to]: [Point; 2], half: f32, colour: Rgb, opacity: f32) {
        let zoom = self.viewport.zoom as f32;
        let (dx, dy) = ((to.x - from.x) as f32 * zoom, (to.y - from.y) as f32 * zoom);
        self.fill(from, dx.abs().max(dy.abs()) + half + 1.0, colour, opacity, |x, y| {
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
            (x - along * dx).hypot(y - along * dy) - half
        });
    }
}
