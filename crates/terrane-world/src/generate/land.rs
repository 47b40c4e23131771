//! Grows the landmasses.
//!
//! The map is bent by noise and cut into one plate per landmass. Each tile then has a *lift*:
//! low near a plate's edge, high along ridges, and noisy at every scale. A landmass grows from
//! its plate's highest tile, always onto the highest tile of its shore, until it has its quota.

use terrane_core::{Cell, Grid, Layer, Noise, Position, Stream};

use super::growth::Growth;
use super::plan::{self, Landmass};
use super::{Setback, plates};
use crate::{Landform, World};

/// The number of a landmass, from 1; [`WATER`] where there is none.
pub(super) type MassId = u16;
pub(super) const WATER: MassId = 0;

pub(super) struct Land {
    pub mass: Layer<MassId>,
    /// The land that units can cross; all of it until there is terrain.
    pub open: Layer<bool>,
    /// How much each tile wants to be land.
    pub lift: Layer<i32>,
    /// What each land neighbour adds to a tile's lift, which keeps coasts from fraying.
    pub cohesion: i32,
    /// Noise whose zeros are the lines of mountain ranges.
    pub folds: Layer<i32>,
    /// Where each tile lies on the bent map, on which no landmass crosses an edge.
    pub bent: Layer<Position>,
    /// The tiles and the civilizations of each planned landmass, as first grown.
    pub homelands: Vec<(Vec<Cell>, u32)>,
}

/// The distance between mountain ranges, in tiles.
const FOLD_WAVELENGTH: i32 = 15;
/// Land tiles per lake.
const LAKE_RARITY: u32 = 220;
/// The lift that an islet loses from its middle to its usual shore.
const ISLET_SLOPE: i32 = 300;

pub(super) fn grow(world: &World, stream: &mut Stream) -> Result<Land, Setback> {
    let (grid, quota) = (&world.grid, world.land_quota());
    let mut plan =
        plan::landmasses(world.resolved.landform, quota, world.resolved.civs.into(), stream);
    stream.shuffle(&mut plan);

    let short_side = grid.extent().x.min(grid.extent().y) / Position::TILE;
    let plate_width = ((grid.len() / plan.len()).isqrt() as i32).min(short_side);
    let land_width = ((quota / plan.len() as u32).isqrt() as i32).min(short_side);
    // The seam of a wrapped map runs near an ocean, so that a picture seldom halves a continent.
    let drift = if world.resolved.landform == Landform::Archipelago { 50 } else { 9 };
    let bent = plates::bend(grid, plate_width, drift, stream);
    let (plate, mut lift) = plates::cut(grid, &bent, &plan, stream);

    let roughness = Noise::spanning(land_width * 3 / 4, 2, 71);
    let noise = roughness.layer(grid, stream);
    let folds = Noise::spanning(FOLD_WAVELENGTH.min(2 * land_width), 6, 35).layer(grid, stream);
    // Finer features have less amplitude, and so must the forces that compete with them.
    let finest =
        (1..roughness.octaves).fold(Noise::SPREAD, |last, _| last * roughness.roughness / 100);
    for ((lift, noise), fold) in lift.iter_mut().zip(noise.iter()).zip(folds.iter()) {
        *lift += noise - fold.abs().min(Noise::SPREAD) * finest / 400;
    }
    sink_lakes(grid, &mut lift, stream);

    let mut land = Land {
        mass: Layer::filled(grid, WATER),
        open: Layer::filled(grid, false),
        lift,
        cohesion: finest * 2 / 7,
        folds,
        bent,
        homelands: Vec::new(),
    };
    fill(grid, &mut land, &plan, &plate, &noise, quota, stream)?;
    Ok(land)
}

/// Grows each landmass of `plan` on its `plate`, then islets, to `quota` tiles in all.
fn fill(
    grid: &Grid,
    land: &mut Land,
    plan: &[Landmass],
    plate: &Layer<u8>,
    noise: &Layer<i32>,
    quota: u32,
    stream: &mut Stream,
) -> Result<(), Setback> {
    let mut summits = vec![(i32::MIN, Cell(0)); plan.len()];
    for cell in grid.cells() {
        let summit = &mut summits[usize::from(plate[cell])];
        *summit = (*summit).max((land.lift[cell], cell));
    }
    let mut growths: Vec<Growth> =
        (1..).zip(summits).map(|(id, (top, summit))| Growth::new(id, summit, top)).collect();
    let on_plate = |id: MassId| {
        move |land: &Land, cell: Cell| {
            (MassId::from(plate[cell]) + 1 == id).then(|| land.lift[cell])
        }
    };
    let mut left = quota;
    for (growth, landmass) in growths.iter_mut().zip(plan) {
        left -= growth.claim(grid, land, landmass.tiles, on_plate(growth.id));
    }
    if plan.len() > 1 {
        left -= islets(grid, land, noise, plan.len() as MassId + 1, left.min(quota / 6), stream);
    }
    // What found no place goes to the empty landmasses first, where it upsets no room.
    for inhabited in [false, true] {
        for (growth, landmass) in growths.iter_mut().zip(plan) {
            if inhabited == (landmass.civs > 0) {
                left -= growth.claim(grid, land, left, on_plate(growth.id));
            }
        }
    }
    land.homelands =
        growths.into_iter().zip(plan).map(|(growth, each)| (growth.cells, each.civs)).collect();
    if left > 0 || land.homelands.iter().any(|(cells, civs)| cells.len() < *civs as usize) {
        return Err("the landmasses did not fit side by side".into());
    }
    Ok(())
}

/// Digs small pits all over the map. Those that land surrounds become lakes.
fn sink_lakes(grid: &Grid, lift: &mut Layer<i32>, stream: &mut Stream) {
    for _ in 0..grid.len() as u32 / LAKE_RARITY {
        let mut cell = Cell(stream.below(grid.len() as u32));
        for _ in 0..stream.between(1..=5) {
            lift[cell] = lift[cell].min(0);
            let sides = grid.side_neighbours(cell);
            let side = stream.below(sides.len() as u32) as usize;
            cell = { sides }.nth(side).unwrap_or(cell);
        }
    }
}

/// Grows islets of up to `quota` tiles in all, mostly small, and in chains along the folds.
fn islets(
    grid: &Grid,
    land: &mut Land,
    noise: &Layer<i32>,
    first: MassId,
    quota: u32,
    stream: &mut Stream,
) -> u32 {
    const SITES_TRIED: usize = 8;
    /// Rounds without open water after which the sea counts as full.
    const PATIENCE: u32 = 20;
    let (mut left, mut failures) = (quota, 0);
    let largest = (quota / 2).clamp(4, 24 * quota.isqrt().max(1));
    for id in first..MassId::MAX {
        if left < 2 || failures > PATIENCE {
            break;
        }
        let sites = [(); SITES_TRIED].map(|()| Cell(stream.below(grid.len() as u32)));
        let is_clear = |&site: &Cell| {
            land.mass[site] == WATER
                && grid.within(site, 2).all(|near| land.mass[near] == WATER && !grid.on_rim(near))
        };
        let appeal = |&site: &Cell| land.lift[site] - 2 * land.folds[site].abs();
        let Some(site) = sites.into_iter().filter(is_clear).max_by_key(appeal) else {
            failures += 1;
            continue;
        };
        let tiles =
            (3 + stream.below(largest) * stream.below(100).pow(2) / 100_u32.pow(2)).min(left);
        let (centre, radius) = (grid.position(site), tiles.isqrt() as i32 * Position::TILE / 2);
        let lift = |_: &Land, cell: Cell| {
            let distance = grid.offset(centre, grid.position(cell)).length_squared().isqrt() as i32;
            (!grid.on_rim(cell)).then(|| noise[cell] - ISLET_SLOPE * distance / radius)
        };
        left -= Growth::new(id, site, noise[site] + Noise::SPREAD).claim(grid, land, tiles, lift);
    }
    quota - left
}

impl Land {
    /// Whether `cell` is water that landmass `id` can take without touching another.
    #[inline]
    pub fn can_join(&self, grid: &Grid, cell: Cell, id: MassId) -> bool {
        let foreign = |next: Cell| (self.mass[next] != WATER) & (self.mass[next] != id);
        self.mass[cell] == WATER
            && !grid.neighbours(cell).fold(false, |any, next| any | foreign(next))
    }

    /// The lift that `cell` gets from the land round it.
    #[inline]
    pub fn support(&self, grid: &Grid, cell: Cell) -> i32 {
        self.cohesion
            * grid.neighbours(cell).map(|next| i32::from(self.mass[next] != WATER)).sum::<i32>()
    }
}
