//! Battle maps: RTS heightfields on which nobody starts walled in, starved or behind a
//! one-cell gap.
//!
//! ```
//! use terrane_battle::{Rules, Settings, check, generate};
//!
//! let map = generate(7.into(), &Settings::default(), &Rules::builtin())?;
//! assert_eq!(map.starts.len(), 4);
//! assert!(check(&map).passed());
//! # Ok::<(), terrane_battle::GenerateError>(())
//! ```
//!
//! Nothing here does I/O, reads a clock or computes with floats, so a request gives the
//! same map on every machine.
#![deny(clippy::disallowed_types, clippy::disallowed_methods, clippy::float_arithmetic)]

mod analysis;
mod area;
pub mod atlas;
mod beds;
mod check;
mod edit;
mod error;
mod generate;
mod land;
mod layers;
mod map;
mod pour;
mod repair;
mod rules;
mod settings;
mod symmetry;
mod validate;
mod variant;
mod walk;

pub use analysis::{Analysis, Chokepoint, Expansion, Holding, Link, Region, analyse};
pub use check::check;
pub use edit::{Tool, edit};
pub use error::GenerateError;
pub use generate::{generate, generate_with_report, reroll_resources};
pub use layers::{Deposit, Fluid, Layers, MAX_HEIGHT, Surface};
pub use map::{BattleMap, Bed, Bonus, Source, Start, Territory};
pub use pour::{Pour, pour};
pub use repair::repair;
pub use rules::{
    Faction, Landscape, Look, Movement, Resource, Role, Rules, RulesFile, StartRules, Tier,
    VariantRules,
};
pub use settings::{Settings, Size, Style};
pub use symmetry::{Orbits, Symmetry};
pub use variant::{VariantError, variant};
pub use walk::Moves;

/// The generator's id. It changes whenever any request would give another map.
pub const MODEL: &str = "battle-1";
