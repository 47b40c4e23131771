//! Grows the landmasses.
//!
//! The map is bent by noise and cut into one plate per landmass. Each tile then has a *lift*:
//! low near a plate's edge, high along ridges, and noisy at every scale. A landmass grows from
//! its plate's highest tile, always onto the highest tile of its shore, until it has its quota.

use terrane_core::{BucketQueue, Cell, Grid, Layer, Noise, Position, Stream};

use super::Setback;
use super::partition::{Partition, spread_indices};
use super::plan::{self, Landmass};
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
/// The lift at the middle of a plate, against noise of about [`Noise::SPREAD`].
const DOME: i32 = 6000;
/// Land tiles per lake.
const LAKE_RARITY: u32 = 170;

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
    let bent = bend(grid, plate_width, drift, stream);
    let (plate, mut lift) = plates(grid, &bent, &plan, stream);

    let roughness = Noise::spanning(land_width * 3 / 4, 2, 68);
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
        cohesion: finest / 3,
        folds,
        bent,
        homelands: Vec::new(),
    };
    let mut summits = vec![(i32::MIN, Cell(0)); plan.len()];
    for cell in grid.cells() {
        let summit = &mut summits[usize::from(plate[cell])];
        *summit = (*summit).max((land.lift[cell], cell));
    }
    let mut growths: Vec<Growth> =
        (1..).zip(summits).map(|(id, (top, summit))| Growth::new(id, summit, top)).collect();
    let lift = land.lift.clone();
    let on_plate = |id: MassId| {
        let (plate, lift) = (&plate, &lift);
        move |cell: Cell| (MassId::from(plate[cell]) + 1 == id).then(|| lift[cell])
    };
    let mut left = quota;
    for (growth, landmass) in growths.iter_mut().zip(&plan) {
        left -= growth.claim(grid, &mut land, landmass.tiles, on_plate(growth.id));
    }
    if plan.len() > 1 {
        left -=
            islets(grid, &mut land, &noise, plan.len() as MassId + 1, left.min(quota / 6), stream);
    }
    // What found no place goes to the empty landmasses first, where it upsets no room.
    for inhabited in [false, true] {
        for (growth, landmass) in growths.iter_mut().zip(&plan) {
            if inhabited == (landmass.civs > 0) {
                left -= growth.claim(grid, &mut land, left, on_plate(growth.id));
            }
        }
    }
    land.homelands =
        growths.into_iter().zip(&plan).map(|(growth, each)| (growth.cells, each.civs)).collect();
    if left > 0 || land.homelands.iter().any(|(cells, civs)| cells.len() < *civs as usize) {
        return Err("the landmasses did not fit side by side".into());
    }
    Ok(land)
}

/// Moves every tile by smooth noise, and unrolls a wrapped axis at a line that lies within
/// `drift` percent of its length from the edge.
fn bend(grid: &Grid, plate_width: i32, drift: i32, stream: &mut Stream) -> Layer<Position> {
    let noise =
        Noise { wavelength: plate_width * Position::TILE * 4 / 5, octaves: 2, roughness: 45 };
    let shifts = [noise.layer(grid, stream), noise.layer(grid, stream)];
    // The usual shift, a ninth of a plate, per 1,024 of noise.
    let reach = plate_width * Position::TILE / 9;
    let extent = grid.extent();
    let mut axis = |length: i32, wraps: bool| {
        let origin = if wraps { length / 100 * stream.between(-drift..=drift) } else { 0 };
        move |place: i32, shift: i32| match place + origin + ((shift * reach) >> 10) {
            moved if wraps && !(0..length).contains(&moved) => moved.rem_euclid(length),
            moved => moved,
        }
    };
    let (across, down) = (axis(extent.x, grid.wrap().x()), axis(extent.y, grid.wrap().y()));
    Layer::from_fn(grid, |cell| {
        let at = grid.position(cell);
        Position { x: across(at.x, shifts[0][cell]), y: down(at.y, shifts[1][cell]) }
    })
}

/// Each tile's plate, and a lift that rises from the plate's edge like a dome.
fn plates(
    grid: &Grid,
    bent: &Layer<Position>,
    plan: &[Landmass],
    stream: &mut Stream,
) -> (Layer<u8>, Layer<i32>) {
    let indices = spread_indices(grid.len(), 600, stream);
    let mut samples: Vec<_> =
        indices.map(|index| Cell(index as u32)).map(|cell| (cell, bent[cell])).collect();
    // Every landmass also needs water round it, which weighs more on small ones.
    let weights: Vec<u32> = plan.iter().map(|each| each.tiles + 4 * each.tiles.isqrt()).collect();
    let partition = Partition::new(&mut samples, &weights, 60, stream);

    let (extent, wrap) = (grid.extent(), grid.wrap());
    let total: u64 = weights.iter().map(|&weight| u64::from(weight)).sum();
    let radius = |&weight: &u32| {
        let tiles = (grid.len() as u64 * u64::from(weight) / total).isqrt().max(1) as i32;
        (tiles * Position::TILE).min(extent.x).min(extent.y) / 2
    };
    let radii: Vec<i32> = weights.iter().map(radius).collect();

    let to_edge = |bent: i32, real: i32, length: i32, wraps: bool| match wraps {
        true => bent.min(length - bent),
        false => real.min(length - real - Position::TILE).max(0),
    };
    let (plate, lift): (Vec<_>, Vec<_>) = grid
        .cells()
        .map(|cell| {
            let (bent, real) = (bent[cell], grid.position(cell));
            let (plate, to_cut) = partition.locate(bent);
            let margin = to_cut
                .min(to_edge(bent.x, real.x, extent.x, wrap.x()))
                .min(to_edge(bent.y, real.y, extent.y, wrap.y()))
                .min(radii[plate]);
            let dome = DOME * margin / (margin * 3 / 4 + radii[plate] / 4);
            (plate as u8, if grid.on_rim(cell) { -DOME } else { dome })
        })
        .unzip();
    (plate.into(), lift.into())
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
    let (mut left, mut failures) = (quota, 0);
    let largest = (quota / 2).clamp(4, 24 * quota.isqrt().max(1));
    for id in first..MassId::MAX {
        if left < 2 || failures > 20 {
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
        let lift = |cell: Cell| {
            let distance = grid.offset(centre, grid.position(cell)).length_squared().isqrt() as i32;
            (!grid.on_rim(cell)).then(|| noise[cell] - 3 * land_slope(distance, radius))
        };
        left -= Growth::new(id, site, noise[site] + Noise::SPREAD).claim(grid, land, tiles, lift);
    }
    quota - left
}

fn land_slope(distance: i32, radius: i32) -> i32 {
    100 * distance / radius
}

/// One landmass as it grows.
struct Growth {
    id: MassId,
    /// The lift that has key 0 in `shore`.
    top: i32,
    shore: BucketQueue<Cell>,
    cells: Vec<Cell>,
}

impl Growth {
    fn new(id: MassId, first: Cell, top: i32) -> Self {
        let mut shore = BucketQueue::default();
        shore.push(0, first);
        Self { id, top, shore, cells: Vec::new() }
    }

    /// Claims up to `quota` more tiles, and says how many. `lift` is `None` out of bounds.
    fn claim(
        &mut self,
        grid: &Grid,
        land: &mut Land,
        quota: u32,
        lift: impl Fn(Cell) -> Option<i32>,
    ) -> u32 {
        let mut claimed = 0;
        while claimed < quota {
            let Some((_, cell)) = self.shore.pop() else { break };
            if !land.can_join(grid, cell, self.id) {
                continue;
            }
            (land.mass[cell], land.open[cell]) = (self.id, true);
            self.cells.push(cell);
            claimed += 1;
            for next in grid.side_neighbours(cell).filter(|&next| land.mass[next] == WATER) {
                if let Some(lift) = lift(next) {
                    let depth = self.top - lift - land.support(grid, next);
                    self.shore.push(depth.max(0) as u32 / 4, next);
                }
            }
        }
        claimed
    }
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
