//! The shapes of hills, mountains and volcanoes, as heights over a frame.
//!
//! A mountain is a skeleton of ridges that fall from its summit, fork, and reach over to its
//! neighbours; the ground slopes away from each. So ranges join up and no two peaks are alike.

use std::f32::consts::TAU;

use glam::Vec2;
use terrane_core::{Cell, Shape};
use terrane_world::World;
use terrane_world::rules::Look;

use super::frame::{Frame, Placed, Stroke, samples_between};
use super::paint::{Dice, greater, ramp};
use super::plane::towards;
use super::scene::Scene;

/// Rows of samples per row of pixels: slopes that face the viewer are stretched when raised.
pub(super) const FINE: usize = 2;
/// In paces: nothing is higher.
pub(super) const CEILING: f32 = 0.95;
/// In paces: no tile's relief lies further from its centre.
pub(super) const SPREAD: f32 = 1.6;
/// The fall of a ridge's flanks, per pace.
const FLANK: f32 = 1.25;
/// In paces: the radius of a volcano's foot and of its crater, and the height of the rim.
pub(super) const VOLCANO: (f32, f32, f32) = (0.85, 0.2, 0.66);

/// Heights in paces, with [`FINE`] rows for each of the frame's.
pub(super) struct Landform {
    pub crags: Vec<f32>,
    pub hills: Vec<f32>,
    /// The centre of each volcano.
    pub vents: Vec<Vec2>,
    /// What the shapes are stretched by, on their way to the ground.
    breadth: Vec2,
    width: usize,
    /// Samples per pace.
    density: Vec2,
}

impl Landform {
    pub fn new(world: &World, scene: &Scene, frame: &Frame, tiles: &[Placed]) -> Self {
        let (samples, breadth) = (frame.rect.area() * FINE, breadth(frame.scale.shape));
        let mut form = Self {
            crags: vec![0.0; samples],
            hills: vec![0.0; samples],
            breadth,
            vents: Vec::new(),
            width: frame.rect.width,
            density: frame.scale.pace * breadth * Vec2::new(1.0, FINE as f32),
        };
        for tile in tiles.iter().filter(|tile| tile.on_map) {
            let tile = &Placed { at: tile.at / breadth, ..*tile };
            let mut dice = Dice::new(scene.salt ^ 0x7ea4, tile.cell.0);
            match scene.top(world, tile.cell).look {
                Look::Peaks => form.mountain(world, scene, tile, &mut dice),
                Look::Hills => form.downs(world, scene, tile, &mut dice),
                Look::Crater => form.volcano(tile.at + foot(world.grid.shape()), &mut dice),
                _ => {}
            }
        }
        form
    }

    fn mountain(&mut self, world: &World, scene: &Scene, tile: &Placed, dice: &mut Dice) {
        let (grid, shape) = (&world.grid, world.grid.shape());
        let (offset, height) = summit(world, scene, tile.cell);
        let top = tile.at + offset;
        let spurs = 4 + dice.below(2);
        let first = dice.between(0.0, TAU);
        for spur in 0..spurs {
            let angle = first + (spur as f32 + dice.between(-0.3, 0.3)) * TAU / spurs as f32;
            let way = Vec2::from_angle(angle) * dice.between(0.6, 0.8);
            self.ridge((top, height), (top + way, 0.06), dice);
        }
        for &direction in shape.sides() {
            let Some(next) = grid.neighbour(tile.cell, direction) else { continue };
            if scene.top(world, next).look == Look::Peaks
                && !world.layers.rivers[tile.cell].contains(direction)
            {
                let (beyond, other) = summit(world, scene, next);
                let saddle =
                    top.midpoint(tile.at + towards(shape, direction) / self.breadth + beyond);
                let mut shared = Dice::new(scene.salt, tile.cell.0.wrapping_add(next.0));
                let pass =
                    (saddle + shared.offset(0.1), height.min(other) * shared.between(0.5, 0.72));
                self.ridge((top, height), pass, dice);
            }
        }
    }

    /// A crooked crest between two places and heights, with a buttress on each flank.
    fn ridge(&mut self, top: (Vec2, f32), end: (Vec2, f32), dice: &mut Dice) {
        let way = end.0 - top.0;
        let along = dice.between(0.35, 0.55);
        let knee = top.0 + way * along + way.perp() * dice.between(-0.17, 0.17);
        let shoulder = top.1 + (end.1 - top.1) * along + dice.between(-0.05, 0.06);
        self.crest(Stroke { from: top.0, to: knee, values: [top.1, shoulder] });
        self.crest(Stroke { from: knee, to: end.0, values: [shoulder, end.1] });
        for turn in [-1.0, 1.0] {
            let aside =
                Vec2::from_angle(turn * dice.between(0.7, 1.2)).rotate(way.normalize_or_zero());
            let to = knee + aside * shoulder * dice.between(0.75, 0.95);
            self.crest(Stroke { from: knee, to, values: [shoulder, 0.07] });
        }
    }

    fn crest(&mut self, stroke: Stroke) {
        // A falling crest lifts the ground beside it a little further out than a level one.
        let reach = |crest: f32| crest / FLANK + 0.04;
        stroke.sweep(&mut self.crags, self.width, self.density, reach, |height, crest, away| {
            *height = greater(crest - FLANK * away, *height);
        });
    }

    /// A long, rounded hill with a knoll beside it, and a shoulder towards each higher neighbour.
    fn downs(&mut self, world: &World, scene: &Scene, tile: &Placed, dice: &mut Dice) {
        let (top, height) = (tile.at + dice.offset(0.12), dice.between(0.3, 0.38));
        let grain = Vec2::from_angle(dice.between(0.0, TAU));
        let (from, to) = (top - grain * 0.08, top + grain * 0.24);
        self.swell(Stroke { from, to, values: [height, 0.7 * height] }, 0.55);
        let from = top + grain.perp() * 0.33 - grain * 0.25;
        self.swell(Stroke { from, to: from + dice.offset(0.15), values: [0.62 * height; 2] }, 0.38);
        for &direction in world.grid.shape().sides() {
            let next = world.grid.neighbour(tile.cell, direction);
            if next.is_some_and(|next| scene.top(world, next).is_relief()) {
                let to = tile.at
                    + towards(world.grid.shape(), direction) / self.breadth * 0.6
                    + dice.offset(0.15);
                self.swell(Stroke { from: top.midpoint(to), to, values: [0.12, 0.09] }, 0.5);
            }
        }
    }

    fn swell(&mut self, stroke: Stroke, radius: f32) {
        let curve = (radius * radius).recip();
        stroke.sweep(
            &mut self.hills,
            self.width,
            self.density,
            |_| radius,
            |sum, crest, away| {
                let dome = greater(1.0 - away * away * curve, 0.0);
                // Adding fourth powers lets hills merge with a soft crease.
                *sum += (crest * dome * dome).powi(4);
            },
        );
    }

    fn volcano(&mut self, centre: Vec2, dice: &mut Dice) {
        let (foot, crater, rim) = VOLCANO;
        let phases = [dice.between(0.0, TAU), dice.between(0.0, TAU)];
        let (low, high, rows) = (centre - foot, centre + foot, self.crags.len() / self.width);
        for row in samples_between(low.y, high.y, self.density.y, rows) {
            for column in samples_between(low.x, high.x, self.density.x, self.width) {
                let out = (Vec2::new(column as f32, row as f32) + 0.5) / self.density - centre;
                let (away, angle) = (out.length(), out.to_angle());
                let ribs = (4.5 * angle + phases[0] + (3.0 * angle + phases[1]).sin()).sin().abs();
                let slope = ((foot - away) / (foot - crater)).max(0.0);
                let cone =
                    rim * slope * (0.55 + 0.45 * slope) - 0.07 * ribs * slope * (1.25 - slope);
                let bowl = rim - 0.07 * ramp(1.05 * crater, 0.6 * crater, away);
                let height = &mut self.crags[row * self.width + column];
                *height = if away < crater { cone.min(bowl) } else { height.max(cone.min(bowl)) };
            }
        }
        self.vents.push(centre);
    }

    /// The way to `place` from the centre of a volcano that it is on, in crater radii.
    pub fn vent_near(&self, place: Vec2) -> Option<Vec2> {
        let out = self.vents.iter().map(|&vent| place / self.breadth - vent);
        out.into_iter().find(|out| out.length() < 3.4 * VOLCANO.1).map(|out| out / VOLCANO.1)
    }
}

/// Seen from above, relief is made wider than it is deep, so that it still seems to stand up.
pub(super) fn breadth(shape: Shape) -> Vec2 {
    if shape == Shape::Staggered { Vec2::ONE } else { Vec2::new(1.3, 0.95) }
}

/// Where tall things stand in their tile: low in it, if they would otherwise rise out of it.
pub(super) fn foot(shape: Shape) -> Vec2 {
    if shape == Shape::Staggered { Vec2::ZERO } else { Vec2::new(0.0, 0.08) }
}

/// A mountain's summit, from its tile's centre, and its height.
fn summit(world: &World, scene: &Scene, cell: Cell) -> (Vec2, f32) {
    let mut dice = Dice::new(scene.salt ^ 0x5077, cell.0);
    let stature = ramp(600.0, 3800.0, world.layers.elevation[cell].into());
    (foot(world.grid.shape()) + dice.offset(0.17), 0.66 + 0.14 * stature + dice.between(-0.1, 0.1))
}
