//! Slots, seeds, versions and conflicts.

use std::collections::BTreeMap;
use std::thread;

use terrane::atlas::Resources;
use terrane::battle::{Bonus, Fluid, Settings, Size};
use terrane::{Document, Request};
use terrane_server::library::{Change, Key, Verdict};
use terrane_server::{Error, Library};

use crate::{ATLAS, count, edited, key, put, small_library, sql};

/// A cell well inside a territory of 128.
const INLAND: u32 = 128 * 60 + 60;

fn latest(library: &Library, slot: &str) -> Document {
    library.document(&library.entry(&key(slot)).unwrap().version.document.fingerprint).unwrap()
}

fn seen(library: &Library, territory: usize) -> BTreeMap<Key, u32> {
    let slots = library.catalogue().unwrap().territories.swap_remove(territory).slots;
    slots.into_iter().map(|slot| (slot.entry.key, slot.entry.version.number)).collect()
}

#[test]
fn a_new_library_has_every_slot_filled_checked_and_seamless() {
    let (_data, library) = small_library();
    let catalogue = library.catalogue().unwrap();
    assert_eq!(catalogue.variants, ["base", "humans", "elves", "dwarves", "demons"]);
    let slots: Vec<_> = catalogue.territories.iter().flat_map(|each| &each.slots).collect();
    assert_eq!(slots.len(), 20);
    for slot in slots {
        let version = &slot.entry.version;
        assert_eq!((version.number, version.empty), (1, false));
        assert_eq!((version.document.verdict, &slot.seams[..]), (Verdict::Pass, &[][..]));
    }
    assert_eq!(latest(&library, "2-base").battle(), Some(&ATLAS.maps()[2]));
}

#[test]
fn an_empty_slot_plays_its_seed_which_never_changes() {
    let (data, library) = small_library();
    let seeds = || -> Vec<_> {
        library.catalogue().unwrap().territories.into_iter().map(|each| each.seed).collect()
    };
    let before = seeds();
    let emptied = library.save(&[Change::to(key("1-elves"), 1, None)], "").unwrap().remove(0);
    let faction = Some("elves".into());
    let settings =
        Settings { size: Size::square(128), faction, bastion: true, ..Settings::default() };
    let expected = Request::battle(&*before[1], settings).generate().unwrap();
    assert!(emptied.version.empty && latest(&library, "1-elves") == expected);

    assert!(!library.restore(&key("1-elves"), 1, 2).unwrap().version.empty);
    let again = library.restore(&key("1-elves"), 2, 3).unwrap().version;
    assert_eq!((again.number, again.empty, again.document), (4, true, emptied.version.document));
    assert!(seeds() == before && before[0] != before[1]);
    for statement in ["UPDATE territories SET seed = '1'", "DELETE FROM versions"] {
        assert!(sql(&data).execute(statement, []).is_err(), "{statement}");
    }
}

#[test]
fn every_version_is_kept_and_content_is_stored_once() {
    let (data, library) = small_library();
    let (before, map) = (count(&data, "documents"), edited(0, INLAND));
    let change = put(&library, "0-base", 1, &map);
    library.save(std::slice::from_ref(&change), " dug ").unwrap();
    library.save(&[change], "sent twice").unwrap();
    library
        .save(&[Change::new_map("Copy", library.upload(&map).unwrap().fingerprint)], "")
        .unwrap();
    library.restore(&key("0-base"), 1, 2).unwrap();
    let history = library.history(&key("0-base")).unwrap();
    let notes: Vec<_> = history.iter().map(|version| (version.number, &*version.note)).collect();
    assert_eq!(notes, [(3, "Restored version 1"), (2, "dug"), (1, "From the atlas")]);
    assert_eq!(history[0].document, history[2].document);
    assert_eq!(count(&data, "documents"), before + 1);
}

#[test]
fn one_stale_territory_stops_a_whole_save() {
    let (_data, library) = small_library();
    library.save(&[put(&library, "1-base", 1, &edited(1, INLAND))], "").unwrap();
    let before = library.catalogue().unwrap();
    let both =
        [put(&library, "0-base", 1, &edited(0, 5)), put(&library, "1-base", 1, &edited(1, 5))];
    let Err(Error::Conflict(newer)) = library.save(&both, "") else { panic!("it was saved") };
    assert_eq!(newer, [library.entry(&key("1-base")).unwrap()]);
    assert_eq!(library.catalogue().unwrap(), before);
}

#[test]
fn of_racing_saves_from_one_version_exactly_one_wins() {
    let (data, library) = small_library();
    let race = |index: u32| {
        let own = Library::open(data.path()).unwrap().unwrap();
        own.save(&[put(&own, "0-base", 1, &edited(0, INLAND + index))], "")
    };
    let results = thread::scope(|scope| {
        [0, 1, 2, 3].map(|index| scope.spawn(move || race(index))).map(|each| each.join().unwrap())
    });
    assert_eq!(results.iter().filter(|each| matches!(each, Err(Error::Conflict(_)))).count(), 3);
    assert_eq!(library.history(&key("0-base")).unwrap().len(), 2);
}

#[test]
fn a_border_that_differs_is_marked_until_both_sides_agree() {
    let (_data, library) = small_library();
    let seams = || -> Vec<_> {
        let territories = library.catalogue().unwrap().territories;
        territories.iter().map(|each| each.slots[0].seams.clone()).collect()
    };
    library.save(&[put(&library, "0-base", 1, &edited(0, 128 * 60 + 127))], "").unwrap();
    assert_eq!(seams(), [vec![1], vec![0], vec![], vec![]]);
    library.save(&[put(&library, "1-base", 1, &edited(1, 128 * 60))], "").unwrap();
    assert!(seams().iter().all(Vec::is_empty));
}

#[test]
fn a_map_that_fails_its_check_is_saved_and_marked() {
    let (_data, library) = small_library();
    let mut broken = edited(0, INLAND);
    let map = broken.battle_mut().unwrap();
    let home = map.start_cells()[0];
    map.layers.set_fluid(home, Fluid::Lava, 3);
    let saved = library.save(&[put(&library, "0-base", 1, &broken)], "").unwrap().remove(0);
    let rules: Vec<_> = broken.check().broken().map(|finding| finding.rule).collect();
    assert_eq!(saved.version.document.verdict, Verdict::Unplayable);
    assert_eq!(saved.version.document.broken, rules);
}

#[test]
fn a_base_is_copied_to_its_factions_in_one_step() {
    let (_data, library) = small_library();
    let (base, stale) = (edited(3, INLAND), seen(&library, 3));
    library.save(&[put(&library, "3-base", 1, &base)], "").unwrap();
    assert!(matches!(library.copy_bases(&stale, Resources::Plain), Err(Error::Conflict(_))));

    for (resources, bonuses) in [
        (Resources::Specialised, [Bonus::Owner, Bonus::Bastion]),
        (Resources::Plain, [Bonus::None; 2]),
    ] {
        library.copy_bases(&seen(&library, 3), resources).unwrap();
        let copies = ["3-elves", "3-demons"].map(|slot| latest(&library, slot));
        let copies = copies.each_ref().map(|copy| copy.battle().unwrap());
        assert_eq!(copies.map(|map| map.bonus), bonuses);
        assert_eq!(copies.map(|map| map.source.unwrap().fluid), [Fluid::Water, Fluid::Lava]);
        assert_eq!(copies[0].layers.original_height, base.battle().unwrap().layers.original_height);
    }
    library.save(&[Change::to(key("3-base"), 2, None)], "").unwrap();
    let emptied = library.copy_bases(&seen(&library, 3), Resources::Plain).unwrap();
    assert_eq!(emptied.iter().filter(|entry| entry.version.empty).count(), 5);
}

#[test]
fn a_loose_map_is_renamed_removed_and_brought_back() {
    let (_data, library) = small_library();
    let world = library.upload(&Document::fixed()).unwrap().fingerprint;
    let map = library.save(&[Change::new_map("First", world.clone())], "").unwrap().remove(0).key;
    let renamed = Change { name: Some("Second".into()), ..Change::to(map.clone(), 1, Some(world)) };
    library.save(&[renamed], "").unwrap();
    let removed = library.save(&[Change::to(map.clone(), 2, None)], "").unwrap().remove(0).version;
    assert_eq!((removed.empty, removed.name.as_deref()), (true, Some("Second")));
    let back = library.restore(&map, 1, 3).unwrap().version;
    assert_eq!((back.empty, back.name.as_deref()), (false, Some("First")));
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let (_data, library) = small_library();
    let before = library.catalogue().unwrap();
    let sized =
        |side| Request::battle(1, Settings { size: Size::square(side), ..Settings::default() });
    let rules = terrane::template(terrane::Kind::Battle).replace("\"elves\"", "\"fae\"");
    let foreign = sized(128).with_rules(&rules).unwrap().generate().unwrap();
    let world = library.upload(&Document::fixed()).unwrap().fingerprint;
    let fitting = put(&library, "0-base", 1, &edited(0, 0));
    for (changes, cause) in [
        (vec![put(&library, "0-base", 1, &Document::fixed())], "tile world"),
        (vec![put(&library, "0-base", 1, &sized(64).generate().unwrap())], "64 × 64"),
        (vec![put(&library, "0-base", 1, &foreign)], "other rules"),
        (vec![put(&library, "0-base", 1, &edited(1, 0))], "is territory 1"),
        (vec![put(&library, "0-elves", 1, &edited(0, 0))], "no faction"),
        (vec![Change::to(key("9-base"), 1, None)], "no 9-base"),
        (vec![fitting.clone(), fitting.clone()], "only once"),
        (vec![fitting, Change::new_map("Lost", "0".repeat(64))], "no document"),
        (vec![Change::new_map(" ", world.clone())], "blank"),
        (vec![Change::new_map("a\u{1b}[2J", world.clone())], "control"),
        (vec![Change::new_map(&"é".repeat(121), world)], "at most 120"),
    ] {
        let message = library.save(&changes, "").unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(library.catalogue().unwrap(), before);
}
