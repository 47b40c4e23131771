//! Settings ⇄ bits. Each reader mirrors the writer above it. A change to this layout, or to
//! the order of a setting's values, needs a new model, like any other change of output.

use strum::VariantArray;

use super::bits::{Reader, Writer, place};
use crate::world::{Choice, Size};
use crate::{battle, world};

/// Room for a setting to gain values without moving the others.
const CHOICE_BITS: u32 = 3;
/// A civilization's or faction's place in the rules.
const SIDE_BITS: u32 = 8;
/// A world's width or height.
const WORLD_SIDE_BITS: u32 = 18;
/// A battle map's width or height.
const BATTLE_SIDE_BITS: u32 = 12;

pub(super) fn write_world(
    out: &mut Writer,
    asked: &world::Settings,
    rules: &world::Rules,
) -> Option<()> {
    let world::Settings {
        size,
        grid,
        landform,
        water,
        climate,
        temperature,
        age,
        wrap,
        civs,
        balance,
        ref human,
    } = *asked;
    match size {
        Size::Custom(width, height) => out
            .number(CHOICE_BITS, Size::NAMED.len() as u64)?
            .number(WORLD_SIDE_BITS, width)?
            .number(WORLD_SIDE_BITS, height)?,
        named => out.number(CHOICE_BITS, place(&Size::NAMED, &named)?)?,
    };
    let human = human.as_deref().map(|name| rules.civilization_named(name)).transpose().ok()?;
    out.variant(2, grid)?.variant(2, wrap)?.variant(2, balance)?;
    out.number(CHOICE_BITS, place(&choices(), &landform)?)?;
    out.number(2, place(&choices(), &climate)?)?.number(2, place(&choices(), &temperature)?)?;
    out.number(6, place(&numbers(world::settings::WATER), &water)?)?;
    out.number(2, place(&numbers(world::settings::AGES), &age)?)?;
    out.optional(5, civs)?.optional(SIDE_BITS, human.map(|id| id.0))?;
    Some(())
}

pub(super) fn read_world(code: &mut Reader, rules: &world::Rules) -> Option<world::Settings> {
    let size = match Size::NAMED.get(code.number(CHOICE_BITS) as usize) {
        Some(&named) => named,
        None => {
            Size::Custom(code.number(WORLD_SIDE_BITS) as u32, code.number(WORLD_SIDE_BITS) as u32)
        }
    };
    Some(world::Settings {
        size,
        grid: code.variant(2)?,
        wrap: code.variant(2)?,
        balance: code.variant(2)?,
        landform: *choices().get(code.number(CHOICE_BITS) as usize)?,
        climate: *choices().get(code.number(2) as usize)?,
        temperature: *choices().get(code.number(2) as usize)?,
        water: *numbers(world::settings::WATER).get(code.number(6) as usize)?,
        age: *numbers(world::settings::AGES).get(code.number(2) as usize)?,
        civs: code.optional(5).map(|civs| civs as u8),
        human: match code.optional(SIDE_BITS) {
            Some(index) => Some(rules.file().civilizations.get(index as usize)?.name.clone()),
            None => None,
        },
    })
}

/// Random, then each value.
fn choices<T: VariantArray + Copy>() -> Vec<Choice<T>> {
    [Choice::Random].into_iter().chain(T::VARIANTS.iter().copied().map(Choice::Fixed)).collect()
}

/// Random, then each number.
fn numbers(range: impl Iterator<Item = u8>) -> Vec<Choice<u8>> {
    [Choice::Random].into_iter().chain(range.map(Choice::Fixed)).collect()
}

pub(super) fn write_battle(
    out: &mut Writer,
    asked: &battle::Settings,
    rules: &battle::Rules,
) -> Option<()> {
    // A battle map keeps its settings with the defaults spelt out, so its code does too.
    let battle::Settings { size, style, faction, bastion, players, symmetry } =
        asked.resolve(rules).ok()?;
    let faction = place(&rules.file().factions, rules.faction(&faction?)?)?;
    out.number(BATTLE_SIDE_BITS, size.width)?;
    out.optional(BATTLE_SIDE_BITS, (size.height != size.width).then_some(size.height))?;
    out.variant(4, style)?.variant(CHOICE_BITS, symmetry?)?.number(4, players)?;
    out.number(1, bastion)?.optional(SIDE_BITS, (faction > 0).then_some(faction))?;
    Some(())
}

pub(super) fn read_battle(code: &mut Reader, rules: &battle::Rules) -> Option<battle::Settings> {
    let width = code.number(BATTLE_SIDE_BITS) as u32;
    let height = code.optional(BATTLE_SIDE_BITS).map_or(width, |height| height as u32);
    Some(battle::Settings {
        size: battle::Size { width, height },
        style: code.variant(4)?,
        symmetry: Some(code.variant(CHOICE_BITS)?),
        players: code.number(4) as u8,
        bastion: code.number(1) == 1,
        faction: {
            let index = code.optional(SIDE_BITS).unwrap_or(0) as usize;
            Some(rules.file().factions.get(index)?.name.clone())
        },
    })
}
