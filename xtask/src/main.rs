//! The project's automation: `cargo xtask --help`.

mod bench;
mod ci;
mod sweep;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// Builds, tests, sweeps and benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the studio, setting up whatever it lacks, and open it
    Studio {
        /// Flags for `terrane serve`, such as --port 8080
        #[arg(allow_hyphen_values = true)]
        serve: Vec<String>,
    },
    /// Build only the npm package and the studio, into web/package/dist and web/studio/dist
    Web {
        /// Leave out the studio
        #[arg(long)]
        package: bool,
    },
    /// Leave the npm package, and the command with the studio inside, in dist
    Dist,
    /// Write the npm package's types again, after a change to the Rust types
    Types,
    /// Run every test, in Rust, Node and Chromium, and a short sweep of each kind of map
    Test,
    /// Run rustfmt, Biome, tsc, clippy and rustdoc, with warnings denied
    Lint,
    /// Generate and check many maps across all settings
    Sweep(sweep::Options),
    /// Time Terrane beside its peers, on one thread
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Studio { serve } => web::studio(&serve),
        Task::Web { package: true } => web::build_package(),
        Task::Web { package: false } => web::build(),
        Task::Dist => web::dist(),
        Task::Types => web::types(),
        Task::Test => ci::test(),
        Task::Lint => ci::lint(),
        Task::Sweep(options) => sweep::run(&options),
        Task::Bench(options) => bench::run(&options),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
