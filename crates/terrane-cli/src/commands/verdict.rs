//! What `check` prints, to people and to programs.

use std::fmt::{self, Display, Formatter};

use clap::builder::styling::Style;
use serde::Serialize;
use terrane::battle::Analysis;
use terrane::{Finding, Outcome, Point, Report, StartRow};

use super::analysis;
use crate::console::{BAD, BOLD, DOUBTFUL, GOOD, plain};
use crate::summary::{Figures, Identity};
use crate::table::table;

/// How many of the places that break a rule are shown to people. JSON has more.
const PLACES_SHOWN: usize = 6;

#[derive(Serialize)]
pub struct Verdict<'a> {
    #[serde(flatten)]
    identity: Identity,
    passed: bool,
    playable: bool,
    findings: &'a [Finding],
    figures: Figures<'a>,
    starts: Vec<Start<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    analysis: Option<&'a Analysis>,
}

#[derive(Serialize)]
struct Start<'a> {
    name: &'a str,
    #[serde(flatten)]
    at: Point,
    figures: Figures<'a>,
}

impl<'a> Verdict<'a> {
    pub fn new(identity: Identity, report: &'a Report, analysis: Option<&'a Analysis>) -> Self {
        let start = |row: &'a StartRow| Start {
            name: &row.name,
            at: row.at,
            figures: Figures(&row.figures),
        };
        Self {
            identity,
            passed: report.passed(),
            playable: report.playable(),
            findings: &report.findings,
            figures: Figures(&report.figures),
            starts: report.starts.iter().map(start).collect(),
            analysis,
        }
    }

    fn headline(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let broken = self.findings.iter().filter(|finding| finding.outcome != Outcome::Pass);
        let rules = broken.map(|finding| finding.rule).collect::<Vec<_>>().join(", ");
        write!(f, "{BOLD}{}:{BOLD:#} ", plain(self.identity.file.as_deref().unwrap_or_default()))?;
        match (self.passed, self.playable) {
            (true, _) => writeln!(f, "{GOOD}passed{GOOD:#} all {} guarantees", self.findings.len()),
            (_, true) => writeln!(f, "{DOUBTFUL}playable, but falls short{DOUBTFUL:#} on {rules}"),
            (_, false) => writeln!(f, "{BAD}unplayable{BAD:#}; it breaks {rules}"),
        }
    }

    fn guarantees(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.findings.iter().map(|finding| finding.rule.len()).max().unwrap_or(0);
        for Finding { rule, outcome, detail, places } in self.findings {
            let style = style(*outcome);
            write!(f, "  {style}{outcome:10}{style:#}  {rule:width$}  {}", plain(detail))?;
            for (index, place) in places.iter().take(PLACES_SHOWN).enumerate() {
                write!(f, "{} {place}", if index == 0 { ", at" } else { "" })?;
            }
            writeln!(f, "{}", if places.len() > PLACES_SHOWN { " and more" } else { "" })?;
        }
        Ok(())
    }

    fn start_table(&self) -> Option<String> {
        let names = self.starts.first()?.figures.0.iter().map(|figure| &*figure.name);
        let headings: Vec<&str> = ["start", "x", "y"].into_iter().chain(names).collect();
        let row = |Start { name, at, figures }: &Start| {
            let values = figures.0.iter().map(|figure| figure.value.to_string());
            [name.to_string(), at.x.to_string(), at.y.to_string()]
                .into_iter()
                .chain(values)
                .collect()
        };
        Some(table(&headings, self.starts.iter().map(row)))
    }
}

impl Display for Verdict<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.headline(f)?;
        self.guarantees(f)?;
        f.write_str(&self.identity.warning_lines())?;
        let figures = self.figures.0.iter().map(|it| vec![it.name.clone(), it.value.to_string()]);
        let tables = [table(&["figure", "value"], figures)].into_iter().chain(self.start_table());
        let mut tables = tables.chain(self.analysis.into_iter().flat_map(analysis::tables));
        tables.try_for_each(|table| write!(f, "\n{table}"))
    }
}

fn style(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Pass => GOOD,
        Outcome::Shortfall => DOUBTFUL,
        Outcome::Unplayable => BAD,
    }
}
