//! `atlas`, and `check` and `template` for one.

use std::fs;

use serde_json::Value;

use crate::Desk;

const SMALL: &str = "atlas --seed 7 --grid 2 --size 128";

fn fingerprints(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["fingerprint"].clone())
        .collect()
}

#[test]
fn an_atlas_is_written_checked_and_found_out_when_spoiled() {
    let desk = Desk::new();
    assert_eq!(desk.ok(&format!("{SMALL} --format json --json -o new/atlas")).lines().count(), 20);
    assert!(desk.read("new/atlas/atlas.png").starts_with(b"\x89PNG"));
    assert_eq!(fs::read_dir(desk.path("new/atlas")).unwrap().count(), 7);
    assert_eq!(desk.document("new/atlas/base/03.json")["faction"], Value::Null);
    assert_eq!(desk.document("new/atlas/demons/03.json")["source"]["fluid"], "lava");
    assert_eq!(desk.json("check new/atlas")["figures"]["variants"], 16);

    // The last cell of the first row is on the eastern border.
    desk.edit("new/atlas/elves/00.json", |map| map["layers"]["original_height"][127] = 40.into());
    let run = desk.run("check new/atlas");
    assert!(run.status == 1 && run.out.contains("elves 0: 1 border cells differ"), "{}", run.out);
    fs::rename(desk.path("new/atlas/elves/01.json"), desk.path("new/atlas/humans/01.json"))
        .unwrap();
    desk.refuses("check new/atlas", 1, "should be territory 1");
    desk.refuses("check new", 1, "not an atlas");
}

#[test]
fn a_recipe_that_is_written_out_gives_the_same_bases() {
    let desk = Desk::new();
    let seeded = fingerprints(&desk.ok(&format!("{SMALL} --json --threads 1")));
    assert!(seeded.len() == 4 && desk.files().is_empty());
    desk.write("mine.toml", desk.ok(&format!("template {SMALL}")));
    assert_eq!(fingerprints(&desk.ok("atlas --recipe mine.toml --json")), seeded);
    assert_ne!(fingerprints(&desk.ok("atlas --recipe mine.toml --seed 8 --json")), seeded);
    assert!(desk.ok("template atlas").contains("Four Horns"));
}

#[test]
fn plain_copies_and_borders_are_there_when_asked() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --zoom 1 -o usual"));
    let lines = desk.ok(&format!("{SMALL} --zoom 1 --plain --borders --json -o plain"));
    assert!(lines.lines().all(|line| line.contains("\"bonus\":\"none\"")));
    assert_eq!(desk.read("usual/base/00.terrane"), desk.read("plain/base/00.terrane"));
    assert_ne!(desk.read("usual/atlas.png"), desk.read("plain/atlas.png"));
    desk.ok("check usual plain");
}

#[test]
fn mistakes_are_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("bad.toml", "columns = 2\nrows = 12\n");
    desk.refuses("atlas --recipe bad.toml -o out", 1, "line 2: `rows` must be from 2 to 9");
    desk.refuses("atlas --seed 1 --grid 10x2 -o out", 1, "from 2 to 9");
    desk.refuses("atlas --grid 3 -o out", 2, "--seed");
    desk.refuses("template battle --seed 1", 2, "no seed");
    desk.refuses(&format!("{SMALL} -o bad.toml"), 1, "bad.toml");
    assert_eq!(desk.files(), ["bad.toml"]);
}
