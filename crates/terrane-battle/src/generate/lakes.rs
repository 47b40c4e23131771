//! Lakes and streams, and what a faction of lava makes of it.

use std::cmp::Reverse;

use terrane_core::Point;

use super::Canvas;
use super::canvas::CELL;
use crate::area::{Area, chebyshev, squared};
use crate::land::trench::{Section, Trenches};
use crate::land::{Field, LEVEL, curve, ease, mix};
use crate::{BattleMap, Fluid, Source, Surface};

/// Tilts `ground` until every start has about `percent` of the land nearest to it below
/// one level, so that none is left with a sea and another with a pond.
pub(super) fn share_out(canvas: &Canvas, ground: &mut Field, percent: usize, starts: &[Point]) {
    let mut nearest = vec![Vec::new(); starts.len()];
    let stride = (canvas.side as usize / 64).max(1);
    for y in (0..ground.height()).step_by(stride) {
        for x in (0..ground.width).step_by(stride) {
            let at = Point::new(2 * x as i32, 2 * y as i32);
            let owner = (0..starts.len()).min_by_key(|&start| squared(at, starts[start]));
            nearest[owner.unwrap_or(0)].push(ground[y * ground.width + x]);
        }
    }
    let common = ground.quantile(percent);
    let lift = |values: Vec<i32>| common - Field { width: 1, values }.quantile(percent);
    let lifts: Vec<i64> = nearest.into_iter().map(|values| lift(values).into()).collect();
    // Each start's lift fades with the fourth power of the distance from it.
    let coarse = Field::from_fn(ground.width.div_ceil(2), ground.height().div_ceil(2), |_, at| {
        let at = Point::new(4 * at.x + 1, 4 * at.y + 1);
        let near = (canvas.side as u32 / 8).pow(2);
        let weights = starts
            .iter()
            .map(|&start| i64::from((near << 14) / (squared(at, start) + near)).pow(2) + 1);
        let (sum, total) = weights
            .zip(&lifts)
            .fold((0, 0), |(sum, total), (weight, lift)| (sum + weight * lift, total + weight));
        (sum / total) as i32
    });
    ground.combine(&coarse.doubled(ground.width, ground.height()), |height, lift| height + lift);
}

/// Lowers the lowest `percent` of `ground` under a waterline, and returns that level. Lanes
/// cross the lakes on necks of land and on fords.
pub(super) fn sink(ground: &mut Field, percent: usize, lanes: &Field, lane_width: i32) -> i32 {
    /// The least level of the waterline, which leaves the lakes room to be deep.
    const LOWEST: i32 = 6;
    let shore = ground.quantile(percent);
    let waterline = ((shore + LEVEL) / LEVEL).max(LOWEST);
    // Ground rounds to the nearest level, so the shore lies half a level under the surface.
    let new_shore = waterline * LEVEL - LEVEL / 2;
    ground.combine(lanes, |height, lane| {
        let above = height - shore;
        // Steep beds keep the wadeable rim narrow.
        let lakebed = (3 * above).max(above - 2 * LEVEL).max(-5 * LEVEL);
        let ford = lakebed.max(-LEVEL / 2);
        let bed = mix(ford, lakebed, ease(lane, lane_width * CELL / 2, 2 * lane_width * CELL));
        new_shore + if above < 0 { bed } else { above }
    });
    waterline
}

/// Floods all ground below `waterline`.
pub(super) fn fill(map: &mut BattleMap, waterline: u8) {
    let layers = &mut map.layers;
    layers.depth = layers.height.map(|&height| waterline.saturating_sub(height));
    layers.fluid = layers.depth.map(|&depth| if depth > 0 { Fluid::Water } else { Fluid::None });
}

/// Runs a shallow stream down each of `courses`, which are samples of a sketch, until it
/// meets other water. One that would cross a yard or cut a gorge is left out.
pub(super) fn run_streams(
    canvas: &Canvas,
    map: &mut BattleMap,
    mut courses: Vec<Vec<Point>>,
    waterline: u8,
    grain: &Field,
) {
    /// The fewest cells in a stream, the most for each of its copies, and the deepest cut.
    const SHORTEST: usize = 24;
    const CELLS_PER_STREAM_CELL: usize = 90;
    const DEEPEST: u8 = 4;
    let mut trenches = Trenches::new(map.layers.depth.map(|&depth| depth > 0));
    let mut budget = map.grid.len() / CELLS_PER_STREAM_CELL / canvas.orbits.order();
    let (starts, yard) = (map.start_points(), canvas.yard() as u32);
    courses.sort_by_key(|course| Reverse(course.len()));
    for course in courses {
        let knots =
            course.iter().step_by(3).chain(course.last()).map(|at| {
                Point::new(2 * at.x + i32::from(at.x > 0), 2 * at.y + i32::from(at.y > 0))
            });
        let (mut sections, mut floor, mut fits, mut drains) = (Vec::new(), u8::MAX, true, false);
        let line = curve::trace(&knots.collect::<Vec<_>>());
        for (cell, at) in line.into_iter().filter_map(|at| Some((map.grid.cell(at)?, at))) {
            let ground = map.layers.height[cell];
            floor = floor.min(ground.saturating_sub(1)).max(waterline - 1);
            if trenches.sunken[cell] {
                drains = ground <= floor + 1;
                break;
            }
            drains = map.grid.on_rim(cell);
            fits &= ground <= floor + DEEPEST
                && starts.iter().all(|&start| chebyshev(at, start) > yard);
            let half_width = (8 + sections.len() as i32 / 7).min(24);
            sections.push(Section { at, floor, brim: floor + 1, half_width });
        }
        // A head beside another stream would only braid it.
        let alone = |head: Point| {
            Area::round(&map.grid, head, 10).cells().all(|cell| !trenches.sunken[cell])
        };
        if fits && drains && (SHORTEST..=budget).contains(&sections.len()) && alone(sections[0].at)
        {
            budget -= sections.len();
            trenches.cut(map, &sections, 1, grain);
        }
    }
    trenches.seal(map);
    trenches.floors.iter().for_each(|&(cell, _)| map.layers.set_fluid(cell, Fluid::Water, 1));
}

/// Gives the map its owner's fluid, and a source at its lowest cell if it has no symmetry.
/// Lava takes the place of deep water and leaves the shallows dry, so no route changes.
pub(super) fn spring(map: &mut BattleMap, fluid: Fluid) {
    let wading = map.rules.movement().wading_depth;
    let layers = &mut map.layers;
    if fluid == Fluid::Lava {
        for cell in map.grid.cells() {
            let depth = layers.depth[cell];
            layers.set_fluid(cell, fluid, depth.saturating_sub(wading));
            layers.surface[cell] =
                if depth > 0 { Surface::Basalt } else { scorched(layers.surface[cell]) };
        }
    }
    if map.orbits().order() == 1 {
        let layers = &map.layers;
        let lowest = map.grid.cells().min_by_key(|&cell| {
            (layers.depth[cell] == 0, layers.amount[cell] > 0, layers.height[cell])
        });
        map.source =
            lowest.map(|cell| map.grid.point(cell)).map(|at| Source { x: at.x, y: at.y, fluid });
    }
}

fn scorched(surface: Surface) -> Surface {
    match surface {
        Surface::Grass | Surface::Heath => Surface::Ash,
        Surface::Steppe | Surface::Snow => Surface::Gravel,
        Surface::Moss | Surface::Rock => Surface::Basalt,
        other => other,
    }
}
