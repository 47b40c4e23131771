//! Checks each entry of a rules file on its own: names, counts and ranges.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use terrane_core::Shape;
use terrane_core::source::Invalid;

use super::{Role, RulesFile, Terrain, Yields};
use crate::settings::{CIVS, MAX_TILES, MIN_SIDE};

/// In characters, for names and labels alike.
const LONGEST_TEXT: usize = 64;

pub(super) fn check(file: &RulesFile) -> Result<(), Invalid> {
    list("yield", file.yields.iter().map(|each| &each.name), 1..=Yields::MAX_KINDS)?;
    list("terrain", file.terrains.iter().map(|each| &each.name), 2..=64)?;
    list("technology", file.technologies.iter().map(|each| &each.name), 0..=255)?;
    list("resource", file.resources.iter().map(|each| &each.name), 0..=255)?;
    list("civilization", file.civilizations.iter().map(|each| &each.name), 2..=255)?;
    name("government.name", &file.government.name)?;
    within("government.penalty_from", file.government.penalty_from.unwrap_or(1), 1..=99)?;
    within("starts.fed_tiles", file.starts.fed_tiles, 0..=8)?;
    within("rivers.density", file.rivers.density, 5..=25)?;
    within("abundance.luxury_ratio", file.abundance.luxury_ratio, 1..=1000)?;
    within("art.never_meet", file.art.never_meet.len(), 0..=256)?;
    if let Some(bonus) = &file.bonus_ground {
        within("bonus_ground.share", bonus.share, 0..=100)?;
    }
    sizes(file)?;
    for (index, entry) in file.terrains.iter().enumerate() {
        terrain(&format!("terrain.{index}"), entry)?;
    }
    for (index, resource) in file.resources.iter().enumerate() {
        within(&format!("resource.{index}.ratio"), resource.ratio, 0..=1000)?;
    }
    civilizations(file)
}

fn sizes(file: &RulesFile) -> Result<(), Invalid> {
    let most_civs = file.civilizations.len().min(usize::from(*CIVS.end())) as u8;
    for (size, rules) in file.sizes.all() {
        let path = |key| format!("sizes.{size}.{key}");
        for (key, side) in [("width", rules.width), ("height", rules.height)] {
            if side < MIN_SIDE || side % 2 == 1 {
                let message = format!("`{key}` must be even and at least {MIN_SIDE}, not {side}");
                return Err(Invalid::new(path(key), message));
            }
        }
        if Shape::Staggered.tiles(rules.width, rules.height) > MAX_TILES {
            return Err(Invalid::new(
                path("width"),
                format!("a world has at most {MAX_TILES} tiles"),
            ));
        }
        within(&path("civs"), rules.civs, *CIVS.start()..=most_civs)?;
        within(&path("spacing"), rules.spacing, 1..=u8::MAX)?;
    }
    Ok(())
}

fn terrain(path: &str, terrain: &Terrain) -> Result<(), Invalid> {
    let (role, at) = (terrain.role, |key: &str| format!("{path}.{key}"));
    let ranges =
        [("heat", terrain.heat), ("moisture", terrain.moisture), ("relief", terrain.relief)];
    for (key, range) in ranges {
        let problem = match range {
            Some(_) if role.is_water() || role == Role::Riverside => {
                format!("a terrain of role `{role}` takes no `{key}`")
            }
            Some([low, high]) if low > high || high > 100 => {
                format!("`{key}` must be [low, high] within 0 to 100, not [{low}, {high}]")
            }
            _ => continue,
        };
        return Err(Invalid::new(at(key), problem));
    }
    let takes_share = matches!(role, Role::Highland | Role::Landmark | Role::Cover);
    let lies_on_ground = takes_share || role == Role::Riverside;
    let keys = [
        ("share", takes_share, terrain.share.is_some()),
        ("on", lies_on_ground, !terrain.on.is_empty()),
    ];
    if let Some((key, needed, _)) = keys.into_iter().find(|(_, needed, given)| needed != given) {
        let verb = if needed { "needs" } else { "takes no" };
        return Err(Invalid::new(at(key), format!("a terrain of role `{role}` {verb} `{key}`")));
    }
    within(&at("share"), terrain.share.unwrap_or(0), 0..=100)?;
    within(&at("move_cost"), terrain.move_cost, 1..=99)?;
    terrain.improvements.keys().try_for_each(|key| name(&at("improvements"), key))
}

fn civilizations(file: &RulesFile) -> Result<(), Invalid> {
    let mut colours = BTreeSet::new();
    for (index, civilization) in file.civilizations.iter().enumerate() {
        let at = |key: &str| format!("civilization.{index}.{key}");
        name(&at("culture"), &civilization.culture)?;
        label(|| at("label"), &civilization.label)?;
        if civilization.cities.is_empty() {
            return Err(Invalid::new(at("cities"), "a civilization needs a name for its capital"));
        }
        for (city, text) in civilization.cities.iter().enumerate() {
            label(|| at(&format!("cities.{city}")), text)?;
        }
        if !colours.insert(civilization.colour) {
            return Err(Invalid::new(at("colour"), "an earlier civilization has this colour"));
        }
    }
    Ok(())
}

/// Checks the length of the list `key`, and that its names are well formed and distinct.
fn list<'a>(
    key: &str,
    names: impl ExactSizeIterator<Item = &'a String>,
    allowed: RangeInclusive<usize>,
) -> Result<(), Invalid> {
    if !allowed.contains(&names.len()) {
        let (least, most, count) = (allowed.start(), allowed.end(), names.len());
        let message = format!("rules need from {least} to {most} [[{key}]] entries, not {count}");
        return Err(Invalid::new(key, message));
    }
    let mut seen = BTreeSet::new();
    for (index, text) in names.enumerate() {
        let path = format!("{key}.{index}.name");
        name(&path, text)?;
        if !seen.insert(text) {
            return Err(Invalid::new(path, format!("an earlier {key} is also called `{text}`")));
        }
    }
    Ok(())
}

fn name(path: &str, text: &str) -> Result<(), Invalid> {
    label(|| path.to_owned(), text)?;
    let allowed =
        |letter: char| letter == '_' || letter.is_alphanumeric() && !letter.is_uppercase();
    if text.chars().all(allowed) {
        return Ok(());
    }
    let mended = text.trim().to_lowercase().replace(|letter| !allowed(letter), "_");
    Err(Invalid::new(path, format!("names are in lower snake case: write `{mended}`")))
}

fn label(path: impl FnOnce() -> String, text: &str) -> Result<(), Invalid> {
    let problem = if text.trim().is_empty() || text.chars().count() > LONGEST_TEXT {
        format!("a name must have from 1 to {LONGEST_TEXT} characters")
    } else if text.chars().any(char::is_control) {
        "a name cannot hold control characters".to_owned()
    } else {
        return Ok(());
    };
    Err(Invalid::new(path(), problem))
}

pub(super) fn within<T: PartialOrd + Display>(
    path: &str,
    value: T,
    allowed: RangeInclusive<T>,
) -> Result<(), Invalid> {
    if allowed.contains(&value) {
        return Ok(());
    }
    let (key, least, most) =
        (path.rsplit('.').next().unwrap_or(path), allowed.start(), allowed.end());
    Err(Invalid::new(path, format!("`{key}` must be from {least} to {most}, not {value}")))
}
