//! Whether every start has its resources, and as much as the others.

use terrane_core::{Decimal, Figure, Finding, Outcome, Point, Report};

use super::share;
use crate::BattleMap;
use crate::walk::Surroundings;

/// What one start has of one resource.
struct Holding {
    at: Point,
    nearest: Option<u32>,
    cells: u32,
    amount: u32,
}

pub(super) fn check(map: &BattleMap, report: &mut Report) {
    let (rules, least_cells) = (map.rules.file().starts, map.rules.tier(&map.grid).kit_cells);
    let survey = |start: &crate::Start| Surroundings::new(map, start.at(), rules.reach);
    let surroundings: Vec<Surroundings> = map.starts.iter().map(survey).collect();
    let (mut holdings, mut fairness) = (Vec::new(), Vec::new());
    for (deposit, resource) in map.rules.kit() {
        let (name, first) = (&resource.name, holdings.len());
        for (row, around) in report.starts.iter_mut().zip(&surroundings) {
            let found = around.deposits(map, deposit);
            let amount = found.iter().map(|&(cell, _)| u32::from(map.layers.amount[cell])).sum();
            let nearest = found.iter().map(|&(_, within)| within).min().filter(|_| amount > 0);
            let cells = found.len() as u32;
            row.figures.push(Figure::new(name, amount));
            row.figures.push(Figure::new(format!("{name}_cells"), cells));
            holdings.push((name, Holding { at: row.at, nearest, cells, amount }));
        }
        let fair = Decimal::fairness(holdings[first..].iter().map(|each| each.1.amount.into()));
        report.figures.push(Figure::new(format!("{name}_fairness"), fair));
        fairness.push((fair, name));
    }

    let mut require = |rule, otherwise, wanted: String, holds: &dyn Fn(&Holding) -> bool| {
        let lacking = holdings.iter().filter(|(_, holding)| !holds(holding));
        let mut names: Vec<&str> = lacking.clone().map(|(name, _)| name.as_str()).collect();
        names.dedup();
        let mut places: Vec<Point> = lacking.map(|(_, holding)| holding.at).collect();
        places.sort_unstable();
        places.dedup();
        let what = if names.is_empty() { "a kit resource".to_owned() } else { names.join(" or ") };
        let detail = |count| format!("{count} starts lack {what} {wanted}");
        report.findings.push(Finding::at(places, rule, otherwise, detail));
    };
    let (nearest, reach) = (rules.nearest, rules.reach);
    require("resources", Outcome::Unplayable, format!("within {reach} steps"), &|holding| {
        holding.nearest.is_some()
    });
    require(
        "resource_distance",
        Outcome::Shortfall,
        format!("within {nearest} steps"),
        &|holding| holding.nearest.is_some_and(|steps| steps <= nearest),
    );
    let wanted = format!("on {least_cells} cells within {reach} steps");
    require("kit_cells", Outcome::Shortfall, wanted, &|holding| holding.cells >= least_cells);

    let least = share(rules.kit_fairness_percent);
    let each: Vec<String> = fairness.iter().map(|(fair, name)| format!("{name} {fair}")).collect();
    let detail = format!("{}; at least {least} is required", each.join(", "));
    let holds = fairness.iter().all(|&(fair, _)| fair >= least);
    report.findings.push(Finding::unless(holds, "kit_fairness", Outcome::Shortfall, detail));
}
