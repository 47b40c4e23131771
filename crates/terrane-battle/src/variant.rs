//! Faction variants: the owner's resource is richer, and the others poorer.

use std::cmp::Reverse;

use terrane_core::{Point, Report, Stream, Warning};

use crate::area::chebyshev;
use crate::repair::Works;
use crate::walk::Surroundings;
use crate::{BattleMap, Bonus, Deposit, Role, beds, check, repair};

/// Why a variant was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariantError {
    /// The map's rules have no such faction.
    #[error("{0}")]
    Faction(String),
}

/// `map` as `faction` owns it, with `bonus` applied to its resources. [`Bonus::None`] gives a
/// plain copy, in which only the owner and the source's fluid change.
///
/// A bonus that the map already holds is taken off first, so none is ever applied twice. The
/// variant keeps every guarantee that `map` met. The map must be
/// [valid](BattleMap::validate); its origin and request are left to the caller.
pub fn variant(map: &BattleMap, faction: &str, bonus: Bonus) -> Result<BattleMap, VariantError> {
    /// Placings of the added pockets that are tried before doing without them.
    const TRIES: usize = 8;
    let unknown = || VariantError::Faction(map.rules.unknown_faction(faction));
    let owner = map.rules.faction(faction).ok_or_else(unknown)?;
    let before = check(map);
    let keeps =
        |after: &Report| after.broken().all(|new| before.broken().any(|old| old.rule == new.rule));

    let mut plain = map.clone();
    let had_pockets = added_resource(map);
    rescale(&mut plain, &owner.name, bonus);
    let wants_pockets = added_resource(&plain);
    if let Some(old) = had_pockets.filter(|_| had_pockets != wants_pockets) {
        for cell in map.layers.deposit.cells_where(|&deposit| deposit == old) {
            plain.layers.set_deposit(cell, Deposit::NONE, 0);
        }
    }
    if let Some(source) = plain.source.as_mut().filter(|source| source.fluid != owner.fluid) {
        source.fluid = owner.fluid;
        beds::fill(&mut plain, owner.fluid);
    }
    if let Some(deposit) = wants_pockets.filter(|_| had_pockets != wants_pockets) {
        let mut stream = Stream::new(map.provenance.seed, "variant");
        for _ in 0..TRIES {
            let mut works = Works::new(plain.clone());
            if add_pockets(&mut works, deposit, &mut stream) && keeps(&check(&works.map)) {
                return Ok(works.map);
            }
        }
        let mut works = Works::new(plain.clone());
        add_pockets(&mut works, deposit, &mut stream);
        if keeps(&repair(&mut works.map)) && works.map.layers.deposit.contains(&deposit) {
            return Ok(works.map);
        }
        let message = format!("the map has no room for pockets of {}", owner.resource);
        plain.warnings.push(Warning::new("BONUS_POCKETS_OMITTED", message));
    }
    // Lava may have closed a ford, or rounding tipped a kit.
    if !keeps(&check(&plain)) {
        repair(&mut plain);
    }
    Ok(plain)
}

/// What a deposit of `neutral` holds on `map`.
pub(crate) fn scaled(map: &BattleMap, deposit: Deposit, neutral: u16) -> u16 {
    convert(neutral, 100, percent(map, deposit))
}

fn percent(map: &BattleMap, deposit: Deposit) -> u32 {
    let rules = map.rules.file().variant;
    let own = map
        .owner()
        .zip(map.rules.resource(deposit))
        .is_some_and(|(owner, held)| owner.resource == held.name);
    match map.bonus {
        Bonus::None => 100,
        Bonus::Owner if own => rules.own_percent,
        Bonus::Bastion if own => rules.bastion_percent,
        Bonus::Owner | Bonus::Bastion => rules.others_percent,
    }
}

fn convert(amount: u16, from: u32, to: u32) -> u16 {
    ((u32::from(amount) * to + from / 2) / from).clamp(u32::from(amount > 0), u16::MAX.into())
        as u16
}

/// Hands `map` to `faction`, and changes its amounts from their present bonus to `bonus`.
pub(crate) fn rescale(map: &mut BattleMap, faction: &str, bonus: Bonus) {
    let percents = |map: &BattleMap| -> Vec<u32> {
        (0..=map.rules.file().resources.len() as u8)
            .map(|index| percent(map, Deposit(index)))
            .collect()
    };
    let from = percents(map);
    (map.faction, map.bonus) = (Some(faction.to_owned()), bonus);
    let to = percents(map);
    let held = map.layers.amount.iter_mut().zip(map.layers.deposit.iter());
    for (amount, deposit) in held.filter(|(amount, _)| **amount > 0) {
        *amount = convert(*amount, from[usize::from(deposit.0)], to[usize::from(deposit.0)]);
    }
}

/// The resource that only this map's variant brings.
pub(crate) fn added_resource(map: &BattleMap) -> Option<Deposit> {
    let owner = map.owner().filter(|_| map.bonus != Bonus::None)?;
    let mut added = map.rules.resources().filter(|(_, resource)| resource.role == Role::Bonus);
    added.find(|(_, resource)| resource.name == owner.resource).map(|(deposit, _)| deposit)
}

/// Adds a pocket of `deposit` for each start, about as far from each. Returns whether all
/// got one.
pub(crate) fn add_pockets(works: &mut Works, deposit: Deposit, stream: &mut Stream) -> bool {
    let (rules, starts) = (works.map.rules.clone(), works.map.starts.clone());
    starts.iter().for_each(|start| works.claim_base(start.at(), start.radius));
    // Just beyond the kit, unless the next start is nearer than that allows.
    let near = rules.spacing(&works.map.grid).max(rules.tier(&works.map.grid).base_radius + 4);
    let walk = near.min(rules.file().starts.reach + 6);
    let cells = works.pocket_size(deposit);
    let mut all = true;
    for index in works.leading_starts() {
        let home = starts[index].at();
        let around = Surroundings::new(&works.map, home, walk + walk / 2);
        let own =
            |at: Point| starts.iter().all(|other| chebyshev(at, home) <= chebyshev(at, other.at()));
        let places = around.reached().filter(|&(_, at, steps)| 2 * steps >= walk && own(at));
        let mut ranked: Vec<_> =
            places.map(|(_, at, steps)| (steps.abs_diff(walk), stream.bits(), at)).collect();
        ranked.sort_unstable();
        let anchors = ranked.iter().map(|&(.., at)| at);
        if works.plant_in_the_open(anchors.clone(), deposit, cells, stream).is_none() {
            // Cramped ground: the check that follows tells whether this closed a route.
            let room = |&at: &Point| {
                Reverse((0..2).take_while(|&radius| works.has_room(at, radius, 0)).count())
            };
            let anchor = anchors.min_by_key(room).filter(|at| room(at).0 > 0);
            anchor.into_iter().for_each(|at| works.plant(at, deposit, cells, stream));
            all &= anchor.is_some();
        }
    }
    all
}
