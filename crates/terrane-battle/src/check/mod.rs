//! Judges a map from its stored layers alone.

mod beds;
mod kits;
mod routes;

use terrane_core::{Decimal, Figure, Finding, Outcome, Point, Report, StartRow};

use crate::area::{Area, chebyshev};
use crate::{BattleMap, Moves, Start};

/// Measures `map` against every guarantee of its rules. The map must be
/// [valid](BattleMap::validate).
pub fn check(map: &BattleMap) -> Report {
    let row = |(index, start): (usize, &Start)| StartRow {
        name: format!("start {}", index + 1),
        at: start.at(),
        figures: vec![Figure::new("radius", start.radius)],
    };
    let starts = map.starts.iter().enumerate().map(row).collect();
    let mut report = Report { starts, ..Report::default() };
    let moves = Moves::new(map);
    report.findings.extend([enough_starts(map), bases(map), spacing(map)]);
    kits::check(map, &mut report);
    routes::check(map, &moves, &mut report);
    routes::room(map, &moves, &mut report);
    report.findings.extend(symmetry(map));
    beds::check(map, &mut report);
    relief(map, &mut report);
    report
}

fn enough_starts(map: &BattleMap) -> Finding {
    let count = map.starts.len();
    let detail = format!("{count} starts; a battle needs at least 2");
    Finding::unless(count >= 2, "starts", Outcome::Unplayable, detail)
}

fn bases(map: &BattleMap) -> Finding {
    let least = map.rules.tier(&map.grid).base_radius;
    let lacking = map.starts.iter().filter(|&&start| start.radius < least || !has_base(map, start));
    Finding::at(lacking.map(|start| start.at()), "base", Outcome::Unplayable, |count| {
        format!("{count} starts lack a level, dry, empty base of radius {least} or more")
    })
}

/// Whether the square of `start` is on the map, level, dry and free of deposits.
pub(crate) fn has_base(map: &BattleMap, start: Start) -> bool {
    let (area, layers) = (Area::round(&map.grid, start.at(), start.radius), &map.layers);
    let level = map.grid.cell(start.at()).map(|centre| layers.height[centre]);
    area.len() == (2 * start.radius as usize + 1).pow(2)
        && area.cells().all(|cell| Some(layers.height[cell]) == level && layers.is_clear(cell))
}

fn spacing(map: &BattleMap) -> Finding {
    let least = map.rules.spacing(&map.grid);
    let crowded = map.starts.iter().enumerate().filter(|&(index, start)| {
        let mut others = map.starts.iter().enumerate().filter(|other| other.0 != index);
        others.any(|(_, other)| chebyshev(start.at(), other.at()) < least)
    });
    Finding::at(crowded.map(|(_, start)| start.at()), "spacing", Outcome::Shortfall, |count| {
        format!("{count} starts are less than {least} cells from another")
    })
}

fn symmetry(map: &BattleMap) -> Option<Finding> {
    let (orbits, layers) = (map.orbits(), &map.layers);
    let copy = orbits.generator()?;
    let mut odd: Vec<usize> = Vec::new();
    macro_rules! compare {
        ($($layer:ident),*) => {$(
            let moved = orbits.moved(&layers.$layer, copy);
            if moved != *layers.$layer {
                odd.extend((0..moved.len()).filter(|&at| moved[at] != (*layers.$layer)[at]));
            }
        )*};
    }
    compare!(height, original_height, surface, fluid, depth, deposit, amount);
    odd.sort_unstable();
    odd.dedup();
    let has_twin = |start: &Start| {
        let Point { x, y } = orbits.image(start.at(), copy);
        map.starts.contains(&Start { x, y, ..*start })
    };
    let lone_starts = map.starts.iter().filter(|start| !has_twin(start)).map(|start| start.at());
    let cells = odd.into_iter().map(|index| map.grid.point(terrane_core::Cell(index as u32)));
    Some(Finding::at(lone_starts.chain(cells), "symmetry", Outcome::Shortfall, |count| {
        format!("{count} cells and starts differ from their image under {}", map.symmetry)
    }))
}

fn relief(map: &BattleMap, report: &mut Report) {
    let (height, width): (&[u8], _) = (&map.layers.height, map.grid.width() as usize);
    let movement = map.rules.movement();
    let barred = |from: &[u8], to: &[u8]| -> u64 {
        let pairs = from.iter().zip(to);
        pairs.map(|(&from, &to)| u16::from(!movement.climbs(from, to))).sum::<u16>().into()
    };
    let rows = height.chunks(width);
    let across: u64 = rows.clone().map(|row| barred(row, &row[1..])).sum();
    let down: u64 = rows.clone().zip(rows.skip(1)).map(|(row, next)| barred(row, next)).sum();
    let pairs = 2 * height.len() - width - map.grid.height() as usize;
    let (lowest, highest) = (height.iter().copied().min(), height.iter().copied().max());
    let span = highest.unwrap_or(0) - lowest.unwrap_or(0);
    report.figures.extend([
        Figure::new("relief_span", u32::from(span)),
        Figure::new("barred_percent", Decimal::ratio(100 * (across + down), pairs as u64)),
    ]);
}

/// A percentage of the rules as a ratio.
pub(crate) fn share(percent: u32) -> Decimal {
    Decimal::ratio(percent.into(), 100)
}
