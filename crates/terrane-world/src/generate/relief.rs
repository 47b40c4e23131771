//! Gives land its elevation and water its depth.

use std::ops::RangeInclusive;

use terrane_core::{BucketQueue, Cell, Layer, Noise, Stream, flood, scatter};

use super::climate::Climate;
use super::land::{Land, WATER};
use crate::World;
use crate::rules::{Role, Rules, TerrainId};

/// In metres: the most that the ground rises inland, before highlands are put on top.
const HIGHEST_PLATEAU: u32 = 2400;
/// The percentage of the shore that is low.
const LOW_SHORE: u32 = 6;
/// The height of the rest, in the units of a tile's rise, which is about 20 on a plain.
const BLUFF: RangeInclusive<i32> = 90..=190;
/// In metres.
const DEEPEST: i32 = 5000;

pub(super) fn raise(world: &mut World, land: &Land, climate: &Climate, stream: &mut Stream) {
    let grid = &world.grid;
    let water = land.mass.map(|&id| id == WATER);
    let on_shore = |&cell: &Cell| grid.neighbours(cell).fold(false, |any, next| any | water[next]);
    let shore: Vec<Cell> = water.cells_where(|&water| !water).filter(on_shore).collect();
    raise_land(world, &water, &shore, climate, stream);
    deepen_water(world, &water, &shore, stream);
}

/// Each tile lies above the lowest of its side neighbours, by more where the relief is rough.
/// So the land has no hollow, and valleys wind between the ranges.
fn raise_land(
    world: &mut World,
    water: &Layer<bool>,
    shore: &[Cell],
    climate: &Climate,
    stream: &mut Stream,
) {
    let (grid, salt) = (&world.grid, stream.bits());
    let rise =
        |cell: Cell| 3 + (climate[cell].relief as u32).pow(2) / 16_000 + scatter(salt, cell.0) % 22;
    let (mut seen, mut queue) = (water.clone(), BucketQueue::default());
    // Most of the shore is bluff, so the land drains through a few low places, by long valleys.
    for &cell in shore {
        let bluff = if stream.chance(LOW_SHORE) { 0 } else { stream.between(BLUFF) as u32 };
        queue.push(bluff + rise(cell), cell);
    }
    let mut climbed = Vec::new();
    while let Some((height, cell)) = queue.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            climbed.push((height, cell));
            for next in grid.side_neighbours(cell).filter(|&next| !seen[next]) {
                queue.push(height + rise(next), next);
            }
        }
    }

    let highest = climbed.last().map_or(1, |&(height, _)| height).max(HIGHEST_PLATEAU * 2 / 3);
    let terrains = (0..world.rules.file().terrains.len() as u8).map(TerrainId);
    let stature: Vec<u32> = terrains.map(|id| world.rules.stature(id)).collect();
    for (height, cell) in climbed {
        let stature = stature[world.layers.terrain[cell].index()];
        let summit = stature * (70 + scatter(!salt, cell.0) % 60) / 100;
        let ground = (u64::from(height) * u64::from(HIGHEST_PLATEAU) / u64::from(highest)) as u32;
        world.layers.elevation[cell] = (1 + ground + summit) as i16;
    }
}

impl Rules {
    /// How far `terrain` usually stands above the ground round it, in metres.
    pub(crate) fn stature(&self, terrain: TerrainId) -> u32 {
        let highlands = self.with_role(Role::Highland).iter();
        match highlands.clone().position(|each| each == terrain) {
            Some(tier) => (1400 * (tier + 1).pow(2) / highlands.count().pow(2)) as u32,
            None if self.terrain(terrain).role == Role::Landmark => 1600,
            None => 0,
        }
    }
}

/// Shallows line every shore; beyond them the shelf is wide here and narrow there.
fn deepen_water(world: &mut World, water: &Layer<bool>, shore: &[Cell], stream: &mut Stream) {
    let (grid, rules) = (&world.grid, &world.rules);
    let mut is_inshore = Layer::filled(grid, false);
    let mut inshore: Vec<Cell> = Vec::new();
    for cell in shore.iter().flat_map(|&cell| grid.neighbours(cell)) {
        if water[cell] & !std::mem::replace(&mut is_inshore[cell], true) {
            inshore.push(cell);
        }
    }
    // Steps across corners for the first ring and only sides beyond it round the contours.
    let offshore = flood::distances(water, inshore, |cell| grid.side_neighbours(cell));
    let seabed = Noise::spanning(8, 4, 70).layer(grid, stream);
    let shelf = rules.with_role(Role::Shelf).iter().next();
    let deeps = rules.with_role(Role::Deeps).iter().next().or(shelf).unwrap_or(rules.shallows());
    let shelf = shelf.unwrap_or(deeps);
    for cell in water.cells_where(|&water| water) {
        let (steps, bed) = (offshore[cell].min(24) as i32, seabed[cell].clamp(-2000, 2000));
        // In hundredths of a tile beyond the first ring.
        let out = 100 * steps + bed * steps.min(4) / 28;
        let (terrain, depth) = match out {
            ..50 => (rules.shallows(), 25 + out + bed / 200),
            50..175 => (shelf, 3 * out),
            _ => (deeps, (5 * out - 300).min(DEEPEST + bed / 4)),
        };
        (world.layers.base[cell], world.layers.terrain[cell]) = (terrain, terrain);
        world.layers.elevation[cell] = -depth as i16;
    }
}
