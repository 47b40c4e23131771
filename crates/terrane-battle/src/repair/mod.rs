//! The stages that make any country playable, whether generated or drawn by an author.

mod balance;
mod bases;
mod grade;
mod kits;
mod passes;
pub(crate) mod pockets;
mod works;

use terrane_core::{Point, Report, Stream};

use crate::check::share;
use crate::walk::Rooms;
use crate::{BattleMap, Moves, Symmetry, check};
pub(crate) use works::{Claim, Works};

/// Mends what [`check`] finds broken, and returns the report on the result. A map that
/// passes is left as it is.
///
/// It terraces bases, carves passes, adds pockets and evens out kits, all in symmetric sets.
/// It moves a start only if no base can stand there, or if that makes the room fair. Beds,
/// a territory's border and a broken symmetry are never changed. The map must be [valid](BattleMap::validate); its
/// origin is left to the caller.
pub fn repair(map: &mut BattleMap) -> Report {
    let report = check(map);
    if report.passed() || map.starts.is_empty() {
        return report;
    }
    let mut stream = Stream::new(map.provenance.seed, "repair");
    let mut land = map.clone();
    // Copying a repair across a map that is no longer symmetric would spoil the other side.
    if report.broken().any(|finding| finding.rule == "symmetry") {
        land.symmetry = Symmetry::None;
    }
    let (mut works, _) = settle(Works::new(land), 0, &mut stream);
    works.even_kits(share(map.rules.file().starts.kit_fairness_percent));
    *map = BattleMap { symmetry: map.symmetry, ..works.map };
    check(map)
}

/// Gives the starts of `land` bases, routes and kits, and then tries other places for them
/// until room is `margin` per cent fairer than it must be. Failing that, they stay put.
pub(crate) fn settle(mut land: Works, margin: u32, stream: &mut Stream) -> (Works, Rooms) {
    const MOVES: usize = 12;
    let required = land.map.rules.tier(&land.map.grid).room_fairness_percent;
    let exempt = required == 0 || land.map.territory.is_some();

    let mut try_out = |mut works: Works| {
        works.furnish(stream);
        let rooms = Rooms::measure(&Moves::new(&works.map), &works.map.start_cells());
        (works, rooms)
    };
    if exempt {
        return try_out(land);
    }
    let unmoved = try_out(land.clone());
    let (mut best, mut misses): (Option<(Works, Rooms)>, i32) = (None, 0);
    let mut luck = Stream::new(land.map.provenance.seed, "balance");
    for _ in 0..MOVES {
        let (works, rooms) = best.as_ref().unwrap_or(&unmoved);
        if rooms.fairness() >= share(required + margin) {
            break;
        }
        // After a move that did not help, try a shorter one that is a little astray.
        let mut step = |pull: i32| pull * 2 / (2 + misses) + luck.between(-misses..=misses);
        let pulls = works.map.starts.iter().zip(balance::pulls(&works.map, rooms));
        let wishes: Vec<Point> = pulls
            .map(|(start, pull)| Point::new(start.x + step(pull.x), start.y + step(pull.y)))
            .collect();
        land.map.starts.clone_from(&works.map.starts);
        land.shift_starts(&wishes, rooms);
        let tried = try_out(land.clone());
        if tried.1.spread() < rooms.spread() {
            (best, misses) = (Some(tried), 0);
        } else {
            misses += 1;
        }
    }
    best.filter(|(_, rooms)| rooms.fairness() >= share(required)).unwrap_or(unmoved)
}

impl Works {
    /// Gives every start a base, a route to the others and its resources.
    pub fn furnish(&mut self, stream: &mut Stream) {
        /// A new pocket can close a route, and a new pass can clear a pocket; but each pass
        /// stays open from then on, so a few rounds settle it.
        const ROUNDS: usize = 6;
        self.lay_bases();
        for round in 0..ROUNDS {
            if !self.supply_kits(stream) && round > 0 {
                break;
            }
            self.join_starts();
        }
    }
}
