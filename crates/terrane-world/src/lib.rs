//! Civ-style tile worlds: rules, generation and check.
//!
//! ```
//! use terrane_core::Seed;
//! use terrane_world::{Landform, Rules, Settings, check, generate};
//!
//! let settings = Settings { landform: Landform::Pangaea.into(), ..Settings::default() };
//! let world = generate(Seed(7), &settings, &Rules::builtin())?;
//! assert_eq!(world.starts.len(), 8);
//! assert!(check(&world).passed());
//! # Ok::<(), terrane_world::GenerateError>(())
//! ```
#![deny(clippy::disallowed_types, clippy::disallowed_methods, clippy::float_arithmetic)]

mod check;
mod edit;
mod generate;
pub mod guarantee;
pub mod rules;
pub mod settings;
mod validate;
mod world;

pub use check::check;
pub use edit::{Mirror, Tool};
pub use generate::{
    GenerateError, MODEL, Reroll, Stage, generate, generate_watched, repair, reroll,
};
pub use rules::Rules;
pub use settings::{Balance, Choice, Climate, Landform, Resolved, Settings, Size, Temperature};
pub use world::{Counters, Layers, Reach, Start, StartSpacing, World};
