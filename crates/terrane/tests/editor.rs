//! Edits: each touches only its area and layers, and undo restores the same bytes.

use serde_json::{Value, json};
use terrane::battle::{BattleMap, Layers, Territory};
use terrane::world::{Landform, Settings};
use terrane::{
    Cell, Document, Edit, Editor, Format, Layer, Origin, Point, Request, Seed, Selection, Shape,
};
use terrane_core::Stream;

fn world(grid: Shape) -> Document {
    let settings = Settings { grid, landform: Landform::Pangaea.into(), ..Settings::default() };
    Request::world(3, settings).generate().unwrap()
}

fn battle(settings: Value) -> Document {
    Request::battle(3, serde_json::from_value(settings).unwrap()).generate().unwrap()
}

fn samples() -> Vec<(&'static str, Document)> {
    let worlds = [Shape::Staggered, Shape::Hex, Shape::Square].map(|grid| ("world", world(grid)));
    worlds.into_iter().chain([("battle", battle(json!({"size": "96"})))]).collect()
}

fn open(document: &Document) -> Editor {
    Editor::new(document.clone()).unwrap()
}

fn edit(value: Value) -> Edit {
    serde_json::from_value(value).unwrap()
}

fn stroke(kind: &str, tool: &Value, points: &[Point], radius: u32, symmetry: &str) -> Edit {
    let area = json!({"kind": "stroke", "points": points, "radius": radius});
    edit(json!({"kind": kind, "tool": tool, "area": area, "symmetry": symmetry}))
}

fn terrain(name: &str) -> Value {
    json!({"kind": "terrain", "terrain": name})
}

/// Each tool with the layers that it may change; the eight that paint come first.
fn tools(kind: &str) -> Vec<(Value, &'static [&'static str])> {
    const GROUND: &[&str] = &["base", "terrain", "elevation", "bonus"];
    const HEIGHT: &[&str] = &["height", "original_height"];
    let mut tools: Vec<(Value, &[&str])> = match kind {
        "world" => vec![
            (terrain("ocean"), GROUND),
            (terrain("mountains"), GROUND),
            (json!({"kind": "resource", "resource": "wheat"}), &["resource"]),
            (json!({"kind": "resource", "resource": null}), &["resource"]),
            (json!({"kind": "bonus", "on": true}), &["bonus"]),
            (json!({"kind": "hut", "on": true}), &["hut"]),
            (json!({"kind": "river"}), &["rivers"]),
            (json!({"kind": "erase_river"}), &["rivers"]),
        ],
        _ => vec![
            (json!({"kind": "raise", "levels": 3}), HEIGHT),
            (json!({"kind": "lower", "levels": 50}), HEIGHT),
            (json!({"kind": "smooth"}), HEIGHT),
            (json!({"kind": "flatten"}), HEIGHT),
            (json!({"kind": "ramp"}), HEIGHT),
            (json!({"kind": "surface", "surface": "snow"}), &["surface"]),
            (json!({"kind": "fluid", "fluid": "lava", "depth": 2}), &["fluid", "depth"]),
            (json!({"kind": "deposit", "resource": "stone"}), &["deposit", "amount"]),
            (json!({"kind": "source", "fluid": "water"}), &[]),
        ],
    };
    let starts = [
        json!({"kind": "start"}),
        json!({"kind": "start", "index": 0}),
        json!({"kind": "erase_start"}),
    ];
    tools.extend(starts.map(|tool| (tool, &[][..])));
    tools
}

/// The layer and tile of each stored value that differs.
fn differences(before: &Document, after: &Document) -> Vec<(&'static str, Cell)> {
    let mut found = Vec::new();
    macro_rules! compare {
        ($a:expr, $b:expr, $($layer:ident)*) => {{$(
            let differs = |&cell: &Cell| $a.layers.$layer[cell] != $b.layers.$layer[cell];
            found.extend(before.grid().cells().filter(differs).map(|cell| (stringify!($layer), cell)));
        )*}};
    }
    match (before, after) {
        (Document::World(a), Document::World(b)) => {
            compare!(a, b, base terrain resource bonus hut elevation rivers)
        }
        (Document::Battle(a), Document::Battle(b)) => {
            compare!(a, b, height original_height surface fluid depth deposit amount)
        }
        _ => unreachable!(),
    }
    found
}

fn first_starts(document: &Document) -> [Point; 2] {
    let rows = document.check().starts;
    [rows[0].at, rows[1].at]
}

#[test]
fn every_tool_changes_only_its_layers_within_its_reported_area_and_is_undone() {
    for (kind, original) in samples() {
        let ([home, rival], grid) = (first_starts(&original), original.grid());
        let (points, bytes) = (
            [home, rival, Point::new(rival.x, rival.y + 2)],
            original.to_bytes(Format::Native).unwrap(),
        );
        let path = Selection::Stroke { points: points.into(), radius: 0 }.path(grid);
        for (tool, layers) in tools(kind) {
            let mut editor = open(&original);
            let changes = editor.apply(&stroke(kind, &tool, &points, 4, "none")).unwrap();
            let edited = editor.document().clone();
            assert_eq!(
                (edited.provenance().origin, edited.code()),
                (Origin::Edited, None),
                "{tool}"
            );
            let area = changes[0].area.unwrap();
            for (layer, cell) in differences(&original, &edited) {
                let at = grid.point(cell);
                assert!(layers.contains(&layer), "{tool} changed {layer}");
                assert!(path.iter().any(|&near| grid.steps(near, cell) <= 6), "{tool} at {at}");
                assert!(
                    ((at.x - area.x) as u32) < area.width && ((at.y - area.y) as u32) < area.height
                );
            }
            assert_eq!(editor.undo(), changes);
            assert!(editor.document().to_bytes(Format::Native).unwrap() == bytes, "{tool}");
            editor.redo();
            assert!(*editor.document() == edited);
        }
    }
}

#[test]
fn random_edits_stay_valid_and_undo_back_to_the_start() {
    for (kind, original) in samples() {
        let (mut editor, mut stream) = (open(&original), Stream::new(Seed(1), kind));
        let (tools, grid) = (tools(kind), original.grid());
        for step in 0..120 {
            let points = [(); 2].map(|()| grid.point(Cell(stream.below(grid.len() as u32))));
            let tool = &tools[stream.below(tools.len() as u32) as usize].0;
            let symmetry = stream.pick(&["none", "rotate", "mirror"]).unwrap();
            let stage = stream.pick(&["resources", "rivers", "starts"]);
            let next = match stream.below(10) {
                0 => Edit::Repair {},
                1 => edit(json!({"kind": "reroll", "stage": stage, "seed": step.to_string()})),
                2 => Edit::Extend { points: points.into() },
                3 => edit(
                    json!({"kind": kind, "tool": tool, "area": {"kind": "fill", "at": points[0]}}),
                ),
                _ => stroke(kind, tool, &points, stream.below(6), symmetry),
            };
            let before = editor.document().clone();
            assert!(editor.apply(&next).is_ok() || *editor.document() == before);
            editor.document().validate().unwrap();
        }
        while editor.can_undo() {
            editor.undo();
        }
        assert!(*editor.document() == original);
    }
}

#[test]
fn an_extended_stroke_is_one_step_and_equals_the_whole() {
    let original = battle(json!({"size": "96"}));
    let points = [(30, 30), (40, 34), (33, 31), (50, 50)].map(|(x, y)| Point::new(x, y));
    for (tool, _) in tools("battle").into_iter().take(8) {
        let (mut whole, mut dragged) = (open(&original), open(&original));
        whole.apply(&stroke("battle", &tool, &points, 3, "none")).unwrap();
        dragged.apply(&stroke("battle", &tool, &points[..1], 3, "none")).unwrap();
        for &point in &points[1..] {
            dragged.apply(&Edit::Extend { points: vec![point] }).unwrap();
        }
        assert!(dragged.document() == whole.document(), "{tool}");
        dragged.undo();
        assert!(*dragged.document() == original && !dragged.can_undo());
    }
}

#[test]
fn symmetric_painting_keeps_a_battle_map_symmetric() {
    for symmetry in ["rotate", "mirror"] {
        let original = battle(json!({"size": "97", "style": "highlands", "symmetry": symmetry}));
        let points = [first_starts(&original)[0], Point::new(60, 45), Point::new(44, 52)];
        for (tool, _) in tools("battle") {
            let mut editor = open(&original);
            editor.apply(&stroke("battle", &tool, &points, 5, symmetry)).unwrap();
            let report = editor.document().check();
            assert!(report.broken().all(|finding| finding.rule != "symmetry"), "{symmetry} {tool}");
        }
    }
}

#[test]
fn a_mirrored_river_is_a_river_on_every_grid() {
    let points = [Point::new(10, 10), Point::new(20, 22)];
    for (_, original) in samples().into_iter().take(3) {
        for symmetry in ["rotate", "mirror"] {
            let mut editor = open(&original);
            for tool in [terrain("plains"), json!({"kind": "erase_river"})] {
                editor.apply(&stroke("world", &tool, &points, 999, "none")).unwrap();
            }
            editor
                .apply(&stroke("world", &json!({"kind": "river"}), &points, 0, symmetry))
                .unwrap();
            let world = editor.document().world().unwrap();
            let ends: Vec<_> =
                world.reaches.iter().map(|reach| world.grid.ends(reach.side).unwrap()).collect();
            let mouths = ends.iter().filter(|(_, to)| ends.iter().all(|(from, _)| from != to));
            assert!(ends.len() > 20 && mouths.count() == 2, "{:?} {symmetry}", world.grid);
        }
    }
}

#[test]
fn a_stroke_across_a_border_changes_both_sides_alike() {
    let sample = battle(json!({"size": "64"})).battle().unwrap().clone();
    let grid = &sample.grid;
    let territory = |id: i32| {
        let height = |at: Point| ((at.x + 63 * (id % 2)) / 5 + (at.y + 63 * (id / 2)) % 7) as u8;
        let layers = Layers::bare(grid, Layer::from_fn(grid, |cell| height(grid.point(cell))));
        let territory = Some(Territory { id: id as u32, columns: 2, rows: 2 });
        Document::from(BattleMap { layers, territory, ..sample.clone() })
    };
    let originals: Vec<Document> = (0..4).map(territory).collect();
    for (tool, _) in tools("battle").into_iter().take(8) {
        let mut editor = Editor::atlas(originals.clone()).unwrap();
        let across = stroke("battle", &tool, &[Point::new(50, 55), Point::new(75, 70)], 4, "none");
        assert_eq!(editor.apply(&across).unwrap().len(), 4, "{tool}");
        let at = |map: usize, x, y| {
            let (layers, cell) = (
                &editor.documents()[map].battle().unwrap().layers,
                grid.cell(Point::new(x, y)).unwrap(),
            );
            (layers.height[cell], layers.surface[cell], layers.depth[cell], layers.amount[cell])
        };
        for along in 0..64 {
            assert_eq!([at(0, 63, along), at(2, 63, along)], [at(1, 0, along), at(3, 0, along)]);
            assert_eq!([at(0, along, 63), at(1, along, 63)], [at(2, along, 0), at(3, along, 0)]);
        }
        editor.undo();
        assert!(editor.documents() == originals);
    }
}

#[test]
fn repair_mends_what_painting_broke_and_keeps_the_land() {
    for (kind, original) in samples() {
        let [home, rival] = first_starts(&original);
        let spoils = match kind {
            "world" => vec![
                (terrain("tundra"), vec![home], 3),
                (terrain("ocean"), vec![rival], 1),
                (json!({"kind": "river"}), vec![home, rival], 0),
                (json!({"kind": "resource", "resource": null}), vec![home], 20),
            ],
            _ => vec![
                (json!({"kind": "raise", "levels": 9}), vec![home], 3),
                (json!({"kind": "deposit", "resource": null}), vec![rival], 14),
            ],
        };
        for (tool, points, radius) in spoils {
            let mut editor = open(&original);
            editor.apply(&stroke(kind, &tool, &points, radius, "none")).unwrap();
            let land = editor.document().world().map(|world| world.land());
            assert!(!editor.document().check().passed(), "{tool}");
            editor.apply(&Edit::Repair {}).unwrap();
            assert_eq!(
                editor.document().check().broken().next(),
                None,
                "{:?} {tool}",
                original.grid()
            );
            assert!(editor.document().world().map(|world| world.land()) == land);
        }
        let mut editor = open(&original);
        assert!(editor.apply(&Edit::Repair {}).unwrap().is_empty() && !editor.can_undo());
    }
}

#[test]
fn a_reroll_changes_only_its_stage() {
    for (kind, original) in samples() {
        let stages: &[(&str, &[&str])] = match kind {
            "world" => &[
                ("resources", &["resource", "bonus", "hut"]),
                ("rivers", &["rivers", "terrain"]),
                ("starts", &[]),
            ],
            _ => &[("resources", &["deposit", "amount"])],
        };
        for (stage, layers) in stages {
            let mut editor = open(&original);
            let reroll = edit(json!({"kind": "reroll", "stage": stage, "seed": "9"}));
            assert!(!editor.apply(&reroll).unwrap().is_empty());
            let changed = differences(&original, editor.document());
            assert!(changed.iter().all(|(layer, _)| layers.contains(layer)), "{stage}");
            editor.apply(&Edit::Repair {}).unwrap();
            assert_eq!(
                editor.document().check().broken().next(),
                None,
                "{:?} {stage}",
                original.grid()
            );
        }
    }
}

#[test]
fn a_wrong_edit_says_what_to_change() {
    let (mut editor, at) = (open(&Document::fixed()), [Point::new(4, 4)]);
    let mut error = |edit: Edit| editor.apply(&edit).unwrap_err().to_string();
    assert!(error(stroke("world", &terrain("forrest"), &at, 1, "none")).contains("`forest`"));
    assert!(
        error(stroke("battle", &json!({"kind": "smooth"}), &at, 1, "none"))
            .contains("for battle maps")
    );
    assert!(error(Edit::Extend { points: at.into() }).contains("no stroke"));
}
