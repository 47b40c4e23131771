//! The rules as an author writes them.
//!
//! A document's fingerprint covers the JSON of these types. A field added later must be
//! optional and skipped when absent, or every stored world would change its fingerprint.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use terrane_core::Colour;

use super::{Icon, Look};

/// Amounts by the name of their kind of yield.
pub type Amounts = BTreeMap<String, i16>;

/// A whole rules file, not yet validated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WorldRules"))]
#[serde(deny_unknown_fields)]
pub struct RulesFile {
    /// The kinds of yield.
    #[serde(rename = "yield")]
    pub yields: Vec<YieldKind>,
    /// The government that every side starts under.
    pub government: Government,
    /// The food that every start needs.
    pub starts: StartNeeds,
    /// How many rivers run, and what they give.
    pub rivers: RiverRules,
    /// Richer patches of one terrain, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus_ground: Option<BonusGround>,
    /// Goody huts, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub huts: Option<Huts>,
    /// How common resources are.
    pub abundance: Abundance,
    /// The five named sizes.
    pub sizes: Sizes,
    /// What the game's art cannot draw.
    #[serde(default)]
    pub art: Art,
    /// The terrains.
    #[serde(rename = "terrain")]
    pub terrains: Vec<Terrain>,
    /// The technologies.
    #[serde(rename = "technology", default)]
    pub technologies: Vec<Technology>,
    /// The resources.
    #[serde(rename = "resource", default)]
    pub resources: Vec<Resource>,
    /// The civilizations, in the order in which they join a world.
    #[serde(rename = "civilization")]
    pub civilizations: Vec<Civilization>,
}

/// One kind of yield.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct YieldKind {
    /// In lower snake case.
    pub name: String,
    /// What one unit adds to a site.
    pub weight: u8,
}

/// The starting government.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Government {
    /// In lower snake case.
    pub name: String,
    /// A tile's yield of this much or more loses 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub penalty_from: Option<u8>,
}

/// The food that every start needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct StartNeeds {
    /// The kind of yield that cities grow on.
    pub food: String,
    /// How many tiles of its radius, besides its own, must be fed.
    pub fed_tiles: u8,
    /// The food that makes a tile fed.
    pub fed_food: u8,
}

/// How many rivers run, and what they give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RiverRules {
    /// Sides per 100 land tiles at normal climate.
    pub density: u8,
    /// Added to a tile with a river on a side.
    #[serde(default)]
    pub yields: Amounts,
}

/// Richer patches of one terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct BonusGround {
    /// The ground that has them. They count only while nothing covers it.
    pub terrain: String,
    /// The percentage of that ground.
    pub share: u8,
    /// Added to such a tile.
    pub yields: Amounts,
}

/// Goody huts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Huts {
    /// Per 1,000 land tiles.
    pub density: u8,
}

/// How common resources are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Abundance {
    /// The ratio of a strategic or luxury resource that gives none.
    pub luxury_ratio: u16,
    /// Bonus resources per 1,000 land tiles that allow one.
    pub bonus_land: u8,
    /// Bonus resources per 1,000 water tiles that allow one.
    pub bonus_water: u8,
}

/// The five named sizes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "each is the size of that name")]
pub struct Sizes {
    pub tiny: SizeRules,
    pub small: SizeRules,
    pub standard: SizeRules,
    pub large: SizeRules,
    pub huge: SizeRules,
}

/// One named size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SizeRules {
    /// In staggered coordinates.
    pub width: u32,
    /// In staggered coordinates.
    pub height: u32,
    /// The recommended number of civilizations.
    pub civs: u8,
    /// The wanted distance between starts.
    pub spacing: u8,
}

/// What the game's art cannot draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Art {
    /// Sets of base terrains that never all meet at one corner of a staggered world.
    pub never_meet: Vec<Vec<String>>,
}

/// One terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// In lower snake case.
    pub name: String,
    /// How the generator places it.
    pub role: Role,
    /// The grounds that it can lie on; any other becomes the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on: Vec<String>,
    /// The range of heat, within 0 to 100, where it appears.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heat: Option<[u8; 2]>,
    /// The range of moisture, within 0 to 100, where it appears.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moisture: Option<[u8; 2]>,
    /// The range of relief, within 0 to 100, where it appears.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relief: Option<[u8; 2]>,
    /// The percentage that a highland, landmark or cover takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub share: Option<u8>,
    /// What it gives, unimproved.
    #[serde(default)]
    pub yields: Amounts,
    /// The moves that it takes to enter.
    #[serde(default = "one")]
    pub move_cost: u8,
    /// A defender's bonus, in percent.
    #[serde(default)]
    pub defence: u16,
    /// Whether land units can cross it. Water never counts as passable.
    #[serde(default = "yes")]
    pub passable: bool,
    /// Whether a city can stand on it. Water and impassable land never allow one.
    #[serde(default = "yes")]
    pub cities: bool,
    /// What each improvement that it allows adds.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub improvements: BTreeMap<String, Amounts>,
    /// Its colour on the minimap, from which its art is tinted.
    pub colour: Colour,
    /// Its art.
    pub look: Look,
}

fn one() -> u8 {
    1
}

fn yes() -> bool {
    true
}

/// How the generator places a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// The base of land, chosen by climate.
    Ground,
    /// The most rugged share of the land.
    Highland,
    /// Lone tiles among the highest highland.
    Landmark,
    /// Patches over low ground.
    Cover,
    /// Takes the place of bare ground beside a river.
    Riverside,
    /// The only water that touches land.
    Shallows,
    /// The water beyond the shallows.
    Shelf,
    /// Open water.
    Deeps,
}

impl Role {
    /// Whether this is one of the three roles of water.
    pub fn is_water(self) -> bool {
        matches!(self, Self::Shallows | Self::Shelf | Self::Deeps)
    }
}

/// One technology.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Technology {
    /// In lower snake case.
    pub name: String,
    /// Whether it comes in the opening of a game.
    #[serde(default)]
    pub early: bool,
}

/// One resource.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TileResource"))]
#[serde(deny_unknown_fields)]
pub struct Resource {
    /// In lower snake case.
    pub name: String,
    /// What it is for.
    pub class: Class,
    /// The effective terrains that it can stand on.
    pub on: Vec<String>,
    /// What it adds to its tile.
    #[serde(default)]
    pub yields: Amounts,
    /// How common it is, if strategic or a luxury; 0 means the usual ratio.
    #[serde(default)]
    pub ratio: u16,
    /// The technology without which it is hidden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revealed_by: Option<String>,
    /// The tint of its icon.
    pub colour: Colour,
    /// Its art.
    pub icon: Icon,
}

/// What a resource is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// Needed to build things; spread evenly.
    Strategic,
    /// Traded; found in clusters.
    Luxury,
    /// Only improves its tile.
    Bonus,
}

/// One civilization.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Civilization {
    /// In lower snake case.
    pub name: String,
    /// Its name for people.
    pub label: String,
    /// Its culture group, in lower snake case.
    pub culture: String,
    /// The colour of its starts and borders.
    pub colour: Colour,
    /// The technologies that it starts with.
    #[serde(default)]
    pub technologies: Vec<String>,
    /// Names for its cities, the capital first.
    pub cities: Vec<String>,
}
