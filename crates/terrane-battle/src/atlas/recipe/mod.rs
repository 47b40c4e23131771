//! What an author asks of an atlas.

mod file;
mod invent;
mod validate;
mod write;

use std::ops::RangeInclusive;

use terrane_core::Seed;
use terrane_core::source::{self, Invalid, SourceError};

pub use file::{
    Coast, Country, Edge, Lake, Massif, Place, Pockets, RecipeFile, Region, River, Summit, Volcano,
};

/// A territory is this many points across.
pub(super) const POINTS: i32 = 100;

/// A recipe that has been found consistent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    file: RecipeFile,
    text: String,
}

impl Recipe {
    /// The stock recipe as commented TOML, for an author to edit.
    pub const TEMPLATE: &str = include_str!("../../../recipes/stock.toml");
    /// The territories that an atlas may have along each side.
    pub const TERRITORIES: RangeInclusive<u32> = 2..=9;
    /// The cells that a territory may have along its side.
    pub const SIZES: RangeInclusive<u32> = 128..=512;

    /// The recipe of [`Recipe::TEMPLATE`].
    pub fn stock() -> Self {
        Self::from_toml(Self::TEMPLATE).expect("the stock recipe is valid")
    }

    /// Reads an author's file.
    pub fn from_toml(text: &str) -> Result<Self, SourceError> {
        source::read_toml(text, |file| {
            // Every key is optional, so a file that was saved empty would pass for a bare plain.
            if text.trim_start_matches('\u{feff}').trim().is_empty() {
                return Err(Invalid::new(
                    "",
                    "the recipe is empty; `terrane template atlas` prints one",
                ));
            }
            validate::validate(&file)?;
            Ok(Self { file, text: text.to_owned() })
        })
    }

    /// Checks `file` for figures out of range and rivers that end on dry land.
    pub fn new(file: RecipeFile) -> Result<Self, Invalid> {
        validate::validate(&file)?;
        Ok(Self { text: write::to_toml(&file), file })
    }

    /// The world of `seed`, with `columns` × `rows` territories of `size` cells a side.
    pub fn invent(seed: Seed, columns: u32, rows: u32, size: u32) -> Result<Self, Invalid> {
        let empty = RecipeFile { seed, columns, rows, size, ..RecipeFile::default() };
        validate::validate(&empty)?;
        Self::new(invent::invent(empty))
    }

    /// The recipe as data.
    pub fn file(&self) -> &RecipeFile {
        &self.file
    }

    /// The recipe as commented TOML: the author's own text, if it was read from one.
    pub fn toml(&self) -> &str {
        &self.text
    }
}
