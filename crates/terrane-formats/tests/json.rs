//! JSON as other programs leave it.

use serde_json::{Value, json};
use terrane_battle::BattleMap;
use terrane_core::{Origin, Report};
use terrane_formats::{FormatError, Map, json, native};
use terrane_world::World;

const WORLD: &str = include_str!("fixtures/1-world.json");
const BATTLE: &str = include_str!("fixtures/1-battle.json");

/// Reads `text` after an `edit`, with its keys sorted, pretty-printed and saved as on Windows.
fn edited(text: &str, edit: impl FnOnce(&mut Value)) -> Result<Map, FormatError> {
    let mut document: Value = serde_json::from_str(text).unwrap();
    edit(&mut document);
    json::read(format!("\u{feff}{document:#}\n").replace('\n', "\r\n").as_bytes())
}

fn world(edit: impl FnOnce(&mut Value)) -> World {
    let Map::World(world) = edited(WORLD, edit).unwrap() else { panic!("not a world") };
    world
}

fn battle(edit: impl FnOnce(&mut Value)) -> BattleMap {
    let Map::Battle(map) = edited(BATTLE, edit).unwrap() else { panic!("not a battle map") };
    map
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

fn remove(object: &mut Value, key: &str) -> Value {
    object.as_object_mut().unwrap().remove(key).unwrap()
}

fn breaks(report: Report, rule: &str) -> bool {
    report.broken().any(|finding| finding.rule == rule)
}

#[test]
fn layout_and_order_do_not_count_as_edits() {
    let reordered = edited(WORLD, |world| {
        list(&mut world["tiles"]).reverse();
        list(&mut world["reaches"]).reverse();
        list(&mut world["tiles"]).iter_mut().for_each(|tile| list(&mut tile["rivers"]).reverse());
    });
    assert!(reordered.unwrap() == json::read(WORLD.as_bytes()).unwrap());
    let renumbered = edited(BATTLE, |map| {
        list(&mut map["legend"]["fluid"]).reverse();
        list(&mut map["layers"]["fluid"])
            .iter_mut()
            .for_each(|id| *id = json!(2 - id.as_u64().unwrap()));
    });
    assert!(renumbered.unwrap() == json::read(BATTLE.as_bytes()).unwrap());
}

#[test]
fn a_changed_map_is_edited_and_stays_so() {
    let changed = world(|world| world["tiles"][0]["elevation"] = json!(-7));
    assert_eq!(changed.provenance.origin, Origin::Edited);
    let mut text = Vec::new();
    json::write_world(&changed, &mut text).unwrap();
    assert!(json::read(&text).unwrap() == Map::World(changed));
    let dug = battle(|map| map["layers"]["original_height"][0] = json!(40));
    assert_eq!(dug.provenance.origin, Origin::Edited);
    assert!(native::read(&native::write_battle(&dug).unwrap()).unwrap() == Map::Battle(dug));
}

#[test]
fn a_spoiled_world_loads_and_fails_its_check() {
    let check = |edit: fn(&mut Value)| terrane_world::check(&world(edit));
    assert!(breaks(check(|world| list(&mut world["starts"]).clear()), "start_count"));
    assert!(breaks(check(|world| world["tiles"][0]["rivers"] = json!(["se"])), "river_banks"));
    assert!(breaks(check(|world| drop(remove(world, "reaches"))), "river_flow"));
    let dry = |world: &mut Value| {
        list(&mut world["tiles"]).iter_mut().for_each(|tile| tile["rivers"] = json!([]))
    };
    assert!(breaks(check(dry), "river_flow"));
}

#[test]
fn depth_and_amount_follow_an_edit_of_fluid_and_deposit() {
    let map = battle(|map| {
        list(&mut map["layers"]["deposit"]).fill(json!(0));
        list(&mut map["layers"]["fluid"]).fill(json!(2));
    });
    assert_eq!(map.warnings.last().unwrap().code, "LAYERS_RECONCILED");
    assert!(!terrane_battle::check(&map).playable());
}

#[test]
fn the_fields_beyond_the_interface_can_be_left_out() {
    let bare = world(|world| {
        for key in ["fingerprint", "origin", "rules", "streams", "counters"] {
            remove(world, key);
        }
        list(&mut world["tiles"]).iter_mut().for_each(|tile| drop(remove(tile, "hut")));
    });
    assert_eq!(
        (bare.provenance.origin, &bare.rules),
        (Origin::Edited, &terrane_world::Rules::builtin())
    );
}

#[test]
fn each_mistake_is_named() {
    type Edit = fn(&mut Value);
    let mistakes: [(&str, Edit, &str); 15] = [
        (WORLD, |it| it["format"] = json!(2), "format 2, which is newer"),
        (WORLD, |it| it["strats"] = remove(it, "starts"), "did you mean `starts`?"),
        (WORLD, |it| drop(remove(it, "tiles")), "missing field `tiles`"),
        (WORLD, |it| it["tiles"][1]["terain"] = json!(""), "did you mean `terrain`?"),
        (
            WORLD,
            |it| it["tiles"][1]["base"] = json!("dessert"),
            "at (2, 0) there is no terrain `dessert`",
        ),
        (WORLD, |it| drop(list(&mut it["tiles"]).remove(1)), "the tile (2, 0) is missing"),
        (WORLD, |it| it["tiles"][1]["x"] = json!(0), "the tile (0, 0) appears twice"),
        (WORLD, |it| it["tiles"][1]["x"] = json!(1), "x + y must be even"),
        (WORLD, |it| it["grid"]["width"] = json!(1_000_000), "at most 2048000 tiles"),
        (WORLD, |it| it["resolved"]["water"] = json!(80), "inconsistent: resolved"),
        (WORLD, |it| it["rules"]["rivers"]["density"] = json!(99), "rules.rivers.density"),
        (BATTLE, |it| it["width"] = json!(4_000_000_000_u32), "from 32 to 2048"),
        (BATTLE, |it| it["max_step"] = json!(9), "rules.movement.max_step"),
        (
            BATTLE,
            |it| it["layers"]["fluid"][5] = json!(3),
            "layers.fluid.5: 3 is not in the legend",
        ),
        (BATTLE, |it| drop(list(&mut it["layers"]["depth"]).pop()), "layers.depth"),
    ];
    for (text, edit, expected) in mistakes {
        let message = edited(text, edit).map(drop).unwrap_err().to_string();
        assert!(message.contains(expected), "{expected}: {message}");
    }
}

#[test]
fn an_error_points_at_its_line() {
    for (from, to) in [
        (r#""wrap_y":false"#, r#""wrap_y":7"#),
        (r#"{"x":22,"y":22,"base""#, r#"{"x":22,"y":22,"bass""#),
    ] {
        let expected = WORLD.lines().position(|line| line.contains(from)).unwrap() + 1;
        let outcome = json::read(WORLD.replace(from, to).as_bytes()).map(drop);
        assert!(
            matches!(outcome, Err(FormatError::Malformed { line, .. }) if line == expected),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_writer_refuses_what_a_reader_would() {
    let mut broken = world(|_| {});
    broken.starts.push(broken.starts[0]);
    assert!(matches!(native::write_world(&broken), Err(FormatError::Inconsistent(_))));
    assert!(matches!(
        json::write_world(&broken, &mut Vec::new()),
        Err(FormatError::Inconsistent(_))
    ));
    let mut wordy = battle(|_| {});
    wordy.warnings.push(terrane_core::Warning::new("LONG", "w".repeat(17 << 20)));
    assert!(matches!(native::write_battle(&wordy), Err(FormatError::TooLarge(_))));
    assert!(matches!(json::write_battle(&wordy, &mut Vec::new()), Err(FormatError::TooLarge(_))));
}
