//! `check`, `info`, `convert` and `schema`.

use serde_json::{Value, json};

use crate::{Desk, SMALL};

#[test]
fn json_converts_back_to_the_same_file() {
    let desk = Desk::new();
    for request in SMALL {
        let made = desk.json(&format!("{request} --seed 2 -o first.terrane"));
        desk.ok("convert first.terrane -o map.json");
        desk.edit("map.json", |_| {});
        assert_eq!(desk.document("map.json")["fingerprint"], made["fingerprint"]);
        assert_eq!(desk.json("convert map.json -o again.terrane")["code"], made["code"]);
        assert_eq!(desk.read("again.terrane"), desk.read("first.terrane"));
    }
}

#[test]
fn check_tells_people_what_it_tells_programs() {
    let desk = Desk::new();
    for request in SMALL {
        desk.ok(&format!("{request} --seed 2 -o map.terrane"));
        let (report, text) = (desk.json("check map.terrane"), desk.ok("check map.terrane"));
        let has_line =
            |words: &[&str]| text.lines().any(|line| words.iter().all(|word| line.contains(word)));
        assert_eq!((&report["passed"], &report["seed"]), (&json!(true), &json!("2")));
        for finding in report["findings"].as_array().unwrap() {
            assert!(has_line(
                &["outcome", "rule", "detail"].map(|key| finding[key].as_str().unwrap())
            ));
        }
        for (name, value) in report["figures"].as_object().unwrap() {
            assert!(has_line(&[name, &value.to_string()]), "{name}");
        }
        let starts = report["starts"].as_array().unwrap();
        assert_eq!(starts.len(), 4);
        for start in starts {
            assert!(has_line(&[
                start["name"].as_str().unwrap(),
                &start["figures"]["room"].to_string()
            ]));
        }
        let analysed = report["analysis"]["links"].as_array().is_some_and(|links| links.len() == 6);
        assert_eq!(
            (analysed, has_line(&["independent routes"])),
            (report["kind"] == "battle", analysed)
        );
    }
}

#[test]
fn a_spoiled_map_loads_without_a_code_and_check_names_the_guarantee() {
    let desk = Desk::new();
    type Edit = fn(&mut Value);
    let spoilers: [(&str, Edit, &str); 3] = [
        (
            SMALL[0],
            |world| drop(world["starts"].as_array_mut().unwrap().pop()),
            "unplayable; it breaks start_count",
        ),
        (SMALL[0], |world| world["reaches"] = json!([]), "playable, but falls short on river_flow"),
        (SMALL[1], |map| map["starts"][0]["radius"] = json!(1), "unplayable; it breaks base"),
    ];
    for (request, spoil, verdict) in spoilers {
        desk.ok(&format!("{request} --seed 2 -o map.json"));
        desk.edit("map.json", spoil);
        let converted = desk.json("convert map.json -o map.terrane");
        assert_eq!((&converted["origin"], &converted["code"]), (&json!("edited"), &Value::Null));
        for file in ["map.json", "map.terrane"] {
            let run = desk.run(&format!("check {file}"));
            assert!(
                run.status == 1 && run.out.starts_with(&format!("{file}: {verdict}")),
                "{}",
                run.out
            );
        }
    }
}

#[test]
fn one_bad_file_fails_the_run_and_the_rest_are_still_checked() {
    let desk = Desk::new();
    desk.ok("world --fixed -o good.terrane");
    desk.write("cut.terrane", &desk.read("good.terrane")[..100]);
    let run = desk.run("check --json good.terrane cut.terrane good.terrane");
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert!(run.err.contains("cut.terrane: the file is truncated"), "{}", run.err);
}

#[test]
fn text_from_a_file_cannot_command_the_terminal() {
    let desk = Desk::new();
    let sly = "\x1b[2J\u{9b}2J\x07\r";
    desk.ok("world --fixed -o warns.json -o wrong.json");
    desk.edit("warns.json", |world| world["warnings"] = json!([{"code": "SLY", "message": sly}]));
    desk.edit("wrong.json", |world| world["grid"][sly] = json!(1));
    desk.write("rules.toml", format!("[{sly}]"));
    for arguments in
        ["info warns.json", "info --json warns.json", "info wrong.json", "world --rules rules.toml"]
    {
        let output = desk
            .command(arguments)
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let obeyed = text.contains("\x1b[2J") || text.contains(['\u{9b}', '\x07', '\r']);
        assert!(text.contains("2J") && !obeyed, "{arguments}: {text:?}");
    }
}

#[test]
fn the_published_schemas_are_current_and_describe_real_documents() {
    let desk = Desk::new();
    let published = [
        include_str!("../../../../schema/world.json"),
        include_str!("../../../../schema/battle.json"),
    ];
    let requests = [
        (
            "world",
            [
                "--size tiny",
                "--size 30x30 --grid hex --water random --landform pangaea --human rome",
            ],
        ),
        ("battle", ["--size 48", "--size 64 --style canyons --players 2 --faction demons"]),
    ];
    for (published, (kind, flags)) in published.into_iter().zip(requests) {
        let current = desk.ok(&format!("schema {kind}"));
        assert!(current == published, "run: cargo run -- schema {kind} > schema/{kind}.json");
        let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
        compiler.add_resource("urn:schema", serde_json::from_str(published).unwrap()).unwrap();
        let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
        for flags in flags {
            desk.ok(&format!("{kind} {flags} --seed 3 -o map.json"));
            let mut document = desk.document("map.json");
            schemas.validate(&document, schema).map_err(|why| format!("{why:#}")).unwrap();
            document["starts"][0]["x"] = json!("west");
            assert!(schemas.validate(&document, schema).is_err());
        }
    }
}
