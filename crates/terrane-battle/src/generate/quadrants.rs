//! The quadrants style: four factions' landscapes that meet round a basin.

use terrane_core::Point;

use super::arena::{climate, roughen};
use super::canvas::{CELL, press, sample};
use super::channels::{Channels, LOWEST_LAND};
use super::{Canvas, Layout, scars};
use crate::area::distance;
use crate::land::cliffs::Cliffs;
use crate::land::cover::{Country, cover};
use crate::land::{FULL, Field, LEVEL, ease, erosion, swing};
use crate::{BattleMap, Landscape, beds};

/// The level of the highest summit before cliffs are cut, on a map of 96 cells or more.
const SUMMIT: i32 = 31;
/// The share of neighbouring cells that cliffs should part.
const BARRED_PER_MILLE: usize = 48;
/// The index of the quarry among the countries, after the four quadrants.
pub(super) const QUARRY: u8 = 4;
/// The index of the parched fringe of the wastes.
const FRINGE: u8 = 5;

/// The country, with its starts marked and nothing built.
pub(super) fn land(canvas: &Canvas, layout: &Layout) -> BattleMap {
    let landscapes = [0, 1, 2, 3].map(|quadrant| canvas.rules.quadrant_faction(quadrant).landscape);
    let shares = shares(canvas);
    let channels = Channels::plan(canvas);
    let (mut ground, mut hardness) = landforms(canvas, landscapes, &shares);

    channels.open_valleys(canvas, &mut ground, &mut hardness);
    let drainage =
        erosion::erode(&mut ground, 110, LOWEST_LAND * LEVEL, canvas.stream("erosion").bits());

    let max_step = canvas.rules.movement().max_step;
    let clearings: Vec<(Point, i32)> =
        layout.starts.iter().map(|&at| (at, canvas.yard())).collect();
    // Slopes that are walkable throughout leave the barring to whole lines of cliff.
    ground.limit_slope(9 * LEVEL / 4 * i32::from(max_step));
    for &(at, radius) in &clearings {
        let level = (sample(&ground, at) / LEVEL).min(SUMMIT * 2 / 3) * LEVEL;
        press(&mut ground, at, radius / 2, radius * 2, level);
        press(&mut hardness, at, radius / 2, radius * 3 / 2, -8 * FULL);
    }
    raise_summit(&mut ground, SUMMIT.min(8 + canvas.side / 4));
    let quarries = scars::quarry_sites(canvas, landscapes, &mut ground);
    let grain = canvas.grain();
    let mut country = countries(canvas, landscapes, &shares, &grain);
    let (mut ground, mut hardness) = (canvas.enlarge(&ground), canvas.enlarge(&hardness));
    scars::dig_quarries(&quarries, &mut ground, &mut hardness, &mut country, &grain, max_step);
    scars::scar_wastes(canvas, landscapes, &country, &layout.starts, &mut ground, &grain);
    let cliffs = Cliffs::new(ground, hardness, &grain, 5 + 2 * i32::from(max_step), 90);
    let mut levels = cliffs.levels(cliffs.bias_for(BARRED_PER_MILLE, max_step));
    levels.iter_mut().for_each(|level| *level = (*level).max(LOWEST_LAND as u8));

    let mut map = canvas.map(levels, &layout.starts);
    channels.cut(&mut map, &grain);
    beds::fill(&mut map, canvas.owner.fluid);
    let (mut moisture, mut growth) =
        climate(canvas, canvas.scale / 4, &drainage.flow(), &clearings);
    moisture.combine(&channels.river_distance, |moisture, away| {
        moisture + 4 * ease(away, 16 * CELL, 0)
    });
    growth.combine(&channels.river_distance, |growth, away| growth + 3 * ease(away, 12 * CELL, 0));
    let [moisture, growth] = [moisture, growth].map(|sketch| roughen(canvas, &sketch, &grain));
    let countries: Vec<Country> =
        landscapes.map(Country::of).into_iter().chain([Country::QUARRY, Country::FRINGE]).collect();
    cover(&mut map, &countries, &country, &moisture, &growth);
    channels.line(&mut map);
    map
}

/// Sketches of how much of each place belongs to each quadrant; they add up to [`FULL`].
fn shares(canvas: &Canvas) -> [Field; 4] {
    /// The owner's landscape counts this many times, and so reaches further.
    const OWNER_WEIGHT: i32 = 4;
    let (middle, band) = (canvas.at(500, 500), (canvas.side / 7).min(64));
    let wander = |name| canvas.noise(name, canvas.side.min(640) / 3, 6, 52);
    let (wander_x, wander_y) = (wander("border x"), wander("border y"));
    let owns = [0, 1, 2, 3].map(|quadrant| canvas.rules.quadrant_faction(quadrant) == canvas.owner);
    let mut shares = [(); 4].map(|()| Field { width: wander_x.width, values: Vec::new() });
    canvas.sketch(|index, at| {
        let (dx, dy) = (at.x - middle.x, at.y - middle.y);
        // The borders wander less and less towards the middle, where they meet.
        let freedom = dx.abs().max(dy.abs()).min(2 * band);
        let beyond = |offset: i32, noise: i32| {
            ease(offset * CELL + noise * freedom / 330, -band * CELL, band * CELL)
        };
        let (east, south) = (beyond(dx, wander_x[index]), beyond(dy, wander_y[index]));
        let mut weights = [
            (FULL - east) * (FULL - south),
            east * (FULL - south),
            (FULL - east) * south,
            east * south,
        ];
        weights
            .iter_mut()
            .zip(owns)
            .for_each(|(weight, owns)| *weight *= if owns { OWNER_WEIGHT } else { 1 });
        let total: i32 = weights.iter().sum();
        shares
            .iter_mut()
            .zip(weights)
            .for_each(|(share, weight)| share.values.push(weight * FULL / total));
        0
    });
    shares
}

/// Sketches of the height and the hardness of the ground.
fn landforms(canvas: &Canvas, landscapes: [Landscape; 4], shares: &[Field; 4]) -> (Field, Field) {
    let scale = canvas.scale;
    let broad = canvas.noise("broad", scale * 3 / 4, scale / 5, 42);
    let knolls = canvas.noise("knolls", scale / 3, scale / 6, 15);
    let local = canvas.noise("local", scale / 4, 4, 55);
    let mut hardness = canvas.noise("hardness", scale / 2, scale / 4, 50);
    let (middle, corner) = (canvas.at(500, 500), distance(canvas.at(500, 500), Point::new(0, 0)));
    let ground = canvas.sketch(|index, at| {
        let (broad, knolls, local) = (broad[index], knolls[index], local[index]);
        let ridge = (FULL - broad.abs() / 6).max(0);
        let (mut height, mut hard) = (0, 0);
        for (landscape, share) in
            landscapes.iter().zip(shares).filter(|(_, share)| share[index] > 0)
        {
            let (its_height, its_hardness) = match landscape {
                Landscape::Plain => (8 * LEVEL + swing(broad, 13) + swing(local, 4), -8 * FULL),
                Landscape::Hills => {
                    (8 * LEVEL + 12 * ease(knolls, -700, 2100) + swing(broad, 8), -5 * FULL)
                }
                Landscape::Massif => {
                    (20 * LEVEL + 20 * ridge + swing(knolls, 26) + swing(local, 14), FULL)
                }
                Landscape::Wastes => (10 * LEVEL + swing(broad, 7) + swing(local, 3), -8 * FULL),
            };
            height += its_height * share[index];
            hard += its_hardness * share[index];
        }
        hardness[index] = hardness[index] * 2 / 5 + hard / FULL;
        // Everything tilts towards the basin.
        height / FULL
            + 4 * LEVEL * (at.x.abs_diff(middle.x) + at.y.abs_diff(middle.y)) as i32
                / (corner * 3 / 2)
    });
    (ground, hardness)
}

/// Stretches the high ground until its top is at level `summit`.
fn raise_summit(ground: &mut Field, summit: i32) {
    const FOOT: i32 = 10 * LEVEL;
    let top = ground.values.iter().copied().fold(FOOT + LEVEL, i32::max);
    let stretch = (summit * LEVEL - FOOT) * FULL / (top - FOOT);
    ground.apply(|height| height.min(FOOT) + (height - FOOT).max(0) * stretch / FULL);
}

/// The country whose cover each cell has. Near a border they mingle in patches.
fn countries(
    canvas: &Canvas,
    landscapes: [Landscape; 4],
    shares: &[Field; 4],
    grain: &Field,
) -> Vec<u8> {
    /// The width of the fringe, in the units of noise.
    const WIDTH: i32 = 1100;
    let patches = canvas.noise("patches", 20, 5, 70);
    let [east, south] = [(1, 3), (2, 3)].map(|(a, b)| {
        let mut beyond = shares[a].clone();
        beyond.combine(&shares[b], |a, b| 32 * (a + b - FULL / 2));
        beyond.combine(&patches, |beyond, patch| beyond + patch.clamp(-2500, 2500) * 3 / 4);
        roughen(canvas, &beyond, grain)
    });
    // Each axis has four zones: well before the border, just before, just beyond, well beyond.
    let zone =
        |beyond: i32| u8::from(beyond > -WIDTH) + u8::from(beyond > 0) + u8::from(beyond > WIDTH);
    let table: [u8; 16] = std::array::from_fn(|zones| {
        let (east, south) = (zones % 4, zones / 4);
        let across = |zone: usize| [0, 1, 0, 1][zone];
        let own = east / 2 + south / 2 * 2;
        let near = [across(east) + south / 2 * 2, east / 2 + 2 * across(south)];
        let is_waste = |quadrant: usize| landscapes[quadrant] == Landscape::Wastes;
        if near.into_iter().any(is_waste) && !is_waste(own) { FRINGE } else { own as u8 }
    });
    let sides = east.values.iter().zip(&south.values);
    sides.map(|(&east, &south)| table[usize::from(zone(east) + 4 * zone(south))]).collect()
}
