//! Counts the routes between two regions that share no chokepoint.

use std::collections::VecDeque;

use super::Chokepoint;

/// The greatest flow from region `from` to region `to` if each chokepoint carries one unit.
pub(super) fn independent(regions: usize, chokepoints: &[Chokepoint], from: u32, to: u32) -> u32 {
    if from == to {
        return 1;
    }
    let mut gates = vec![Vec::new(); regions];
    for (index, chokepoint) in chokepoints.iter().enumerate() {
        let [a, b] = chokepoint.regions;
        gates[a as usize].push((index, b, 1));
        gates[b as usize].push((index, a, -1));
    }
    // Through each chokepoint, from its first region to its second.
    let mut flow = vec![0; chokepoints.len()];
    let mut routes = 0;
    loop {
        let mut came_by = vec![None; regions];
        let mut queue = VecDeque::from([from]);
        while let Some(region) = queue.pop_front().filter(|_| came_by[to as usize].is_none()) {
            for &(gate, next, way) in &gates[region as usize] {
                if flow[gate] != way && next != from && came_by[next as usize].is_none() {
                    came_by[next as usize] = Some((gate, region, way));
                    queue.push_back(next);
                }
            }
        }
        if came_by[to as usize].is_none() {
            return routes;
        }
        let back =
            std::iter::successors(came_by[to as usize], |&(_, region, _)| came_by[region as usize]);
        back.for_each(|(gate, _, way)| flow[gate] += way);
        routes += 1;
    }
}
