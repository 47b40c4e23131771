//! Pictures of tile worlds.

mod plane;

use strum::{Display, EnumString, VariantArray};
use terrane_core::Cell;
use terrane_world::World;

use crate::{Image, RenderError, Viewport};
use plane::Slot;

/// What a picture shows in place of the landscape, or on top of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Overlay {
    /// The landscape alone.
    #[default]
    None,
    /// The land that each start reaches first, in its colour.
    Room,
    /// How good a city's site each tile would be.
    Site,
    /// Each landmass in a colour of its own.
    Land,
    /// Height and depth.
    Elevation,
    /// Each tile in its terrain's flat colour.
    Biomes,
    /// Rivers, on pale land.
    Rivers,
    /// Resources, on pale land.
    Resources,
    /// Each start with its city radius.
    Starts,
}

/// How a world is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// None by default.
    pub overlay: Overlay,
    /// Outlines every tile. Off by default.
    pub grid_lines: bool,
    /// Names each start's capital. On by default.
    pub labels: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { overlay: Overlay::None, grid_lines: false, labels: true }
    }
}

/// The size of `world` on the plane, in tile widths. Along a wrapped axis this is its period.
pub fn extent(world: &World) -> (f64, f64) {
    plane::extent(&world.grid)
}

/// The pixels per tile width at which all of `world` makes a picture of a handy size.
pub fn default_zoom(world: &World) -> f64 {
    let (width, height) = extent(world);
    (16e6 / (width * height)).sqrt().min(16_384.0 / width.max(height)).min(64.0)
}

/// The centre of `cell` on the plane.
pub fn tile_centre(world: &World, cell: Cell) -> (f64, f64) {
    Slot::of(&world.grid, cell).centre(world.grid.shape())
}

/// The tile at the place (x, y) on the plane, in any copy of a wrapped map.
pub fn tile_at(world: &World, x: f64, y: f64) -> Option<Cell> {
    let near = x.abs() < 1e15 && y.abs() < 1e15;
    near.then(|| Slot::at(world.grid.shape(), x, y).cell(&world.grid))?
}

/// Draws the part of `world` that `viewport` shows.
pub fn draw(world: &World, viewport: &Viewport, _style: &Style) -> Result<Image, RenderError> {
    let mut image = Image::new(viewport.width, viewport.height)?;
    for (y, row) in (0..).zip(image.pixels_mut().chunks_mut(viewport.width as usize)) {
        for (x, pixel) in (0..).zip(row) {
            let (x, y) = viewport.to_plane(f64::from(x) + 0.5, f64::from(y) + 0.5);
            if let Some(cell) = tile_at(world, x, y) {
                pixel[..3]
                    .copy_from_slice(&world.rules.terrain(world.layers.terrain[cell]).colour.0);
            }
        }
    }
    Ok(image)
}

/// All of `world` in flat colours, as large as fits in `max_width` × `max_height` pixels.
pub fn minimap(world: &World, max_width: u32, max_height: u32) -> Result<Image, RenderError> {
    let (width, height) = extent(world);
    let zoom = (f64::from(max_width) / width).min(f64::from(max_height) / height);
    draw(world, &Viewport::whole((width, height), zoom), &Style::default())
}
