//! The world from afar, where each tile is one colour: minimaps, and very large worlds.

use glam::{DVec2, Vec4};
use terrane_core::{Cell, Direction, Layer};
use terrane_world::World;
use terrane_world::rules::Look;

use super::canvas::Canvas;
use super::frame::Frame;
use super::paint::{Rgb, WHITE, lit, pack, ramp, rgb, unpack};
use super::plane::Slot;
use super::scene::Scene;
use super::{Overlay, Style, tile_centre, tiling, towns};

/// The most samples along each side of a pixel.
const MOST_SAMPLES: f32 = 4.0;

/// The colour that each tile's art comes to, with shaded relief, great rivers and the overlay.
pub(super) fn colours(world: &World, scene: &Scene) -> Layer<[u8; 4]> {
    let overlay = scene.style.overlay;
    let mut colours = Layer::from_fn(&world.grid, |cell| match &scene.chart {
        None => pack(landscape(world, scene, cell), u8::MAX),
        Some(chart) if chart.opaque => chart.tints[cell],
        Some(chart) => {
            let tint = unpack(chart.tints[cell]);
            let tint = (Rgb::from_vec4(tint) * tint.w).extend(tint.w);
            pack(tiling::glazed(landscape(world, scene, cell), tint), u8::MAX)
        }
    });
    if matches!(overlay, Overlay::None | Overlay::Rivers) {
        let faintness = if overlay == Overlay::None { 500.0 } else { 40.0 };
        for reach in &world.reaches {
            let (bank, flow) = (&mut colours[reach.side.cell], reach.flow as f32);
            let wet = Rgb::from_vec4(unpack(*bank)).lerp(scene.river(), flow / (flow + faintness));
            *bank = pack(wet, u8::MAX);
        }
    }
    if overlay == Overlay::Resources {
        for (colour, resource) in colours.iter_mut().zip(world.layers.resource.iter()) {
            if let Some(id) = *resource {
                colour[..3].copy_from_slice(&world.rules.resource(id).colour.0);
            }
        }
    }
    colours
}

fn landscape(world: &World, scene: &Scene, cell: Cell) -> Rgb {
    let (top, beneath) = (scene.top(world, cell), scene.beneath(cell).colour);
    let metres = |cell: Cell| f32::from(world.layers.elevation[cell]);
    if !top.land {
        let depth = (-metres(cell)).max(0.0);
        return top.colour * (1.04 - 0.2 * depth / (depth + 3000.0));
    }
    let colour = match top.look {
        Look::Hills => beneath.lerp(top.colour, 0.45),
        Look::Peaks => top.colour.lerp(WHITE, 0.7 * ramp(2400.0, 4200.0, metres(cell))),
        Look::Trees | Look::Palms | Look::Reeds => beneath.lerp(top.colour, 0.8),
        _ => top.colour,
    };
    let beside = |direction| metres(world.grid.neighbour(cell, direction).unwrap_or(cell)).max(0.0);
    let slope = (beside(Direction::E) - beside(Direction::W)) / 900.0;
    lit(colour, 0.26 * slope / (1.0 + slope.abs()))
}

/// The mean colour of the tiles under each pixel of `frame`.
pub(super) fn paint(world: &World, scene: &Scene, frame: &Frame) -> Vec<Rgb> {
    let (colours, scale) = (scene.far_colours(world), frame.scale);
    let samples = (2.0 / scale.pace.y).ceil().clamp(2.0, MOST_SAMPLES) as i32;
    let within = |sample: i32| (f64::from(sample) + 0.5) / f64::from(samples);
    // Each row of samples is shifted a little, which smooths upright edges.
    let offsets: Vec<DVec2> = (0..samples * samples)
        .map(|at| (within(at % samples), within(at / samples)))
        .map(|(x, y)| DVec2::new(x + (y - 0.5) / f64::from(samples), y))
        .collect();
    let (rect, size) = (frame.rect, scale.zoom.recip());
    let pixel = |x: i64, y: i64| {
        let sample = |offset: &DVec2| {
            let place = (DVec2::new(x as f64, y as f64) + *offset) * size;
            unpack(colours[Slot::at(scale.shape, place.x, place.y).nearest_cell(&world.grid).0])
        };
        Rgb::from_vec4(offsets.iter().map(sample).sum::<Vec4>() / offsets.len() as f32)
    };
    let mut pixels = Vec::with_capacity(rect.area());
    for y in rect.y..rect.bottom() {
        pixels.extend((rect.x..rect.right()).map(|x| pixel(x, y)));
    }
    pixels
}

/// Fills `pixels` with the minimap that `frame` spans.
pub(super) fn minimap(world: &World, frame: &Frame, pixels: &mut [[u8; 4]]) {
    let rect = frame.rect;
    let mut canvas = Canvas::new(rect, paint(world, &Scene::new(world, Style::default()), frame));
    let radius = (rect.area() as f32).sqrt() / 70.0;
    for start in &world.starts {
        let colour = rgb(world.rules.civilization(start.civ).colour);
        let pixel = DVec2::from(tile_centre(world, start.cell)) * frame.scale.zoom;
        if radius >= 1.8 {
            canvas.stamp(&towns::dot(colour, radius.min(8.0)), pixel);
        } else {
            // There is no room for a ring round it.
            let (x, y) = pixel.as_i64vec2().into();
            canvas.colours[rect.index(x.min(rect.right() - 1), y.min(rect.bottom() - 1))] = colour;
        }
    }
    for (pixel, colour) in pixels.iter_mut().zip(canvas.colours) {
        *pixel = pack(colour, u8::MAX);
    }
}
