//! The limits within which rules can be obeyed.

use std::ops::RangeInclusive;

use terrane_core::source::{Invalid, unknown};

use super::{AMOUNT_UNIT, Role, RulesFile};
use crate::{Fluid, Size};

pub(super) fn validate(file: &RulesFile) -> Result<(), Invalid> {
    let (movement, starts, variant) = (file.movement, file.starts, file.variant);
    within("movement.max_step", movement.max_step.into(), 1..=4)?;
    within("movement.wading_depth", movement.wading_depth.into(), 0..=3)?;
    within("starts.spacing_percent", starts.spacing_percent, 0..=50)?;
    within("starts.nearest", starts.nearest, 4..=40)?;
    within("starts.reach", starts.reach, starts.nearest..=48)?;
    within("starts.kit_fairness_percent", starts.kit_fairness_percent, 0..=100)?;
    within("variant.own_percent", variant.own_percent, 100..=400)?;
    within("variant.bastion_percent", variant.bastion_percent, variant.own_percent..=400)?;
    within("variant.others_percent", variant.others_percent, 25..=100)?;
    tiers(file)?;
    resources(file)?;
    factions(file)
}

fn tiers(file: &RulesFile) -> Result<(), Invalid> {
    count("tier", file.tiers.len(), 16)?;
    let mut sides = 0..=Size::MIN_SIDE;
    for (index, tier) in file.tiers.iter().enumerate() {
        let path = |key| format!("tier.{index}.{key}");
        if !sides.contains(&tier.from) {
            let (least, most) = (Size::MIN_SIDE, Size::MAX_SIDE);
            let message = format!("tiers must begin at {least} or less and rise, up to {most}");
            return Err(Invalid::new(path("from"), message));
        }
        sides = tier.from + 1..=Size::MAX_SIDE;
        within(&path("base_radius"), tier.base_radius, 1..=16)?;
        if tier.base_radius + 3 > file.starts.nearest {
            let least = tier.base_radius + 3;
            let message = format!(
                "a base this wide leaves no room for its resources; \
                 lower it, or raise `nearest` under [starts] to {least}"
            );
            return Err(Invalid::new(path("base_radius"), message));
        }
        within(&path("kit_cells"), tier.kit_cells, 1..=40)?;
        within(&path("formation_width"), tier.formation_width, 1..=2 * tier.base_radius + 1)?;
        within(&path("room_fairness_percent"), tier.room_fairness_percent, 0..=95)?;
    }
    Ok(())
}

fn resources(file: &RulesFile) -> Result<(), Invalid> {
    count("resource", file.resources.len(), 16)?;
    names("resource", file.resources.iter().map(|each| &*each.name).collect())?;
    for (index, resource) in file.resources.iter().enumerate() {
        let path = |key| format!("resource.{index}.{key}");
        // The largest bonus must still fit the 16 bits of the amount layer.
        within(&path("amount"), resource.amount.into(), AMOUNT_UNIT.into()..=10_000)?;
        if resource.amount % AMOUNT_UNIT != 0 {
            let message = format!("`amount` must be a multiple of {AMOUNT_UNIT}");
            return Err(Invalid::new(path("amount"), message));
        }
        within(&path("pocket"), resource.pocket, 1..=60)?;
    }
    match file.resources.iter().filter(|each| each.role == Role::Kit).count() {
        1..=6 => Ok(()),
        _ => {
            Err(Invalid::new("resource.0.role", "from 1 to 6 resources must have the role \"kit\""))
        }
    }
}

fn factions(file: &RulesFile) -> Result<(), Invalid> {
    count("faction", file.factions.len(), 16)?;
    names("faction", file.factions.iter().map(|each| &*each.name).collect())?;
    let resources = file.resources.iter().map(|each| &*each.name);
    for (index, faction) in file.factions.iter().enumerate() {
        let path = |key| format!("faction.{index}.{key}");
        if !resources.clone().any(|name| name == faction.resource) {
            let message = unknown("resource", &faction.resource, resources);
            return Err(Invalid::new(path("resource"), message));
        }
        if faction.fluid == Fluid::None {
            return Err(Invalid::new(path("fluid"), "`fluid` must be \"water\" or \"lava\""));
        }
    }
    Ok(())
}

fn within(path: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Invalid> {
    if range.contains(&value) {
        return Ok(());
    }
    let (key, (least, most)) = (path.rsplit('.').next().unwrap_or(path), range.into_inner());
    Err(Invalid::new(path, format!("`{key}` must be from {least} to {most}, not {value}")))
}

fn count(table: &str, count: usize, most: usize) -> Result<(), Invalid> {
    if (1..=most).contains(&count) {
        return Ok(());
    }
    Err(Invalid::new(table, format!("there must be from 1 to {most} [[{table}]] tables")))
}

/// Names become JSON values, flags and folders, so they are kept plain.
fn names(table: &str, names: Vec<&str>) -> Result<(), Invalid> {
    for (index, name) in names.iter().enumerate() {
        let plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_');
        let message = if !(1..=32).contains(&name.len()) || !name.chars().all(plain) {
            "a name must be 1 to 32 lower-case letters, digits and underscores".to_owned()
        } else if ["none", "base"].contains(name) {
            format!("the name `{name}` is reserved")
        } else if names[..index].contains(name) {
            format!("there is already a {table} called `{name}`")
        } else {
            continue;
        };
        return Err(Invalid::new(format!("{table}.{index}.name"), message));
    }
    Ok(())
}
