//! Each rule of the atlas's check fails on an atlas that was spoiled for it.

use terrane_battle::atlas::{self, Atlas, Pockets, Resources};
use terrane_battle::{BattleMap, Bonus, Deposit, Fluid, Surface, variant};
use terrane_core::{Cell, Finding, Point};

use crate::SMALL;

const WOOD: Deposit = Deposit(1);
const STONE: Deposit = Deposit(2);

#[track_caller]
fn broken(rule: &str, atlas: &Atlas, variants: &[BattleMap]) -> Finding {
    let report = atlas::check(atlas, variants, Pockets::default());
    report.broken().find(|finding| finding.rule == rule).expect(rule).clone()
}

/// Spoils base 1, which has neighbours to the west, east and south.
#[track_caller]
fn base_breaks(rule: &str, spoil: impl FnOnce(&mut BattleMap)) -> Finding {
    let mut maps = SMALL.maps().to_vec();
    spoil(&mut maps[1]);
    broken(rule, &Atlas::new(maps).unwrap(), &[])
}

#[track_caller]
fn variant_breaks(rule: &str, spoil: impl FnOnce(&mut BattleMap)) {
    let mut map = variant(&SMALL.maps()[1], "demons", Bonus::Owner).unwrap();
    spoil(&mut map);
    broken(rule, &SMALL, &[map]);
}

fn cell(map: &BattleMap, x: i32, y: i32) -> Cell {
    map.grid.cell(Point::new(x, y)).unwrap()
}

/// The cells of `deposit` that are in a kit, or that are not.
fn cells_of(map: &BattleMap, deposit: Deposit, in_kit: bool) -> Vec<Cell> {
    let near = |at: Point| {
        map.starts.iter().any(|start| (start.x - at.x).abs().max((start.y - at.y).abs()) <= 12)
    };
    let cells = map.layers.deposit.cells_where(move |&each| each == deposit);
    cells.filter(|&cell| near(map.grid.point(cell)) == in_kit).collect()
}

#[test]
fn the_unspoiled_atlas_passes() {
    let variants = SMALL.variants("demons", Resources::Specialised).unwrap();
    assert!(atlas::check(&SMALL, &variants, Pockets::default()).passed());
}

#[test]
fn a_border_that_differs_in_any_layer() {
    let spoilers: [fn(&mut BattleMap, Cell); 7] = [
        |map, cell| map.layers.height[cell] ^= 1,
        |map, cell| map.layers.original_height[cell] ^= 1,
        |map, cell| map.layers.surface[cell] = Surface::Sandstone,
        |map, cell| map.layers.fluid[cell] = Fluid::Lava,
        |map, cell| map.layers.depth[cell] += 1,
        |map, cell| map.layers.deposit[cell] = STONE,
        |map, cell| map.layers.amount[cell] += 1,
    ];
    for (spoil, (x, y)) in
        spoilers.into_iter().zip([(0, 90), (191, 90), (90, 191)].into_iter().cycle())
    {
        let finding = base_breaks("borders", |map| spoil(map, cell(map, x, y)));
        assert_eq!(finding.places, [Point::new(191 + x, y)]);
        variant_breaks("borders", |map| spoil(map, cell(map, x, y)));
    }
}

#[test]
fn a_fold_or_a_step_along_a_border() {
    let rises: [fn(u8) -> u8; 2] = [|inland| inland, |_| 3];
    for rise in rises {
        base_breaks("creases", |map| {
            for (x, y) in (1..12).flat_map(|x| (40..150).map(move |y| (x, y))) {
                let cell = cell(map, x, y);
                map.layers.set_height(cell, (map.layers.height[cell] + rise(x as u8)).min(40));
            }
        });
    }
}

#[test]
fn starts_and_sources() {
    base_breaks("territory_starts", |map| map.starts.truncate(3));
    base_breaks("territory_starts", |map| map.starts[0].x = 3);
    base_breaks("territory_source", |map| map.source = None);
    base_breaks("territory_source", |map| map.source.as_mut().unwrap().y = 0);
    base_breaks("territory_source", |map| map.source.as_mut().unwrap().fluid = Fluid::Lava);
}

#[test]
fn a_battle_guarantee() {
    let raise = |map: &mut BattleMap| {
        let centre = map.start_cells()[0];
        map.layers.height[centre] += 1;
    };
    assert!(base_breaks("base", raise).detail.contains("base 1:"));
    variant_breaks("base", raise);
}

#[test]
fn pockets() {
    let clear = |map: &mut BattleMap, cells: &[Cell]| {
        cells.iter().for_each(|&cell| map.layers.set_deposit(cell, Deposit::NONE, 0));
    };
    base_breaks("pocket_counts", |map| clear(map, &cells_of(map, STONE, false)));
    base_breaks("pocket_counts", |map| clear(map, &cells_of(map, WOOD, true)));
    base_breaks("pocket_sizes", |map| clear(map, &cells_of(map, STONE, true)[..1]));
    base_breaks("pocket_sizes", |map| {
        let first = cells_of(map, STONE, false)[0];
        (0..14).for_each(|east| map.layers.set_deposit(Cell(first.0 + east), STONE, 400));
    });
    base_breaks("pocket_spread", |map| {
        let expansions = [cells_of(map, WOOD, false), cells_of(map, STONE, false)].concat();
        clear(map, &expansions);
        (0..16).for_each(|step| map.layers.set_deposit(cell(map, 8 + 5 * step, 8), WOOD, 100));
    });
    base_breaks("pocket_clearance", |map| map.layers.set_deposit(cell(map, 90, 5), WOOD, 100));
    base_breaks("pocket_clearance", |map| {
        let above = Cell(cells_of(map, STONE, false)[0].0 - 2 * map.grid.width());
        map.layers.set_deposit(above, WOOD, 100);
    });
    base_breaks("pocket_ground", |map| map.layers.surface.fill(Surface::Rock));
    base_breaks("pocket_ground", |map| {
        let first = cells_of(map, WOOD, false)[0];
        map.layers.height[first] += 3;
    });
}

#[test]
fn variants() {
    variant_breaks("variant_place", |map| map.territory = None);
    variant_breaks("variant_place", |map| map.territory.as_mut().unwrap().columns = 2);
    variant_breaks("variant_land", |map| map.layers.surface[Cell(9000)] = Surface::Sandstone);
    variant_breaks("variant_land", |map| map.layers.height[Cell(9000)] ^= 1);
    variant_breaks("variant_land", |map| map.starts.swap(0, 1));
    variant_breaks("variant_source", |map| map.source.as_mut().unwrap().fluid = Fluid::Water);
    variant_breaks("variant_resources", |map| {
        *map = variant(map, "demons", Bonus::Bastion).unwrap()
    });
    variant_breaks("variant_resources", |map| {
        map.layers.deposit = SMALL.maps()[1].layers.deposit.clone()
    });
    variant_breaks("variant_resources", |map| {
        let first = cells_of(map, WOOD, false)[0];
        map.layers.amount[first] += 1;
    });
    broken(
        "variant_resources",
        &SMALL,
        &[variant(&SMALL.maps()[5], "demons", Bonus::Owner).unwrap()],
    );
}
