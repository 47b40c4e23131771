//! A whole atlas as one shaded relief. On its picture plane a cell is one unit square,
//! and [`battle::viewport`] of its grid shows all of it.

mod shading;

use terrane_battle::atlas::Atlas;

use crate::{Image, RenderError, Viewport, battle};

/// The part of `atlas` in `viewport`, on one colour scale and with no trace of its borders.
pub fn draw(atlas: &Atlas, viewport: &Viewport) -> Result<Image, RenderError> {
    let (grid, layers) = (atlas.grid(), atlas.layers());
    let mut image = battle::draw_land(&grid, &layers, atlas.rules(), viewport)?;
    shading::shade(&mut image, &grid, &layers, viewport);
    Ok(image)
}

/// Draws the borders between territories, and their bases, on a picture of `viewport`.
pub fn draw_borders(image: &mut Image, atlas: &Atlas, viewport: &Viewport) {
    let (grid, pitch) = (atlas.grid(), f64::from(atlas.size() - 1));
    // In pixels; the line is as wide as the shared cells, but never lost.
    let half = (viewport.zoom / 2.0).clamp(0.5, 2.0);
    // How much of a pixel the nearest border along one axis covers, and its dark edge.
    let cover = |place: f64, count: u32| {
        let border = ((place - 0.5) / pitch).round().clamp(1.0, f64::from(count - 1)) * pitch + 0.5;
        let away = (place - border).abs() * viewport.zoom;
        [half, half + 1.0].map(|half| (half + 0.5 - away).clamp(0.0, 1.0))
    };
    let width = image.width() as usize;
    for (index, pixel) in image.pixels_mut().iter_mut().enumerate() {
        let (x, y) = viewport.to_plane((index % width) as f64 + 0.5, (index / width) as f64 + 0.5);
        let ([line_x, edge_x], [line_y, edge_y]) =
            (cover(x, atlas.columns()), cover(y, atlas.rows()));
        let inside =
            (0.0..grid.width().into()).contains(&x) && (0.0..grid.height().into()).contains(&y);
        if inside && edge_x + edge_y > 0.0 {
            for part in &mut pixel[..3] {
                let dark = f64::from(*part) * (1.0 - 0.3 * edge_x.max(edge_y));
                *part = (dark + (255.0 - dark) * 0.8 * line_x.max(line_y)) as u8;
            }
        }
    }
    for (id, map) in (0..).zip(atlas.maps()) {
        let origin = atlas.origin(id);
        let (left, top) = (viewport.left - f64::from(origin.x), viewport.top - f64::from(origin.y));
        battle::draw_starts(image, map, &Viewport { left, top, ..*viewport });
    }
}
