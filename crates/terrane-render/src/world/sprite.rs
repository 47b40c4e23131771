//! Small pictures drawn from shapes, once for each zoom.

use glam::Vec2;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder,
    Pixmap, Point, Shader, SpreadMode, Transform,
};

use super::frame::Rect;
use super::paint::{Rgb, pack};

/// Premultiplied pixels round an anchor.
#[derive(Default)]
pub(super) struct Sprite {
    /// Relative to the anchor.
    pub rect: Rect,
    pub pixels: Vec<[u8; 4]>,
}

/// Draws a sprite, in units of the caller's choosing with the anchor at the origin.
pub(super) struct Pen {
    pixmap: Pixmap,
    rect: Rect,
    /// From the caller's units to the pixmap.
    pub transform: Transform,
}

impl Pen {
    /// A clear sheet from the corner `low` to `high`, at `scale` pixels per unit.
    pub fn new(low: Vec2, high: Vec2, scale: f32) -> Self {
        let (low, high) = ((low * scale).floor() - 1.0, (high * scale).ceil() + 1.0);
        let size = (high - low).as_uvec2();
        let (width, height) = (size.x as usize, size.y as usize);
        Self {
            pixmap: Pixmap::new(size.x, size.y).expect("a sheet has a margin, so it is not empty"),
            rect: Rect { x: low.x as i64, y: low.y as i64, width, height },
            transform: Transform::from_row(scale, 0.0, 0.0, scale, -low.x, -low.y),
        }
    }

    pub fn fill(&mut self, path: &Path, shader: Shader) {
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.fill_path(path, &paint, FillRule::Winding, self.transform, None);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, shader: Shader) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = tiny_skia::Stroke { width, line_cap, line_join, ..Default::default() };
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.stroke_path(path, &paint, &stroke, self.transform, None);
    }

    pub fn oval(&mut self, centre: Vec2, radii: Vec2, shader: Shader) {
        self.fill(&oval(centre, radii), shader);
    }

    /// A soft patch of shade.
    pub fn shadow(&mut self, centre: Vec2, radii: Vec2, strength: f32) {
        // Faint rings, enough of them that each is about a pixel wide.
        let rings = (0.5 * radii.x * self.transform.sx).clamp(2.0, 10.0).round();
        for ring in 0..rings as u8 {
            let size = 1.15 - 0.65 * f32::from(ring) / rings;
            self.oval(centre, radii * size, glaze(Rgb::new(0.02, 0.05, 0.09), strength / rings));
        }
    }

    pub fn finish(self) -> Sprite {
        Sprite { rect: self.rect, pixels: self.pixmap.data().as_chunks().0.to_vec() }
    }
}

pub(super) fn oval(centre: Vec2, radii: Vec2) -> Path {
    let (low, high) = (centre - radii, centre + radii);
    let bounds = tiny_skia::Rect::from_ltrb(low.x, low.y, high.x, high.y);
    bounds.and_then(PathBuilder::from_oval).expect("the radii are positive")
}

/// The closed shape with these corners.
pub(super) fn polygon(corners: &[Vec2]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(corners[0].x, corners[0].y);
    corners[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
    path.close();
    path.finish().expect("a polygon has several corners")
}

/// The shape that this crate's own SVG path data describes.
pub(super) fn outline(data: &str) -> Path {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.expect("the built-in art is well formed") {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish().expect("the built-in art has no empty shape")
}

fn colour(colour: Rgb, opacity: f32) -> Color {
    let [red, green, blue, alpha] = pack(colour, (opacity * 255.0) as u8);
    Color::from_rgba8(red, green, blue, alpha)
}

pub(super) fn solid(paint: Rgb) -> Shader<'static> {
    glaze(paint, 1.0)
}

pub(super) fn glaze(paint: Rgb, opacity: f32) -> Shader<'static> {
    Shader::SolidColor(colour(paint, opacity))
}

/// From one colour at one place to another at another.
pub(super) fn fade(from: (Vec2, Rgb), to: (Vec2, Rgb)) -> Shader<'static> {
    let point = |at: Vec2| Point::from_xy(at.x, at.y);
    let stop = |along, paint| GradientStop::new(along, colour(paint, 1.0));
    let stops = vec![stop(0.0, from.1), stop(1.0, to.1)];
    LinearGradient::new(point(from.0), point(to.0), stops, SpreadMode::Pad, Transform::identity())
        .unwrap_or(solid(from.1))
}
