//! What requests give: every setting has a measured counterpart.

use std::sync::Arc;

use strum::VariantArray;
use terrane_core::flood::Regions;
use terrane_core::{Decimal, Seed, Shape, Stream, Wrap};
use terrane_world::guarantee::ROOM_FAIRNESS_REDUCED;
use terrane_world::rules::RulesFile;
use terrane_world::settings::Refusal;
use terrane_world::{
    Balance, Choice, Climate, GenerateError, Landform, Rules, Settings, Size, Temperature, World,
    check, generate,
};

fn world(seed: u64, settings: &Settings) -> World {
    generate(Seed(seed), settings, &Rules::builtin()).unwrap()
}

fn with(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

fn rules_with(change: impl FnOnce(&mut RulesFile)) -> Arc<Rules> {
    let mut file = Rules::builtin().file().clone();
    change(&mut file);
    Arc::new(Rules::new(file).unwrap())
}

/// The tiles of any of `names`, over six seeds.
fn tiles(settings: &Settings, names: &[&str]) -> usize {
    let count = |world: World| {
        let is_named = |&&terrain: &&_| names.contains(&&*world.rules.terrain(terrain).name);
        world.layers.terrain.iter().filter(is_named).count()
    };
    (0..6).map(|seed| count(world(seed, settings))).sum()
}

/// Whether each count is at least a tenth above the one before.
fn rises(counts: [usize; 3]) -> bool {
    counts.is_sorted_by(|low, high| 11 * low < 10 * high)
}

#[test]
fn every_size_water_and_number_of_civilizations_gives_a_world() {
    let mut seed = 0;
    for size in Size::NAMED {
        for (water, civs) in
            [60, 70, 80].into_iter().flat_map(|water| (2..=31).map(move |civs| (water, civs)))
        {
            seed += 1;
            let grid = Shape::VARIANTS[seed % 3];
            let settings = Settings {
                size,
                grid,
                landform: Choice::Random,
                water: water.into(),
                civs: Some(civs),
                ..Settings::default()
            };
            let world = world(seed as u64, &settings);
            assert_eq!(world.starts.len(), usize::from(civs));
            assert!(check(&world).passed(), "{settings:?}");
        }
    }
}

#[test]
fn the_named_sizes_have_about_as_many_tiles_on_every_grid() {
    for (size, tiles) in Size::NAMED.into_iter().zip([1800, 3200, 5000, 8450, 12_800]) {
        for &grid in Shape::VARIANTS {
            let found = world(1, &Settings { size, grid, wrap: Wrap::Xy, ..Settings::default() })
                .grid
                .len();
            let allowed = if grid == Shape::Staggered { 0 } else { tiles / 50 };
            assert!(found.abs_diff(tiles) <= allowed, "{size} {grid}: {found}");
        }
    }
}

#[test]
fn median_fairness_is_met_on_every_landform_and_grid() {
    for (&landform, &grid) in
        Landform::VARIANTS.iter().flat_map(|a| Shape::VARIANTS.iter().map(move |b| (a, b)))
    {
        let settings = Settings { landform: landform.into(), grid, ..Settings::default() };
        let reports: Vec<_> = (0..15).map(|seed| check(&world(seed, &settings))).collect();
        for (name, least) in [("site_fairness", 960), ("room_fairness", 920)] {
            let mut figures: Vec<_> =
                reports.iter().map(|report| report.figure(name).unwrap()).collect();
            figures.sort();
            assert!(
                figures[7] >= Decimal::thousandths(least),
                "{landform} {grid} {name}: {figures:?}"
            );
        }
    }
}

#[test]
fn climate_moves_the_mix_and_the_rivers() {
    let climates = [Climate::Arid, Climate::Normal, Climate::Wet]
        .map(|each| with(|s| s.climate = each.into()));
    assert!(rises(climates.each_ref().map(|each| tiles(each, &["jungle", "marsh", "forest"]))));
    assert!(rises([2, 1, 0].map(|index| tiles(&climates[index], &["desert", "flood_plain"]))));
    assert!(rises(climates.each_ref().map(|each| world(1, each).reaches.len())));
}

#[test]
fn temperature_moves_the_mix() {
    let all = [Temperature::Cool, Temperature::Temperate, Temperature::Warm];
    let temperatures = all.map(|each| with(|s| s.temperature = each.into()));
    assert!(rises(temperatures.each_ref().map(|each| tiles(each, &["jungle", "desert"]))));
    assert!(rises([2, 1, 0].map(|index| tiles(&temperatures[index], &["tundra"]))));
}

#[test]
fn younger_worlds_are_more_rugged() {
    for terrain in ["hills", "mountains"] {
        assert!(rises([5, 4, 3].map(|age| tiles(&with(|s| s.age = age.into()), &[terrain]))));
    }
}

#[test]
fn a_default_world_has_every_terrain_lakes_and_little_speckle() {
    let rules = Rules::builtin();
    for terrain in &rules.file().terrains {
        assert!(tiles(&Settings::default(), &[&terrain.name]) > 0, "{}", terrain.name);
    }
    let (mut lakes, mut specks) = (0, 0);
    for world in (0..10).map(|seed| world(seed, &Settings::default())) {
        let regions = |open| Regions::find(&open, |cell| world.grid.neighbours(cell));
        lakes +=
            regions(world.land().map(|land| !land)).iter().filter(|lake| lake.len() < 10).count();
        specks += regions(world.land()).iter().filter(|island| island.len() == 1).count();
    }
    assert!((10..100).contains(&lakes) && specks < 5, "{lakes} lakes, {specks} specks");
}

#[test]
fn desert_by_a_river_is_flood_plain_and_no_other_tile_is() {
    for world in (0..10).map(|seed| world(seed, &with(|s| s.climate = Climate::Arid.into()))) {
        for cell in world.grid.cells() {
            let tile = world.tile(cell);
            match &*world.rules.terrain(tile.terrain).name {
                "desert" => assert!(!tile.river),
                "flood_plain" => assert!(tile.river),
                _ => {}
            }
        }
    }
}

#[test]
fn rare_resources_follow_their_ratio_and_the_civilizations() {
    let count = |civs, name| {
        let world = world(3, &with(|s| s.civs = Some(civs)));
        let id = world.rules.resource_named(name).ok();
        world.layers.resource.iter().filter(|&&each| each == id).count()
    };
    assert_eq!(
        [count(8, "horses"), count(8, "coal"), count(8, "uranium"), count(8, "silks")],
        [9, 7, 6, 4]
    );
    assert_eq!([count(4, "horses"), count(16, "horses")], [4, 18]);
}

#[test]
fn huts_appear_unless_the_rules_drop_them() {
    let huts =
        |rules| generate(Seed(1), &Settings::default(), &rules).unwrap().layers.hut.contains(&true);
    assert!(huts(Rules::builtin()));
    assert!(!huts(rules_with(|file| file.huts = None)));
}

#[test]
fn each_stage_draws_from_its_own_stream_and_none_from_combat() {
    let plain = world(5, &Settings::default());
    assert_eq!(plain.streams["combat"], Stream::new(Seed(5), "combat"));
    for name in ["land", "biomes", "rivers", "resources", "starts"] {
        assert_ne!(plain.streams[name], Stream::new(Seed(5), name));
    }
    assert_eq!(world(5, &with(|s| s.climate = Climate::Wet.into())).land(), plain.land());
    let richer = rules_with(|file| file.abundance.bonus_land = 120);
    let richer = generate(Seed(5), &Settings::default(), &richer).unwrap();
    assert_eq!((richer.layers.elevation, richer.reaches), (plain.layers.elevation, plain.reaches));
}

#[test]
fn the_human_is_russia_unless_chosen() {
    let capitals = |settings| {
        let world = world(1, &settings);
        let capital =
            |start: &terrane_world::Start| world.rules.civilization(start.civ).cities[0].clone();
        world.starts.iter().take(4).map(capital).collect::<Vec<_>>()
    };
    assert_eq!(capitals(Settings::default()), ["Moscow", "Rome", "Thebes", "Athens"]);
    assert_eq!(
        capitals(with(|s| s.human = Some(" Egypt".into()))),
        ["Thebes", "Moscow", "Rome", "Athens"]
    );
}

#[test]
fn random_choices_are_recorded_and_cover_their_range() {
    let settings = with(|s| (s.water, s.age) = (Choice::Random, Choice::Random));
    let resolved = (0..40).map(|seed| settings.resolve(Seed(seed), &Rules::builtin()).unwrap());
    let waters: std::collections::BTreeSet<_> = resolved.map(|each| each.water).collect();
    assert!(waters.into_iter().eq([60, 70, 80]));
    assert_eq!(world(1, &settings).requested, settings);
}

#[test]
fn a_crowded_world_warns_of_a_shortfall_with_its_figure() {
    let crowded = with(|s| (s.size, s.water, s.civs) = (Size::Tiny, 80.into(), Some(31)));
    let mut warned = 0;
    for world in (0..10).map(|seed| world(seed, &crowded)) {
        let fairness = world.rooms().fairness();
        let warning = world.warnings.iter().find(|warning| warning.code == ROOM_FAIRNESS_REDUCED);
        assert_eq!(warning.is_some(), fairness < Decimal::thousandths(850));
        warned += warning
            .iter()
            .filter(|warning| warning.message.contains(&fairness.to_string()))
            .count();
    }
    assert!(warned > 0);
}

#[test]
fn natural_worlds_are_left_uneven() {
    let natural = with(|s| s.balance = Balance::Natural);
    let uneven = |seed| {
        check(&world(seed, &natural)).figure("site_fairness") < Some(Decimal::thousandths(920))
    };
    assert!((0..10).filter(|&seed| uneven(seed)).count() >= 8);
}

#[test]
fn impossible_requests_are_refused_with_what_to_change() {
    let refusal = |settings: Settings| match generate(Seed(1), &settings, &Rules::builtin()) {
        Err(GenerateError::Refused(refusal)) => refusal,
        other => panic!("{settings:?} gave {:?}", other.map(|world| world.grid)),
    };
    let sized = |width, height| with(|s| s.size = Size::Custom(width, height));
    assert!(matches!(refusal(sized(14, 40)), Refusal::TooSmall { .. }));
    assert!(matches!(refusal(sized(u32::MAX, u32::MAX)), Refusal::TooLarge { .. }));
    assert!(refusal(sized(41, 40)).to_string().contains("use 40 or 42"));
    assert!(
        refusal(Settings { civs: Some(31), ..sized(16, 16) })
            .to_string()
            .contains("fewer civilizations")
    );
    let dry_isles =
        Settings { water: 30.into(), landform: Landform::Archipelago.into(), ..sized(16, 16) };
    assert!(refusal(dry_isles).to_string().contains("at least 54% water"));
    assert!(matches!(refusal(with(|s| s.water = 95.into())), Refusal::OutOfRange { .. }));
    assert!(
        refusal(with(|s| s.human = Some("rusia".into())))
            .to_string()
            .contains("did you mean `russia`")
    );
}

#[test]
fn the_smallest_and_thinnest_worlds_are_made() {
    for &grid in Shape::VARIANTS {
        for (width, height) in [(16, 16), (16, 900), (900, 16)] {
            let settings =
                Settings { size: Size::Custom(width, height), grid, ..Settings::default() };
            assert!(check(&world(1, &settings)).passed());
        }
    }
}
