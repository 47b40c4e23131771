//! Maps ⇄ bytes: the [`native`] file and [`json`].
//!
//! Both hold a whole document, and give it back with the same fingerprint. A writer refuses
//! what a reader would refuse.
//!
//! ```
//! use terrane_formats::{Map, native};
//! use terrane_world::{Rules, Settings, generate};
//!
//! let world = generate(7.into(), &Settings::default(), &Rules::builtin())?;
//! let file = native::write_world(&world)?;
//! assert_eq!(native::read(&file)?, Map::World(world));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod fields;
pub mod json;
pub mod native;
mod v1;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use terrane_battle::BattleMap;
use terrane_world::World;

pub use error::{FormatError, Limit};

/// The newest format that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;

/// A kind of map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Kind {
    /// A Civ-style tile world.
    World,
    /// An RTS heightfield.
    Battle,
}

/// What a file held. It has passed its kind's `validate`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Map {
    /// A tile world.
    World(World),
    /// A battle map.
    Battle(BattleMap),
}
