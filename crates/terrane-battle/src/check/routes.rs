//! Whether the starts can reach each other, how widely, and with how much ground each.

use terrane_core::flood::Regions;
use terrane_core::{Decimal, Figure, Finding, Outcome, Point, Report};

use super::share;
use crate::walk::{Formation, Rooms};
use crate::{BattleMap, Moves};

pub(super) fn check(map: &BattleMap, moves: &Moves, report: &mut Report) {
    let side = map.rules.tier(&map.grid).formation_width;
    let centres = || map.starts.iter().map(|start| start.at());
    let formation = Formation::new(moves, side.max(2));
    // A way two cells wide survives the loss of any one cell, which spares the slow searches.
    let (cut_off, chokepoints, cramped) = if formation.joins(centres()) {
        Default::default()
    } else {
        let starts = map.start_cells();
        let regions = Regions::find(moves.walkable(), |cell| moves.side_steps(cell));
        let chokepoints = moves.one_cell_chokepoints(&starts).into_iter();
        (
            outsiders(map, starts.iter().map(|&start| regions.of(start)).collect()),
            chokepoints.map(|cell| map.grid.point(cell)).collect::<Vec<_>>(),
            outsiders(map, centres().map(|centre| formation.group(centre)).collect()),
        )
    };
    report.findings.push(Finding::at(cut_off, "joined", Outcome::Unplayable, |count| {
        format!("{count} starts cannot walk to the others")
    }));
    report.findings.push(Finding::at(chokepoints, "chokepoints", Outcome::Shortfall, |count| {
        format!("{count} cells would each separate two starts if lost")
    }));
    if side > 1 {
        report.findings.push(Finding::at(cramped, "formation", Outcome::Shortfall, |count| {
            format!("{count} starts are closed to a {side} × {side} formation from the others")
        }));
    }
}

/// The starts outside the group that holds the most.
fn outsiders<T: PartialEq>(map: &BattleMap, groups: Vec<Option<T>>) -> Vec<Point> {
    let size = |group: &&Option<T>| groups.iter().filter(|other| other == group).count();
    let largest = groups.iter().rev().filter(|group| group.is_some()).max_by_key(size);
    let outside = map.starts.iter().zip(&groups).filter(|(_, group)| Some(*group) != largest);
    outside.map(|(start, _)| start.at()).collect()
}

pub(super) fn room(map: &BattleMap, moves: &Moves, report: &mut Report) {
    let rooms = Rooms::measure(moves, &map.start_cells());
    for (index, row) in report.starts.iter_mut().enumerate() {
        row.figures.push(Figure::new("room", Decimal::ratio(rooms.sizes[index], Rooms::TILE)));
    }
    let (fairness, least) = (rooms.fairness(), map.rules.tier(&map.grid).room_fairness_percent);
    report.figures.push(Figure::new("room_fairness", fairness));
    // An atlas territory takes the coast and the mountains that the world gives it.
    if least > 0 && map.territory.is_none() {
        let least = share(least);
        let detail = format!("{fairness}; at least {least} is required");
        let finding =
            Finding::unless(fairness >= least, "room_fairness", Outcome::Shortfall, detail);
        report.findings.push(finding);
    }
}
