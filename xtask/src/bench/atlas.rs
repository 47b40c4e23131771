//! The atlas beside `terrain-generator`.

use anyhow::{Result, ensure};
use terrane_battle::Rules;
use terrane_battle::atlas::{Recipe, generate};
use terrane_core::Seed;

use super::terrain_generator::{NAME, Peer};
use super::{Options, median, peak_megabytes, time};

/// The side of the stock world, in cells.
const SIDE: u32 = 1436;
/// Terrane's atlases for each map of the peer's, which takes seconds.
const ATLASES_PER_ROUND: u64 = 5;

pub fn run(options: &Options) -> Result<()> {
    let (rules, peer) = (Rules::builtin(), Peer::install()?);
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pools = [pool(1)?, pool(2)?];
    println!("Atlases: median time for the checked bases");
    let mut theirs = Vec::new();
    // For the stock recipe and for invented ones: the times in each pool, and the peak memory.
    let mut ours = ["stock", "seeded"].map(|name| (name, [Vec::new(), Vec::new()], 0));
    // Taking turns lets a change in the machine's load fall on all alike.
    for round in options.seed..options.seed + if options.quick { 1 } else { 3 } {
        theirs.push(peer.time(SIDE, round, 1)?);
        for seed in round * ATLASES_PER_ROUND..(round + 1) * ATLASES_PER_ROUND {
            let recipes = [Recipe::stock(), Recipe::invent(Seed(seed), 5, 5, 288)?];
            for ((_, times, megabytes), recipe) in ours.iter_mut().zip(&recipes) {
                let mut fingerprints = Vec::new();
                for (times, pool) in times.iter_mut().zip(&pools) {
                    let mut made = None;
                    let make =
                        || pool.install(|| generate(recipe, &rules)).map(|it| made = Some(it));
                    let (taken, peak) = peak_megabytes(|| time(make))?;
                    times.push(taken);
                    *megabytes = peak.max(*megabytes);
                    fingerprints.extend(made.map(|atlas| atlas.fingerprint()));
                }
                ensure!(fingerprints[0] == fingerprints[1], "two threads gave other bytes");
            }
        }
    }
    let theirs = median(theirs)?;
    println!("{SIDE} × {SIDE}\n  {NAME:24} {theirs:>10.2?}");
    for (name, [one, two], megabytes) in ours {
        let (one, two) = (median(one)?, median(two)?);
        println!(
            "  {:24} {one:>10.2?}   {:.1} times faster; {two:.2?} on two threads, {:.2} times \
             less, with the same bytes; peak memory {megabytes} MB",
            format!("Terrane {name}"),
            theirs.div_duration_f64(one),
            one.div_duration_f64(two),
        );
    }
    Ok(())
}
