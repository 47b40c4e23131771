//! The cases of the atlas sweep.

use std::sync::Arc;

use terrane_battle::Rules;
use terrane_battle::atlas::{self, Inspection, Recipe, Resources};
use terrane_core::{Seed, Stream};

use super::{Case, Verdict};

/// The cases in a whole sweep. Each holds over a hundred maps.
pub const USUAL: u64 = 200;
/// The first cases are small, and are the ones that go with the tests.
pub const QUICK: u64 = 6;

const FRONTIER_PATH: &str = "crates/terrane-battle/rules/frontier.toml";

/// One case in three has the default grid, one in four a custom size, and one in eight the
/// second ruleset.
pub fn case(number: u64) -> Case {
    let mut stream = Stream::new(Seed(number), "sweep");
    let mut within = |range: std::ops::RangeInclusive<u32>| {
        stream.between(*range.start() as i32..=*range.end() as i32) as u32
    };
    let (columns, rows) = match number {
        ..QUICK => (within(2..=3), within(2..=3)),
        _ if number.is_multiple_of(3) => (5, 5),
        _ => (within(Recipe::TERRITORIES), within(Recipe::TERRITORIES)),
    };
    // Small territories are the hard ones, so they are drawn most.
    let size = if number % 4 == 1 { within(Recipe::SIZES).min(within(Recipe::SIZES)) } else { 288 };
    let is_frontier = number % 8 == 2;
    let mut flags = vec![("grid", format!("{columns}x{rows}")), ("size", size.to_string())];
    flags.extend(is_frontier.then(|| ("rules", FRONTIER_PATH.to_owned())));
    Case {
        flags: flags.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        group: if is_frontier { "second ruleset" } else { "built-in rules" }.to_owned(),
        run: Box::new(move || {
            let text = include_str!("../../../crates/terrane-battle/rules/frontier.toml");
            let rules = Rules::from_toml(if is_frontier { text } else { Rules::TEMPLATE });
            let invented = Recipe::invent(Seed(number), columns, rows, size).map_err(message)?;
            // By way of its text, as an author would have it.
            judge(
                &Recipe::from_toml(invented.toml()).map_err(message)?,
                &Arc::new(rules.map_err(message)?),
            )
        }),
    }
}

fn judge(recipe: &Recipe, rules: &Arc<Rules>) -> Verdict {
    let atlas = atlas::generate(recipe, rules).map_err(message)?;
    atlas.maps().iter().try_for_each(|map| map.validate()).map_err(message)?;
    let mut inspection = Inspection::new(&atlas, recipe.file().pockets);
    for faction in &rules.file().factions {
        let variants = atlas.variants(&faction.name, Resources::Specialised).map_err(message)?;
        variants.iter().try_for_each(|map| map.validate()).map_err(message)?;
        inspection.add(&variants);
    }
    let report = inspection.finish();
    let broken = report.broken().next().map(|broken| format!("{}: {}", broken.rule, broken.detail));
    broken.map_or(Ok(report.figures), Err)
}

fn message(error: impl ToString) -> String {
    error.to_string()
}
