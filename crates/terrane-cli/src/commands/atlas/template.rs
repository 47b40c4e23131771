//! `template`: the built-in rules, or a recipe.

use clap::{Args, ValueEnum};
use terrane::Kind;

use super::Invention;
use crate::{Failure, console};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
Examples:
  terrane template world > my-rules.toml
  terrane template atlas > my-recipe.toml
  terrane template atlas --seed 7 --grid 3 > my-recipe.toml")]
pub struct Template {
    /// The rules of a kind of map, or the recipe of an atlas
    #[arg(value_enum, ignore_case = true)]
    kind: Subject,
    #[command(flatten)]
    invention: Invention,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    World,
    Battle,
    Atlas,
}

impl Template {
    pub fn run(self) -> Result<(), Failure> {
        match (self.kind, self.invention.seed) {
            (Subject::Atlas, _) => console::print(self.invention.recipe(None)?.toml()),
            (_, Some(_)) => {
                Err(Failure::usage("rules have no seed; --seed is for `template atlas`"))
            }
            (Subject::World, None) => console::print(terrane::template(Kind::World)),
            (Subject::Battle, None) => console::print(terrane::template(Kind::Battle)),
        }
    }
}
