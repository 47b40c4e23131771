//! What `check` finds.

use std::fmt;

use serde::Serialize;

use crate::Point;

/// A judgement of one document, guarantee by guarantee.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// One finding per rule that applies.
    pub findings: Vec<Finding>,
    /// Measurements of the whole map.
    pub figures: Vec<Figure>,
    /// Measurements of each start; every row has the same figures.
    pub starts: Vec<StartRow>,
}

impl Report {
    /// Whether every guarantee holds.
    pub fn passed(&self) -> bool {
        self.broken().next().is_none()
    }

    /// Whether a game can be played on the map, even if some guarantee is broken.
    pub fn playable(&self) -> bool {
        (self.broken()).all(|finding| finding.outcome != Outcome::Unplayable)
    }

    /// The findings whose guarantee does not hold.
    pub fn broken(&self) -> impl Iterator<Item = &Finding> {
        let findings = self.findings.iter();
        findings.filter(|finding| finding.outcome != Outcome::Pass)
    }

    /// The value of the whole map's figure called `name`.
    pub fn figure(&self, name: &str) -> Option<Decimal> {
        let figure = self.figures.iter().find(|figure| figure.name == name)?;
        Some(figure.value)
    }
}

/// The verdict on one rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// The rule's stable name, in lower snake case.
    pub rule: &'static str,
    /// Whether it holds.
    pub outcome: Outcome,
    /// What was measured and what is required, for people.
    pub detail: String,
    /// The first [`Finding::MAX_PLACES`] tiles that break the rule.
    pub places: Vec<Point>,
}

impl Finding {
    /// The most places that a finding lists.
    pub const MAX_PLACES: usize = 256;

    /// A rule about the whole map, with the outcome `otherwise` unless it `holds`.
    pub fn unless(holds: bool, rule: &'static str, otherwise: Outcome, detail: String) -> Self {
        Self {
            rule,
            outcome: if holds { Outcome::Pass } else { otherwise },
            detail,
            places: Vec::new(),
        }
    }

    /// A rule that holds if no place breaks it. `detail` is given the number that do.
    pub fn at(
        places: impl IntoIterator<Item = Point>,
        rule: &'static str,
        otherwise: Outcome,
        detail: impl FnOnce(usize) -> String,
    ) -> Self {
        let mut all = places.into_iter().fuse();
        let places: Vec<Point> = all.by_ref().take(Self::MAX_PLACES).collect();
        let count = places.len() + all.count();
        Self { places, ..Self::unless(count == 0, rule, otherwise, detail(count)) }
    }
}

/// How a map stands by one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// The guarantee holds.
    Pass,
    /// It is broken, but a game can still be played.
    Shortfall,
    /// It is broken, and some side cannot play.
    Unplayable,
}

/// A named measurement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Figure {
    /// In lower snake case.
    pub name: String,
    /// What was measured.
    pub value: Decimal,
}

impl Figure {
    /// The figure `name`.
    pub fn new(name: impl Into<String>, value: impl Into<Decimal>) -> Self {
        let (name, value) = (name.into(), value.into());
        Self { name, value }
    }
}

/// The measurements of one start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StartRow {
    /// Whose start it is.
    pub name: String,
    /// Where it is.
    #[serde(flatten)]
    pub at: Point,
    /// What it has.
    pub figures: Vec<Figure>,
}

/// A number with three decimal places. Division rounds down, so a figure that shows 0.92
/// is never less than 0.92.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal {
    /// The number times 1,000.
    pub thousandths: u64,
}

impl Decimal {
    /// `thousandths` / 1,000.
    pub const fn thousandths(thousandths: u64) -> Self {
        Self { thousandths }
    }

    /// `part` / `whole`, or 0 if `whole` is 0.
    pub fn ratio(part: u64, whole: u64) -> Self {
        let scaled = (u128::from(part) * 1000).checked_div(whole.into());
        Self::thousandths(scaled.unwrap_or(0) as u64)
    }

    /// The weakest of `values` divided by the strongest; 1 if they are all equal.
    pub fn fairness(values: impl IntoIterator<Item = u64>) -> Self {
        let extremes = |(least, most): (u64, u64), value: u64| (least.min(value), most.max(value));
        match values.into_iter().fold((u64::MAX, 0), extremes) {
            (_, 0) => 1.into(),
            (weakest, strongest) => Self::ratio(weakest, strongest),
        }
    }
}

impl From<u32> for Decimal {
    fn from(whole: u32) -> Self {
        Self::thousandths(u64::from(whole) * 1000)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:03}", self.thousandths / 1000, self.thousandths % 1000);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Decimal {
    #[expect(clippy::float_arithmetic, reason = "for output; decides no content")]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.thousandths % 1000 {
            0 => serializer.serialize_u64(self.thousandths / 1000),
            _ => serializer.serialize_f64(self.thousandths as f64 / 1000.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_round_down_and_drop_trailing_zeros() {
        assert_eq!(Decimal::ratio(2, 3).to_string(), "0.666");
        assert_eq!(Decimal::from(100).to_string(), "100");
        assert_eq!(Decimal::fairness([50, 46, 48]).to_string(), "0.92");
        assert_eq!(Decimal::fairness([0, 5]).to_string(), "0");
    }
}
