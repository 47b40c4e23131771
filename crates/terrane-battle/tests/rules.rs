//! Reading rules, and finding documents whose parts contradict each other.

mod common;

use common::*;
use terrane_battle::{BattleMap, Bed, Bonus, Deposit, Fluid, Rules, Territory};
use terrane_core::{Cell, Point};

#[test]
fn comments_line_ends_and_a_byte_order_mark_do_not_count() {
    let lines: Vec<&str> = Rules::TEMPLATE.lines().filter(|line| !line.starts_with('#')).collect();
    let saved = Rules::from_toml(&format!("\u{feff}{}", lines.join("\r\n"))).unwrap();
    assert_eq!(saved.fingerprint(), Rules::builtin().fingerprint());
    assert_ne!(frontier().fingerprint(), Rules::builtin().fingerprint());
}

#[test]
fn a_mistake_is_reported_on_its_line() {
    let cases = [
        ("max_step = 1", "max_step = 0", "from 1 to 4"),
        ("max_step = 1", "maxstep = 1", "did you mean `max_step`"),
        ("reach = 12", "reach = 7", "from 8 to 48"),
        ("from = 32", "from = 40", "begin at 32"),
        ("from = 192", "from = 96", "rise"),
        ("base_radius = 4", "base_radius = 6", "raise `nearest`"),
        ("formation_width = 3", "formation_width = 8", "from 1 to 7"),
        ("amount = 400", "amount = 410", "multiple of 20"),
        ("name = \"stone\"", "name = \"wood\"", "already a resource"),
        ("name = \"elves\"", "name = \"../elves\"", "lower-case letters"),
        ("resource = \"grain\"", "resource = \"grian\"", "did you mean `grain`"),
        ("fluid = \"lava\"", "fluid = \"none\"", "\"water\" or \"lava\""),
    ];
    for (right, wrong, advice) in cases {
        let error = Rules::from_toml(&Rules::TEMPLATE.replacen(right, wrong, 1)).unwrap_err();
        let line = Rules::TEMPLATE.lines().position(|line| line.starts_with(right)).unwrap() + 1;
        assert!(error.line == line && error.message.contains(advice), "{wrong}: {error}");
    }
}

#[test]
fn a_contradiction_is_found_and_changes_the_fingerprint() {
    type Spoiler = fn(&mut BattleMap);
    let cases: [(&str, Spoiler); 11] = [
        ("layers.depth", |map| map.layers.depth = Default::default()),
        ("layers.height.5", |map| map.layers.height[Cell(5)] = 41),
        ("layers.depth.5", |map| map.layers.fluid[Cell(5)] = Fluid::Lava),
        ("layers.deposit.5", |map| map.layers.deposit[Cell(5)] = Deposit(5)),
        ("layers.amount.5", |map| map.layers.amount[Cell(5)] = 20),
        ("starts.1", |map| map.starts[1].x = 96),
        ("beds.0.cells", |map| map.beds.push(Bed { name: "river".into(), cells: vec![] })),
        ("basin", |map| map.basin.push(Point::new(-1, 0))),
        ("faction", |map| map.faction = Some("orcs".into())),
        ("bonus", |map| map.bonus = Bonus::Owner),
        ("territory", |map| map.territory = Some(Territory { id: 4, columns: 2, rows: 2 })),
    ];
    for (path, spoil) in cases {
        let mut map = field();
        spoil(&mut map);
        assert_eq!(map.validate().unwrap_err().path, path);
        assert_ne!(map.fingerprint(), field().fingerprint(), "{path}");
    }
}
