//! The summary of a sweep.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use terrane_core::Decimal;

use super::Verdict;

/// Lines in each ranking.
const SHOWN: usize = 12;

/// One case that has been run.
pub struct Trial {
    pub seed: u64,
    pub flags: Vec<(String, String)>,
    pub group: String,
    pub verdict: Verdict,
    pub time: Duration,
}

pub struct Tally {
    kind: String,
    /// Quickest first.
    trials: Vec<Trial>,
}

impl Tally {
    pub fn new(kind: String, mut trials: Vec<Trial>) -> Self {
        trials.sort_by_key(|trial| trial.time);
        Self { kind, trials }
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Trial, &String)> {
        self.trials.iter().filter_map(|trial| Some((trial, trial.verdict.as_ref().err()?)))
    }

    fn command(&self, trial: &Trial) -> String {
        let flags = trial.flags.iter().map(|(name, value)| match value.as_str() {
            "true" => format!(" --{name}"),
            "false" => String::new(),
            _ => format!(" --{name} {value}"),
        });
        format!("terrane {} --seed {}{}", self.kind, trial.seed, flags.collect::<String>())
    }

    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = BTreeMap::<(&str, &str), Vec<Decimal>>::new();
        for trial in &self.trials {
            for figure in trial.verdict.iter().flatten() {
                rows.entry((&trial.group, &figure.name)).or_default().push(figure.value);
            }
        }
        writeln!(
            f,
            "{:40} {:24} {:>7} {:>8} {:>8} {:>8}",
            "group", "figure", "maps", "least", "median", "most"
        )?;
        for ((group, name), mut values) in rows {
            values.sort();
            let (count, [least, median, most]) =
                (values.len(), [0, values.len() / 2, values.len() - 1].map(|at| values[at]));
            writeln!(f, "{group:40} {name:24} {count:>7} {least:>8} {median:>8} {most:>8}")?;
        }
        Ok(())
    }

    /// Each value of each setting, by the share of its cases that failed.
    fn write_ranking(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts = BTreeMap::<_, (u64, u64)>::new();
        for trial in &self.trials {
            for flag in &trial.flags {
                let (failed, all) = counts.entry(flag).or_default();
                (*failed, *all) = (*failed + u64::from(trial.verdict.is_err()), *all + 1);
            }
        }
        let mut ranked: Vec<_> =
            counts.into_iter().filter(|(_, (failed, _))| *failed > 0).collect();
        // A rare value must fail more than once to outrank a common one that often fails.
        ranked.sort_by_key(|&(_, (failed, all))| Reverse(1_000_000 * failed / (all + 100)));
        for ((name, value), (failed, all)) in ranked.into_iter().take(SHOWN) {
            writeln!(f, "{failed} of {all} failed with --{name} {value}")?;
        }
        for (trial, why) in self.failures().take(SHOWN) {
            writeln!(f, "{}\n    {why}", self.command(trial))?;
        }
        Ok(())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_figures(f)?;
        self.write_ranking(f)?;
        if let Some(slowest) = self.trials.last() {
            let time = |per_mille: usize| self.trials[self.trials.len() * per_mille / 1000].time;
            writeln!(f, "time: median {:.1?}, 999 in 1,000 within {:.1?}", time(500), time(999))?;
            writeln!(f, "slowest: {:.1?}, {}", slowest.time, self.command(slowest))?;
        }
        let failed = self.failures().count();
        writeln!(f, "{}: {} passed, {failed} failed", self.kind, self.trials.len() - failed)
    }
}
