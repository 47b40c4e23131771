//! The rules about rivers.

use terrane_core::Outcome::Shortfall;
use terrane_core::{Cell, Corner, Decimal, Side};

use super::Survey;
use crate::guarantee::{LONG_RIVER, RIVER_SIDES};
use crate::{Climate, World};

impl Survey<'_> {
    pub(super) fn rivers(&mut self) {
        let world = self.world;
        let (grid, flags) = (&world.grid, &world.layers.rivers);
        let flagged = flags.cells_where(|sides| !sides.is_empty());
        let flagged = flagged
            .flat_map(|cell| flags[cell].iter().map(move |direction| Side { cell, direction }));
        let is_banked = |side: &Side| {
            let agrees =
                |back: Side| self.land[back.cell] && flags[back.cell].contains(back.direction);
            self.land[side.cell] && grid.reversed(*side).is_some_and(agrees)
        };
        let (mut sides, unbanked): (Vec<Side>, Vec<Side>) = flagged.partition(is_banked);
        sides.retain(|&side| grid.reversed(side).is_some_and(|back| side < back));
        let fault = "river sides lack a flag or land on one bank";
        self.forbid("river_banks", Shortfall, unbanked.iter().map(|side| side.cell), fault);

        let network = Network::new(world, &sides);
        let (sizes, faulty) = network.systems();
        let fault = "river sides close a loop or never reach water";
        self.forbid("river_systems", Shortfall, faulty, fault);
        let fault = "river sides run uphill, fork, lose flow or have no direction";
        self.forbid("river_flow", Shortfall, network.wrong_flows(), fault);

        let (count, land) = (sides.len() as u64, u64::from(self.land_tiles));
        let long = sizes.iter().filter(|&&size| size >= LONG_RIVER).sum::<usize>() as u64;
        let density = Decimal::ratio(100 * count, land);
        if world.resolved.climate == Climate::Normal {
            let holds = density >= RIVER_SIDES.into() && 2 * long >= count;
            let detail = format!(
                "{density} sides per 100 land tiles, {}% in systems of {LONG_RIVER} or more; \
                 at least {RIVER_SIDES} and 50% needed",
                100 * long / count.max(1)
            );
            self.require("river_density", holds, detail);
        }
        self.figure("river_density", density);
        self.figure("largest_river_system", sizes.into_iter().max().unwrap_or(0) as u32);
    }
}

/// The rivers as a graph whose nodes are numbered corners.
struct Network<'a> {
    world: &'a World,
    /// Sorted; a corner's place is its number.
    corners: Vec<Corner>,
    /// Each side once and sorted, with the corners where it begins and ends.
    edges: Vec<(Side, usize, usize)>,
}

impl<'a> Network<'a> {
    fn new(world: &'a World, sides: &[Side]) -> Self {
        let ends: Vec<_> =
            sides.iter().filter_map(|&side| Some((side, world.grid.ends(side)?))).collect();
        let mut corners: Vec<Corner> =
            ends.iter().flat_map(|&(_, (from, to))| [from, to]).collect();
        corners.sort_unstable();
        corners.dedup();
        let number = |corner| corners.partition_point(|&each| each < corner);
        let edges =
            ends.iter().map(|&(side, (from, to))| (side, number(from), number(to))).collect();
        Self { world, corners, edges }
    }

    fn touches_water(&self, corner: usize) -> bool {
        self.world.touches_water(self.corners[corner])
    }

    fn height(&self, corner: usize) -> i32 {
        self.world.corner_height(self.corners[corner])
    }

    /// The number of sides in each system, and the tiles of the sides that keep a system from
    /// being a tree that reaches water.
    fn systems(&self) -> (Vec<usize>, Vec<Cell>) {
        fn root(parents: &mut [usize], mut corner: usize) -> usize {
            while parents[corner] != corner {
                parents[corner] = parents[parents[corner]];
                corner = parents[corner];
            }
            corner
        }
        let count = self.corners.len();
        let mut parents: Vec<usize> = (0..count).collect();
        let mut faulty = Vec::new();
        for &(side, from, to) in &self.edges {
            match (root(&mut parents, from), root(&mut parents, to)) {
                (from, to) if from == to => faulty.push(side.cell),
                (from, to) => parents[from] = to,
            }
        }
        let (mut drains, mut sizes) = (vec![false; count], vec![0; count]);
        for mouth in (0..count).filter(|&corner| self.touches_water(corner)) {
            drains[root(&mut parents, mouth)] = true;
        }
        for &(side, from, _) in &self.edges {
            let system = root(&mut parents, from);
            sizes[system] += 1;
            if !drains[system] {
                faulty.push(side.cell);
            }
        }
        (sizes, faulty)
    }

    /// The tiles where the stored directions and flows disagree with the flags or the land.
    fn wrong_flows(&self) -> Vec<Cell> {
        let mut wrong = Vec::new();
        let mut directed = vec![false; self.edges.len()];
        let mut runs = Vec::new();
        for reach in &self.world.reaches {
            let canonical = self.world.grid.reversed(reach.side).map(|back| back.min(reach.side));
            let edge = canonical
                .and_then(|side| self.edges.binary_search_by_key(&side, |edge| edge.0).ok());
            match edge.filter(|&edge| !std::mem::replace(&mut directed[edge], true)) {
                Some(edge) => match self.edges[edge] {
                    (side, from, to) if side == reach.side => runs.push((reach, from, to)),
                    (_, to, from) => runs.push((reach, from, to)),
                },
                None => wrong.push(reach.side.cell),
            }
        }
        let undirected = self.edges.iter().zip(directed).filter(|(_, directed)| !directed);
        wrong.extend(undirected.map(|(edge, _)| edge.0.cell));

        let (mut outlets, mut inflow) = (vec![0; self.corners.len()], vec![0; self.corners.len()]);
        for &(reach, from, to) in &runs {
            outlets[from] += 1;
            inflow[to] += u64::from(reach.flow);
        }
        for (reach, from, to) in runs {
            let carries_on = outlets[to] > 0 || self.touches_water(to);
            let keeps_flow = u64::from(reach.flow) >= inflow[from].max(1);
            if outlets[from] > 1
                || !carries_on
                || !keeps_flow
                || self.height(to) > self.height(from)
            {
                wrong.push(reach.side.cell);
            }
        }
        wrong
    }
}
