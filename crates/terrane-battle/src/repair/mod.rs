//! The stages that make any country playable, whether generated or drawn by an author.

mod balance;
mod bases;
mod grade;
mod kits;
mod passes;
pub(crate) mod pockets;
mod works;

use terrane_core::{Decimal, Report, Stream};

use crate::check::share;
use crate::walk::Rooms;
use crate::{BattleMap, Moves, check};
pub(crate) use works::{Claim, Works};

/// Mends what [`check`] finds broken, and returns the report on the result. A map that
/// passes is left as it is.
///
/// It terraces bases, carves passes, adds pockets and evens out kits, all in symmetric sets.
/// It moves a start only if no base can stand there, or if that makes the room fair. Beds and
/// a territory's border are never changed. The map must be [valid](BattleMap::validate); its
/// origin is left to the caller.
pub fn repair(map: &mut BattleMap) -> Report {
    let report = check(map);
    if report.passed() || map.starts.is_empty() {
        return report;
    }
    let mut stream = Stream::new(map.provenance.seed, "repair");
    let (mut works, _) = settle(Works::new(map.clone()), 0, &mut stream);
    works.even_kits(share(map.rules.file().starts.kit_fairness_percent));
    *map = works.map;
    check(map)
}

/// Gives the starts of `land` bases, routes and kits, and then tries other places for them
/// until room is `margin` per cent fairer than it must be. Failing that, they stay put.
pub(crate) fn settle(mut land: Works, margin: u32, stream: &mut Stream) -> (Works, Rooms) {
    const MOVES: usize = 7;
    let required = land.map.rules.tier(&land.map.grid).room_fairness_percent;
    let exempt = required == 0 || land.map.territory.is_some();
    let goal = if exempt { Decimal::default() } else { share(required + margin) };
    let mut unmoved = None;
    for _ in 0..MOVES {
        let mut works = land.clone();
        works.furnish(stream);
        let rooms = Rooms::measure(&Moves::new(&works.map), &works.map.start_cells());
        if rooms.fairness() >= goal {
            return (works, rooms);
        }
        land.map.starts.clone_from(&works.map.starts);
        land.shift_starts(&rooms);
        unmoved.get_or_insert((works, rooms));
    }
    unmoved.expect("at least one try was made")
}

impl Works {
    /// Gives every start a base, a route to the others and its resources.
    pub fn furnish(&mut self, stream: &mut Stream) {
        /// A new pocket can close a route, and a new pass can clear a pocket; but each pass
        /// stays open from then on, so a few rounds settle it.
        const ROUNDS: usize = 6;
        self.lay_bases();
        self.supply_kits(stream);
        for _ in 0..ROUNDS {
            if !(self.join_starts() && self.supply_kits(stream)) {
                break;
            }
        }
    }
}
