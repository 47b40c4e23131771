//! The project's automation: `cargo xtask --help`.

mod bench;
mod ci;
mod sweep;

use std::process::ExitCode;

use clap::Parser;

/// Tests, sweeps and benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every test, and a short sweep of each kind of map
    Test,
    /// Run rustfmt, clippy and rustdoc, with warnings denied
    Lint,
    /// Generate and check many maps across all settings
    Sweep(sweep::Options),
    /// Time Terrane beside its peers, on one thread
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Test => ci::test(),
        Task::Lint => ci::lint(),
        Task::Sweep(options) => sweep::run(&options),
        Task::Bench(options) => bench::run(&options),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
