//! Battle maps as shaded relief. On their picture plane a cell is one unit square.

mod blocks;
mod deposits;
mod ground;
mod marks;
mod mesh;
mod overlay;
mod painter;
pub(crate) mod palette;
pub(crate) mod plane;
mod relief;
mod texture;
mod thumbnail;

use rayon::prelude::*;
use terrane_battle::{BattleMap, Layers, Rules, analyse};
use terrane_core::Grid;

use crate::{Image, RenderError, Viewport};
use ground::Ground;
pub use mesh::{Mesh, Prop, Sheet, surface_colour};
pub use overlay::{Overlay, draw_overlay};
pub use painter::{Painter, Subject};
pub use palette::start_colour;
pub use thumbnail::thumbnail;

/// All of a map on `grid`, about 1,440 pixels long and never under one pixel a cell.
pub fn viewport(grid: &Grid) -> Viewport {
    let zoom = (1440 / grid.width().max(grid.height())).clamp(1, 24);
    Viewport::whole((grid.width().into(), grid.height().into()), zoom.into())
}

/// The part of a [valid](BattleMap::validate) `map` in `viewport`, with its bases and any
/// `overlays`.
pub fn draw(
    map: &BattleMap,
    viewport: &Viewport,
    overlays: &[Overlay],
) -> Result<Image, RenderError> {
    let mut image = draw_land(&map.grid, &map.layers, &map.rules, viewport)?;
    if !overlays.is_empty() {
        let analysis = analyse(map);
        for &overlay in overlays {
            draw_overlay(&mut image, map, &analysis, viewport, overlay);
        }
    }
    draw_starts(&mut image, map, viewport);
    Ok(image)
}

pub use marks::draw_starts;

/// Relief, fluids and deposits alone, on a square grid of any size. Colours depend only on
/// what a cell and those near it hold, so all maps share one scale and the pictures of
/// neighbouring viewports meet exactly. The cost follows the cells and pixels in view.
pub fn draw_land(
    grid: &Grid,
    layers: &Layers,
    rules: &Rules,
    viewport: &Viewport,
) -> Result<Image, RenderError> {
    /// Rows of cells prepared at a time, which bounds the memory for any size of map.
    const BAND: f64 = 384.0;
    let mut image = Image::new(viewport.width, viewport.height)?;
    let (width, band) = (
        viewport.width as usize,
        ((BAND * viewport.zoom) as usize).clamp(1, viewport.height as usize),
    );
    for (index, pixels) in image.pixels_mut().chunks_mut(band * width).enumerate() {
        let rows = index * band..index * band + pixels.len() / width;
        let corners = [
            viewport.to_plane(0.0, rows.start as f64),
            viewport.to_plane(width as f64, rows.end as f64),
        ];
        let ground = Ground::new(grid, layers, rules, corners, viewport.zoom as f32);
        pixels.par_chunks_mut(width).zip(rows).for_each(|(row, y)| {
            for (x, pixel) in row.iter_mut().enumerate() {
                let (x, y) = viewport.to_plane(x as f64 + 0.5, y as f64 + 0.5);
                *pixel = ground.colour(x as f32, y as f32).to_pixel();
            }
        });
    }
    Ok(image)
}
