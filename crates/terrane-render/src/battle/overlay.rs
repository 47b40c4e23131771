//! What the analysis found, drawn over the land.

use strum::{Display, EnumString, VariantArray};
use terrane_battle::{Analysis, BattleMap, Moves};
use terrane_core::{Cell, Direction, Point, scatter};

use super::marks::Brush;
use super::palette::{Rgb, VOID, WHITE};
use super::texture::ease;
use crate::{Image, Viewport};

/// Something to show over a battle map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Overlay {
    /// Green where a start can walk to, amber where none can, red where nothing can stand,
    /// and a dark line along each side that the slope bars.
    Walkability,
    /// A colour for each region, and a ring on each expansion site: gold if contested.
    Regions,
    /// A bar across each chokepoint, from red for the narrowest to white for the widest.
    Chokepoints,
}

const GREEN: Rgb = Rgb::hex(0x58e07c);
const AMBER: Rgb = Rgb::hex(0xffc233);
const RED: Rgb = Rgb::hex(0xf03434);

/// Draws `overlay` on a picture of `viewport`, from the `analysis` of `map`.
pub fn draw_overlay(
    image: &mut Image,
    map: &BattleMap,
    analysis: &Analysis,
    viewport: &Viewport,
    overlay: Overlay,
) {
    let (region_of, zoom) = (&analysis.region_of, viewport.zoom as f32);
    match overlay {
        Overlay::Walkability => {
            let (moves, height, movement) =
                (Moves::new(map), &map.layers.height, map.rules.movement());
            let wash = |cell: Cell| match region_of[cell] {
                _ if !moves.walkable()[cell] => Some(RED),
                Some(_) => Some(GREEN),
                None => Some(AMBER),
            };
            wash_cells(image, map, viewport, wash, |a, b| !movement.climbs(height[a], height[b]));
        }
        Overlay::Regions => {
            let wash = |cell: Cell| region_of[cell].map(region_colour);
            let parted =
                |a: Cell, b: Cell| region_of[a].zip(region_of[b]).is_some_and(|(a, b)| a != b);
            wash_cells(image, map, viewport, wash, parted);
            let (mut brush, radius) = (Brush { image, viewport }, (5.0 * zoom).clamp(6.0, 60.0));
            for site in &analysis.expansions {
                for (half, colour) in
                    [(2.2, VOID), (1.2, if site.contested { AMBER } else { WHITE })]
                {
                    brush.fill(site.at, radius + 4.0, colour, 0.9, |x, y| {
                        (x.hypot(y) - radius).abs() - half
                    });
                }
            }
        }
        Overlay::Chokepoints => {
            let (mut brush, half) = (Brush { image, viewport }, (0.4 * zoom).clamp(0.8, 3.0));
            for chokepoint in analysis.chokepoints.iter().rev() {
                let width = chokepoint.width as f32;
                let colour =
                    RED.mix(AMBER, ease(width, 2.0, 8.0)).mix(WHITE, ease(width, 8.0, 18.0));
                brush.line(chokepoint.ends, half + 1.0, VOID, 0.7);
                brush.line(chokepoint.ends, half, colour, 1.0);
            }
        }
    }
}

/// Tints each cell by `wash`, and lines the sides between cells that are `parted`.
fn wash_cells(
    image: &mut Image,
    map: &BattleMap,
    viewport: &Viewport,
    wash: impl Fn(Cell) -> Option<Rgb>,
    parted: impl Fn(Cell, Cell) -> bool,
) {
    let (width, line) = (image.width() as usize, (1.001 / viewport.zoom).max(0.12));
    for (index, pixel) in image.pixels_mut().iter_mut().enumerate() {
        let (x, y) = viewport.to_plane((index % width) as f64 + 0.5, (index / width) as f64 + 0.5);
        let Some(cell) = map.grid.cell(Point::new(x.floor() as i32, y.floor() as i32)) else {
            continue;
        };
        let lined = [(x, Direction::W), (y, Direction::N)].into_iter().any(|(at, side)| {
            at.fract() < line
                && map.grid.neighbour(cell, side).is_some_and(|next| parted(cell, next))
        });
        let (colour, opacity) = if lined {
            (VOID, 0.85)
        } else {
            wash(cell).map_or((VOID, 0.35), |colour| (colour, 0.48))
        };
        // The land is greyed first, or red over trees would read as brown.
        let land = Rgb::of_pixel(*pixel);
        let grey = Rgb([land.0.iter().sum::<f32>() / 3.0; 3]);
        *pixel = land.mix(grey, 0.8).mix(colour, opacity).to_pixel();
    }
}

fn region_colour(region: u32) -> Rgb {
    let [red, green, blue, _] = scatter(7, region).to_le_bytes();
    Rgb([red, green, blue].map(|part| 70.0 + 0.72 * f32::from(part)))
}
