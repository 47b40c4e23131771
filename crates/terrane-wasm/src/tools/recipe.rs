//! What is asked of an atlas.

use std::sync::Arc;

use serde::Deserialize;
use terrane::Seed;
use terrane::atlas::recipe::RecipeFile;
use terrane::atlas::{self, Atlas, Recipe};
use terrane::battle::Rules;

use crate::fault::{Code, Result};

/// An atlas. With neither a seed nor a recipe it is the stock one.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct AtlasRequest {
    /// Invents an atlas; with a recipe, changes only its fine detail.
    seed: Option<Seed>,
    /// The TOML text of a recipe.
    recipe: Option<String>,
    /// The TOML text of custom battle rules.
    rules: Option<String>,
    /// Territories across an invented atlas, from 2 to 9.
    #[cfg_attr(feature = "schema", schemars(with = "u32", extend("default" = RecipeFile::default().columns)))]
    columns: Option<u32>,
    /// Territories down an invented atlas, from 2 to 9.
    #[cfg_attr(feature = "schema", schemars(with = "u32", extend("default" = RecipeFile::default().rows)))]
    rows: Option<u32>,
    /// Cells along each territory of an invented atlas, from 128 to 512.
    #[cfg_attr(feature = "schema", schemars(with = "u32", extend("default" = RecipeFile::default().size)))]
    size: Option<u32>,
}

impl AtlasRequest {
    pub fn generate(&self) -> Result<Atlas> {
        let rules = self.rules.as_deref().map(Rules::from_toml).transpose()?;
        let made = atlas::generate(&self.recipe()?, &rules.map_or_else(Rules::builtin, Arc::new));
        made.map_err(|error| Code::Generate.because(error))
    }

    fn recipe(&self) -> Result<Recipe> {
        let written = self.recipe.as_deref().map(Recipe::from_toml).transpose()?;
        let recipe = match (written, self.seed) {
            (None, Some(seed)) => {
                let usual = RecipeFile::default();
                let [columns, rows, size] = [
                    (self.columns, usual.columns),
                    (self.rows, usual.rows),
                    (self.size, usual.size),
                ]
                .map(|(asked, usual)| asked.unwrap_or(usual));
                Recipe::invent(seed, columns, rows, size)
            }
            _ if self.columns.or(self.rows).or(self.size).is_some() => {
                return Err(
                    Code::Options.because("columns, rows and size need a seed and no recipe")
                );
            }
            (Some(written), Some(seed)) => {
                Recipe::new(RecipeFile { seed, ..written.file().clone() })
            }
            (written, None) => Ok(written.unwrap_or_else(Recipe::stock)),
        };
        recipe.map_err(|invalid| Code::Options.because(invalid))
    }
}
