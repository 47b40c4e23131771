//! Name plates.

use glam::vec2;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::paint::{INK, Rgb, WHITE, brightness, hex, lit};
use super::sprite::{Pen, Sprite, fade, glaze, outline, solid};

/// `text` at `size` pixels on a plate of `colour`, centred `drop` pixels below the anchor.
pub(super) fn plate(text: &str, colour: Rgb, size: f32, drop: f32) -> Sprite {
    let (letters, width) = set(text, size);
    let (top, height) = (drop.round(), (1.45 * size).round());
    let (half, radius) = ((width / 2.0 + 0.1 * size).round(), height / 2.0);
    let arc = format!("a{radius} {radius} 0 0 1 0");
    let shape = outline(&format!("M{half} {top}{arc} {height}H-{half}{arc} -{height}z"));
    let (rim, side) = ((size / 14.0).max(1.0), half + radius);
    let mut pen = Pen::new(vec2(-side, top) - 3.0 * rim, vec2(side, top + height) + 5.0 * rim, 1.0);
    let upright = pen.transform;

    pen.transform = upright.pre_translate(rim, 1.5 * rim);
    pen.stroke(&shape, 5.0 * rim, glaze(INK, 0.3));
    pen.transform = upright;
    pen.stroke(&shape, 4.0 * rim, solid(INK));
    pen.stroke(&shape, 2.0 * rim, solid(hex(0xf3e6c0)));
    let (light, dark) = (colour.lerp(WHITE, 0.1), lit(colour, -0.2));
    pen.fill(&shape, fade((vec2(0.0, top), light), (vec2(0.0, top + height), dark)));

    if let Some(letters) = letters {
        let baseline = (top + radius + 0.35 * size).round();
        pen.transform = upright.pre_translate(-width / 2.0, baseline);
        let pale = brightness(colour) > 0.6;
        if !pale {
            pen.stroke(&letters, 2.0 * rim, glaze(INK, 0.5));
        }
        pen.fill(&letters, solid(if pale { INK } else { WHITE }));
    }
    pen.finish()
}

/// The outlines of `text` on a baseline from the origin, if any letter has one, and its width.
fn set(text: &str, size: f32) -> (Option<Path>, f32) {
    let font = FontRef::new(dejavu::serif_condensed::bold()).expect("the font is well formed");
    let (size, location) = (Size::new(size), LocationRef::default());
    let (characters, glyphs) = (font.charmap(), font.outline_glyphs());
    let metrics = font.glyph_metrics(size, location);
    let mut line = Line { path: PathBuilder::new(), x: 0.0 };
    for character in text.chars() {
        // The first glyph is the box that stands for a character that the font lacks.
        let id = characters.map(character).unwrap_or_default();
        if let Some(glyph) = glyphs.get(id) {
            glyph.draw((size, location), &mut line).expect("the font is well formed");
        }
        line.x += metrics.advance_width(id).unwrap_or_default();
    }
    (line.path.finish(), line.x)
}

/// Collects glyphs, whose y grows upwards, into a path whose y grows downwards.
struct Line {
    path: PathBuilder,
    x: f32,
}

impl OutlinePen for Line {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, -y1, self.x + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, -y1, self.x + x2, -y2, self.x + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
