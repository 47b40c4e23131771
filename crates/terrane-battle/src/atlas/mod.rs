//! One continuous world, drawn from a recipe and cut into seamless battle maps.
//!
//! ```
//! use terrane_battle::Rules;
//! use terrane_battle::atlas::{self, Recipe, Resources};
//!
//! let recipe = Recipe::invent(7.into(), 2, 2, 288)?;
//! let atlas = atlas::generate(&recipe, &Rules::builtin())?;
//! let elves = atlas.variants("elves", Resources::Specialised)?;
//! assert!(atlas::check(&atlas, &elves, recipe.file().pockets).passed());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assembled;
mod check;
mod preview;
pub mod recipe;
mod territory;
mod variants;
mod world;

use std::sync::Arc;

use rayon::prelude::*;
use terrane_core::Point;

use crate::{Rules, Territory};
pub use assembled::Atlas;
pub use check::{Inspection, check};
pub use preview::Preview;
pub use recipe::{Pockets, Recipe};
pub use variants::Resources;
use world::World;

/// The generator's id. It changes whenever any recipe would give another atlas.
pub const MODEL: &str = "atlas-1";

/// Times that a world is drawn again, with the same features and other detail, before its recipe
/// is refused.
const REDRAWS: u32 = 4;
/// The fewest open cells between two pockets of a base.
const POCKET_GAP: u32 = 3;
/// The fewest open cells between a pocket of a base and the edge of its map.
const POCKET_MARGIN: u32 = 6;

/// Why there is no atlas, and what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AtlasError {
    /// The landscape leaves a territory unable to keep its guarantees.
    #[error(
        "territory {id}, from [{west}, {north}] to [{}, {}], cannot be made playable: {reason}; \
         move water or mountains out of it, use a larger size, or ask for fewer pockets",
        west + recipe::POINTS,
        north + recipe::POINTS
    )]
    Territory {
        /// Counted row by row from 0 in the north-west.
        id: u32,
        /// Its west edge, in a recipe's points.
        west: i32,
        /// Its north edge.
        north: i32,
        /// The guarantee that it misses.
        reason: String,
    },
    /// A slope turns sharply along a border.
    #[error("a border would show ({0}); move the feature that runs along it")]
    Border(String),
    /// Some maps do not make up one atlas.
    #[error("{0}")]
    Mismatch(String),
}

/// The bases of `recipe`, which have passed their check. It uses every thread of the
/// current rayon pool, and gives the same bytes with any number of them.
pub fn generate(recipe: &Recipe, rules: &Arc<Rules>) -> Result<Atlas, AtlasError> {
    let mut outcome = draw_and_cut(recipe, rules, 0);
    for redraws in 1..=REDRAWS {
        // The first error is kept, so that a message does not depend on the budget.
        outcome = outcome.or_else(|first| draw_and_cut(recipe, rules, redraws).map_err(|_| first));
    }
    outcome
}

fn draw_and_cut(recipe: &Recipe, rules: &Arc<Rules>, redraws: u32) -> Result<Atlas, AtlasError> {
    let world = World::draw(recipe, rules.movement(), redraws);
    let &recipe::RecipeFile { columns, rows, pockets, .. } = recipe.file();
    let base = |id| territory::base(&world, Territory { id, columns, rows }, pockets, rules);
    // Collected whole, so that the error is the first territory's and not the quickest thread's.
    let bases: Vec<_> = (0..columns * rows).into_par_iter().with_max_len(1).map(base).collect();
    let atlas = Atlas::new(bases.into_iter().collect::<Result<_, _>>()?)?;
    match Inspection::of_borders(&atlas).finish().broken().next() {
        Some(finding) => Err(AtlasError::Border(finding.detail.clone())),
        None => Ok(atlas),
    }
}

/// The column and row of a territory.
fn position(place: Territory) -> Point {
    Point::new((place.id % place.columns) as i32, (place.id / place.columns) as i32)
}

/// The cells in the pocket of `deposit` that each start of a territory has.
fn reserve_cells(map: &crate::BattleMap, deposit: crate::Deposit) -> u32 {
    let usual = map.rules.resource(deposit).map_or(0, |resource| resource.pocket);
    usual.max(map.rules.tier(&map.grid).kit_cells)
}
