//! The competitive styles: four short recipes over the same stages.

use terrane_core::Point;

use super::canvas::{CELL, press, sample};
use super::{Canvas, Layout, lakes};
use crate::land::cliffs::Cliffs;
use crate::land::cover::{Country, cover};
use crate::land::{FULL, Field, LEVEL, ease, erosion, mix, swing};
use crate::{BattleMap, Style, Surface};

/// With more of the map under water than this, it matters who gets the lakes.
const WET_PERCENT: usize = 10;

/// What sets one style apart.
struct Recipe {
    /// The height of a sample before weathering.
    ground: fn(&Sample) -> i32,
    /// The share of [`FULL`] of its height that a large river wears away.
    erosion: i32,
    /// The steepest slope before cliffs are cut, in tenths of what a unit can climb.
    talus: i32,
    /// The levels between treads, for units that climb one level.
    period: i32,
    /// The share of [`FULL`] of its slope that a tread keeps.
    tilt: i32,
    /// The mean hardness of the rock: at 0 about half of all steps become cliffs.
    hardness: i32,
    /// The share of the map under water.
    water_percent: usize,
    /// The samples that must drain through a place for a stream to rise there.
    stream_catchment: Option<usize>,
    country: Country,
}

/// What a recipe knows of one place.
struct Sample {
    /// Noise on the scale of the largest landforms.
    broad: i32,
    /// Noise on a third of that scale.
    local: i32,
    /// How near a lane is, from 0 to [`FULL`].
    lane: i32,
    /// How near a start is.
    home: i32,
}

fn recipe(style: Style) -> Recipe {
    match style {
        Style::Highlands => Recipe {
            ground: |at| {
                mix(18 * LEVEL + swing(at.broad, 60), 29 * LEVEL, at.home) + swing(at.local, 9)
                    - at.lane
            },
            erosion: 60,
            talus: 8,
            period: 8,
            tilt: 70,
            hardness: 800,
            water_percent: 4,
            stream_catchment: Some(150),
            country: Country::HIGHLANDS,
        },
        Style::Lakes => Recipe {
            ground: |at| {
                12 * LEVEL + swing(at.broad, 44) + swing(at.local, 11) + at.lane + 4 * at.home
            },
            erosion: 110,
            talus: 9,
            period: 6,
            tilt: 110,
            hardness: -60,
            water_percent: 27,
            stream_catchment: Some(70),
            country: Country { woods_from: 750, upland_from: 18, ..Country::PLAIN },
        },
        Style::Canyons => Recipe {
            ground: |at| {
                let gorge = ease((at.broad + at.local / 6).abs(), 750, 0) * 13 / 16;
                let valley = at.lane.max(at.home) + at.local * at.lane.min(FULL - at.lane) / 3000;
                let table = 23 * LEVEL + swing(at.broad.abs(), 20) + swing(at.local, 10);
                mix(
                    table,
                    7 * LEVEL + swing(at.broad, 5),
                    (valley * valley / FULL).max(gorge).min(FULL),
                )
            },
            erosion: 70,
            talus: 30,
            period: 7,
            tilt: 70,
            hardness: 700,
            water_percent: 2,
            stream_catchment: Some(500),
            country: Country::DESERT,
        },
        Style::Plains | Style::Quadrants => Recipe {
            ground: |at| 13 * LEVEL + swing(at.broad, 40) + swing(at.local, 4) + at.home,
            erosion: 130,
            talus: 8,
            period: 6,
            tilt: 110,
            hardness: -480,
            water_percent: 3,
            stream_catchment: Some(110),
            country: Country { woods_from: 1250, upland_from: 13, ..Country::PLAIN },
        },
    }
}

/// The country of `style`, with its starts marked and nothing built.
pub(super) fn land(canvas: &Canvas, layout: &Layout, style: Style) -> BattleMap {
    let (recipe, scale, yard) = (recipe(style), canvas.scale, canvas.yard());
    let lanes = canvas.distance_from(layout.lanes.iter().flatten().copied());
    let homes = canvas.distance_from(layout.starts.iter().copied());
    let broad = canvas.noise("broad", scale, scale / 4, 42);
    let local = canvas.noise("local", scale / 3, 4, 55);
    let lane_width = (canvas.side / 48).clamp(2, 5);
    // On a crowded map each start's country shrinks, so that they do not merge into a ring.
    let home_reach = (yard + scale / 3).min(layout.spacing() * 5 / 8);
    let mut ground = canvas.sketch(|index, _| {
        (recipe.ground)(&Sample {
            broad: broad[index],
            local: local[index],
            lane: ease(lanes[index], (lane_width + scale / 4) * CELL, lane_width * CELL / 2),
            home: ease(homes[index], home_reach * CELL, yard.min(home_reach / 2) * CELL),
        })
    });
    // Country that could not be made fair is tried again with less water and more ramps.
    let hardness_mean = recipe.hardness - FULL / 4 * canvas.attempt as i32;
    let water = recipe.water_percent * 8 / (8 + canvas.attempt as usize);
    if water > WET_PERCENT && layout.starts.len() > canvas.orbits.order() {
        lakes::share_out(canvas, &mut ground, water, &layout.starts);
    }
    let sea = ground.quantile(water);
    let drainage =
        erosion::erode(&mut ground, recipe.erosion, sea, canvas.stream("erosion").bits());

    let max_step = i32::from(canvas.rules.movement().max_step);
    let period = recipe.period + 2 * (max_step - 1);
    let waterline = lakes::sink(&mut ground, water, &lanes, lane_width);
    let mut hardness = canvas.noise("hardness", scale / 2, scale / 4, 50);
    hardness.combine(&lanes, |noise, lane| {
        mix(
            -FULL / 2,
            hardness_mean + noise * 2 / 5,
            ease(lane, lane_width * CELL / 3, 2 * lane_width * CELL),
        )
    });
    hardness.combine(&ground, |hardness, height| hardness.min(height - (waterline + 1) * LEVEL));
    let yard = yard.min(layout.spacing() / 3);
    let clearings = layout.starts.iter().map(|&at| (at, yard));
    let clearings: Vec<(Point, i32)> =
        clearings.chain(layout.sites.iter().map(|&at| (at, yard * 3 / 4))).collect();
    let talus = 2 * LEVEL * max_step * (recipe.talus - 2 * canvas.attempt as i32).max(7) / 10;
    ground.limit_slope(talus);
    let natural = ground.clone();
    for &(at, radius) in clearings.iter().rev() {
        let (height, tread) =
            (sample(&natural, at), if recipe.hardness > 0 { period } else { 1 } * LEVEL);
        let level = ((height + tread / 2) / tread * tread).max((waterline + 1) * LEVEL);
        press(&mut ground, at, radius * 2 / 3, radius * 2, level);
        press(&mut hardness, at, radius * 2 / 3, radius * 4 / 3, -FULL);
    }

    ground.limit_slope(talus);

    let grain = canvas.grain();
    let cliffs = Cliffs::new(
        canvas.enlarge(&ground),
        canvas.enlarge(&hardness),
        &grain,
        period,
        recipe.tilt,
    );
    let mut map = canvas.map(cliffs.levels(0), &layout.starts);
    lakes::fill(&mut map, waterline as u8);
    if let Some(catchment) = recipe.stream_catchment {
        lakes::run_streams(canvas, &mut map, drainage.streams(catchment), waterline as u8, &grain);
    }

    let (moisture, mut growth) = climate(canvas, scale * 2 / 5, &drainage.flow(), &clearings);
    growth.combine(&lanes, |growth, lane| growth - 12 * ease(lane, 2 * lane_width * CELL, CELL));
    let [moisture, growth] = [moisture, growth].map(|sketch| roughen(canvas, &sketch, &grain));
    cover(&mut map, &[recipe.country], &vec![0; canvas.grid.len()], &moisture, &growth);
    tread_lanes(&mut map, layout, &grain);
    map
}

/// Sketches of moisture and of the growth of trees, in woods about `wood_size` cells across
/// that keep out of `clearings`.
pub(super) fn climate(
    canvas: &Canvas,
    wood_size: i32,
    flow: &Field,
    clearings: &[(Point, i32)],
) -> (Field, Field) {
    let mut moisture = canvas.noise("moisture", canvas.scale * 2 / 3, 6, 60);
    moisture.combine(flow, |noise, flow| noise / 2 + 6 * flow - 620);
    let mut growth = canvas.noise("woods", wood_size, 4, 66);
    growth.combine(&moisture, |noise, moisture| noise + moisture / 5);
    for &(at, radius) in clearings {
        press(&mut growth, at, radius * 5 / 4, radius * 2, -500);
    }
    (moisture, growth)
}

/// `sketch` at full size, with `grain` to fray the edges of what is drawn from it.
pub(super) fn roughen(canvas: &Canvas, sketch: &Field, grain: &Field) -> Field {
    let mut field = sketch.doubled(canvas.grid.width() as usize, canvas.grid.height() as usize);
    field.combine(grain, |value, grain| value + grain / 4);
    field
}

/// Wears a broken dirt track along each lane.
fn tread_lanes(map: &mut BattleMap, layout: &Layout, grain: &Field) {
    let orbits = map.orbits();
    for cell in layout.lanes.iter().flatten().filter_map(|&at| map.grid.cell(at)) {
        let verges = map.grid.side_neighbours(cell).filter(|verge| grain[verge.index()] > 200);
        for cell in verges.chain([cell]).flat_map(|cell| orbits.cells(cell)) {
            if map.layers.is_clear(cell) && grain[cell.index()] > -1100 {
                map.layers.surface[cell] = Surface::Dirt;
            }
        }
    }
}
