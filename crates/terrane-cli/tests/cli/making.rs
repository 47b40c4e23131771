//! `world`, `battle`, `make`, `template` and `completions`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;
use terrane::Document;
use terrane::render::{Viewport, battle, world};

use crate::{Desk, SMALL};

#[test]
fn without_outputs_a_seed_is_drawn_and_printed_and_nothing_is_written() {
    let desk = Desk::new();
    for request in SMALL {
        let drawn = desk.json(request);
        let seed = drawn["seed"].as_str().unwrap();
        assert_eq!(desk.json(&format!("{request} --seed {seed}")), drawn);
        let summary = desk.ok(&format!("{request} --seed {seed}"));
        assert!(
            summary.contains(drawn["code"].as_str().unwrap()) && !summary.contains(['\x1b', '▀'])
        );
    }
    assert!(desk.files().is_empty());
}

#[test]
fn a_code_makes_the_same_file_again() {
    let desk = Desk::new();
    let requests = [
        "world --seed Atlantis --size 40x30 --grid HEX --landform random --water random --civs 3",
        "battle --seed -5 --size 64x48 --style lakes --players 2 --faction Elves --bastion",
    ];
    for request in requests {
        let made = desk.json(&format!("{request} -o first.terrane"));
        assert_eq!(desk.json("info first.terrane")["code"], made["code"]);
        let typed = made["code"].as_str().unwrap().to_lowercase().replace('-', " ");
        desk.ok(&format!("make {typed} -o again.TERRANE"));
        assert_eq!(desk.read("again.TERRANE"), desk.read("first.terrane"));
    }
}

#[test]
fn a_batch_is_in_seed_order_and_the_same_on_any_threads() {
    for request in SMALL {
        let batch = |threads| {
            let desk = Desk::new();
            let out = desk.ok(&format!(
                "{request} --seed 8 --count 12 --json --threads {threads} -o {{seed}}.terrane"
            ));
            (out, desk.files().iter().map(|name| desk.read(name)).collect::<Vec<_>>())
        };
        let (out, files) = batch(1);
        let seed = |line| serde_json::from_str::<Value>(line).unwrap()["seed"].clone();
        assert!(out.lines().map(seed).eq((8..20).map(|seed| seed.to_string())));
        assert_eq!(files.len(), 12);
        assert!(batch(4) == (out, files));
    }
}

#[test]
fn a_seed_can_name_a_folder() {
    let desk = Desk::new();
    assert_eq!(
        desk.ok("world --size tiny --seed 1 --count 2 -o {seed}/map.json").lines().count(),
        2
    );
    assert_eq!(desk.document("2/map.json")["seed"], "2");
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let desk = Desk::new();
    let mut command = desk.command("world --size tiny --seed 1 --count 1000000000 --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn a_template_is_the_builtin_rules_and_an_edited_one_travels_with_the_map() {
    let desk = Desk::new();
    let changes = [("world", "despotism", "chiefdom"), ("battle", "brimstone", "sulphur")];
    for (request, (kind, old, new)) in SMALL.into_iter().zip(changes) {
        let template = desk.ok(&format!("template {kind}"));
        desk.write("same.toml", format!("\u{feff}{}", template.replace('\n', "\r\n")));
        desk.write("mine.toml", template.replace(old, new));
        let plain = desk.json(&format!("{request} --seed 1"));
        assert_eq!(desk.json(&format!("{request} --seed 1 --rules same.toml")), plain);

        let made = desk.json(&format!("{request} --seed 1 --rules mine.toml -o mine.terrane"));
        assert_eq!(desk.json("info mine.terrane")["custom_rules"], true);
        let code = made["code"].as_str().unwrap();
        desk.refuses(&format!("make {code}"), 1, "--rules FILE");
        desk.refuses(&format!("make {code} --rules same.toml"), 1, "other custom rules");
        assert_eq!(
            desk.json(&format!("make {code} --rules mine.toml"))["fingerprint"],
            made["fingerprint"]
        );
    }
}

#[test]
fn the_fixed_map_passes_its_check() {
    let desk = Desk::new();
    let made = desk.json("world --fixed -o fixed.json");
    assert_eq!(made["fingerprint"], Document::fixed().fingerprint().to_string());
    assert_eq!(desk.json("check fixed.json")["passed"], true);
}

#[test]
fn picture_flags_set_the_size() {
    let desk = Desk::new();
    for request in SMALL {
        desk.ok(&format!("{request} --seed 1 -o map.terrane"));
        let draw = |flags: &str| {
            desk.ok(&format!("convert map.terrane -o map.PNG {flags}"));
            desk.read("map.PNG")
        };
        let size =
            |png: &[u8]| [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()));
        let (plain, double) = (draw("--zoom 4"), draw("--zoom 8"));
        assert!(size(&double)[0].abs_diff(2 * size(&plain)[0]) <= 1);
        assert!(size(&draw("--zoom 8 --viewport -2,4,10x10"))[0] <= 80);
        assert_eq!(size(&draw("--thumbnail 50"))[0], 50);
    }
}

#[test]
fn overlays_reach_the_renderer() {
    let desk = Desk::new();
    let load = || Document::load(desk.path("map.terrane")).unwrap();
    desk.ok(
        "world --fixed --zoom 24 --overlay Room --grid-lines --no-labels -o map.png -o map.terrane",
    );
    let Document::World(map) = load() else { panic!("not a world") };
    let style = world::Style { overlay: world::Overlay::Room, grid_lines: true, labels: false };
    let expected = world::draw(&map, &Viewport::whole(world::extent(&map), 24.0), &style);
    assert!(desk.read("map.png") == expected.unwrap().to_png().unwrap());

    desk.ok("battle --size 48 --seed 1 --zoom 4 --overlay regions,chokepoints -o map.png -o map.terrane");
    let Document::Battle(map) = load() else { panic!("not a battle map") };
    let overlays = [battle::Overlay::Regions, battle::Overlay::Chokepoints];
    let expected = battle::draw(&map, &Viewport::whole((48.0, 48.0), 4.0), &overlays);
    assert!(desk.read("map.png") == expected.unwrap().to_png().unwrap());
}

#[test]
fn every_command_has_help_with_an_example_and_is_completed() {
    let desk = Desk::new();
    let script = desk.ok("completions bash");
    for name in "world battle make info check convert template schema completions".split(' ') {
        assert!(desk.ok(&format!("{name} --help")).contains("Example"), "{name}");
        assert!(script.contains(name), "{name}");
    }
    assert!(script.contains("archipelago"));
}
