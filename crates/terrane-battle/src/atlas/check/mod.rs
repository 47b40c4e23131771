//! Judges an atlas from its stored maps alone.

mod borders;
mod pockets;
mod variants;

use rayon::prelude::*;
use terrane_core::{Decimal, Figure, Finding, Outcome, Point, Report};

use super::{Atlas, Pockets};
use crate::area::Area;
use crate::repair::Works;
use crate::{BattleMap, Fluid};
use borders::Border;

/// Measures the bases of `atlas`, their borders and any of their `variants` against every
/// guarantee. `pockets` is from the recipe. Places in the report are cells of the world.
pub fn check(atlas: &Atlas, variants: &[BattleMap], pockets: Pockets) -> Report {
    let mut inspection = Inspection::new(atlas, pockets);
    inspection.add(variants);
    inspection.finish()
}

/// A [`check`] in parts, for a caller that does not hold all the variants at once.
pub struct Inspection<'a> {
    atlas: &'a Atlas,
    /// Each rule so far, with the number of maps that it was tried on and that broke it.
    rules: Vec<(Finding, u32, u32)>,
    variants: u32,
    /// The lowest value of each figure of fairness.
    fairness: Vec<Figure>,
}

impl<'a> Inspection<'a> {
    /// Checks the bases of `atlas` and their borders.
    pub fn new(atlas: &'a Atlas, pockets: Pockets) -> Self {
        let mut inspection = Self::of_borders(atlas);
        let reports: Vec<Report> = atlas.maps().par_iter().map(|map| base(map, pockets)).collect();
        for (id, report) in (0..).zip(reports) {
            inspection.merge(&format!("base {id}"), id, report);
        }
        inspection
    }

    pub(super) fn of_borders(atlas: &'a Atlas) -> Self {
        let mut inspection = Self { atlas, rules: Vec::new(), variants: 0, fairness: Vec::new() };
        for border in Border::all(atlas) {
            let creases = Finding::at(border.creases(), "creases", Outcome::Shortfall, |count| {
                format!("{count} stretches of the border bend far more than the ground beside them")
            });
            let findings = vec![borders_finding(border.seams()), creases];
            let [first, second] = border.ids;
            inspection.merge(
                &format!("bases {first} and {second}"),
                first,
                Report { findings, ..Report::default() },
            );
        }
        inspection
    }

    /// Checks [valid](BattleMap::validate) `variants` against their bases. One that shares its
    /// base's border meets every other that does, so any mix of them is seamless.
    pub fn add(&mut self, variants: &[BattleMap]) {
        let atlas = self.atlas;
        let judge = |map: &BattleMap| {
            let id = atlas.id_of(map).filter(|_| map.faction.is_some());
            let mut report = crate::check(map);
            let detail = "it must have an owner, and the place, size and rules of a base".into();
            report.findings.push(Finding::unless(
                id.is_some(),
                "variant_place",
                Outcome::Unplayable,
                detail,
            ));
            report
                .findings
                .extend(id.into_iter().flat_map(|id| variants::findings(atlas, id, map)));
            report
        };
        let reports: Vec<Report> = variants.par_iter().map(judge).collect();
        for (map, report) in variants.iter().zip(reports) {
            let id = map.territory.map_or(0, |place| place.id);
            let name = format!("{} {id}", map.faction.as_deref().unwrap_or("variant"));
            self.merge(&name, atlas.id_of(map).unwrap_or(0), report);
            self.variants += 1;
        }
    }

    /// One finding for each rule. A broken one tells of the first map that breaks it.
    pub fn finish(self) -> Report {
        let summarise = |(finding, tried, broken): (Finding, u32, u32)| {
            let detail = match broken {
                0 => format!("holds all {tried} times"),
                _ => format!("broken {broken} of {tried} times, first in {}", finding.detail),
            };
            Finding { detail, ..finding }
        };
        let mut figures = vec![
            Figure::new("territories", self.atlas.maps().len() as u32),
            Figure::new("variants", self.variants),
        ];
        figures.extend(self.fairness);
        Report {
            findings: self.rules.into_iter().map(summarise).collect(),
            figures,
            starts: Vec::new(),
        }
    }

    fn merge(&mut self, name: &str, id: u32, report: Report) {
        let origin = self.atlas.origin(id);
        for finding in report.findings {
            let known = self.rules.iter().position(|(each, ..)| each.rule == finding.rule);
            let index = known.unwrap_or_else(|| {
                self.rules.push((
                    Finding::unless(true, finding.rule, Outcome::Pass, String::new()),
                    0,
                    0,
                ));
                self.rules.len() - 1
            });
            let (whole, tried, broken) = &mut self.rules[index];
            *tried += 1;
            if finding.outcome != Outcome::Pass {
                if *broken == 0 {
                    whole.detail = format!("{name}: {}", finding.detail);
                }
                *broken += 1;
                whole.outcome = whole.outcome.max(finding.outcome);
                let places =
                    finding.places.iter().map(|at| Point::new(origin.x + at.x, origin.y + at.y));
                whole.places.extend(places.take(Finding::MAX_PLACES - whole.places.len()));
            }
        }
        for figure in report.figures.into_iter().filter(|figure| figure.name.ends_with("_fairness"))
        {
            let name = format!("least_{}", figure.name);
            match self.fairness.iter_mut().find(|known| known.name == name) {
                Some(known) => known.value = Decimal::min(known.value, figure.value),
                None => self.fairness.push(Figure::new(name, figure.value)),
            }
        }
    }
}

/// The guarantees of a battle map, and those that an atlas adds for each base.
pub(super) fn base(map: &BattleMap, pockets: Pockets) -> Report {
    let mut report = crate::check(map);
    let inside = |margin: u32, at: Point| {
        Area::inside(&map.grid, Works::BORDER + margin as i32).contains(at)
    };
    let (count, within) = (
        map.starts.len(),
        map.starts.iter().filter(|start| inside(start.radius, start.at())).count(),
    );
    let detail = format!("{count} starts, {within} of them clear of the border; a territory has 4");
    report.findings.push(Finding::unless(
        count == 4 && within == 4,
        "territory_starts",
        Outcome::Shortfall,
        detail,
    ));
    let has_source =
        map.source.is_some_and(|source| source.fluid == Fluid::Water && inside(0, source.at()));
    let detail = "a base needs a source of water clear of its border".into();
    report.findings.push(Finding::unless(
        has_source,
        "territory_source",
        Outcome::Shortfall,
        detail,
    ));
    report.findings.extend(pockets::findings(map, pockets));
    report
}

fn borders_finding(seams: impl IntoIterator<Item = Point>) -> Finding {
    Finding::at(seams, "borders", Outcome::Shortfall, |count| {
        format!("{count} border cells differ")
    })
}
