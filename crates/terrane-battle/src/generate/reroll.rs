//! Places a finished map's pockets again.

use terrane_core::flood::Regions;
use terrane_core::{Point, Seed, Stream};

use super::expansions;
use crate::area::squared;
use crate::repair::{Works, settle};
use crate::{BattleMap, Deposit, variant};

/// Deposits joined into more than this many times the usual pocket are woods, and stay.
const LARGEST_POCKET: u32 = 2;

/// Takes up the pockets of `map` and places new ones, drawing from `seed`. Only the deposit
/// and amount layers change. The map must be [valid](BattleMap::validate); its origin is left
/// to the caller.
pub fn reroll_resources(map: &mut BattleMap, seed: Seed) {
    if map.starts.len() < 2 {
        return;
    }
    let (grid, rules) = (map.grid.clone(), map.rules.clone());
    let mut stream = Stream::new(seed, "resources");
    let mut works = Works::new(map.clone());
    for (deposit, resource) in rules.resources() {
        let held = map.layers.deposit.map(|&each| each == deposit);
        let pockets = Regions::find(&held, |cell| grid.neighbours(cell));
        let small =
            pockets.iter().filter(|cells| cells.len() as u32 <= LARGEST_POCKET * resource.pocket);
        small.flatten().for_each(|&cell| works.set_deposit(cell, Deposit::NONE, 0));
    }

    let starts = map.start_points();
    let (mut works, rooms) = settle(works, 0, &mut stream);
    let halfway = |&at: &Point| {
        let rivals = starts.iter().filter(|&&other| other != at);
        let rival =
            rivals.min_by_key(|&&other| squared(at, other) / 100 * (50 + stream.below(100)))?;
        Some(Point::new(at.x.midpoint(rival.x), at.y.midpoint(rival.y)))
    };
    let sites: Vec<Point> = starts.iter().filter_map(halfway).collect();
    expansions::contested(&mut works, &rooms, &sites, &mut stream);
    expansions::scattered(&mut works, &rooms, &mut stream);
    works.even_kits(1.into());
    if let Some(deposit) = variant::added_resource(&works.map) {
        variant::add_pockets(&mut works, deposit, &mut stream);
    }
    (map.layers.deposit, map.layers.amount) = (works.map.layers.deposit, works.map.layers.amount);
}
