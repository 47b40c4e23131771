//! Gives every land tile a relief, a heat and a moisture.

use terrane_core::rank::{RANKS, ranks};
use terrane_core::{Cell, Grid, Layer, Noise, Position, Stream, scatter};

use super::homes::Homes;
use super::land::Land;
use crate::{Temperature, World, settings};

/// The conditions on one land tile, each from 0 to [`RANKS`] − 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Conditions {
    /// A rank, so that a share of it is a share of the land.
    pub relief: i16,
    pub heat: i16,
    pub moisture: i16,
}

pub(super) type Climate = Layer<Conditions>;

/// Homes temper the land within this spacing, less and less with distance.
const HOME_REACH: u32 = 4;

pub(super) fn measure(world: &World, land: &Land, homes: &Homes, stream: &mut Stream) -> Climate {
    let grid = &world.grid;
    let cells: Vec<Cell> = land.open.cells_where(|&open| open).collect();
    let shelter = shelter(grid, homes);
    // Regional noise grows with the map, but always keeps detail at the scale of a city.
    let region = (grid.len().isqrt() as i32 / 5).clamp(8, 64);
    let mut climate = Layer::filled(grid, Conditions::default());

    let (uplift, salt) = (Noise::spanning(region, 3, 85).layer(grid, stream), stream.bits());
    let ruggedness = |&cell: &Cell| {
        let inland = grid.neighbours(cell).filter(|&next| land.open[next]).count() as i32;
        // Height over slope is the distance to the fold's zero, so ranges keep their width.
        let fold = land.folds[cell];
        let slope = grid.side_neighbours(cell).map(|next| (land.folds[next] - fold).abs()).max();
        let range = (1500 - 750 * fold.abs() / slope.unwrap_or(0).max(1)).max(0);
        let chance = (scatter(salt, cell.0) % 700) as i32;
        range + uplift[cell] / 2 + chance + 70 * inland - 7 * i32::from(shelter[cell])
    };
    for (&cell, rank) in cells.iter().zip(ranks(&cells.iter().map(ruggedness).collect::<Vec<_>>()))
    {
        climate[cell].relief = rank as i16;
    }

    let weather = [(); 2].map(|()| Noise::spanning(region, 3, 65).layer(grid, stream));
    let latitudes = latitudes(grid, &cells);
    let humidity = humidity(grid, land, &climate, &latitudes);
    let latitude = |cell: Cell| latitudes[(cell.0 / grid.columns()) as usize];
    let wetness = |&cell: &Cell| {
        let round = grid.neighbours(cell);
        let count = round.len() as i32;
        let carried = round.map(|next| i32::from(humidity[next])).sum::<i32>() / count;
        rain_belt(latitude(cell)) + 3 * carried + weather[0][cell] * 3 / 5
    };
    let wetter = match world.resolved.climate {
        settings::Climate::Arid => -130,
        settings::Climate::Normal => 0,
        settings::Climate::Wet => 110,
    };
    let warmer = match world.resolved.temperature {
        Temperature::Cool => -120,
        Temperature::Temperate => 0,
        Temperature::Warm => 120,
    };
    for (&cell, rank) in cells.iter().zip(ranks(&cells.iter().map(wetness).collect::<Vec<_>>())) {
        let here = &mut climate[cell];
        let altitude = (i32::from(here.relief) - 600).max(0) / 8;
        let heat = sunshine(latitude(cell)) + weather[1][cell] / 20 - altitude + warmer;
        // Warmth dries what is already dry, and leaves the rain belts as they are.
        let evaporation = warmer * (RANKS / 2 - rank).max(0) / RANKS;
        let tempered = |value: i32, mild: (i32, i32)| {
            let pull = (value.clamp(mild.0, mild.1) - value) * i32::from(shelter[cell]) / 100;
            (value + pull).clamp(0, RANKS - 1) as i16
        };
        (here.heat, here.moisture) =
            (tempered(heat, (260, 900)), tempered(rank + wetter - evaporation, (400, 660)));
    }
    climate
}

/// How strongly a home tempers each tile, in percent.
fn shelter(grid: &Grid, homes: &Homes) -> Layer<u8> {
    let mut shelter = Layer::filled(grid, 0);
    // On crowded maps the reach shrinks, or no land would be left for deserts and peaks.
    let reach = HOME_REACH.min(homes.aim / 3);
    let edge = (reach as i32 + 1) * Position::TILE;
    for &home in &homes.cells {
        for cell in grid.within(home, reach) {
            let distance =
                grid.offset(grid.position(home), grid.position(cell)).length_squared().isqrt()
                    as i32;
            shelter[cell] = shelter[cell].max((100 * (edge - distance).max(0) / edge) as u8);
        }
    }
    shelter
}

/// The latitude of each row, from 0 at the equator to 1,000 at a pole. Where the `land`, in
/// storage order, keeps away from the poles, the bands narrow so that its ends are still cold.
fn latitudes(grid: &Grid, land: &[Cell]) -> Vec<i32> {
    const COLD: i32 = 830;
    let of_row = |y: u32| (1000 * (2 * y + 1).abs_diff(grid.height()) / grid.height()) as i32;
    let ends = [land[land.len() / 40], land[land.len() - 1 - land.len() / 40]];
    let [north, south] = ends.map(|cell| of_row(cell.0 / grid.columns()));
    let reach = north.max(south).clamp(COLD * 2 / 3, COLD);
    (0..grid.height()).map(|y| (of_row(y) * COLD / reach).min(1000)).collect()
}

/// The heat of a latitude at sea level.
fn sunshine(latitude: i32) -> i32 {
    1000 - latitude * 9 / 10 - latitude * latitude / 8000
}

/// The rain of a latitude: most at the equator, least in the subtropics, and more again
/// under the westerlies.
fn rain_belt(latitude: i32) -> i32 {
    const EVERY_EIGHTH: [i32; 10] = [1300, 700, -600, -800, 0, 600, 400, 0, -300, -300];
    let (eighth, beyond) = ((latitude / 125) as usize, latitude % 125);
    (EVERY_EIGHTH[eighth] * (125 - beyond) + EVERY_EIGHTH[eighth + 1] * beyond) / 125
}

/// The moisture that winds carry to each tile, up to 1,000. Air fills over water, dries over
/// land, and loses much of what it has in crossing a range, which leaves a rain shadow.
fn humidity(grid: &Grid, land: &Land, climate: &Climate, latitudes: &[i32]) -> Layer<i16> {
    /// Tiles after which air has forgotten where it came from.
    const MEMORY: usize = 48;
    let columns = grid.columns() as usize;
    let mut humidity = Layer::filled(grid, 0);
    let rows =
        humidity.chunks_mut(columns).zip(land.open.chunks(columns)).zip(climate.chunks(columns));
    for (((humidity, open), climate), latitude) in rows.zip(latitudes) {
        let blow = |air: i32, x: usize| match open[x] {
            true => air - air * (16 + (i32::from(climate[x].relief) - 780).max(0) / 2) / 256,
            false => air + (1000 - air) / 4,
        };
        // Trade winds blow from the east in the tropics, and westerlies beyond.
        let westerly = ((latitude - 150) / 4).clamp(20, 80);
        let lead_in = if grid.wrap().x() { MEMORY.min(columns) } else { 0 };
        let mut from_west = (columns - lead_in..columns).fold(1000, blow);
        let mut from_east = (0..lead_in).rev().fold(1000, blow);
        for (x, mirrored) in (0..columns).zip((0..columns).rev()) {
            humidity[x] += (from_west * westerly / 100) as i16;
            humidity[mirrored] += (from_east * (100 - westerly) / 100) as i16;
            (from_west, from_east) = (blow(from_west, x), blow(from_east, mirrored));
        }
    }
    humidity
}
