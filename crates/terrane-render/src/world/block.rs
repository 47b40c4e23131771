//! Paints one block of the endless picture, from the ground up.

use glam::{DVec2, Vec2};
use terrane_world::World;
use terrane_world::rules::Look;

use super::canvas::Canvas;
use super::fields::{self, Fields};
use super::frame::{Frame, Placed, Rect};
use super::ground::Ground;
use super::growth::{Plot, SOWN, TREE_LINE};
use super::kit::Kit;
use super::landform::{CEILING, Landform, SPREAD, breadth};
use super::paint::{BACKDROP, Rgb, pack, ramp};
use super::plants::BOUNDS;
use super::relief::{LIFT, Relief, SHADOW};
use super::scene::Scene;
use super::sprite::Sprite;
use super::{Overlay, far, rivers, tile_at, tile_centre, tiling};

/// In paces: a change to a tile shows no further from it than this, labels apart.
pub(super) const INFLUENCE: f32 = 6.0;
/// In pixels: starts are marked only on a map at least this long, and named only on one
/// four times as long.
const LEAST_FOR_STARTS: f64 = 100.0;

/// Everything that painting needs.
#[derive(Clone, Copy)]
pub(super) struct Brushes<'a> {
    pub world: &'a World,
    pub scene: &'a Scene,
    pub kit: &'a Kit,
}

impl Brushes<'_> {
    /// The pixels of `rect`, row by row.
    pub fn paint(self, rect: Rect) -> Vec<[u8; 4]> {
        let Self { world, scene, kit } = self;
        let Some(mapped) = self.mapped(rect) else {
            return self.with_starts(Canvas::new(rect, vec![BACKDROP; rect.area()]));
        };
        let frame = Frame { rect: mapped, scale: kit.scale };
        let mut canvas = match &scene.chart {
            _ if !kit.has_art() => Canvas::new(mapped, far::paint(world, scene, &frame)),
            Some(chart) if chart.opaque => Canvas::new(mapped, vec![Rgb::ZERO; mapped.area()]),
            _ => self.landscape(frame),
        };
        if kit.has_art() {
            self.annotate(&frame, &mut canvas);
        }
        if mapped != rect {
            let mut framed = vec![BACKDROP; rect.area()];
            for (y, row) in (mapped.y..).zip(canvas.colours.chunks(mapped.width)) {
                framed[rect.index(mapped.x, y)..][..mapped.width].copy_from_slice(row);
            }
            canvas = Canvas::new(rect, framed);
        }
        self.with_starts(canvas)
    }

    /// The part of `rect` that is not beyond an edge of the map.
    fn mapped(self, rect: Rect) -> Option<Rect> {
        let (wrap, (width, height)) = (self.world.grid.wrap(), self.scene.extent);
        let pixels = |length: f64| (length * self.kit.scale.zoom).round().max(1.0) as usize;
        let (x, width) = if wrap.x() { (rect.x, rect.width) } else { (0, pixels(width)) };
        let (y, height) = if wrap.y() { (rect.y, rect.height) } else { (0, pixels(height)) };
        rect.overlap(Rect { x, y, width, height })
    }

    fn landscape(self, block: Frame) -> Canvas {
        let Self { world, scene, .. } = self;
        let (grid, pace) = (&world.grid, block.scale.pace.x);
        // Plants lean into the block from just outside, and mountains rise into it from below
        // and shade it from the west. It is cheaper to look for them than to allow for them.
        let (side, above, below) = BOUNDS;
        let leafy = [side, below, side, above + TREE_LINE].map(|paces| paces * pace + 3.0);
        let hilly = |shadow: f32, rise: f32| {
            block.grown([leafy[0].max(shadow + 3.0), leafy[1], leafy[2], leafy[3].max(rise + 3.0)])
        };
        let (shadow, rise) = (SHADOW * pace, CEILING * LIFT * pace);
        let spread = SPREAD * breadth(grid.shape()).x;
        let highlands = hilly(shadow, rise).tiles(grid, spread);
        let highlands = highlands.iter().filter(|tile| scene.top(world, tile.cell).is_relief());
        // How far relief reaches beyond the block's left edge, and beyond its bottom.
        let corner = DVec2::new(block.rect.x as f64, block.rect.bottom() as f64);
        let beyond = |tile: &Placed| (tile.pixel - corner).as_vec2() * Vec2::new(-1.0, 1.0);
        let reach = highlands.map(beyond).reduce(Vec2::max);
        let reach = reach.map(|centre| centre + spread * block.scale.pace);
        let reach = reach.map(|reach| reach.clamp(Vec2::ZERO, Vec2::new(shadow, rise)));
        let wooded = block.grown(leafy);
        let frame = match reach {
            Some(reach) => hilly(reach.x, reach.y),
            None if wooded.tiles(grid, SOWN.x).iter().any(|tile| world.is_land(tile.cell)) => {
                wooded
            }
            None => block,
        };

        let tiles = frame.tiles(grid, fields::REACH);
        let fields = Fields::new(world, scene, &frame, &tiles);
        let rivers = rivers::distances(scene.courses(world), &frame, &tiles);
        let ground = Ground::new(scene, &frame, &fields);
        let relief = reach.map(|_| {
            Relief::new(
                scene,
                &frame,
                &fields,
                Landform::new(world, scene, &frame, &tiles),
                &rivers,
            )
        });
        let mut canvas = Canvas::new(block.rect, Vec::new());
        if let Some((relief, reach)) = relief.as_ref().zip(reach) {
            let part = block.grown([0.0, 0.0, 0.0, reach.y]).rect;
            relief.raise(part, &ground.paint(part, &rivers), &mut canvas);
        } else {
            canvas.colours = ground.paint(block.rect, &rivers);
        }
        let plot =
            Plot { frame: &frame, fields: &fields, rivers: &rivers, relief: relief.as_ref() };
        plot.grow(self, &tiles, &mut canvas);
        for tile in block.tiles(grid, 3.0) {
            if tile.on_map && scene.top(world, tile.cell).look == Look::Crater {
                canvas.stamp(self.kit.smoke(), tile.pixel);
            }
        }
        canvas
    }

    /// Adds the overlay, grid lines, huts and resources.
    fn annotate(self, frame: &Frame, canvas: &mut Canvas) {
        let Self { world, scene, kit } = self;
        let (grid, overlay) = (&world.grid, scene.style.overlay);
        if let Some(chart) = &scene.chart {
            tiling::tint(grid, chart, frame, canvas);
        }
        if scene.style.grid_lines {
            tiling::rule(grid, frame, canvas);
        }
        let tiles = frame.tiles(grid, 2.0);
        if overlay == Overlay::Rivers {
            self.ink_rivers(frame, &tiles, canvas);
        }
        let landscape = matches!(overlay, Overlay::None | Overlay::Room | Overlay::Site);
        if overlay == Overlay::Resources || landscape && kit.has_icons() {
            for tile in tiles.iter().filter(|tile| tile.on_map) {
                if world.layers.hut[tile.cell] && kit.has_icons() {
                    canvas.stamp(kit.hut(), tile.pixel);
                }
                if let Some(id) = world.layers.resource[tile.cell] {
                    canvas.stamp(kit.resource(world, scene, id), tile.pixel);
                }
            }
        }
    }

    /// Draws rivers as plain lines that stop at the coast.
    fn ink_rivers(self, frame: &Frame, tiles: &[Placed], canvas: &mut Canvas) {
        let (world, scale) = (self.world, frame.scale);
        let (pixel, ink) = (scale.pace.x.recip(), self.scene.river() * 0.7);
        let distances = rivers::distances(self.scene.courses(world), frame, tiles);
        for (at, (colour, distance)) in canvas.colours.iter_mut().zip(distances).enumerate() {
            let cover = ramp(0.02 + pixel, 0.02 - pixel, distance);
            let on_land = || {
                let within =
                    DVec2::new((at % frame.rect.width) as f64, (at / frame.rect.width) as f64);
                let place = (frame.origin() + within + 0.5) / scale.zoom;
                tile_at(world, place.x, place.y).is_some_and(|cell| world.is_land(cell))
            };
            if cover > 0.0 && on_land() {
                *colour = colour.lerp(ink, cover);
            }
        }
    }

    /// The finished pixels of `canvas`, once starts and their names are on it.
    fn with_starts(self, mut canvas: Canvas) -> Vec<[u8; 4]> {
        let Self { world, scene, kit } = self;
        let length = scene.extent.0.max(scene.extent.1) * kit.scale.zoom;
        let shown = matches!(
            scene.style.overlay,
            Overlay::None | Overlay::Room | Overlay::Site | Overlay::Starts
        );
        let starts = if shown && length >= LEAST_FOR_STARTS { world.starts.len() } else { 0 };
        for number in 0..starts {
            self.at_start(number, kit.town(world, number), &mut canvas);
        }
        if scene.style.labels && length >= 4.0 * LEAST_FOR_STARTS {
            // The human's name goes on last, and so is never covered.
            for number in (0..starts).rev() {
                self.at_start(number, kit.label(world, scene, number), &mut canvas);
            }
        }
        canvas.colours.into_iter().map(|colour| pack(colour, u8::MAX)).collect()
    }

    /// Stamps `sprite` on a start, in every copy of the map where it would show.
    fn at_start(self, number: usize, sprite: &Sprite, canvas: &mut Canvas) {
        let (world, zoom, rect) = (self.world, self.kit.scale.zoom, canvas.rect);
        let centre = DVec2::from(tile_centre(world, world.starts[number].cell)) * zoom;
        // A map only a few pixels across would repeat its marks into a smear.
        let period = DVec2::from(self.scene.extent) * zoom;
        let copies = |wraps: bool, low: i64, high: i64, centre: f64, period: f64| {
            let copy = |pixel: i64| ((pixel as f64 - centre) / period).ceil() as i64;
            if wraps && period >= 8.0 { copy(low - 1)..copy(high + 1) } else { 0..1 }
        };
        let (wrap, own) = (world.grid.wrap(), sprite.rect);
        for down in
            copies(wrap.y(), rect.y - own.bottom(), rect.bottom() - own.y, centre.y, period.y)
        {
            for across in
                copies(wrap.x(), rect.x - own.right(), rect.right() - own.x, centre.x, period.x)
            {
                canvas.stamp(sprite, centre + DVec2::new(across as f64, down as f64) * period);
            }
        }
    }
}
