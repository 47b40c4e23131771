//! Runs rivers along the sides of tiles.
//!
//! Drainage grows uphill from the shore, corner by corner, so every course runs downhill and
//! courses only merge. Rain is then summed downstream, and the sides that carry most are rivers.

use terrane_core::{BucketQueue, Corner, Grid, Side, Stream, scatter};

use super::climate::Climate;
use crate::guarantee::{LONG_RIVER, RIVER_SIDES};
use crate::{Reach, World, settings};

// In the race uphill, one unit is 4 m of a corner's mean height.
/// The most that chance adds to a side, which makes courses wander.
const MEANDER: u32 = 24;
/// Added to a side that runs straight on into the next.
const STRAIGHT_COST: u32 = 8;
/// The most that chance adds to a whole system.
const HANDICAP: u32 = 256;

/// The flow from which a stream turns aside to join a larger one.
const STREAM: u32 = 3 * Reach::USUAL_RAIN;

/// One inland corner, and the side by which it drains.
#[derive(Clone, Copy)]
struct Course {
    corner: Corner,
    height: i32,
    side: Side,
    /// The course that it runs into, unless it runs into water.
    downstream: Option<u32>,
    /// Added to its height in the race uphill. It is the same throughout a system, so a few
    /// systems gain large basins rather than each stretch of shore a short stream.
    handicap: u32,
}

pub(super) fn run(world: &mut World, climate: &Climate, stream: &mut Stream) {
    let (courses, flows) = gather(&world.grid, drain(world, stream), climate);
    let percent = match world.resolved.climate {
        settings::Climate::Arid => 65,
        settings::Climate::Normal => 100,
        settings::Climate::Wet => 130,
    };
    let land = u64::from(world.land_quota());
    let wanted =
        (land * u64::from(world.rules.file().rivers.density) * percent).div_ceil(100 * 100);
    let needed = (land * u64::from(RIVER_SIDES)).div_ceil(100);
    for index in strongest(&courses, &flows, wanted as usize, needed as usize) {
        world.add_reach(Reach { side: courses[index].side, flow: flows[index] });
    }
    world.reaches.sort_unstable();
}

/// What a corner is to a river.
#[derive(Clone, Copy, PartialEq)]
enum Ground {
    /// Out at sea, on the rim, or drained already.
    Closed,
    /// Touching both land and water.
    Shore,
    Inland,
}

/// Every course that reaches water, each after the one that it runs into.
fn drain(world: &World, stream: &mut Stream) -> Vec<Course> {
    let (grid, salt) = (&world.grid, stream.bits());
    // The height of a corner is the sum of the elevations round it.
    let mut corners = vec![(Ground::Closed, 0); grid.corner_slots()];
    let mut shores = Vec::new();
    let near_land = world.layers.terrain.cells_where(|&terrain| {
        terrain == world.rules.shallows() || world.rules.land().contains(terrain)
    });
    for corner in near_land.flat_map(|cell| grid.corners_owned(cell)) {
        let (mut tiles, mut land, mut height) = (0, 0, 0);
        for cell in grid.tiles_at(corner) {
            let metres = i32::from(world.layers.elevation[cell]);
            (tiles, land, height) =
                (tiles + 1, land + usize::from(world.is_land(cell)), height + metres);
        }
        if let Some(slot) =
            grid.corner_slot(corner).filter(|_| tiles == grid.tiles_per_corner() && land >= 2)
        {
            corners[slot] = (if land == tiles { Ground::Inland } else { Ground::Shore }, height);
            shores.extend((land < tiles).then_some((corner, height)));
        }
    }

    let mut queue = BucketQueue::default();
    let offer = |queue: &mut BucketQueue<Course>,
                 corners: &[(Ground, i32)],
                 below: (Corner, i32),
                 downstream: Option<(u32, Side)>,
                 handicap| {
        for (side, corner) in grid.sides_into(below.0) {
            let Some(slot) = grid.corner_slot(corner) else { continue };
            let (ground, height) = corners[slot];
            if ground == Ground::Inland && height > below.1 {
                let meander = scatter(salt, side.cell.0 * 8 + side.direction as u32) % MEANDER;
                let is_straight =
                    downstream.is_some_and(|(_, next)| next.direction == side.direction);
                let key = height.max(0) as u32 / 16
                    + handicap
                    + meander
                    + STRAIGHT_COST * u32::from(is_straight);
                queue.push(
                    key,
                    Course {
                        corner,
                        height,
                        side,
                        downstream: downstream.map(|next| next.0),
                        handicap,
                    },
                );
            }
        }
    };
    for shore in shores {
        offer(&mut queue, &corners, shore, None, stream.below(HANDICAP));
    }
    let mut courses = Vec::new();
    while let Some((_, course)) = queue.pop() {
        let Some(slot) = grid.corner_slot(course.corner) else { continue };
        if std::mem::replace(&mut corners[slot].0, Ground::Closed) == Ground::Inland {
            let number = Some((courses.len() as u32, course.side));
            offer(&mut queue, &corners, (course.corner, corners[slot].1), number, course.handicap);
            courses.push(course);
        }
    }
    courses
}

/// Sums the rain from the top down. A stream that passes just above a larger one joins it, so
/// rivers branch like trees and do not run side by side. The courses come back lowest first.
fn gather(grid: &Grid, drained: Vec<Course>, climate: &Climate) -> (Vec<Course>, Vec<u32>) {
    let mut order: Vec<(i32, u32)> = drained.iter().map(|course| course.height).zip(0..).collect();
    order.sort_unstable();
    let (mut place, mut at_slot) = (vec![0; drained.len()], vec![None; grid.corner_slots()]);
    for (new, &(_, old)) in (0_u32..).zip(&order) {
        place[old as usize] = new;
        if let Some(slot) = grid.corner_slot(drained[old as usize].corner) {
            at_slot[slot] = Some(new);
        }
    }
    let renumbered = |&(_, old): &(i32, u32)| {
        let course = drained[old as usize];
        Course { downstream: course.downstream.map(|old| place[old as usize]), ..course }
    };
    let mut courses: Vec<Course> = order.iter().map(renumbered).collect();

    // Ranges wring rain from the air, so rivers rise in them.
    let rain = |course: &Course| {
        let here = climate[course.side.cell];
        (2 + here.moisture / 110 + (here.relief - 700).max(0) / 12) as u32
    };
    let mut flows: Vec<u32> = courses.iter().map(rain).collect();
    for index in (0..courses.len()).rev() {
        let Course { corner, height, downstream: Some(mut downstream), .. } = courses[index] else {
            continue;
        };
        if flows[index] >= STREAM {
            for (side, other) in grid.sides_into(corner) {
                let other = grid.corner_slot(other).and_then(|slot| at_slot[slot]);
                if let (Some(other), Some(side)) = (other, grid.reversed(side))
                    && courses[other as usize].height < height
                    && flows[other as usize] > flows[downstream as usize].max(STREAM)
                {
                    (courses[index].side, courses[index].downstream, downstream) =
                        (side, Some(other), other);
                }
            }
        }
        flows[downstream as usize] += flows[index];
    }
    (courses, flows)
}

/// About `wanted` courses of the greatest flow, in systems that are all long; short systems
/// only make up the `needed` number. Flow grows downstream, so each leads on to water.
fn strongest(courses: &[Course], flows: &[u32], wanted: usize, needed: usize) -> Vec<usize> {
    // A tributary comes with its second side or not at all: one alone looks like a barb.
    let mut main_feeder = vec![0; courses.len()];
    for (course, &flow) in courses.iter().zip(flows) {
        if let Some(feeder) =
            course.downstream.map(|downstream| &mut main_feeder[downstream as usize])
        {
            *feeder = flow.max(*feeder);
        }
    }
    let claim = |index: usize| match courses[index].downstream {
        Some(downstream) if flows[index] < main_feeder[downstream as usize] => {
            main_feeder[index].max(1)
        }
        _ => flows[index],
    };
    // Each system is known by its course at the shore, which keeps its greatest claims.
    let mut systems = Vec::with_capacity(courses.len());
    let mut greatest = vec![[0; LONG_RIVER]; courses.len()];
    for (index, course) in courses.iter().enumerate() {
        let system = course.downstream.map_or(index, |downstream| systems[downstream as usize]);
        systems.push(system);
        let mut claim = claim(index);
        for kept in &mut greatest[system] {
            (*kept, claim) = (claim.max(*kept), claim.min(*kept));
        }
    }
    // No side outranks its system's fourth, so a system comes with four sides or not at all.
    let strength = |index: usize| claim(index).min(greatest[systems[index]][LONG_RIVER - 1]);
    let mut strengths: Vec<u32> = (0..courses.len()).map(strength).collect();
    let least = match strengths.len().checked_sub(wanted) {
        Some(weaker) => (*strengths.select_nth_unstable(weaker).1).max(1),
        None => 1,
    };
    let mut chosen: Vec<usize> =
        (0..courses.len()).filter(|&index| strength(index) >= least).collect();
    let short = (0..courses.len()).filter(|&index| strength(index) == 0);
    chosen.extend(short.take(needed.saturating_sub(chosen.len())));
    chosen
}
