//! The schema of a rules file. The built-in file explains each figure.

use serde::{Deserialize, Serialize};
use terrane_core::Colour;

use crate::Fluid;

/// Battle rules as an author writes them. Documents store this, so a field added later
/// must be optional and skipped when absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BattleRules"))]
#[serde(deny_unknown_fields)]
pub struct RulesFile {
    /// Where units can walk.
    pub movement: Movement,
    /// What every start is promised on a map of any size.
    pub starts: StartRules,
    /// What it is promised by size, smallest first.
    #[serde(rename = "tier")]
    pub tiers: Vec<Tier>,
    /// What owning a map does to its deposits.
    pub variant: VariantRules,
    /// In the order of the deposit legend.
    #[serde(rename = "resource")]
    pub resources: Vec<Resource>,
    /// The first four hold the quadrants.
    #[serde(rename = "faction")]
    pub factions: Vec<Faction>,
}

/// Where units can walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Movement {
    /// The most levels between side neighbours that a step can join.
    pub max_step: u8,
    /// The deepest walkable water, in levels.
    pub wading_depth: u8,
    /// Whether a unit may step diagonally where both two-step routes are open.
    pub diagonals: bool,
}

/// What every start is promised on a map of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct StartRules {
    /// The least distance between starts, as a share of the shorter side.
    pub spacing_percent: u32,
    /// The most steps to the nearest deposit of each kit resource.
    pub nearest: u32,
    /// The steps within which deposits count towards a kit.
    pub reach: u32,
    /// The least ratio of the poorest kit to the richest.
    pub kit_fairness_percent: u32,
}

/// The guarantees of maps from some size up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Tier {
    /// The shorter side from which the tier applies.
    pub from: u32,
    /// A base is a square of side 2 × radius + 1.
    pub base_radius: u32,
    /// The fewest cells of each kit resource within reach.
    pub kit_cells: u32,
    /// The side of the square of units that can walk between any two starts.
    pub formation_width: u32,
    /// The least ratio of the smallest room to the largest.
    pub room_fairness_percent: u32,
}

/// The amounts on a faction's map, as percentages of those on a neutral one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct VariantRules {
    /// The owner's resource.
    pub own_percent: u32,
    /// The owner's resource in a bastion.
    pub bastion_percent: u32,
    /// Every other resource.
    pub others_percent: u32,
}

/// Something that deposits hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BattleResource"))]
#[serde(deny_unknown_fields)]
pub struct Resource {
    /// In lower snake case.
    pub name: String,
    /// Where it is found.
    pub role: Role,
    /// How it is drawn.
    pub look: Look,
    /// Its colour in pictures.
    pub colour: Colour,
    /// What one cell holds on a neutral map.
    pub amount: u16,
    /// The cells in one pocket.
    pub pocket: u32,
}

/// Where a resource is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// At every start, and further out.
    Kit,
    /// Only away from the starts.
    Expansion,
    /// Only on the maps of a faction whose resource it is.
    Bonus,
}

/// How a resource is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DepositLook"))]
#[serde(rename_all = "lowercase")]
pub enum Look {
    /// Trees. Forests are made of the first such resource.
    Trees,
    /// Boulders.
    Rocks,
    /// A field.
    Crops,
    /// Bright shards.
    Crystals,
}

/// A side that can own a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Faction {
    /// In lower snake case.
    pub name: String,
    /// Its colour in pictures.
    pub colour: Colour,
    /// The country of its quadrant.
    pub landscape: Landscape,
    /// The name of the resource that is richer on its maps.
    pub resource: String,
    /// What flows on its maps.
    pub fluid: Fluid,
}

/// The country of a quadrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Landscape {
    /// Low and gentle.
    Plain,
    /// Round hills with scattered groves.
    Hills,
    /// High, with steep flanks and a quarry pit.
    Massif,
    /// A cracked plain with spurs.
    Wastes,
}
