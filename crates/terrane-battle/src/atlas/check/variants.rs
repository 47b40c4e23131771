//! Whether a faction's map is true to its base.

use terrane_core::{Finding, Outcome};

use super::borders::contents;
use crate::atlas::Atlas;
use crate::{BattleMap, Bonus, Deposit, variant};

/// `map` claims territory `id` of `atlas`, and fits it.
pub(super) fn findings(atlas: &Atlas, id: u32, map: &BattleMap) -> [Finding; 4] {
    let (base, grid) = (&atlas.maps()[id as usize], &map.grid);
    let (ours, theirs) = (&map.layers, &base.layers);
    let size = grid.width() as i32;
    let last = size - 1;
    let rim = (0..last).flat_map(|at| [(at, 0), (last, at), (at + 1, last), (0, at + 1)]);
    let seams = rim.map(|(x, y)| terrane_core::Point::new(x, y)).filter(|&at| {
        grid.cell(at).is_some_and(|cell| contents(ours, cell) != contents(theirs, cell))
    });
    let same_land = ours.height == theirs.height
        && ours.original_height == theirs.original_height
        && ours.surface == theirs.surface
        && ours.fluid == theirs.fluid
        && ours.depth == theirs.depth
        && map.starts == base.starts;
    let owner = map.owner();
    let due = base
        .source
        .zip(owner)
        .map(|(source, owner)| crate::Source { fluid: owner.fluid, ..source });
    [
        super::borders_finding(seams),
        Finding::unless(
            same_land,
            "variant_land",
            Outcome::Shortfall,
            "relief, surfaces, fluids and starts must be the base's".into(),
        ),
        Finding::unless(
            due.is_some() && map.source == due,
            "variant_source",
            Outcome::Shortfall,
            "the source must be the base's, with its owner's fluid".into(),
        ),
        resources(atlas, id, map),
    ]
}

fn resources(atlas: &Atlas, id: u32, map: &BattleMap) -> Finding {
    let finding = |holds, detail: &str| {
        Finding::unless(holds, "variant_resources", Outcome::Shortfall, detail.into())
    };
    let due = atlas.bonus(id, map.faction.as_deref().unwrap_or_default());
    if map.bonus != Bonus::None && map.bonus != due {
        return finding(
            false,
            "a faction has the bastion's bonus in its own corner, and nowhere else",
        );
    }
    let (base, added) = (&atlas.maps()[id as usize].layers, variant::added_resource(map));
    let ours = map.layers.deposit.iter().zip(map.layers.amount.iter());
    let true_to_base = ours.zip(base.deposit.iter().zip(base.amount.iter())).all(
        |((&deposit, &amount), (&was, &had))| match was {
            Deposit::NONE => deposit == was || Some(deposit) == added,
            _ => deposit == was && amount == variant::scaled(map, deposit, had),
        },
    );
    let has_added = added.is_none_or(|deposit| map.layers.deposit.contains(&deposit));
    finding(
        true_to_base && has_added,
        "deposits must be the base's, scaled and added to as the rules say",
    )
}
