//! What a map of a whole world adds to a battle map's picture: the light on broad slopes,
//! a tint for height, and inked shores.

use rayon::prelude::*;
use terrane_battle::{Fluid, Layers};
use terrane_core::Grid;

use crate::battle::palette::Rgb;
use crate::battle::plane::{Plane, Window};
use crate::{Image, Viewport};

/// How many cells away anything in here looks.
const REACH: i32 = 32;
/// Rows of cells shaded at a time.
const BAND: f64 = 256.0;
/// The haze that distance gives to high ground.
const HAZE: Rgb = Rgb::hex(0xe6d8b4);
const INK: Rgb = Rgb::hex(0x1d4660);
const SHOAL: Rgb = Rgb::hex(0x6fb4c6);

/// Shades a picture of `viewport`. Each pixel depends only on the cells near it.
pub(super) fn shade(image: &mut Image, grid: &Grid, layers: &Layers, viewport: &Viewport) {
    let (width, zoom) = (viewport.width as usize, viewport.zoom as f32);
    let band = ((BAND * viewport.zoom) as usize).clamp(1, viewport.height as usize);
    let extent = (grid.width() as f32, grid.height() as f32);
    // Seen close, the land's own detail takes over.
    let strength = (3.0 / zoom).clamp(0.5, 1.0);
    image.pixels_mut().par_chunks_mut(band * width).enumerate().for_each(|(index, pixels)| {
        let rows = index * band..index * band + pixels.len() / width;
        let corners = [(0, rows.start), (width, rows.end)]
            .map(|(x, y)| viewport.to_plane(x as f64, y as f64));
        let window = Window::new(grid, corners, REACH);
        let cells = survey(&window, grid, layers);
        for (row, y) in pixels.chunks_mut(width).zip(rows) {
            for (x, pixel) in row.iter_mut().enumerate() {
                let (x, y) = viewport.to_plane(x as f64 + 0.5, y as f64 + 0.5);
                let (x, y) = (x as f32, y as f32);
                if (0.0..extent.0).contains(&x) && (0.0..extent.1).contains(&y) {
                    let cell = window.sample(&cells, x - 0.5, y - 0.5);
                    *pixel = finish(Rgb::of_pixel(*pixel), cell, strength).to_pixel();
                }
            }
        }
    });
}

/// For each cell: the extra light, the level, the share of water close by, and that further off.
fn survey(window: &Window, grid: &Grid, layers: &Layers) -> Vec<[f32; 4]> {
    let levels =
        window.plane(grid, |cell| f32::from(layers.height[cell]) + f32::from(layers.depth[cell]));
    // Two scales, both wide enough to hide the steps between levels.
    let hills = levels.blurred(3).blurred(3).blurred(2);
    let ranges = hills.blurred(9).blurred(9);
    let water = window.plane(grid, |cell| f32::from(layers.fluid[cell] == Fluid::Water)).blurred(1);
    let open_water = water.blurred(7).blurred(7);
    let cell = |index: usize| {
        let facing = |ground: &Plane| ground.beside(index, 1, 1) - ground.beside(index, -1, -1);
        let sun = 0.5 * facing(&hills) + 0.42 * facing(&ranges);
        // Steep faces are already lit; this matters most on gentle ones.
        let light = sun / (1.0 + 3.4 * sun.abs()) * if sun > 0.0 { 0.75 } else { 1.05 };
        [light, hills.values[index], water.values[index], open_water.values[index]]
    };
    (0..levels.values.len()).map(cell).collect()
}

fn finish(colour: Rgb, [light, level, water, open_water]: [f32; 4], strength: f32) -> Rgb {
    let haze = ((level - 6.0) / 110.0).clamp(0.0, 0.16);
    let land = colour.mix(HAZE, haze * strength).lit(1.0 + light * strength);
    let sheet = colour.mix(SHOAL, (1.1 * (1.0 - open_water)).min(0.34));
    let shore = (1.0 - 3.2 * (water - 0.45).abs()).max(0.0);
    land.mix(sheet, (4.0 * water - 1.5).clamp(0.0, 1.0))
        .mix(INK, 0.42 * shore * strength * strength)
}
