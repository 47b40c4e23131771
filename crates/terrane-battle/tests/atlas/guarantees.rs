//! What every atlas promises.

use std::sync::Arc;

use terrane_battle::atlas::{self, Atlas, Pockets, Preview, Resources};
use terrane_battle::{Bonus, Fluid, Layers, Rules};
use terrane_core::{Cell, Point};

use crate::{SMALL, generate, invent};

#[test]
fn seeded_atlases_and_their_variants_pass_under_both_rulesets() {
    let frontier = Arc::new(Rules::from_toml(include_str!("../../rules/frontier.toml")).unwrap());
    for (seed, size, rules) in
        [(1, 128, Rules::builtin()), (2, 289, Rules::builtin()), (3, 200, frontier)]
    {
        let atlas = atlas::generate(&invent(seed, 2, 2, size), &rules).unwrap();
        let factions = rules.file().factions.iter();
        let variants: Vec<_> = factions
            .flat_map(|each| atlas.variants(&each.name, Resources::Specialised).unwrap())
            .collect();
        atlas.maps().iter().chain(&variants).for_each(|map| map.validate().unwrap());
        assert_eq!(atlas::check(&atlas, &variants, Pockets::default()).broken().next(), None);
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert!(pool.install(|| generate(&invent(7, 3, 2, 192))) == *SMALL);
    }
}

#[test]
fn any_mix_of_variants_agrees_with_the_whole_world() {
    let factions = &SMALL.rules().file().factions;
    let variants: Vec<_> = factions
        .iter()
        .map(|each| SMALL.variants(&each.name, Resources::Specialised).unwrap())
        .collect();
    let mixed = Atlas::new((0..6).map(|id| variants[id % 4][id].clone()).collect()).unwrap();
    let (grid, whole) = (mixed.grid(), mixed.layers());
    assert_eq!((grid.width(), grid.height()), (574, 383));
    for cell in grid.cells() {
        for (id, at) in mixed.territories_at(grid.point(cell)) {
            let map = &mixed.maps()[id as usize];
            assert_eq!(contents(&map.layers, map.grid.cell(at).unwrap()), contents(&whole, cell));
        }
    }
    assert_eq!(mixed.territories_at(Point::new(191, 191)).count(), 4);
}

fn contents(layers: &Layers, cell: Cell) -> [u16; 7] {
    let Layers { height, original_height, surface, fluid, depth, deposit, amount } = layers;
    let bytes = [
        height[cell],
        original_height[cell],
        surface[cell] as u8,
        fluid[cell] as u8,
        depth[cell],
        deposit[cell].0,
    ];
    std::array::from_fn(|layer| bytes.get(layer).map_or(amount[cell], |&byte| byte.into()))
}

#[test]
fn each_faction_has_its_bastion_its_fluid_and_a_plain_copy() {
    for (faction, corner) in [("humans", 0), ("elves", 2), ("dwarves", 3), ("demons", 5)] {
        let [special, plain] = [Resources::Specialised, Resources::Plain]
            .map(|kind| SMALL.variants(faction, kind).unwrap());
        for (id, base) in SMALL.maps().iter().enumerate() {
            assert_eq!(special[id].bonus, if id == corner { Bonus::Bastion } else { Bonus::Owner });
            assert!(
                special[id].layers.amount != base.layers.amount && plain[id].layers == base.layers
            );
            let fluid = if faction == "demons" { Fluid::Lava } else { Fluid::Water };
            assert!(
                [&special[id], &plain[id]].iter().all(|map| map.source.unwrap().fluid == fluid)
            );
        }
        assert!(atlas::check(&SMALL, &plain, Pockets::default()).passed());
    }
}

#[test]
fn previews_keep_true_border_samples() {
    for samples in [0, 7, 48, 97, 1000] {
        for map in SMALL.maps() {
            let Preview { xs, ys, layers } = Preview::new(map, samples);
            let side = samples.clamp(2, 192) as usize;
            assert!(xs == ys && xs.len() == side && (xs[0], xs[side - 1]) == (0, 191));
            let rim = (0..side).flat_map(|at| [(at, 0), (at, side - 1), (0, at), (side - 1, at)]);
            for (column, row) in rim {
                let (sample, cell) =
                    (Cell((row * side + column) as u32), Cell(ys[row] * 192 + xs[column]));
                assert_eq!(contents(&layers, sample), contents(&map.layers, cell));
            }
        }
    }
}

#[test]
fn a_preview_loses_no_resource() {
    let preview = Preview::new(&SMALL.maps()[0], 24);
    assert!(SMALL.rules().kit().all(|(deposit, _)| preview.layers.deposit.contains(&deposit)));
}

#[test]
fn maps_that_do_not_belong_together_are_refused() {
    let mut swapped = SMALL.maps().to_vec();
    swapped.swap(1, 2);
    let mut stranger = SMALL.maps().to_vec();
    stranger[1] = generate(&invent(7, 3, 2, 128)).maps()[1].clone();
    for maps in [Vec::new(), SMALL.maps()[..5].to_vec(), swapped, stranger] {
        assert!(Atlas::new(maps).is_err());
    }
}
