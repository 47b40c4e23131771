//! Finds four places to begin, and a spring.

use terrane_core::{Grid, Point, Stream};

use super::patch::{Patch, RIM};
use crate::area::{Area, chebyshev, distance, squared};
use crate::atlas::world::{CELL, sample};
use crate::land::{LEVEL, ease, mix};
use crate::repair::Works;
use crate::{Fluid, Rules, Source};

/// Places are tried this many cells apart.
const STRIDE: usize = 4;

/// The least distance from a start to the border, within which its ground may be changed.
pub(super) fn yard(grid: &Grid, rules: &Rules) -> i32 {
    (grid.width() as i32 / 7).max(rules.file().starts.nearest as i32 + 2 * Works::BORDER + 4)
}

/// North-west, north-east, south-west and south-east: level, dry places towards the corners
/// of whatever land the territory has, and up to `roam` percent of its width in from them.
pub(super) fn choose(
    patch: &Patch,
    grid: &Grid,
    rules: &Rules,
    roam: i32,
    stream: &mut Stream,
) -> Option<Vec<Point>> {
    let (nearest, spacing) = (rules.file().starts.nearest as i32, rules.spacing(grid));
    let inland = Area::inside(grid, yard(grid, rules));
    let lattice = inland
        .ys
        .clone()
        .step_by(STRIDE)
        .flat_map(|y| inland.xs.clone().step_by(STRIDE).map(move |x| Point::new(x, y)));
    let shore = |at: Point| patch.shore[patch.index(at)] / CELL;
    let around = |at: Point| {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .map(|(x, y)| Point::new(at.x + x * nearest, at.y + y * nearest))
    };
    // What is wrong with a place, in the square of the cells that it is worth moving.
    let flaw = |at: Point| {
        let ground = |at: Point| patch.ground[patch.index(at)];
        let relief: i32 = around(at).map(|other| (ground(other) - ground(at)).abs()).iter().sum();
        let damp: i32 = around(at).map(|other| (nearest - shore(other)).max(0)).iter().sum();
        (relief * 12 / LEVEL).pow(2) + (6 * damp).pow(2) + (ground(at) - 20 * LEVEL).max(0)
    };
    let dry = rules.tier(grid).base_radius as i32 * 3 / 2 + 2;
    let places: Vec<(Point, i32)> =
        lattice.filter(|&at| shore(at) > dry).map(|at| (at, flaw(at))).collect();
    let bounds = |axis: fn(Point) -> i32| {
        let values = places.iter().map(|&(at, _)| axis(at));
        Some([values.clone().min()?, values.max()?])
    };
    let (xs, ys) = (bounds(|at| at.x)?, bounds(|at| at.y)?);
    // Starts keep well apart where they can; cramped land gets the bare spacing.
    [(true, spacing * 3 / 2), (true, spacing), (false, spacing)].into_iter().find_map(
        |(choosy, apart)| {
            let mut starts: Vec<Point> = Vec::new();
            for corner in 0..4 {
                let mut inset = |ends: [i32; 2], end: usize| {
                    let share = if choosy { stream.between(2..=roam) } else { 0 };
                    ends[end] + (ends[1 - end] - ends[end]) * share / 100
                };
                let wish = Point::new(inset(xs, corner % 2), inset(ys, corner / 2));
                let free = places
                    .iter()
                    .filter(|(at, _)| starts.iter().all(|&other| chebyshev(*at, other) >= apart));
                let cost = |&&(at, flaw): &&(Point, i32)| {
                    squared(at, wish) as i32 + i32::from(choosy) * flaw
                };
                starts.push(free.min_by_key(cost)?.0);
            }
            Some(starts)
        },
    )
}

/// Levels the ground for a base of `radius` at `start`, and fades that out within `yard`.
pub(super) fn level(patch: &mut Patch, start: Point, radius: u32, yard: i32) {
    let level = (patch.ground[patch.index(start)] + LEVEL / 2) / LEVEL * LEVEL;
    let inner = radius as i32 * 5 / 4;
    let outer = (inner + 20).min(yard - Works::BORDER).max(inner + 1);
    let centre = Point::new(start.x + RIM, start.y + RIM);
    let fine = |at: Point| Point::new(at.x * CELL, at.y * CELL);
    for (index, at) in patch.ground.round(centre, outer) {
        let weight = ease(distance(fine(at), fine(centre)), outer * CELL, inner * CELL);
        let inland = ease(patch.shore[index], 0, 6 * CELL);
        patch.ground[index] = mix(patch.ground[index], level, weight.min(inland));
    }
}

/// A spring in the dry gully that gathers most water, clear of the starts and the border.
pub(super) fn spring(patch: &Patch, works: &Works) -> Option<Source> {
    let (grid, starts) = (&works.map.grid, works.map.start_points());
    let (size, reach) = (patch.size, works.map.rules.file().starts.reach);
    let places = Area::inside(grid, size / 8);
    let places = places
        .ys
        .clone()
        .step_by(STRIDE)
        .flat_map(|y| places.xs.clone().step_by(STRIDE).map(move |x| Point::new(x, y)));
    let worth = |&at: &Point| {
        let clear = starts.iter().all(|&start| chebyshev(start, at) > 2 * reach);
        let central = size - distance(at, Point::new(size / 2, size / 2)) * 3;
        let inland = patch.shore[patch.index(at)].min(8 * CELL);
        (clear, sample(&patch.world.flow, patch.in_world(at)) + central * 288 / size + 4 * inland)
    };
    let open = places.filter(|&at| grid.cell(at).is_some_and(|cell| works.is_plantable(cell)));
    open.max_by_key(worth).map(|Point { x, y }| Source { x, y, fluid: Fluid::Water })
}
