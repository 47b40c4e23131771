//! Whether a base holds its resources as the pockets that its recipe counts.

use std::collections::BTreeMap;

use terrane_core::{Cell, Finding, Layer, Outcome, Point};

use crate::area::{Area, chebyshev};
use crate::atlas::{POCKET_GAP, POCKET_MARGIN, Pockets};
use crate::{BattleMap, Deposit, Look, Role, Surface};

/// Cells of one deposit that are joined by their sides.
struct Pocket {
    deposit: Deposit,
    cells: Vec<Cell>,
    /// Its first cell.
    at: Point,
    /// The start whose kit it is in.
    start: Option<usize>,
}

pub(super) fn findings(map: &BattleMap, wanted: Pockets) -> [Finding; 5] {
    let (grid, layers) = (&map.grid, &map.layers);
    let (pockets, labels) = find(map);
    let cells = || pockets.iter().flat_map(|pocket| &pocket.cells).copied();
    let inland = Area::inside(grid, POCKET_MARGIN as i32);
    let crowded = cells().filter(|&cell| {
        let at = grid.point(cell);
        let on_edge = grid.side_neighbours(cell).any(|next| labels[next] != labels[cell]);
        let foreign = |row| {
            (*labels)[row as std::ops::Range<usize>]
                .iter()
                .any(|&other| other != 0 && other != labels[cell])
        };
        !inland.contains(at) || on_edge && Area::round(grid, at, POCKET_GAP).rows().any(foreign)
    });
    let movement = map.rules.movement();
    let misplaced = cells().filter(|&cell| {
        let barred = |next: Cell| !movement.climbs(layers.height[cell], layers.height[next]);
        layers.surface[cell] == Surface::Rock
            || layers.depth[cell] > 0
            || grid.side_neighbours(cell).any(barred)
    });
    [
        counts(map, &pockets, wanted),
        sizes(map, &pockets, wanted),
        spread(map, &pockets),
        Finding::at(
            crowded.map(|cell| grid.point(cell)),
            "pocket_clearance",
            Outcome::Shortfall,
            |count| {
                format!(
                    "{count} deposits are within {POCKET_GAP} cells of another pocket or {POCKET_MARGIN} of the edge"
                )
            },
        ),
        Finding::at(
            misplaced.map(|cell| grid.point(cell)),
            "pocket_ground",
            Outcome::Shortfall,
            |count| format!("{count} deposits are on bare rock, in fluid or by a barred slope"),
        ),
    ]
}

/// The pockets, and for each cell one more than the index of its own.
fn find(map: &BattleMap) -> (Vec<Pocket>, Layer<u32>) {
    let (grid, deposits) = (&map.grid, &map.layers.deposit);
    let (mut pockets, mut labels) = (Vec::new(), Layer::filled(grid, 0));
    for first in deposits.cells_where(|&deposit| deposit != Deposit::NONE) {
        if labels[first] != 0 {
            continue;
        }
        let (deposit, label) = (deposits[first], pockets.len() as u32 + 1);
        let (mut cells, mut done) = (vec![first], 0);
        labels[first] = label;
        while let Some(&cell) = cells.get(done) {
            done += 1;
            let same = grid.side_neighbours(cell).filter(|&next| deposits[next] == deposit);
            cells.extend(same.filter(|&next| std::mem::replace(&mut labels[next], label) == 0));
        }
        let steps = |start: &crate::Start| {
            cells.iter().map(|&cell| chebyshev(grid.point(cell), start.at())).min()
        };
        let nearest = map.starts.iter().map(steps).zip(0..).min();
        let start = nearest.filter(|&(steps, _)| steps <= Some(map.rules.file().starts.reach));
        pockets.push(Pocket {
            deposit,
            at: grid.point(first),
            start: start.map(|(_, index)| index),
            cells,
        });
    }
    (pockets, labels)
}

fn counts(map: &BattleMap, pockets: &[Pocket], wanted: Pockets) -> Finding {
    let mut found = BTreeMap::new();
    pockets
        .iter()
        .for_each(|pocket| *found.entry((pocket.deposit, pocket.start)).or_insert(0) += 1);
    let mut faults = Vec::new();
    for (deposit, resource) in map.rules.resources() {
        let expansions = match (resource.role, resource.look) {
            (Role::Bonus, _) => 0,
            (_, Look::Trees) => wanted.groves,
            _ => wanted.outcrops,
        };
        let at_starts =
            (0..map.starts.len()).map(|start| (Some(start), u32::from(resource.role == Role::Kit)));
        for (start, due) in at_starts.chain([(None, expansions)]) {
            let count = found.get(&(deposit, start)).copied().unwrap_or(0);
            if count != due {
                let place = start.map_or("away from the starts".into(), |start| {
                    format!("at start {}", start + 1)
                });
                faults.push(format!("{count} pockets of {} {place}, not {due}", resource.name));
            }
        }
    }
    let detail =
        if faults.is_empty() { format!("{} pockets", pockets.len()) } else { faults.join("; ") };
    Finding::unless(faults.is_empty(), "pocket_counts", Outcome::Shortfall, detail)
}

fn sizes(map: &BattleMap, pockets: &[Pocket], wanted: Pockets) -> Finding {
    let wrong = pockets.iter().filter(|pocket| {
        let cells = pocket.cells.len() as u32;
        match map.rules.resource(pocket.deposit) {
            Some(resource) if resource.look == Look::Trees => false,
            _ if pocket.start.is_some() => {
                cells != crate::atlas::reserve_cells(map, pocket.deposit)
            }
            _ => cells > wanted.outcrop_cells,
        }
    });
    Finding::at(wrong.map(|pocket| pocket.at), "pocket_sizes", Outcome::Shortfall, |count| {
        format!(
            "{count} reserves are not of the rules' size, or outcrops over {} cells",
            wanted.outcrop_cells
        )
    })
}

/// The expansions must not all huddle together: each half of the rectangle round the starts
/// has a share of them.
fn spread(map: &BattleMap, pockets: &[Pocket]) -> Finding {
    /// With fewer expansions than this, there is no telling.
    const FEWEST: usize = 8;
    let expansions: Vec<Point> =
        pockets.iter().filter(|pocket| pocket.start.is_none()).map(|pocket| pocket.at).collect();
    let fewest = |axis: fn(Point) -> i32| {
        let ends = map.starts.iter().map(|start| axis(start.at()));
        let middle = (ends.clone().min().unwrap_or(0) + ends.max().unwrap_or(0)) / 2;
        let before = expansions.iter().filter(|&&at| axis(at) < middle).count();
        before.min(expansions.len() - before)
    };
    let (fewest, all) = (fewest(|at| at.x).min(fewest(|at| at.y)), expansions.len());
    let detail = format!("the emptiest half has {fewest} of {all} expansions; it needs a fifth");
    Finding::unless(all < FEWEST || 5 * fewest >= all, "pocket_spread", Outcome::Shortfall, detail)
}
