//! The atlas, through its public interface.

mod guarantees;
mod recipes;
mod spoiled;
mod stock;

use std::sync::LazyLock;

use terrane_battle::Rules;
use terrane_battle::atlas::{self, Atlas, Recipe};

static STOCK: LazyLock<Atlas> = LazyLock::new(|| generate(&Recipe::stock()));
static SMALL: LazyLock<Atlas> = LazyLock::new(|| generate(&invent(7, 3, 2, 192)));

fn invent(seed: u64, columns: u32, rows: u32, size: u32) -> Recipe {
    Recipe::invent(seed.into(), columns, rows, size).unwrap()
}

fn generate(recipe: &Recipe) -> Atlas {
    atlas::generate(recipe, &Rules::builtin()).unwrap()
}
