//! How a map plays: its regions and chokepoints, the routes between its starts, and what
//! each start can take unopposed.

mod claims;
mod regions;
mod routes;

use std::collections::BTreeMap;

use serde::Serialize;
use terrane_core::flood::UNREACHED;
use terrane_core::{Figure, Layer, Point, Report};

use crate::{BattleMap, Moves};
use claims::Race;

/// The strategic shape of a map. Starts and regions are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Analysis {
    /// The open spaces that a start can reach.
    pub regions: Vec<Region>,
    /// The index into `regions` of each cell that belongs to one.
    #[serde(skip)]
    pub region_of: Layer<Option<u32>>,
    /// The narrows between regions, narrowest first.
    pub chokepoints: Vec<Chokepoint>,
    /// One for each pair of starts that are joined.
    pub links: Vec<Link>,
    /// The outcrops and fields beyond every start's kit.
    pub expansions: Vec<Expansion>,
    /// One for each start.
    pub holdings: Vec<Holding>,
}

/// An open space.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Region {
    /// Its cell furthest from any obstacle.
    pub centre: Point,
    /// Its area.
    pub cells: u32,
}

/// A narrows between two regions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Chokepoint {
    /// Its middle.
    pub at: Point,
    /// The cells at its two sides.
    pub ends: [Point; 2],
    /// The diameter in cells of the widest disc that passes through.
    pub width: u32,
    /// The regions that it joins.
    pub regions: [u32; 2],
}

/// The ways between two starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Link {
    /// The two starts.
    pub starts: [usize; 2],
    /// The length of the shortest walk.
    pub steps: u32,
    /// The most routes that share no chokepoint.
    pub routes: u32,
}

/// A place worth a second base.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Expansion {
    /// A walkable cell among its deposits.
    pub at: Point,
    /// The start that gets there first.
    pub nearest: usize,
    /// How many steps that takes.
    pub steps: u32,
    /// Whether another start needs less than half as many again.
    pub contested: bool,
    /// The amount of each resource there.
    pub resources: BTreeMap<String, u64>,
}

/// The ground to which every other start needs at least half as many steps again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Holding {
    /// The amount of each resource that can be worked from it.
    pub resources: BTreeMap<String, u64>,
    /// Its cells that are dry, empty and level with their side neighbours.
    pub building_room: u32,
}

/// Analyses any [valid](BattleMap::validate) map. It takes several times as long as
/// [`check`](crate::check).
pub fn analyse(map: &BattleMap) -> Analysis {
    let (moves, starts) = (Moves::new(map), map.start_cells());
    let mut race = Race::new(map);
    let mut walks = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let steps = moves.distances(start);
        walks.extend((index + 1..starts.len()).map(|other| ([index, other], steps[starts[other]])));
        race.enter(index, &steps);
    }
    let (regions, region_of) = regions::find(map, &moves, &race);
    let chokepoints = regions::chokepoints(map, &moves, &region_of);
    let link = |(pair, steps): ([usize; 2], u32)| {
        let [from, to] = pair.map(|start| region_of[starts[start]]);
        let routes = routes::independent(regions.len(), &chokepoints, from?, to?);
        (steps != UNREACHED).then_some(Link { starts: pair, steps, routes })
    };
    let links = walks.into_iter().filter_map(link).collect();
    let (expansions, holdings) = (race.expansions(map), race.holdings(map));
    Analysis { regions, region_of, chokepoints, links, expansions, holdings }
}

impl Analysis {
    /// Adds the main figures to the `report` of the same map.
    pub fn add_to(&self, report: &mut Report) {
        let count = |name, count: usize| Figure::new(name, count as u32);
        let contested = self.expansions.iter().filter(|site| site.contested).count();
        report.figures.extend([
            count("regions", self.regions.len()),
            count("chokepoints", self.chokepoints.len()),
            count("expansion_sites", self.expansions.len()),
            count("contested_sites", contested),
        ]);
        let narrowest = self.chokepoints.first();
        report
            .figures
            .extend(narrowest.map(|each| Figure::new("narrowest_chokepoint", each.width)));
        for (start, (row, holding)) in report.starts.iter_mut().zip(&self.holdings).enumerate() {
            let links = || self.links.iter().filter(move |link| link.starts.contains(&start));
            let least = |name, value: fn(&Link) -> u32| {
                Figure::new(name, links().map(value).min().unwrap_or(0))
            };
            row.figures.extend([
                least("nearest_rival", |link| link.steps),
                least("routes", |link| link.routes),
                Figure::new("building_room", holding.building_room),
            ]);
            let amounts = holding.resources.iter().map(|(name, &amount)| {
                Figure::new(format!("uncontested_{name}"), terrane_core::Decimal::ratio(amount, 1))
            });
            row.figures.extend(amounts);
        }
    }
}
