//! Makes drawn rivers possible: trees that run downhill to water.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use terrane_core::{Corner, Side};

use crate::{Reach, World};

/// Passes in which the land is lifted above each river; a hairpin bend needs several.
const LIFTS: usize = 64;

/// One side of a river, and the corners that it leads from and to.
type Run = (Side, Corner, Corner);

/// Drops the sides that lack a bank or close a loop, leads each system on to water, gives
/// every side a direction and a flow, and lifts the land upstream where a river would climb.
pub(super) fn mend(world: &mut World) {
    let grid = world.grid.clone();
    let flagged = grid.cells().flat_map(|cell| {
        world.layers.rivers[cell].iter().map(move |direction| Side { cell, direction })
    });
    let banked = flagged.filter(|&side| world.has_banks(side));
    let mut sides: BTreeSet<Side> =
        banked.flat_map(|side| [Some(side), grid.reversed(side)]).flatten().collect();
    let flows: BTreeMap<Side, u32> =
        world.reaches.iter().map(|reach| (reach.side, reach.flow)).collect();

    let mut runs = drain(world, &sides);
    let mut drained: BTreeSet<Corner> = runs.iter().flat_map(|run| [run.1, run.2]).collect();
    // The side of most flow is a stranded system's mouth.
    let mut stranded: Vec<(u32, Side)> =
        sides.iter().map(|&side| (flows.get(&side).copied().unwrap_or(0), side)).collect();
    stranded.sort_unstable();
    for (_, end) in stranded.into_iter().rev().filter_map(|(_, side)| grid.ends(side)) {
        if !drained.contains(&end) {
            sides.extend(outlet(world, end, &drained));
            runs = drain(world, &sides);
            drained.extend(runs.iter().flat_map(|run| [run.1, run.2]).chain([end]));
        }
    }

    world.layers.rivers.fill(Default::default());
    world.reaches.clear();
    let mut inflow = BTreeMap::<Corner, u32>::new();
    for &(side, from, to) in runs.iter().rev() {
        let arrives = inflow.get(&from).copied().unwrap_or(0);
        let kept = flows.get(&side).copied().filter(|&flow| flow >= arrives.max(1));
        let flow = kept.unwrap_or(arrives.saturating_add(Reach::USUAL_RAIN));
        inflow.entry(to).and_modify(|sum| *sum = sum.saturating_add(flow)).or_insert(flow);
        world.add_reach(Reach { side, flow });
    }
    world.reaches.sort_unstable();
    for _ in 0..LIFTS {
        if runs.iter().filter(|run| lift(world, run.1, run.2)).count() == 0 {
            break;
        }
    }
}

/// Those of `sides` that form trees up from the water, each after the one that it runs into.
fn drain(world: &World, sides: &BTreeSet<Side>) -> Vec<Run> {
    let ends = sides.iter().filter_map(|&side| world.grid.ends(side)).map(|(_, end)| end);
    let mut seen: BTreeSet<Corner> = ends.filter(|&end| world.touches_water(end)).collect();
    let (mut queue, mut runs): (VecDeque<Corner>, _) = (seen.iter().copied().collect(), Vec::new());
    while let Some(to) = queue.pop_front() {
        for (side, from) in world.grid.sides_into(to) {
            if sides.contains(&side) && seen.insert(from) {
                runs.push((side, from, to));
                queue.push_back(from);
            }
        }
    }
    runs
}

/// The sides, seen from both banks, of the shortest way from `start` to water or to a river
/// that is `drained`.
fn outlet(world: &World, start: Corner, drained: &BTreeSet<Corner>) -> Vec<Side> {
    let mut came_by = BTreeMap::from([(start, None::<(Side, Corner)>)]);
    let mut queue = VecDeque::from([start]);
    while let Some(corner) = queue.pop_front() {
        if drained.contains(&corner) || world.touches_water(corner) {
            let way = std::iter::successors(came_by[&corner], |step| came_by[&step.1]);
            return way
                .flat_map(|(side, _)| [Some(side), world.grid.reversed(side)])
                .flatten()
                .collect();
        }
        for (side, next) in world.grid.sides_into(corner) {
            if world.has_banks(side) && !came_by.contains_key(&next) {
                came_by.insert(next, Some((side, corner)));
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}

/// If `from` lies below `to`, raises its lowest tile towards their highest. Says whether it did.
fn lift(world: &mut World, from: Corner, to: Corner) -> bool {
    let mut lifted = false;
    while world.corner_height(from) < world.corner_height(to) {
        let (grid, metres) = (&world.grid, &world.layers.elevation);
        let highest = grid.tiles_at(to).map(|cell| metres[cell]).max().unwrap_or(0);
        let is_upstream =
            |&cell: &_| grid.tiles_at(to).all(|other| other != cell) && metres[cell] < highest;
        let Some(cell) = grid.tiles_at(from).filter(is_upstream).min_by_key(|&cell| metres[cell])
        else {
            break;
        };
        // Heights are twelve times a mean of three or four tiles.
        let lacking = (world.corner_height(to) - world.corner_height(from) + 2) / 3;
        world.layers.elevation[cell] =
            (i32::from(metres[cell]) + lacking).min(highest.into()) as i16;
        lifted = true;
    }
    lifted
}
