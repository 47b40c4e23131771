//! The schema of a recipe. The stock recipe explains each figure.

use serde::{Deserialize, Serialize};
use terrane_core::Seed;

/// East and south from the world's north-west corner, in hundredths of a territory.
pub type Place = [i32; 2];

/// A recipe as an author writes it. Lengths are in hundredths of a territory, and heights in
/// levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RecipeFile {
    /// Decides the fine detail.
    #[serde(deserialize_with = "number_or_text")]
    pub seed: Seed,
    /// Territories from west to east.
    pub columns: u32,
    /// Territories from north to south.
    pub rows: u32,
    /// Cells along a territory's side.
    pub size: u32,
    /// What each territory holds beyond its kits.
    pub pockets: Pockets,
    /// Stretches of one country.
    #[serde(rename = "region")]
    pub regions: Vec<Region>,
    /// Shores of the sea.
    #[serde(rename = "coast")]
    pub coasts: Vec<Coast>,
    /// Ranges.
    #[serde(rename = "massif")]
    pub massifs: Vec<Massif>,
    /// Single mountains.
    #[serde(rename = "summit")]
    pub summits: Vec<Summit>,
    /// Mountains with a crater.
    #[serde(rename = "volcano")]
    pub volcanoes: Vec<Volcano>,
    /// Still water.
    #[serde(rename = "lake")]
    pub lakes: Vec<Lake>,
    /// Each after any river that it joins.
    #[serde(rename = "river")]
    pub rivers: Vec<River>,
}

impl Default for RecipeFile {
    /// An empty plain of the stock recipe's size.
    fn default() -> Self {
        Self {
            seed: Seed(0),
            columns: 5,
            rows: 5,
            size: 288,
            pockets: Pockets::default(),
            regions: Vec::new(),
            coasts: Vec::new(),
            massifs: Vec::new(),
            summits: Vec::new(),
            volcanoes: Vec::new(),
            lakes: Vec::new(),
            rivers: Vec::new(),
        }
    }
}

fn number_or_text<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a seed is a whole number from 0 up, or text in quotes")]
    enum Written {
        Number(u64),
        Text(Seed),
    }
    Ok(match Written::deserialize(deserializer)? {
        Written::Number(number) => Seed(number),
        Written::Text(seed) => seed,
    })
}

/// The expansions of each territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pockets {
    /// Pockets of each resource that is not a tree.
    pub outcrops: u32,
    /// The most cells in an outcrop.
    pub outcrop_cells: u32,
    /// Pockets of each resource that is a tree.
    pub groves: u32,
    /// The usual cells in a grove of open country.
    pub grove_cells: u32,
    /// The usual cells in a grove of forest country.
    pub forest_grove_cells: u32,
}

impl Default for Pockets {
    fn default() -> Self {
        Self {
            outcrops: 4,
            outcrop_cells: 13,
            groves: 12,
            grove_cells: 110,
            forest_grove_cells: 1500,
        }
    }
}

/// A round stretch of one country.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// For the author.
    #[serde(default)]
    pub name: String,
    /// What it is like.
    pub country: Country,
    /// Its middle.
    pub at: Place,
    /// Where it gives way to its neighbours.
    pub radius: i32,
}

/// The relief and cover of a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Country {
    /// Rolling pasture.
    Plain,
    /// Dry downs.
    Steppe,
    /// Damp hills with large groves.
    Forest,
    /// High heath.
    Highland,
    /// Volcanic waste.
    Ash,
}

/// A shore of the sea.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coast {
    /// For the author.
    #[serde(default)]
    pub name: String,
    /// The edge of the world to which the sea reaches.
    pub sea: Edge,
    /// The control points of its curve.
    pub line: Vec<Place>,
}

/// An edge of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Edge {
    North,
    East,
    South,
    West,
}

/// A range along a curved spine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Massif {
    /// For the author.
    #[serde(default)]
    pub name: String,
    /// The control points of its curve.
    pub spine: Vec<Place>,
    /// From the foot of one flank to that of the other.
    pub width: i32,
    /// The level of its peaks.
    pub height: i32,
}

/// One mountain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summit {
    /// For the author.
    #[serde(default)]
    pub name: String,
    /// Its top.
    pub at: Place,
    /// From its top to its foot.
    pub radius: i32,
    /// The level of its top.
    pub height: i32,
    /// Lesser peaks round the top.
    #[serde(default)]
    pub horns: i32,
}

/// A mountain with a crater.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volcano {
    /// For the author.
    #[serde(default)]
    pub name: String,
    /// The middle of the crater.
    pub at: Place,
    /// From there to its foot.
    pub radius: i32,
    /// The level of the rim's highest side.
    pub height: i32,
    /// The radius of the rim.
    pub crater: i32,
    /// The level inside the rim.
    pub floor: i32,
    /// How far its bulk lies east and south of the crater.
    #[serde(default)]
    pub lean: [i32; 2],
}

/// Still water.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lake {
    /// For the author.
    #[serde(default)]
    pub name: String,
    /// The control points of a closed curve.
    pub shore: Vec<Place>,
}

/// Running water.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct River {
    /// For the author.
    #[serde(default)]
    pub name: String,
    /// The control points of the curve round which it meanders, from head to mouth.
    pub course: Vec<Place>,
    /// In cells, at the head and at the mouth.
    pub width: [i32; 2],
    /// The width of the low ground round it.
    pub valley: i32,
}
