//! The stock world has the features that its recipe names.

use std::sync::LazyLock;

use terrane_battle::atlas::{self, Pockets};
use terrane_battle::{Deposit, Layers, Surface};
use terrane_core::flood::Regions;
use terrane_core::{Cell, Grid, Point};

use crate::STOCK;

static WORLD: LazyLock<(Grid, Layers)> = LazyLock::new(|| (STOCK.grid(), STOCK.layers()));

/// The cell at a place of the recipe.
fn cell(x: i32, y: i32) -> Cell {
    WORLD.0.cell(Point::new(x * 287 / 100, y * 287 / 100)).unwrap()
}

fn count(id: usize, test: impl Fn(&Layers, Cell) -> bool) -> usize {
    let map = &STOCK.maps()[id];
    map.grid.cells().filter(|&cell| test(&map.layers, cell)).count()
}

#[test]
fn it_passes_its_check() {
    assert_eq!((STOCK.maps().len(), WORLD.0.width(), WORLD.0.height()), (25, 1436, 1436));
    assert_eq!(atlas::check(&STOCK, &[], Pockets::default()).broken().next(), None);
}

#[test]
fn the_four_horns_are_its_top() {
    let (grid, layers) = &*WORLD;
    assert!(layers.height[cell(100, 300)] >= 39);
    let away = |at: Point| (at.x - 287).abs().max((at.y - 861).abs());
    let furthest =
        layers.height.cells_where(|&level| level == 40).map(|top| away(grid.point(top))).max();
    assert!(furthest.is_some_and(|cells| cells < 20), "{furthest:?}");
}

#[test]
fn the_volcano_is_low_and_lopsided_with_a_sunken_floor() {
    let rim = |(dx, dy): (i32, i32)| {
        (8..24).map(|out| WORLD.1.height[cell(400 + dx * out, 400 + dy * out)]).max()
    };
    let mut rims = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
        .map(|way| rim(way).unwrap());
    rims.sort_unstable();
    let (floor, lowest, highest) = (WORLD.1.height[cell(400, 400)], rims[0], rims[7]);
    assert!(floor + 5 <= lowest && lowest + 4 <= highest && highest <= 30, "{floor} {rims:?}");
}

#[test]
fn one_deep_network_at_level_2_joins_the_north_the_lakes_and_the_delta() {
    let (grid, layers) = &*WORLD;
    let waters =
        Regions::find(&layers.depth.map(|&depth| depth > 0), |cell| grid.side_neighbours(cell));
    let network = waters.of(cell(252, 245)).unwrap();
    let cells = waters.cells(network);
    assert!(cells.iter().any(|&cell| grid.point(cell).y == 0));
    assert!([cell(396, 105), cell(288, 499)].iter().all(|&cell| waters.of(cell) == Some(network)));
    let inland = cells.iter().filter(|&&cell| grid.point(cell).y < 1280);
    let (fords, beds): (Vec<Cell>, Vec<Cell>) = inland.partition(|&&cell| layers.depth[cell] == 1);
    assert!(beds.iter().all(|&cell| (layers.height[cell], layers.depth[cell]) == (2, 2)));
    assert!(!fords.is_empty() && fords.len() * 30 < beds.len());
}

#[test]
fn each_corner_has_its_country() {
    let wood = |id| count(id, |layers, cell| layers.deposit[cell] == Deposit(1));
    assert!(wood(4) > 5 * wood(1));
    assert!([0, 5].iter().all(|&id| count(id, |layers, cell| layers.depth[cell] > 0) > 10_000));
    assert!(count(6, |layers, cell| layers.height[cell] > 18) == 0);
    assert!(count(21, |layers, cell| layers.height[cell] > 20) > 10_000);
    assert!(
        count(24, |layers, cell| matches!(layers.surface[cell], Surface::Ash | Surface::Basalt))
            > 70_000
    );
}
