//! Rules are data: they are validated, and the generator obeys whatever is valid.

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::VariantArray;
use terrane_core::{Seed, Shape, Stream};
use terrane_world::rules::{Role, RulesFile, Tile};
use terrane_world::{Choice, GenerateError, Rules, Settings, Size, check, generate};

fn ember() -> Arc<Rules> {
    Arc::new(Rules::from_toml(include_str!("../rules/ember.toml")).unwrap())
}

fn names(file: &RulesFile) -> BTreeSet<&String> {
    (file.terrains.iter().map(|each| &each.name))
        .chain(file.yields.iter().map(|each| &each.name))
        .chain(file.resources.iter().map(|each| &each.name))
        .chain(file.technologies.iter().map(|each| &each.name))
        .chain(file.civilizations.iter().flat_map(|each| [&each.name, &each.culture]))
        .chain([&file.government.name])
        .collect()
}

#[test]
fn the_second_ruleset_shares_no_name_and_makes_fair_worlds() {
    let (classic, ember) = (Rules::builtin(), ember());
    assert!(names(classic.file()).is_disjoint(&names(ember.file())));
    for (seed, &grid) in (0..18).zip(Shape::VARIANTS.iter().cycle()) {
        let settings = Settings { grid, landform: Choice::Random, ..Settings::default() };
        let world = generate(Seed(seed), &settings, &ember).unwrap();
        assert!(world.promises_fairness() && check(&world).passed());
        let barred: Vec<_> = world
            .grid
            .cells()
            .filter(|&cell| {
                world.is_land(cell) && !ember.passable().contains(world.layers.terrain[cell])
            })
            .collect();
        let rooms = world.rooms();
        assert!(barred.len() > 50 && barred.iter().all(|&cell| rooms.steps(cell).is_none()));
    }
}

#[test]
fn built_in_civilizations_have_twenty_cities_and_colours_far_apart() {
    let rules = Rules::builtin();
    let civilizations = &rules.file().civilizations;
    assert_eq!(civilizations.len(), 31);
    assert_eq!(civilizations.iter().map(|each| &each.culture).collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(
        civilizations.iter().flat_map(|each| &each.cities).collect::<BTreeSet<_>>().len(),
        31 * 20
    );
    for (index, one) in civilizations.iter().enumerate() {
        for other in &civilizations[..index] {
            let apart: u32 = one
                .colour
                .0
                .iter()
                .zip(other.colour.0)
                .map(|(a, b)| u32::from(a.abs_diff(b)))
                .sum();
            assert!(apart >= 60, "{} and {}", one.name, other.name);
        }
    }
}

#[test]
fn yields_count_bonuses_rivers_the_penalty_and_only_what_is_revealed() {
    let rules = Rules::builtin();
    let yields = |terrain, resource, bonus, river| {
        let (terrain, resource) =
            (rules.terrain_named(terrain).unwrap(), rules.resource_named(resource).ok());
        let yields = rules.yields(Tile { terrain, resource, bonus, river });
        ([yields.0[0], yields.0[1], yields.0[2]], rules.worth(yields))
    };
    assert_eq!(yields("flood_plain", "", false, true), ([2, 0, 1], 5));
    assert_eq!(yields("grassland", "cattle", true, false), ([3, 2, 0], 8));
    assert_eq!(yields("forest", "", true, false), ([1, 2, 0], 4));
    assert_eq!(yields("hills", "gold", false, true), ([1, 1, 4], 7));
    assert_eq!(yields("plains", "horses", false, false), ([1, 1, 0], 3));
}

#[test]
fn each_mistake_is_reported_on_its_line() {
    let mistakes = [
        ("moisture = [0, 17]", "mositure = [0, 17]", "did you mean `moisture`?"),
        ("role = \"riverside\"", "role = \"riversde\"", "did you mean `riverside`?"),
        ("on = [\"desert\"]", "on = [\"dessert\"]", "did you mean `desert`?"),
        ("on = [\"desert\"]", "on = [\"hills\"]", "has the role `highland`, not `ground`"),
        ("heat = [38, 100]", "heat = [38, 10]", "[low, high]"),
        ("yields = { food = 3 }", "yields = { fod = 3 }", "did you mean `food`?"),
        ("yields = { food = 3 }", "yields = { food = 300 }", "from -99 to 99"),
        ("name = \"plains\"", "name = \"desert\"", "also called `desert`"),
        ("name = \"plains\"", "name = \"Great Plains\"", "write `great_plains`"),
        ("role = \"shelf\"", "role = \"shallows\"", "only one terrain"),
        ("share = 9", "share = 45", "total at most 50"),
        ("fed_food = 2", "fed_food = 3", "no ground gives this much food"),
        ("revealed_by = \"fission\"", "revealed_by = \"fision\"", "did you mean `fission`?"),
        (
            "[\"tundra\", \"desert\"],",
            "[\"grassland\", \"coast\"],",
            "a ground other than `grassland`",
        ),
        ("colour = \"#d7261e\"", "colour = \"red\"", "not a colour"),
        ("\"Ostia\"", "\"Os\\u001btia\"", "control characters"),
        ("width = 60", "width = 61", "must be even"),
        ("civs = 16", "civs = 40", "from 2 to 31"),
        ("weight = 2", "weight = 2 2", ""),
    ];
    for (sound, wrong, expected) in mistakes {
        let line = 1 + Rules::TEMPLATE.lines().position(|line| line.contains(sound)).unwrap();
        let error = Rules::from_toml(&Rules::TEMPLATE.replacen(sound, wrong, 1)).unwrap_err();
        assert!(error.line == line && error.message.contains(expected), "{wrong}: {error}");
    }
}

#[test]
fn layout_comments_and_line_ends_do_not_change_the_rules() {
    let saved = format!("\u{feff}# mine\r\n{}", Rules::TEMPLATE.replace('\n', "  \r\n"));
    assert_eq!(Rules::from_toml(&saved).unwrap().fingerprint(), Rules::builtin().fingerprint());
    let changed = Rules::from_toml(&Rules::TEMPLATE.replace("Moscow", "Moskva")).unwrap();
    assert_ne!(changed.fingerprint(), Rules::builtin().fingerprint());
}

#[test]
fn rules_with_one_ground_one_water_and_no_resources_make_a_world() {
    let mut file = Rules::builtin().file().clone();
    file.terrains.retain(|terrain| terrain.name == "grassland" || terrain.role == Role::Shallows);
    (file.resources, file.art) = Default::default();
    let world =
        generate(Seed(1), &Settings::default(), &Arc::new(Rules::new(file).unwrap())).unwrap();
    assert!(check(&world).passed());
}

#[test]
fn randomly_changed_rules_are_refused_or_obeyed() {
    let mut made = 0;
    for seed in 0..150 {
        let mut stream = Stream::new(Seed(seed), "test");
        let mut file = Rules::builtin().file().clone();
        for _ in 0..4 {
            let terrain = &mut file.terrains[stream.below(11) as usize];
            match stream.below(7) {
                0 => terrain.passable = false,
                1 => terrain.move_cost = 2,
                2 => terrain.share = terrain.share.map(|_| stream.below(101) as u8),
                3 => terrain.heat = Some([stream.below(50) as u8, 50 + stream.below(51) as u8]),
                4 => drop(terrain.yields.insert("food".into(), stream.between(-3..=6) as i16)),
                5 => file.resources.retain(|_| stream.chance(50)),
                _ => file.starts.fed_tiles = stream.below(9) as u8,
            }
        }
        let Ok(rules) = Rules::new(file) else { continue };
        match generate(
            Seed(seed),
            &Settings { size: Size::Tiny, ..Settings::default() },
            &Arc::new(rules),
        ) {
            Ok(world) => made += u32::from(world.validate().is_ok() && check(&world).passed()),
            Err(error) => assert!(matches!(error, GenerateError::Exhausted { .. }), "{error}"),
        }
    }
    assert!(made > 100, "{made}");
}
