//! The `terrane` command.

mod batch;
mod commands;
mod console;
mod failure;
mod interrupt;
mod outputs;
mod preview;
mod rules;
mod summary;
mod table;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Args, Parser};

use commands::Command;
use failure::Failure;

/// Makes maps for strategy games that are playable, fair and the same on every machine
#[derive(Parser)]
#[command(
    name = "terrane",
    bin_name = "terrane",
    version,
    after_help = "\
Examples:
  terrane world --seed 7 -o world.png -o world.terrane
  terrane battle --seed 7 -o map.png -o map.terrane
  terrane check world.terrane map.terrane

Exit status: 0 done, 1 a check failed or an input was refused, 2 wrong usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

/// The flags of every command.
#[derive(Args, Clone, Copy)]
#[command(about = None, long_about = None, next_help_heading = "General", next_display_order = 900)]
struct Common {
    /// Print one JSON object per line and per map
    #[arg(long, global = true)]
    json: bool,
    /// Use at most N threads; the output is the same for any N
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    batch::limit_threads(common.threads)
        .and_then(|()| command.run(common))
        .unwrap_or_else(Failure::report)
}
