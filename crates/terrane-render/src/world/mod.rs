//! Pictures of tile worlds.

mod block;
mod canvas;
mod compose;
mod far;
mod fields;
mod frame;
mod ground;
mod growth;
mod icons;
mod kit;
mod label;
mod landform;
mod overlay;
mod paint;
mod painter;
mod plane;
mod plants;
mod relief;
mod rivers;
mod scene;
mod sprite;
mod texture;
mod tiling;
mod towns;

use strum::{Display, EnumString, VariantArray};
use terrane_core::{Cell, Shape};
use terrane_world::World;

use crate::{Image, RenderError, Viewport};
use block::Brushes;
use compose::{FURTHEST, Request};
use frame::{Frame, Rect, Scale};
use kit::Kit;
pub use painter::Painter;
use plane::Slot;
use scene::Scene;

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
    const MOST_PIXELS: f64 = 12e6;
    /// The longest side that every viewer opens.
    const LONGEST_SIDE: f64 = 16_384.0;
    /// Below this, whole tiles would be lost.
    const LEAST: f64 = 2.0;
    let (width, height) = extent(world);
    let best = if world.grid.shape() == Shape::Staggered { 56.0 } else { 36.0 };
    let fitting = (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
    fitting.floor().clamp(LEAST, best)
}

/// The centre of `cell` on the plane.
pub fn tile_centre(world: &World, cell: Cell) -> (f64, f64) {
    Slot::of(&world.grid, cell).centre(world.grid.shape())
}

/// The tile at the place (x, y) on the plane, in any copy of a wrapped map.
pub fn tile_at(world: &World, x: f64, y: f64) -> Option<Cell> {
    let near = x.abs() < FURTHEST && y.abs() < FURTHEST;
    let (cell, on_map) =
        near.then(|| Slot::at(world.grid.shape(), x, y).nearest_cell(&world.grid))?;
    on_map.then_some(cell)
}

/// Draws the part of `world` that `viewport` shows, moved to the nearest whole pixel.
pub fn draw(world: &World, viewport: &Viewport, style: &Style) -> Result<Image, RenderError> {
    let request = Request::new(world.grid.shape(), viewport)?;
    let (scene, kit) = (&Scene::new(world, *style), &Kit::new(world, request.scale));
    request.compose(|block| {
        // From afar no pixel depends on its block, so the rest of the block can be left out.
        let rect = block.overlap(request.source).filter(|_| !kit.has_art()).unwrap_or(block);
        (rect, Brushes { world, scene, kit }.paint(rect))
    })
}

/// All of `world` in plain colours with a dot on each start, as large as fits in
/// `max_width` × `max_height` pixels.
pub fn minimap(world: &World, max_width: u32, max_height: u32) -> Result<Image, RenderError> {
    let (width, height) = extent(world);
    let zoom = (f64::from(max_width) / width).min(f64::from(max_height) / height);
    let view = Viewport::whole((width, height), zoom);
    let mut image = Image::new(view.width.min(max_width), view.height.min(max_height))?;
    let rect = Rect { x: 0, y: 0, width: view.width as usize, height: view.height as usize };
    let frame = Frame { rect, scale: Scale::new(world.grid.shape(), zoom) };
    far::minimap(world, &frame, image.pixels_mut());
    Ok(image)
}
