//! Maps and measures that several test files use.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::ops::RangeInclusive;
use std::sync::Arc;

use terrane_battle::{
    BattleMap, Deposit, Layers, MODEL, Rules, Settings, Size, Start, Style, Symmetry, check,
    generate,
};
use terrane_core::{Cell, Grid, Layer, Point, Provenance, Seed, Shape, Wrap};

pub const WOOD: Deposit = Deposit(1);
pub const STONE: Deposit = Deposit(2);
pub const GRAIN: Deposit = Deposit(3);
pub const BRIMSTONE: Deposit = Deposit(4);

pub fn frontier() -> Arc<Rules> {
    Arc::new(Rules::from_toml(include_str!("../../rules/frontier.toml")).unwrap())
}

pub fn quadrants(seed: u64, side: u32, faction: &str) -> BattleMap {
    let settings =
        Settings { size: Size::square(side), faction: Some(faction.into()), ..Settings::default() };
    generate(Seed(seed), &settings, &Rules::builtin()).unwrap()
}

pub fn arena(style: Style, size: &str, players: u8, symmetry: Symmetry) -> Settings {
    Settings {
        style,
        size: size.parse().unwrap(),
        players,
        symmetry: Some(symmetry),
        ..Settings::default()
    }
}

/// Level ground at height 10, 96 a side, with starts at (24, 48) and (71, 48). Each has a row
/// of six wood five cells to its north, and of six stone five cells to its south.
pub fn field() -> BattleMap {
    let grid = Grid::new(Shape::Square, 96, 96, Wrap::None).unwrap();
    let layers = Layers::bare(&grid, Layer::filled(&grid, 10));
    let mut map =
        BattleMap::new(Provenance::generated(MODEL, Seed(1)), grid, Rules::builtin(), layers);
    for (x, first) in [(24, 22), (71, 68)] {
        map.starts.push(Start { x, y: 48, radius: 3 });
        for (deposit, y) in [(WOOD, 43), (STONE, 53)] {
            paint(&mut map, first..=first + 5, y..=y, |layers, cell| {
                layers.set_deposit(cell, deposit, 100)
            });
        }
    }
    map
}

/// [`field`] with a ridge two levels high between the starts, open in the rows `gaps`.
pub fn walled(gaps: &[RangeInclusive<i32>]) -> BattleMap {
    let mut map = field();
    paint(&mut map, 47..=48, 0..=95, |layers, cell| layers.set_height(cell, 12));
    for gap in gaps {
        paint(&mut map, 47..=48, gap.clone(), |layers, cell| layers.set_height(cell, 10));
    }
    map
}

pub fn paint(
    map: &mut BattleMap,
    xs: RangeInclusive<i32>,
    ys: RangeInclusive<i32>,
    brush: impl Fn(&mut Layers, Cell),
) {
    for (x, y) in ys.flat_map(|y| xs.clone().map(move |x| (x, y))) {
        let cell = at(map, Point::new(x, y));
        brush(&mut map.layers, cell);
    }
}

pub fn clear(layers: &mut Layers, cell: Cell) {
    layers.set_deposit(cell, Deposit::NONE, 0);
}

pub fn at(map: &BattleMap, point: Point) -> Cell {
    map.grid.cell(point).unwrap()
}

/// The rules that `map` breaks.
pub fn broken(map: &BattleMap) -> Vec<&'static str> {
    map.validate().unwrap();
    check(map).broken().map(|finding| finding.rule).collect()
}
