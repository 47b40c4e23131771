//! The minimap.

use terrane_battle::{BattleMap, Fluid};
use terrane_core::{Cell, Point};

use super::marks::Brush;
use super::palette::{self, Rgb, start_colour};
use crate::{Image, RenderError, Viewport};

/// A minimap whose longer side has `pixels`. Each pixel is the mean of the cells under it,
/// so it always shows the map that will be played.
pub fn thumbnail(map: &BattleMap, pixels: u32) -> Result<Image, RenderError> {
    let (columns, rows) = (map.grid.width(), map.grid.height());
    let zoom = f64::from(pixels) / f64::from(columns.max(rows));
    let viewport = Viewport::whole((columns.into(), rows.into()), zoom);
    let (width, height) = (viewport.width.min(pixels), viewport.height.min(pixels));
    let mut image = Image::new(width, height)?;
    let under = |pixel: u32, pixels: u32, cells: u32| {
        let edge = |pixel: u32| (u64::from(pixel) * u64::from(cells) / u64::from(pixels)) as u32;
        edge(pixel)..edge(pixel + 1).max(edge(pixel) + 1)
    };
    for (index, pixel) in (0..).zip(image.pixels_mut()) {
        let xs = under(index % width, width, columns);
        let cells = under(index / width, height, rows)
            .flat_map(|y| xs.clone().map(move |x| Cell(y * columns + x)));
        let mean = |mean: Rgb, (count, cell)| mean.mix(colour(map, cell), 1.0 / count as f32);
        *pixel = (1..).zip(cells).fold(palette::VOID, mean).to_pixel();
    }
    let (mut brush, radius) =
        (Brush { image: &mut image, viewport: &viewport }, (pixels as f32 / 48.0).max(1.5));
    for (index, start) in map.starts.iter().enumerate() {
        for (radius, colour) in
            [(radius + 1.0, palette::WHITE), (radius, start_colour(map, index).into())]
        {
            brush.fill(start.at(), radius + 1.0, colour, 1.0, |x, y| x.hypot(y) - radius);
        }
    }
    Ok(image)
}

/// The minimap's colour for one cell: what is on it, lighter with height and towards the sun.
fn colour(map: &BattleMap, cell: Cell) -> Rgb {
    let (layers, at) = (&map.layers, map.grid.point(cell));
    let level = |offset: i32| {
        let other = map.grid.cell(Point::new(at.x + offset, at.y + offset));
        f32::from(layers.height[other.unwrap_or(cell)])
    };
    match (layers.fluid[cell], map.rules.resource(layers.deposit[cell])) {
        (_, Some(resource)) => resource.colour.into(),
        (Fluid::Lava, _) => palette::LAVA,
        (Fluid::Water, _) if layers.depth[cell] > map.rules.movement().wading_depth => {
            palette::WATER
        }
        (Fluid::Water, _) => palette::SHALLOWS,
        (Fluid::None, _) => {
            let light = 0.88 + 0.009 * level(0) + 0.06 * (level(1) - level(-1)).clamp(-6.0, 4.0);
            palette::surface(layers.surface[cell]).lit(light)
        }
    }
}
