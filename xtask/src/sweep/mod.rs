//! Generates many maps across all settings, and ranks what fails.
//!
//! A case depends on its number alone, so shards on different machines add up to one sweep.

mod atlas;
mod battle;
mod tally;
mod world;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use rayon::prelude::*;
use terrane_core::Figure;

use tally::{Tally, Trial};

#[derive(clap::Args)]
pub struct Options {
    /// The kinds of map; by default, all
    kinds: Vec<Kind>,
    /// Cases of each kind, over all shards; by default 100,000, or 200 atlases
    #[arg(long)]
    count: Option<u64>,
    /// Whether this is the sweep that goes with the tests.
    #[arg(skip)]
    quick: bool,
    /// The number of the first case, which is also its seed
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Run only part I of N, counted from 1
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    shard: (u64, u64),
    /// Threads to use; by default, one per core
    #[arg(long)]
    threads: Option<usize>,
}

impl Options {
    /// The first `count` cases of every kind, but only the small atlases.
    pub fn first(count: u64) -> Self {
        Self {
            kinds: Vec::new(),
            count: Some(count),
            quick: true,
            first: 0,
            shard: (1, 1),
            threads: None,
        }
    }
}

#[derive(Clone, Copy, ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Kind {
    World,
    Battle,
    Atlas,
}

impl Kind {
    fn case(self, number: u64) -> Case {
        match self {
            Self::World => world::case(number),
            Self::Battle => battle::case(number),
            Self::Atlas => atlas::case(number),
        }
    }
}

/// One request, whose seed is its number.
pub struct Case {
    /// The flags that repeat it on the command line, without their dashes.
    pub flags: Vec<(String, String)>,
    /// The row of the summary that its figures count towards.
    pub group: String,
    /// Makes and checks the map.
    pub run: Box<dyn FnOnce() -> Verdict>,
}

/// The figures to summarise, or what went wrong.
pub type Verdict = Result<Vec<Figure>, String>;

/// The fields of serialised `settings` as flags, less those that are unset.
pub fn flags_of(settings: serde_json::Value) -> Vec<(String, String)> {
    let fields = settings.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let text = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), str::to_owned);
    fields.map(|(name, value)| (name.clone(), text(value))).collect()
}

pub fn run(options: &Options) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.unwrap_or(0)).build()?;
    let kinds = if options.kinds.is_empty() { Kind::value_variants() } else { &options.kinds };
    let (part, parts) = options.shard;
    let mut failed = 0;
    for &kind in kinds {
        let count = match (kind, options.count) {
            (Kind::Atlas, _) if options.quick => atlas::QUICK,
            (_, Some(count)) => count,
            (Kind::Atlas, None) => atlas::USUAL,
            (_, None) => 100_000,
        };
        let numbers = (options.first..options.first + count).into_par_iter();
        let trials =
            numbers.filter(|number| number % parts == part - 1).map(|number| attempt(kind, number));
        let tally = pool.install(|| Tally::new(kind.to_string(), trials.collect()));
        print!("{tally}");
        failed += tally.failures().count();
    }
    ensure!(failed == 0, "{failed} cases failed");
    Ok(())
}

fn attempt(kind: Kind, number: u64) -> Trial {
    let Case { flags, group, run } = kind.case(number);
    let began = Instant::now();
    let verdict = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err("panic".to_owned()));
    Trial { seed: number, flags, group, verdict, time: began.elapsed() }
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let numbers = text.split_once('/').and_then(|(i, n)| Some((i.parse().ok()?, n.parse().ok()?)));
    numbers
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .ok_or("write I/N, with I from 1 to N")
}
