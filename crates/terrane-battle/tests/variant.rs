//! Faction variants.

mod common;

use common::*;
use terrane_battle::{
    BattleMap, Bonus, Deposit, Fluid, Rules, Settings, Style, Symmetry, generate, variant,
};
use terrane_core::Seed;

fn total(map: &BattleMap, deposit: Deposit) -> u32 {
    let cells = map.layers.deposit.cells_where(move |&each| each == deposit);
    cells.map(|cell| u32::from(map.layers.amount[cell])).sum()
}

#[test]
fn the_owners_resource_is_richer_and_the_others_poorer() {
    let totals = |faction, bonus| {
        let map = variant(&field(), faction, bonus).unwrap();
        assert!(broken(&map).is_empty());
        [WOOD, STONE, GRAIN, BRIMSTONE].map(|deposit| total(&map, deposit))
    };
    assert_eq!(totals("elves", Bonus::None), [1200, 1200, 0, 0]);
    assert_eq!(totals("elves", Bonus::Owner), [1500, 1080, 0, 0]);
    assert_eq!(totals("dwarves", Bonus::Bastion), [1080, 1800, 0, 0]);
    assert_eq!(totals("humans", Bonus::Owner), [1080, 1080, 2 * 12 * 250, 0]);
    assert_eq!(totals("demons", Bonus::Bastion), [1080, 1080, 0, 2 * 7 * 450]);
    assert!(variant(&field(), "orcs", Bonus::Owner).is_err());
}

#[test]
fn a_bonus_is_never_applied_twice() {
    let base = field();
    let owned = variant(&base, "humans", Bonus::Owner).unwrap();
    assert_eq!(variant(&owned, "humans", Bonus::Owner).unwrap(), owned);
    for (faction, bonus) in
        [("humans", Bonus::Bastion), ("demons", Bonus::Owner), ("elves", Bonus::None)]
    {
        assert_eq!(variant(&owned, faction, bonus), variant(&base, faction, bonus));
    }
}

#[test]
fn a_generated_map_holds_scaled_multiples_of_twenty() {
    for (side, bastion, own) in [("32", false, 25), ("96", true, 30)] {
        let faction = Some("dwarves".into());
        let settings =
            Settings { faction, bastion, ..arena(Style::Quadrants, side, 4, Symmetry::None) };
        let map = generate(Seed(2), &settings, &Rules::builtin()).unwrap();
        let unit = |cell| if map.layers.deposit[cell] == STONE { own } else { 18 };
        assert!(map.grid.cells().all(|cell| map.layers.amount[cell].is_multiple_of(unit(cell))));
    }
}

#[test]
fn a_capture_keeps_every_guarantee_and_the_symmetry() {
    let rules = Rules::builtin();
    for (seed, size) in (0..12).zip(["32", "48", "96"].into_iter().cycle()) {
        let lakes =
            arena(Style::Lakes, size, 4, [Symmetry::Rotate, Symmetry::Mirror][seed as usize % 2]);
        for map in [
            generate(Seed(seed), &lakes, &rules).unwrap(),
            quadrants(seed, size.parse().unwrap(), "humans"),
        ] {
            assert!(total(&map, GRAIN) > 0);
            let taken = variant(&map, "demons", Bonus::Owner).unwrap();
            assert_eq!(broken(&taken), [""; 0], "seed {seed}");
            assert!(total(&taken, GRAIN) == 0 && total(&taken, BRIMSTONE) > 0);
            if let Some(source) = taken.source {
                assert_eq!((source.at(), source.fluid), (taken.beds[1].cells[0], Fluid::Lava));
            }
        }
    }
}
