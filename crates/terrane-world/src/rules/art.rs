//! The built-in art that rules can choose from. It is tinted by the rules' colours.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// How a terrain is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    /// Dunes.
    Sand,
    /// Dry grass.
    Steppe,
    /// Meadow.
    Grass,
    /// Frozen ground.
    Frost,
    /// Fertile banks.
    Silt,
    /// Rounded hills.
    Hills,
    /// Rocky peaks.
    Peaks,
    /// A cone with a crater.
    Crater,
    /// Broad-leaved trees, or conifers on frozen ground.
    Trees,
    /// Dense tropical growth.
    Palms,
    /// Pools and reeds.
    Reeds,
    /// Open water.
    Water,
}

/// How a resource is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "each is a picture of the thing that it names")]
pub enum Icon {
    Cane,
    Censer,
    Cloth,
    Cow,
    Crystal,
    Deer,
    Drop,
    Fish,
    Fruit,
    Gem,
    Grapes,
    Heap,
    Horse,
    Ingot,
    Jar,
    Leaf,
    Ore,
    Pelt,
    Ring,
    Sheaf,
    Spring,
    Tusk,
    Whale,
}
