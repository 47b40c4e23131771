//! Times Terrane beside its peers in one run, since only such a ratio means anything on a
//! shared machine.

mod atlas;
mod battle;
mod freeciv;
mod studio;
mod terrain_generator;
mod world;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::ValueEnum;

#[derive(clap::Args)]
pub struct Options {
    /// The kinds of map; by default, all
    kinds: Vec<Kind>,
    /// Leave out the largest maps, on which peers take minutes
    #[arg(long)]
    quick: bool,
    /// The first seed
    #[arg(long, default_value_t = 1000)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    World,
    Battle,
    Studio,
    Atlas,
}

pub fn run(options: &Options) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let kinds = if options.kinds.is_empty() { Kind::value_variants() } else { &options.kinds };
    kinds.iter().try_for_each(|kind| {
        pool.install(|| match kind {
            Kind::World => world::run(options),
            Kind::Battle => battle::run(options),
            Kind::Studio => studio::run(options),
            Kind::Atlas => atlas::run(options),
        })
    })
}

/// How long `work` takes, if it succeeds.
fn time<T, E: Into<anyhow::Error>>(work: impl FnOnce() -> Result<T, E>) -> Result<Duration> {
    let began = Instant::now();
    std::hint::black_box(work().map_err(Into::into)?);
    Ok(began.elapsed())
}

fn median(mut times: Vec<Duration>) -> Result<Duration> {
    times.sort();
    times.get(times.len() / 2).copied().context("nothing was timed")
}

/// The most memory that this process holds while `work` runs, in megabytes. Linux only.
fn peak_megabytes<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, u64)> {
    // proc(5): writing 5 resets the peak to the present resident size.
    std::fs::write("/proc/self/clear_refs", "5").context("measuring memory needs Linux")?;
    let result = work()?;
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    let kibibytes: u64 = line.trim().trim_end_matches(" kB").parse()?;
    Ok((result, (kibibytes * 1024).div_ceil(1_000_000)))
}
