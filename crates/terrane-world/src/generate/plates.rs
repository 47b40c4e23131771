//! Plates: one part of the map for each landmass, with bent borders where the oceans will lie.

use terrane_core::{Cell, Grid, Layer, Noise, Position, Stream};

use super::partition::{Partition, spread_indices};
use super::plan::Landmass;

/// The lift at the middle of a plate, against noise of about [`Noise::SPREAD`].
const DOME: i32 = 6000;
/// Tiles sampled to place the cuts between plates.
const SAMPLES: usize = 600;
/// How far, in percent, a cut may favour chance over making plates compact.
const SLANT: u32 = 60;

/// Moves every tile by smooth noise, and unrolls a wrapped axis at a line that lies within
/// `drift` percent of its length from the edge.
pub(super) fn bend(
    grid: &Grid,
    plate_width: i32,
    drift: i32,
    stream: &mut Stream,
) -> Layer<Position> {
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
pub(super) fn cut(
    grid: &Grid,
    bent: &Layer<Position>,
    plan: &[Landmass],
    stream: &mut Stream,
) -> (Layer<u8>, Layer<i32>) {
    let indices = spread_indices(grid.len(), SAMPLES, stream);
    let mut samples: Vec<_> =
        indices.map(|index| Cell(index as u32)).map(|cell| (cell, bent[cell])).collect();
    // Every landmass also needs water round it, which weighs more on small ones.
    let weights: Vec<u32> = plan.iter().map(|each| each.tiles + 4 * each.tiles.isqrt()).collect();
    let partition = Partition::new(&mut samples, &weights, SLANT, stream);

    let (extent, wrap) = (grid.extent(), grid.wrap());
    let total: u64 = weights.iter().map(|&weight| u64::from(weight)).sum();
    let radius = |&weight: &u32| {
        let tiles = (grid.len() as u64 * u64::from(weight) / total).isqrt().max(1) as i32;
        (tiles * Position::TILE).min(extent.x).min(extent.y) / 2
    };
    let radii: Vec<i32> = weights.iter().map(radius).collect();

    let to_edge = |bent: i32, real: i32, length: i32, wraps: bool| match wraps {
        true => bent.min(length - bent),
        false => {
            let to_nearer = |place: i32| place.min(length - place - Position::TILE).max(0);
            (3 * to_nearer(real) / 2).min(to_nearer(bent) + Position::TILE)
        }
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
