//! Battle maps beside `terrain-generator`.

use std::time::Duration;

use anyhow::Result;
use strum::VariantArray;
use terrane_battle::{Rules, Settings, Size, Style, generate};
use terrane_core::Seed;

use super::terrain_generator::{NAME, Peer};
use super::{Options, median, peak_megabytes, time};

/// One size of map: its side, the rounds, and the maps of each kind in a round.
const CASES: [(u32, u64, u32); 2] = [(288, 9, 5), (2048, 3, 1)];

pub fn run(options: &Options) -> Result<()> {
    let (rules, peer) = (Rules::builtin(), Peer::install()?);
    println!(
        "Battle maps: median time on one thread; Terrane's includes starts, repairs and check"
    );
    let mut costs = Vec::new();
    for &(side, rounds, maps) in &CASES[..CASES.len() - usize::from(options.quick)] {
        let (mut theirs, mut ours) = (Vec::new(), vec![(Vec::new(), 0); Style::VARIANTS.len()]);
        // Taking turns lets a change in the machine's load fall on both alike.
        for first in (options.seed..).step_by(maps as usize).take(rounds as usize) {
            theirs.push(peer.time(side, first, maps)?);
            for ((times, megabytes), &style) in ours.iter_mut().zip(Style::VARIANTS) {
                let settings = Settings { size: Size::square(side), style, ..Settings::default() };
                for seed in first..first + u64::from(maps) {
                    let (taken, peak) =
                        peak_megabytes(|| time(|| generate(Seed(seed), &settings, &rules)))?;
                    times.push(taken);
                    *megabytes = peak.max(*megabytes);
                }
            }
        }
        let theirs = median(theirs)?;
        println!("{side} × {side}\n  {NAME:24} {theirs:>10.2?}");
        for (index, ((times, megabytes), style)) in
            ours.into_iter().zip(Style::VARIANTS).enumerate()
        {
            let slowest = times.iter().copied().max().unwrap_or(Duration::ZERO);
            let ours = median(times)?;
            let cost = ours.as_secs_f64() * 1e9 / f64::from(side * side);
            costs.push(cost);
            println!(
                "  {:24} {ours:>10.2?}   {:.1} times faster; {cost:.0} ns a cell, {:.2} of that at {}; \
                 slowest {slowest:.2?}, peak memory {megabytes} MB",
                format!("Terrane {style}"),
                theirs.div_duration_f64(ours),
                cost / costs[index],
                CASES[0].0,
            );
        }
    }
    Ok(())
}
