//! The part of a map that a picture shows.

/// A window onto a map's picture plane, on which one tile is one unit wide and the map's
/// top left is the origin. It may reach past the edges, and a wrapped map then repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's left edge, in tile widths.
    pub left: f64,
    /// The window's top edge, in tile widths.
    pub top: f64,
    /// Pixels per tile width.
    pub zoom: f64,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}

impl Viewport {
    /// All of a plane of `extent` tile widths, at `zoom` pixels per tile width.
    pub fn whole(extent: (f64, f64), zoom: f64) -> Self {
        let pixels = |length: f64| (length * zoom).round().max(1.0) as u32;
        Self { left: 0.0, top: 0.0, zoom, width: pixels(extent.0), height: pixels(extent.1) }
    }

    /// The place on the plane that the picture shows at pixel coordinates (x, y).
    pub fn to_plane(&self, x: f64, y: f64) -> (f64, f64) {
        (self.left + x / self.zoom, self.top + y / self.zoom)
    }

    /// The pixel coordinates of the place (x, y) on the plane.
    pub fn to_pixels(&self, x: f64, y: f64) -> (f64, f64) {
        ((x - self.left) * self.zoom, (y - self.top) * self.zoom)
    }
}
