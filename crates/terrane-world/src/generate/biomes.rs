//! Chooses each land tile's terrain from its conditions and the roles in the rules.

use terrane_core::rank::{RANKS, ranks};
use terrane_core::{Cell, Corner, Noise, Stream, scatter};

use super::climate::{Climate, Conditions};
use super::land::Land;
use crate::World;
use crate::rules::{Role, Terrain, TerrainId};

pub(super) fn paint(world: &mut World, land: &Land, climate: &Climate, stream: &mut Stream) {
    let rules = world.rules.clone();
    let with_ranges = |role| -> Vec<(TerrainId, Ranges)> {
        rules.with_role(role).iter().map(|id| (id, Ranges::of(rules.terrain(id)))).collect()
    };
    let share = |id| i32::from(rules.terrain(id).share.unwrap_or(0));

    // Mountains wear down: at 5 billion years there are under half as many as at 3.
    let youth = 100 + 40 * (4 - i32::from(world.resolved.age));
    let mut floor = RANKS;
    let mut highlands = with_ranges(Role::Highland);
    highlands.reverse();
    let floors: Vec<i32> = (highlands.iter())
        .map(|&(id, _)| {
            floor -= share(id) * youth * RANKS / (100 * 100);
            floor
        })
        .collect();
    let (grounds, landmarks) = (with_ranges(Role::Ground), with_ranges(Role::Landmark));

    let mut lowland = Vec::new();
    for cell in land.open.cells_where(|&open| open) {
        let here = climate[cell];
        let ground = grounds.iter().min_by_key(|(_, ranges)| ranges.distance(here));
        world.set_terrain(cell, ground.map_or(rules.fertile(), |&(id, _)| id));
        let reaches = |(&(_, ranges), &floor): (&(_, Ranges), &i32)| {
            i32::from(here.relief) >= floor && ranges.hold(here)
        };
        match highlands.iter().zip(&floors).position(reaches) {
            Some(0) => {
                let rises = |&&(id, ranges): &&(_, Ranges)| {
                    ranges.hold(here) && stream.chance(share(id) as u32)
                };
                world.set_terrain(cell, landmarks.iter().find(rises).unwrap_or(&highlands[0]).0);
            }
            Some(lower) => world.set_terrain(cell, highlands[lower].0),
            None => lowland.push(cell),
        }
    }

    for (cover, ranges) in with_ranges(Role::Cover) {
        let patches =
            Noise { wavelength: 4 * terrane_core::Position::TILE, octaves: 1, roughness: 0 };
        let (patches, salt) = (patches.layer(&world.grid, stream), stream.bits());
        let fitting: Vec<Cell> =
            lowland.iter().copied().filter(|&cell| ranges.hold(climate[cell])).collect();
        // Patches with frayed edges, denser where it is wetter.
        let density = |&cell: &Cell| {
            patches[cell]
                + (scatter(salt, cell.0) % 1400) as i32
                + i32::from(climate[cell].moisture)
        };
        for (&cell, rank) in
            fitting.iter().zip(ranks(&fitting.iter().map(density).collect::<Vec<_>>()))
        {
            if rank >= RANKS - share(cover) * RANKS / 100 {
                world.set_terrain(cell, cover);
            }
        }
    }
}

/// Makes ground fertile wherever the art cannot draw a corner. Each change leaves one fewer
/// tile of other ground, so this ends.
pub(super) fn part_clashes(world: &mut World) {
    let rules = world.rules.clone();
    let (grounds, fertile) = (rules.with_role(Role::Ground), rules.fertile());
    let mut corners: Vec<Corner> = world.clashes().collect();
    while let Some(corner) = corners.pop() {
        let Some(clash) = world.clash_at(corner) else { continue };
        let base = |cell: Cell| world.layers.base[cell];
        let at_fault = |&cell: &Cell| {
            clash.contains(base(cell)) && grounds.contains(base(cell)) && base(cell) != fertile
        };
        // The tile that is least like its neighbours is missed least.
        let likeness = |&cell: &Cell| {
            world.grid.neighbours(cell).filter(|&next| base(next) == base(cell)).count()
        };
        let Some(cell) = world.grid.tiles_at(corner).filter(at_fault).min_by_key(likeness) else {
            continue;
        };
        if !rules.bases(world.layers.terrain[cell]).contains(&fertile) {
            world.layers.terrain[cell] = fertile;
        }
        world.layers.base[cell] = fertile;
        corners.extend(world.grid.corners(cell));
    }
}

/// Turns bare ground beside a river into its riverside terrain, and back where there is none.
pub(super) fn flood_banks(world: &mut World) {
    let riverside = world.rules.with_role(Role::Riverside);
    for cell in world.grid.cells() {
        let terrain = world.layers.terrain[cell];
        if !world.layers.rivers[cell].is_empty() {
            world.layers.terrain[cell] = world.beside_river(cell, terrain);
        } else if riverside.contains(terrain) {
            world.layers.terrain[cell] = world.layers.base[cell];
        }
    }
}

/// The conditions that a finished world's terrain suggests: the middle of each one's ranges.
pub(super) fn climate_of(world: &World) -> Climate {
    let middle = |terrain| {
        let [heat, moisture, relief] = Ranges::of(terrain).0.map(|(low, high)| (low + high) / 2);
        Conditions { relief, heat, moisture }
    };
    let middles: Vec<Conditions> = world.rules.file().terrains.iter().map(middle).collect();
    world.layers.terrain.map(|terrain| middles[terrain.index()])
}

impl World {
    /// Gives `cell` the effective `terrain`, and changes its base if that needs another.
    pub(crate) fn set_terrain(&mut self, cell: Cell, terrain: TerrainId) {
        let bases = self.rules.bases(terrain);
        if !bases.contains(&self.layers.base[cell]) {
            self.layers.base[cell] = bases[0];
        }
        self.layers.terrain[cell] = terrain;
    }

    /// What `terrain` would be on `cell`: its riverside form if it has one and a river runs there.
    pub(super) fn beside_river(&self, cell: Cell, terrain: TerrainId) -> TerrainId {
        if self.layers.rivers[cell].is_empty() {
            return terrain;
        }
        let rules = &self.rules;
        rules
            .with_role(Role::Riverside)
            .iter()
            .find(|&form| rules.bases(form).contains(&terrain))
            .unwrap_or(terrain)
    }

    /// Changes the terrain of a finished tile and drops what can no longer stand on it, unless
    /// the art could not draw the result. Says whether it did.
    pub(super) fn reshape(&mut self, cell: Cell, terrain: TerrainId) -> bool {
        let before = (self.layers.base[cell], self.layers.terrain[cell]);
        self.set_terrain(cell, terrain);
        if self.grid.corners(cell).any(|corner| self.clash_at(corner).is_some()) {
            (self.layers.base[cell], self.layers.terrain[cell]) = before;
            return false;
        }
        let terrain = self.beside_river(cell, terrain);
        self.layers.terrain[cell] = terrain;
        self.layers.bonus[cell] &= self.rules.bonus_terrain() == Some(terrain);
        self.layers.resource[cell].take_if(|id| !self.rules.habitat(*id).contains(terrain));
        true
    }
}

/// A terrain's ranges of heat, moisture and relief, in ranks.
#[derive(Clone, Copy)]
pub(super) struct Ranges([(i16, i16); 3]);

impl Ranges {
    pub fn of(terrain: &Terrain) -> Self {
        let scaled = |percent: u8| i16::from(percent) * (RANKS / 100) as i16;
        Self([terrain.heat, terrain.moisture, terrain.relief].map(|range| {
            let [low, high] = range.unwrap_or([0, 100]);
            (scaled(low), scaled(high))
        }))
    }

    /// How far `here` lies outside the ranges.
    #[inline]
    pub fn distance(self, here: Conditions) -> i16 {
        let values = [here.heat, here.moisture, here.relief];
        values
            .iter()
            .zip(self.0)
            .map(|(&value, (low, high))| (low - value).max(value - high).max(0))
            .sum()
    }

    #[inline]
    fn hold(self, here: Conditions) -> bool {
        self.distance(here) == 0
    }
}
