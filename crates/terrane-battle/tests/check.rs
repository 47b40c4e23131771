//! Each rule of `check` fails on a map spoiled in that way, and `repair` mends it.

mod common;

use common::*;
use terrane_battle::{BattleMap, Fluid, Surface, Symmetry, Territory, check, repair};
use terrane_core::Point;

/// Asserts that `map` breaks just `rules`, and that a repair leaves it breaking none.
#[track_caller]
fn spoiled(mut map: BattleMap, rules: &[&str], playable: bool) -> BattleMap {
    assert_eq!(broken(&map), rules);
    assert_eq!(check(&map).playable(), playable);
    let report = repair(&mut map);
    assert!(report.passed() && broken(&map).is_empty(), "{report:?}");
    map
}

#[test]
fn a_sound_map_passes_and_is_left_alone() {
    assert_eq!(spoiled(field(), &[], true), field());
    assert_eq!(spoiled(walled(&[10..=12]), &[], true), walled(&[10..=12]));
}

#[test]
fn a_battle_needs_two_starts() {
    let mut map = field();
    while map.starts.pop().is_some() {
        assert_eq!(broken(&map), ["starts"]);
        assert!(!repair(&mut map).playable());
    }
}

#[test]
fn a_base_is_level_dry_empty_and_wide_enough() {
    let spoilers: [fn(&mut BattleMap); 4] = [
        |map| paint(map, 27..=27, 51..=51, |layers, cell| layers.set_height(cell, 11)),
        |map| paint(map, 21..=21, 45..=45, |layers, cell| layers.set_fluid(cell, Fluid::Water, 1)),
        |map| paint(map, 21..=21, 48..=48, |layers, cell| layers.set_deposit(cell, GRAIN, 20)),
        |map| map.starts[1].radius = 2,
    ];
    for spoil in spoilers {
        let mut map = field();
        spoil(&mut map);
        spoiled(map, &["base"], false);
    }
}

#[test]
fn a_terrace_meets_the_land_by_one_level_a_cell() {
    let mut map = field();
    paint(&mut map, 21..=24, 45..=51, |layers, cell| layers.set_height(cell, 14));
    assert!(repair(&mut map).passed());
    let row: Vec<u8> = (16..=32).map(|x| map.layers.height[at(&map, Point::new(x, 48))]).collect();
    assert_eq!(row, [10, 10, 11, 12, 13, 14, 14, 14, 14, 14, 14, 14, 13, 12, 11, 10, 10]);
}

#[test]
fn starts_keep_a_fifth_of_the_side_apart() {
    let mut map = field();
    map.starts[1].x = 44;
    assert!(!broken(&map).contains(&"spacing"));
    map.starts[1].x = 43;
    assert!(broken(&map).contains(&"spacing"));
    assert!(repair(&mut map).passed());
}

#[test]
fn a_start_without_stone_cannot_play() {
    let mut map = field();
    paint(&mut map, 22..=27, 53..=53, clear);
    spoiled(map, &["resources", "resource_distance", "kit_cells", "kit_fairness"], false);
}

#[test]
fn a_deposit_above_a_cliff_does_not_count() {
    let mut map = field();
    paint(&mut map, 22..=27, 43..=43, |layers, cell| layers.set_height(cell, 12));
    spoiled(map, &["resources", "resource_distance", "kit_cells", "kit_fairness"], false);
}

#[test]
fn the_nearest_wood_is_within_eight_and_six_cells_within_twelve() {
    let moved = |y| {
        let mut map = field();
        paint(&mut map, 22..=27, 43..=43, clear);
        paint(&mut map, 22..=27, y..=y, |layers, cell| layers.set_deposit(cell, WOOD, 100));
        map
    };
    spoiled(moved(40), &[], true);
    spoiled(moved(39), &["resource_distance"], true);
    spoiled(moved(36), &["resource_distance"], true);
    assert!(broken(&moved(35)).contains(&"resources"));

    let mut map = field();
    paint(&mut map, 22..=22, 43..=43, clear);
    paint(&mut map, 23..=23, 43..=43, |layers, cell| layers.amount[cell] = 200);
    spoiled(map, &["kit_cells"], true);
}

#[test]
fn kits_are_within_a_tenth_of_each_other() {
    let poorer = |amount| {
        let mut map = field();
        paint(&mut map, 22..=22, 53..=53, |layers, cell| layers.amount[cell] = amount);
        map
    };
    spoiled(poorer(40), &[], true);
    spoiled(poorer(39), &["kit_fairness"], true);
}

#[test]
fn a_cliff_deep_water_lava_or_trees_separate_starts() {
    spoiled(walled(&[]), &["joined", "formation"], false);
    let barred = |brush: &dyn Fn(&mut terrane_battle::Layers, terrane_core::Cell)| {
        let mut map = field();
        paint(&mut map, 47..=48, 0..=95, brush);
        map
    };
    let sunk = |fluid, depth| {
        barred(&move |layers, cell| {
            layers.set_height(cell, 10 - depth);
            layers.set_fluid(cell, fluid, depth);
        })
    };
    spoiled(sunk(Fluid::Water, 1), &[], true);
    spoiled(sunk(Fluid::Water, 2), &["joined", "formation"], false);
    spoiled(sunk(Fluid::Lava, 1), &["joined", "formation"], false);
    spoiled(
        barred(&|layers, cell| layers.set_deposit(cell, WOOD, 100)),
        &["joined", "formation"],
        false,
    );
}

#[test]
fn a_pass_is_cut_where_the_cliff_is_lowest() {
    let mut map = field();
    paint(&mut map, 47..=48, 0..=95, |layers, cell| layers.set_height(cell, 18));
    paint(&mut map, 47..=48, 70..=76, |layers, cell| layers.set_height(cell, 12));
    let before = map.clone();
    assert!(repair(&mut map).passed());
    let dug =
        map.grid.cells().filter(|&cell| map.layers.height[cell] != before.layers.height[cell]);
    let rows: Vec<i32> = dug.map(|cell| map.grid.point(cell).y).collect();
    assert!(!rows.is_empty() && rows.iter().all(|y| (70..=76).contains(y)), "{rows:?}");
}

#[test]
fn a_gap_of_one_is_a_chokepoint_and_of_two_stops_a_formation() {
    let report = check(&walled(&[48..=48]));
    let places = &report.broken().next().unwrap().places;
    assert!(places.iter().copied().eq((46..=49).map(|x| Point::new(x, 48))), "{places:?}");
    spoiled(walled(&[48..=48]), &["chokepoints", "formation"], true);
    spoiled(walled(&[48..=48, 60..=60]), &["formation"], true);
    spoiled(walled(&[48..=49]), &["formation"], true);
}

#[test]
fn room_is_fair_except_in_an_atlas() {
    let mut map = field();
    paint(&mut map, 0..=47, 0..=25, |layers, cell| layers.set_fluid(cell, Fluid::Water, 3));
    let territory = Some(Territory { id: 3, columns: 5, rows: 5 });
    spoiled(BattleMap { territory, ..map.clone() }, &[], true);
    spoiled(map, &["room_fairness"], true);
}

#[test]
fn symmetry_covers_every_layer_and_the_starts() {
    let mirrored = || BattleMap { symmetry: Symmetry::Mirror, ..field() };
    let spoilers: [fn(&mut BattleMap); 6] = [
        |map| paint(map, 1..=1, 1..=1, |layers, cell| layers.height[cell] = 11),
        |map| paint(map, 1..=1, 1..=1, |layers, cell| layers.original_height[cell] = 11),
        |map| paint(map, 1..=1, 1..=1, |layers, cell| layers.surface[cell] = Surface::Ash),
        |map| paint(map, 1..=1, 1..=1, |layers, cell| layers.set_fluid(cell, Fluid::Water, 1)),
        |map| paint(map, 22..=22, 43..=43, |layers, cell| layers.amount[cell] = 120),
        |map| map.starts[0].x += 1,
    ];
    assert!(broken(&mirrored()).is_empty());
    for spoil in spoilers {
        let mut map = mirrored();
        spoil(&mut map);
        assert_eq!(broken(&map), ["symmetry"]);
    }
    spoiled(
        BattleMap { symmetry: Symmetry::Mirror, ..walled(&[]) },
        &["joined", "formation"],
        false,
    );
}

#[test]
fn beds_fall_to_the_basin_and_only_one_is_wet() {
    let sound = quadrants(3, 96, "humans");
    let (river, rift) = (&sound.beds[0].cells, &sound.beds[1].cells);
    let moved = |point: Point, change: i8| {
        let mut map = sound.clone();
        let cell = at(&map, point);
        map.layers.height[cell] = map.layers.height[cell].saturating_add_signed(change);
        broken(&map)
    };
    assert_eq!(moved(rift[20], 2), ["beds"]);
    assert_eq!(moved(sound.basin[0], 1), ["basin"]);
    assert_eq!(moved(Point::new(95, 0), -40), ["basin"]);
    assert_eq!(moved(river[20], 4), ["beds", "source"]);
    assert_eq!(broken(&BattleMap { source: None, ..sound.clone() }), ["source"]);
    let mut map = sound.clone();
    map.layers.set_fluid(at(&sound, rift[5]), Fluid::Water, 1);
    assert_eq!(broken(&map), ["source"]);
}
