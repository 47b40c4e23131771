//! Turns a patch into layers: levels, water and surfaces.

use terrane_core::{Grid, Layer, Point};

use super::patch::{Patch, RIM};
use crate::area::distance;
use crate::atlas::world::CELL;
use crate::land::cliffs::level;
use crate::land::{FULL, LEVEL, ease};
use crate::{Fluid, Layers, Surface};

/// What decides the surface of one cell. See the fields of the world for the units.
struct Spot {
    ground: i32,
    /// In parts of a level a cell.
    slope: i32,
    shore: i32,
    sea: i32,
    moisture: i32,
    hardness: i32,
    burnt: i32,
    upland: i32,
    grain: i32,
}

/// The layers of a territory, with no deposits. No rock shows within `yard` cells of `starts`.
pub(super) fn layers(patch: &Patch, grid: &Grid, starts: &[Point], yard: i32) -> Layers {
    let world = patch.world;
    let [moisture, mut hardness, burnt, upland] =
        [&world.moisture, &world.hardness, &world.burnt, &world.upland]
            .map(|each| patch.enlarge(each));
    for start in starts {
        let centre = Point::new(start.x + RIM, start.y + RIM);
        for (index, at) in hardness.round(centre, yard) {
            hardness[index] -= 32 * ease(distance(at, centre), yard, yard * 3 / 4);
        }
    }
    let (ground, width) = (&patch.ground, patch.ground.width);
    let (mut height, mut surface) =
        (Vec::with_capacity(grid.len()), Vec::with_capacity(grid.len()));
    for y in 0..patch.size {
        let first = patch.index(Point::new(0, y));
        let row = first..first + patch.size as usize;
        height.extend(ground.values[row.clone()].iter().map(|&ground| level(ground)));
        surface.extend(row.map(|index| {
            let rise = |step: usize| (ground[index + step] - ground[index - step]).abs();
            let (east, south) = (rise(1), rise(width));
            let spot = Spot {
                ground: ground[index],
                slope: (east.max(south) + east.min(south) * 3 / 8) / 2,
                shore: patch.shore[index],
                sea: patch.sea[index],
                moisture: moisture[index],
                hardness: hardness[index],
                burnt: burnt[index],
                upland: upland[index],
                grain: patch.grain[index],
            };
            spot.surface()
        }));
    }
    let height = Layer::from(height);
    let depth = height.map(|&height| world.waterline.saturating_sub(height));
    let fluid = depth.map(|&depth| if depth > 0 { Fluid::Water } else { Fluid::None });
    Layers { surface: surface.into(), fluid, depth, ..Layers::bare(grid, height) }
}

impl Spot {
    #[inline]
    fn surface(&self) -> Surface {
        let moisture = self.moisture + self.grain / 5;
        // High, steep and hard together bare the rock; damp gullies keep their grass.
        let bareness = (self.ground - 25 * LEVEL) / 2
            + (self.slope.min(LEVEL) - LEVEL * 2 / 5) * 18
            + self.hardness * 3 / 5
            + self.grain / 4
            - moisture / 3;
        // Ash drifts over the dry ground first.
        let burnt =
            self.burnt + self.grain / 70 + self.hardness.max(-2000) / 60 - (moisture + 1000) / 24;
        if self.sea < 3 * CELL + self.hardness.max(-2000) / 50 || self.shore <= 0 {
            if self.burnt > FULL / 2 { Surface::Basalt } else { Surface::Sand }
        } else if burnt > FULL / 2 {
            let cinders = self.burnt - FULL * 13 / 8 + self.hardness / 50 + self.grain / 150;
            if cinders > 0 { Surface::Basalt } else { Surface::Ash }
        } else if burnt > FULL / 4 {
            Surface::Heath
        } else if self.ground > 37 * LEVEL - self.grain / 4 {
            Surface::Snow
        } else if bareness > 0 {
            Surface::Rock
        } else if bareness > -350 {
            Surface::Gravel
        } else if self.upland * 6 + (self.ground - 20 * LEVEL) / 5 - moisture.max(-600) > 1300 {
            Surface::Heath
        } else if moisture < -550 {
            Surface::Steppe
        } else if moisture < 950 {
            Surface::Grass
        } else {
            Surface::Moss
        }
    }
}
