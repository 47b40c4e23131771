//! Where plants stand.

use glam::Vec2;
use terrane_core::Shape;
use terrane_world::rules::{Look, TerrainId};

use super::block::Brushes;
use super::canvas::{Canvas, whole_pixel};
use super::fields::{Fields, warp, warp_clouds};
use super::frame::{Frame, Placed, Rect};
use super::ground::RAGGEDNESS;
use super::paint::{Dice, Rgb, lit};
use super::plane::towards;
use super::plants::{Species, VARIANTS};
use super::relief::{LIFT, Relief};

/// In paces: plants grow no higher up a slope than this.
pub(super) const TREE_LINE: f32 = 0.16;

/// In paces: a tile's plants stand no further from its centre than this.
pub(super) const SOWN: Vec2 = Vec2::splat(1.15);

struct Plant {
    /// Its foot in the endless picture, before the ground is raised.
    foot: (i64, i64),
    terrain: TerrainId,
    species: Species,
    variant: usize,
    tint: Rgb,
    /// The least share of woodland in which it grows, which rounds off the corners of woods.
    shelter: f32,
}

/// The land on which one block's plants may stand.
pub(super) struct Plot<'a> {
    pub frame: &'a Frame,
    pub fields: &'a Fields,
    pub rivers: &'a [f32],
    pub relief: Option<&'a Relief<'a>>,
}

impl Plot<'_> {
    /// Draws the plants of `tiles` from the back to the front.
    pub fn grow(&self, brushes: Brushes, tiles: &[Placed], canvas: &mut Canvas) {
        let (rect, pace) = (self.frame.rect, self.frame.scale.pace);
        let mut plants = Vec::new();
        let size = Vec2::new(rect.width as f32, rect.height as f32) / pace;
        let near = |at: Vec2| at.cmpgt(-SOWN).all() && at.cmplt(size + SOWN).all();
        for tile in tiles.iter().filter(|tile| tile.on_map && near(tile.at)) {
            sow(brushes, tile, &mut plants);
        }
        plants.retain(|plant| rect.contains(plant.foot.0, plant.foot.1));
        plants.sort_by_key(|plant| (plant.foot.1, plant.foot.0));
        for Plant { foot: (x, y), terrain, species, variant, tint, shelter } in plants {
            let index = rect.index(x, y);
            let spot =
                self.fields.at(self.frame.ground((x - rect.x) as usize, (y - rect.y) as usize));
            let height = self.relief.map_or(0.0, |relief| relief.height(index));
            let grows = spot.get(|node| node.form).x > RAGGEDNESS + 0.01
                && spot.get(|node| node.looks).w >= shelter
                && self.rivers.get(index).is_none_or(|&distance| distance > 0.13)
                && height < TREE_LINE;
            if grows {
                let sprite = brushes.kit.plant(brushes.world, terrain, species, variant);
                let depth = (y - canvas.rect.y) as f32 + 0.12 * pace.y;
                canvas.stand(sprite, (x, y - (height * LIFT * pace.x) as i64), depth, tint);
            }
        }
    }
}

/// Adds every plant that `tile` would have on level, dry ground.
fn sow(brushes: Brushes, tile: &Placed, plants: &mut Vec<Plant>) {
    let Brushes { world, scene, kit } = brushes;
    let (cell, shape) = (tile.cell, world.grid.shape());
    let (top, beneath) = (scene.top(world, cell), scene.beneath(cell));
    let terrain = world.layers.terrain[cell];
    let mut dice = Dice::new(scene.salt ^ 0x73ee, cell.0);
    let mut plant = |offset: Vec2, species, shelter, dice: &mut Dice| {
        let hue = if species == Species::Boulders { 1.0 } else { dice.between(0.88, 1.16) };
        let tint = lit(Rgb::new(hue, 1.0, 1.0), dice.between(-0.13, 0.1));
        let foot = whole_pixel(tile.pixel + (offset * kit.scale.pace).as_dvec2());
        plants.push(Plant { foot, terrain, species, variant: dice.below(VARIANTS), tint, shelter });
    };
    if world.layers.bonus[cell] && terrain == world.layers.base[cell] && top.land {
        plant(dice.offset(0.14), Species::Boulders, -1.0, &mut dice);
    }
    // Plants per side of the tile, the usual species, and another with its chance.
    let (rows, usual, other, chance) = match (top.look, beneath.look) {
        (Look::Trees, Look::Frost) => (4, Species::SnowyConifer, Species::Conifer, 0.4),
        (Look::Trees, _) => {
            let frozen = |&next: &_| scene.beneath(next).look == Look::Frost;
            let cold = world.grid.neighbours(cell).filter(frozen).count() as f32 / 2.5;
            let high = f32::from(world.layers.elevation[cell]) / 2500.0;
            (4, Species::Broadleaf, Species::Conifer, 0.04 + cold + high * high)
        }
        (Look::Palms, _) => (5, Species::Canopy, Species::Palm, 0.28),
        (Look::Reeds, _) => (3, Species::Reeds, Species::Reeds, 0.0),
        (Look::Grass | Look::Steppe | Look::Silt | Look::Frost, _) => {
            for _ in 0..dice.below(3) {
                plant(dice.offset(0.4), Species::Scrub, -1.0, &mut dice);
            }
            return;
        }
        _ => return,
    };
    // Seen from above, a tile needs more plants to cover it than seen at a slant.
    let rows = if shape == Shape::Staggered { rows } else { rows + 1 };
    let across = towards(shape, shape.sides()[1]);
    let down = across.perp() * if shape == Shape::Hex { 0.87 } else { 1.0 };
    let cleared = world.layers.hut[cell] || world.starts.iter().any(|start| start.cell == cell);
    // The noise is laid from the tile, so that every block rounds its plants' places alike.
    let (x, y) = whole_pixel(tile.pixel);
    let clouds =
        warp_clouds(scene, &Frame { rect: Rect { x, y, ..Rect::default() }, scale: kit.scale });
    for place in 0..rows * rows {
        let square = Vec2::new((place % rows) as f32, (place / rows) as f32) + dice.offset(0.38);
        let within = (square + 0.5) / rows as f32 - 0.5;
        let offset = (across * within.x + down * within.y) * 1.06;
        let species = if dice.between(0.0, 1.0) < chance { other } else { usual };
        if !cleared || offset.length() > 0.5 {
            // Woods are pushed aside with the ground under them.
            let offset = offset + Vec2::new(0.0, 0.06) - warp(clouds.at(offset));
            plant(offset, species, dice.between(0.25, 0.62), &mut dice);
        }
    }
}
