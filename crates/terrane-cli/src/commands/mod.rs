//! The commands. Each has its arguments and its work in a file of its own.

mod analysis;
mod atlas;
mod check;
mod generate;
mod inspect;
mod library;
mod make;
mod serve;
mod verdict;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Subcommand};
use terrane::{Document, Kind};
use terrane_core::setting::{names, one_of};

use crate::{Cli, Common, Failure, console};

#[derive(Subcommand)]
pub enum Command {
    /// Make a Civ-style tile world
    World(generate::World),
    /// Make an RTS battle map
    Battle(generate::Battle),
    /// Make a seamless world of battle maps
    Atlas(atlas::Atlas),
    /// Make the map of a share code
    Make(make::Make),
    /// Describe saved maps
    Info(inspect::Info),
    /// Measure every guarantee on saved maps
    Check(check::Check),
    /// Write a saved map in other formats, or draw it
    Convert(inspect::Convert),
    /// Serve the studio and a library of maps
    Serve(serve::Serve),
    /// List, import, export or back up the library
    Library(library::Library),
    /// Print the built-in rules or an atlas recipe, to edit
    Template(atlas::template::Template),
    /// Print the JSON Schema of documents
    #[command(after_help = "Example:\n  terrane schema world > world.schema.json")]
    Schema {
        /// The kind of map
        #[arg(ignore_case = true, value_parser = one_of::<Kind>(names::<Kind>()))]
        kind: Kind,
    },
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(terrane completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn run(self, common: Common) -> Result<ExitCode, Failure> {
        match self {
            Self::World(command) => command.run(common)?,
            Self::Battle(command) => command.run(common)?,
            Self::Atlas(command) => command.run(common)?,
            Self::Make(command) => command.run(common)?,
            Self::Info(command) => return command.run(common),
            Self::Check(command) => return command.run(common),
            Self::Convert(command) => command.run(common)?,
            Self::Serve(command) => command.run(common)?,
            Self::Library(command) => command.run(common)?,
            Self::Template(command) => command.run()?,
            Self::Schema { kind } => console::print(&terrane::schema(kind))?,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "terrane", &mut script);
                console::print(&String::from_utf8_lossy(&script))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn load(path: &Path) -> Result<Document, Failure> {
    if path.is_dir() {
        return Err(Failure::at(path, "it is a folder; name the files in it"));
    }
    Document::load(path).map_err(|why| Failure::at(path, why))
}
