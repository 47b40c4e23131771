//! What check finds.

use serde::Serialize;
use terrane::{Figure, Finding, StartRow};

/// A judgement of one map, guarantee by guarantee.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Report {
    /// Whether every guarantee holds.
    passed: bool,
    /// Whether a game can be played, even if some guarantee is broken.
    playable: bool,
    /// One per rule that applies.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::schema::shapes::Finding>"))]
    findings: Vec<Finding>,
    /// Measurements of the whole map.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::schema::shapes::Figure>"))]
    figures: Vec<Figure>,
    /// Measurements of each start; every row has the same figures.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::schema::shapes::StartRow>"))]
    starts: Vec<StartRow>,
}

impl From<terrane::Report> for Report {
    fn from(report: terrane::Report) -> Self {
        let (passed, playable) = (report.passed(), report.playable());
        let terrane::Report { findings, figures, starts } = report;
        Self { passed, playable, findings, figures, starts }
    }
}
