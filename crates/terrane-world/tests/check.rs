//! Each rule of `check` fails on a world that is spoiled in its way.

use terrane_core::{Cell, Directions, Outcome, Seed, Side};
use terrane_world::guarantee::START_SPACING_REDUCED;
use terrane_world::rules::Class;
use terrane_world::{Landform, Reach, Rules, Settings, World, check, generate};

type Spoil = fn(&mut World);

const SPOILS: &[(&str, Spoil)] = &[
    ("water_share", |world| {
        for cell in cells_of(world, "ocean").into_iter().take(26) {
            paint(world, cell, "plains");
        }
    }),
    ("landform", |world| paint(world, cells_of(world, "ocean")[0], "plains")),
    ("coast", |world| {
        for cell in cells_of(world, "coast") {
            paint(world, cell, "sea");
        }
    }),
    ("art", |world| {
        let desert = cells_of(world, "desert")[0];
        paint(world, world.grid.neighbours(desert).last().unwrap(), "tundra");
    }),
    ("art", |world| {
        let corner = world.grid.corners(world.starts[0].cell).next().unwrap();
        let cells: Vec<_> = world.grid.tiles_at(corner).collect();
        for (cell, name) in cells.into_iter().zip(["desert", "plains", "grassland", "coast"]) {
            paint(world, cell, name);
        }
    }),
    ("terrain", |world| {
        let jungle = cells_of(world, "jungle")[0];
        world.layers.base[jungle] = world.rules.terrain_named("desert").unwrap();
    }),
    ("terrain", |world| world.layers.hut[Cell(0)] = true),
    ("resources", |world| {
        world.layers.resource[Cell(0)] = world.rules.resource_named("wheat").ok()
    }),
    ("river_banks", |world| {
        let side = world.reaches[0].side;
        world.layers.rivers[side.cell].remove(side.direction);
    }),
    ("river_banks", |world| paint(world, world.reaches[0].side.cell, "coast")),
    ("river_systems", |world| {
        let mut banks = world.reaches.iter().map(|reach| reach.side.cell);
        let cell = banks
            .find(|&cell| world.grid.neighbours(cell).all(|next| world.is_land(next)))
            .unwrap();
        for &direction in world.grid.shape().sides() {
            flag(world, Side { cell, direction });
        }
    }),
    ("river_systems", |world| flag(world, dry_inland_side(world))),
    ("river_flow", |world| world.layers.elevation.iter_mut().for_each(|metres| *metres = -*metres)),
    ("river_flow", |world| {
        world.reaches.iter_mut().for_each(|reach| reach.flow = 9999 - reach.flow)
    }),
    ("river_flow", |world| world.reaches.truncate(10)),
    ("river_flow", |world| {
        world.reaches.push(Reach { side: dry_inland_side(world), flow: 5 });
        world.reaches.sort();
    }),
    ("river_flow", |world| {
        world.reaches[0].side = world.grid.reversed(world.reaches[0].side).unwrap();
        world.reaches.sort();
    }),
    ("river_density", |world| world.layers.rivers.fill(Directions::default())),
    ("river_density", |world| {
        // Plenty of sides, but every one a system of its own.
        world.layers.rivers.fill(Directions::default());
        let direction = world.grid.shape().sides()[0];
        for cell in world.grid.cells().step_by(3) {
            let across = world.grid.neighbour(cell, direction);
            if world.grid.point(cell).y % 4 == 0
                && world.is_land(cell)
                && across.is_some_and(|next| world.is_land(next))
            {
                flag(world, Side { cell, direction });
            }
        }
        assert!(check(world).figure("river_density").unwrap() > 4.into());
    }),
    ("start_count", |world| world.starts.truncate(7)),
    ("start_ground", |world| paint(world, world.starts[3].cell, "hills")),
    ("start_food", |world| paint_radius(world, "tundra")),
    ("start_room", |world| {
        for cell in world.grid.neighbours(world.starts[0].cell).collect::<Vec<_>>() {
            paint(world, cell, "coast");
        }
    }),
    ("start_spacing", move_beside_a_rival),
    ("spacing_record", |world| world.start_spacing.achieved += 1),
    ("spacing_record", |world| {
        if world.warnings.pop().is_none() {
            world.warnings.push(terrane_core::Warning::new(START_SPACING_REDUCED, String::new()));
        }
    }),
    ("site_fairness", |world| paint_radius(world, "desert")),
    ("room_fairness", move_beside_a_rival),
    ("room_resources", |world| strip(world, Class::Luxury)),
    ("room_resources", |world| strip(world, Class::Strategic)),
];

fn sound_world() -> World {
    let settings = Settings { landform: Landform::Pangaea.into(), ..Settings::default() };
    generate(Seed(7), &settings, &Rules::builtin()).unwrap()
}

fn cells_of(world: &World, name: &str) -> Vec<Cell> {
    let id = world.rules.terrain_named(name).unwrap();
    world.layers.terrain.cells_where(|&terrain| terrain == id).collect()
}

fn paint(world: &mut World, cell: Cell, name: &str) {
    let id = world.rules.terrain_named(name).unwrap();
    world.layers.terrain[cell] = id;
    world.layers.base[cell] = world.rules.bases(id)[0];
    world.layers.resource[cell] = None;
}

fn paint_radius(world: &mut World, name: &str) {
    for cell in world.grid.city_radius(world.starts[0].cell).collect::<Vec<_>>() {
        paint(world, cell, name);
    }
}

fn flag(world: &mut World, side: Side) {
    for bank in [side, world.grid.reversed(side).unwrap()] {
        world.layers.rivers[bank.cell].insert(bank.direction);
    }
}

fn dry_inland_side(world: &World) -> Side {
    let is_dry = |cell| world.is_land(cell) && world.layers.rivers[cell].is_empty();
    let cell = world.grid.cells().find(|&cell| world.grid.city_radius(cell).all(is_dry)).unwrap();
    Side { cell, direction: world.grid.shape().sides()[0] }
}

fn move_beside_a_rival(world: &mut World) {
    let mut beside = world.grid.neighbours(world.starts[0].cell);
    world.starts[1].cell = beside.find(|&cell| world.is_land(cell)).unwrap();
}

fn strip(world: &mut World, class: Class) {
    for resource in world.layers.resource.iter_mut() {
        resource.take_if(|id| world.rules.resource(*id).class == class);
    }
}

#[test]
fn each_spoiled_world_fails_its_rule() {
    let sound = sound_world();
    assert!(check(&sound).passed());
    for (number, (rule, spoil)) in SPOILS.iter().enumerate() {
        let mut world = sound.clone();
        spoil(&mut world);
        world.validate().unwrap();
        assert!(check(&world).broken().any(|finding| finding.rule == *rule), "{number}: {rule}");
    }
}

#[test]
fn every_rule_has_a_spoiled_world() {
    for finding in check(&sound_world()).findings {
        assert!(SPOILS.iter().any(|(rule, _)| *rule == finding.rule), "{}", finding.rule);
    }
}

#[test]
fn a_world_fails_the_landforms_that_it_is_not() {
    use Landform::{Archipelago, Continents, Pangaea};
    for made in [Archipelago, Continents, Pangaea] {
        let settings = Settings { landform: made.into(), civs: Some(16), ..Settings::default() };

        let mut world = generate(Seed(2), &settings, &Rules::builtin()).unwrap();
        for claimed in [Archipelago, Continents, Pangaea] {
            world.resolved.landform = claimed;
            let holds = check(&world).broken().all(|finding| finding.rule != "landform");
            assert_eq!(holds, claimed == made, "{made} as {claimed}");
        }
    }
}

#[test]
fn a_finding_points_at_the_tile_and_says_whether_the_map_can_be_played() {
    let mut world = sound_world();
    let start = world.starts[2].cell;
    paint(&mut world, start, "mountains");
    let report = check(&world);
    let finding = report.broken().find(|finding| finding.rule == "start_ground").unwrap();
    assert_eq!(
        (finding.outcome, &finding.places[..]),
        (Outcome::Unplayable, &[world.grid.point(start)][..])
    );
    assert!(!report.playable());
}

#[test]
fn a_world_with_no_land_and_no_starts_is_judged_without_a_panic() {
    let mut world = sound_world();
    for cell in world.grid.cells() {
        paint(&mut world, cell, "ocean");
    }
    assert!(!check(&world).playable());
    world.starts.clear();
    assert!(!check(&world).playable());
}

#[test]
fn inconsistent_documents_are_invalid() {
    let spoils: [(&str, Spoil); 7] = [
        ("resolved", |world| world.resolved.water = 60),
        ("resolved", |world| world.resolved.civs = 0),
        ("grid", |world| {
            (world.resolved.wrap, world.requested.wrap) =
                (terrane_core::Wrap::Y, terrane_core::Wrap::Y)
        }),
        ("tiles", |world| world.layers.hut = vec![false].into()),
        ("tiles", |world| world.layers.terrain[Cell(9)].0 = 14),
        ("starts", |world| world.starts[1].civ = world.starts[0].civ),
        ("reaches", |world| world.reaches.reverse()),
    ];
    let sound = sound_world();
    for (path, spoil) in spoils {
        let mut world = sound.clone();
        spoil(&mut world);
        assert_eq!(world.validate().unwrap_err().path, path);
    }
}
