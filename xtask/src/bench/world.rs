//! Tile worlds beside Freeciv.

use std::time::Duration;

use anyhow::Result;
use terrane_core::Seed;
use terrane_world::{Rules, Settings, Size, generate};

use super::{Options, freeciv, median, peak_megabytes, time};

/// One size of map.
struct Case {
    /// In staggered coordinates.
    size: (u32, u32),
    civs: u8,
    seeds: u64,
    /// Freeciv's. RANDOM is its default and FAIR its fastest; RANDOM takes minutes on the largest.
    generators: &'static [&'static str],
}

const CASES: [Case; 3] = [
    Case { size: (100, 100), civs: 8, seeds: 21, generators: &["FAIR", "RANDOM"] },
    Case { size: (160, 160), civs: 16, seeds: 21, generators: &["FAIR", "RANDOM"] },
    Case { size: (2560, 1600), civs: 16, seeds: 3, generators: &["FAIR"] },
];
/// Terrane's worlds per seed of Freeciv's, which costs far more to start.
const WORLDS_PER_SEED: u64 = 5;

pub fn run(options: &Options) -> Result<()> {
    let rules = Rules::builtin();
    println!("Worlds: median time on one thread; Terrane's includes balancing and check");
    for &Case { size, civs, seeds, generators } in
        &CASES[..CASES.len() - usize::from(options.quick)]
    {
        let settings = Settings {
            size: Size::Custom(size.0, size.1),
            civs: Some(civs),
            ..Settings::default()
        };
        let (mut ours, mut theirs, mut megabytes) =
            (Vec::new(), vec![Vec::new(); generators.len()], 0);
        // Taking turns lets a change in the machine's load fall on both alike.
        for seed in options.seed..options.seed + seeds {
            for seed in seed * WORLDS_PER_SEED..(seed + 1) * WORLDS_PER_SEED {
                let (taken, peak) =
                    peak_megabytes(|| time(|| generate(Seed(seed), &settings, &rules)))?;
                ours.push(taken);
                megabytes = megabytes.max(peak);
            }
            for (times, &generator) in theirs.iter_mut().zip(generators) {
                times.extend(freeciv::time(&freeciv::Request {
                    generator,
                    size,
                    players: civs,
                    seed,
                })?);
            }
        }
        let slowest = ours.iter().copied().max().unwrap_or(Duration::ZERO);
        let ours = median(ours)?;
        println!("{} tiles, {civs} civilizations", size.0 / 2 * size.1);
        println!(
            "  {:16} {ours:>10.2?}   slowest {slowest:.2?}, peak memory {megabytes} MB",
            "Terrane"
        );
        for (times, generator) in theirs.into_iter().zip(generators) {
            let (name, made) = (format!("Freeciv {generator}"), times.len());
            let theirs = median(times)?;
            let ratio = theirs.div_duration_f64(ours);
            println!(
                "  {name:16} {theirs:>10.2?}   {ratio:.1} times ours; made {made} of {seeds} maps"
            );
        }
    }
    Ok(())
}
