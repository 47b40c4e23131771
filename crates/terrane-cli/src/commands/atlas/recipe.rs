//! The flags that choose a recipe.

use std::path::Path;

use clap::Args;
use terrane::Seed;
use terrane::atlas::Recipe;
use terrane::atlas::recipe::RecipeFile;
use terrane_core::setting::dimensions;

use crate::Failure;
use crate::rules::RulesFile;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Invention {
    /// Invent an atlas from an unsigned 64-bit number, or any text
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Territories across and down an invented atlas, from 2 to 9 [default: 5]
    #[arg(long, value_name = "N|CxR", requires = "seed", value_parser = grid)]
    grid: Option<(u32, u32)>,
    /// Cells along each of its territories, from 128 to 512 [default: 288]
    #[arg(long, value_name = "N", requires = "seed")]
    size: Option<u32>,
}

impl Invention {
    /// The recipe at `path`, or else the invented one, or else the stock one.
    pub fn recipe(&self, path: Option<&Path>) -> Result<Recipe, Failure> {
        let read = |path| {
            let file = RulesFile::read(path)?;
            Recipe::from_toml(&file.text).map_err(|error| file.blame(&error))
        };
        let recipe = match (path.map(read).transpose()?, self.seed) {
            (written, None) => return Ok(written.unwrap_or_else(Recipe::stock)),
            (Some(written), Some(seed)) => {
                Recipe::new(RecipeFile { seed, ..written.file().clone() })
            }
            (None, Some(seed)) => {
                let usual = RecipeFile::default();
                let (columns, rows) = self.grid.unwrap_or((usual.columns, usual.rows));
                Recipe::invent(seed, columns, rows, self.size.unwrap_or(usual.size))
            }
        };
        recipe.map_err(|invalid| Failure::refused(invalid.message))
    }
}

fn grid(text: &str) -> Result<(u32, u32), &'static str> {
    let square = text.trim().parse().ok().map(|side| (side, side));
    square.or_else(|| dimensions(text)).ok_or("write a grid like 5 or 4x3")
}
