//! Exhaustive checks of the geometry on small grids of every shape and wrap.

use std::collections::BTreeSet;

use strum::VariantArray;
use terrane_core::flood::{self, Regions};
use terrane_core::{Cell, Direction, Grid, GridError, Layer, Point, Rooms, Shape, Side, Wrap};

fn grids() -> impl Iterator<Item = Grid> {
    let sizes = [(6, 6), (12, 10), (16, 13), (11, 16)];
    Shape::VARIANTS.iter().flat_map(move |&shape| {
        Wrap::VARIANTS.iter().flat_map(move |&wrap| {
            (sizes.into_iter()).filter_map(move |(w, h)| Grid::new(shape, w, h, wrap).ok())
        })
    })
}

fn at(grid: &Grid, x: i32, y: i32) -> Cell {
    grid.cell(Point::new(x, y)).unwrap()
}

#[test]
fn cells_and_points_convert_both_ways() {
    for grid in grids() {
        for cell in grid.cells() {
            assert_eq!(grid.cell(grid.point(cell)), Some(cell), "{grid:?}");
        }
        assert_eq!(grid.cell(Point::new(-2, 0)), None);
        assert_eq!(grid.cell(Point::new(grid.width() as i32, 0)), None);
    }
}

#[test]
fn neighbours_agree_with_coordinates_and_lead_back() {
    for grid in grids() {
        for cell in grid.cells() {
            let mut found = BTreeSet::new();
            for &direction in Direction::ALL {
                let step = grid.shape().step(grid.point(cell), direction);
                let next = grid.neighbour(cell, direction);
                assert_eq!(next, step.and_then(|point| grid.cell_wrapped(point)));
                if let Some(next) = next {
                    assert_eq!(grid.neighbour(next, direction.opposite()), Some(cell));
                    assert!(found.insert(next), "{grid:?}");
                }
            }
            assert_eq!(grid.neighbours(cell).collect::<BTreeSet<_>>(), found);
        }
    }
}

#[test]
fn steps_are_the_length_of_the_shortest_walk() {
    for grid in grids() {
        let open = Layer::filled(&grid, true);
        for from in grid.cells() {
            let walked = flood::distances(&open, [from], |cell| grid.neighbours(cell));
            for to in grid.cells() {
                assert_eq!(grid.steps(from, to), walked[to], "{grid:?} {from:?} {to:?}");
            }
        }
    }
}

#[test]
fn hex_distance_agrees_with_hexx() {
    use hexx::{Hex, HexOrientation, OffsetHexMode};
    let grid = Grid::new(Shape::Hex, 9, 9, Wrap::None).unwrap();
    let hex = |cell| {
        let Point { x, y } = grid.point(cell);
        Hex::from_offset_coordinates([x, y], OffsetHexMode::Odd, HexOrientation::Pointy)
    };
    for a in grid.cells() {
        for b in grid.cells() {
            assert_eq!(grid.spacing(a, b), hex(a).unsigned_distance_to(hex(b)));
        }
    }
}

#[test]
fn spacing_counts_a_corner_step_as_one_and_a_half() {
    let grid = Grid::new(Shape::Staggered, 40, 40, Wrap::X).unwrap();
    assert_eq!(grid.spacing(at(&grid, 0, 0), at(&grid, 5, 5)), 5);
    assert_eq!(grid.spacing(at(&grid, 0, 0), at(&grid, 0, 10)), 7);
    assert_eq!(grid.spacing(at(&grid, 2, 0), at(&grid, 34, 2)), 6);
    let grid = Grid::new(Shape::Square, 40, 40, Wrap::None).unwrap();
    assert_eq!(grid.spacing(at(&grid, 0, 0), at(&grid, 7, 5)), 9);
}

#[test]
fn within_lists_each_near_tile_once() {
    for grid in grids() {
        for (centre, reach) in grid.cells().flat_map(|cell| (0..7).map(move |n| (cell, n))) {
            let mut listed: Vec<_> = grid.within(centre, reach).collect();
            listed.sort();
            let near = grid.cells().filter(|&to| grid.spacing(centre, to) <= reach);
            assert_eq!(listed, near.collect::<Vec<_>>(), "{grid:?}");
        }
    }
}

#[test]
fn a_city_works_21_tiles_or_19_hexes() {
    for (shape, tiles) in [(Shape::Staggered, 21), (Shape::Square, 21), (Shape::Hex, 19)] {
        let grid = Grid::new(shape, 16, 16, Wrap::Xy).unwrap();
        assert!(grid.cells().all(|at| grid.city_radius(at).count() == tiles));
    }
    let grid = Grid::new(Shape::Staggered, 16, 16, Wrap::None).unwrap();
    let radius: Vec<_> = grid.city_radius(at(&grid, 8, 8)).collect();
    assert!(radius.contains(&at(&grid, 9, 5)) && !radius.contains(&at(&grid, 8, 4)));
}

#[test]
fn both_tiles_of_a_side_agree_on_its_corners() {
    for grid in grids() {
        for cell in grid.cells() {
            for &direction in grid.shape().sides() {
                let side = Side { cell, direction };
                let (from, to) = grid.ends(side).unwrap();
                assert!(grid.sides_into(to).any(|found| found == (side, from)));
                if let Some(back) = grid.reversed(side) {
                    assert_eq!(grid.ends(back), Some((to, from)), "{grid:?}");
                    assert!(grid.tiles_at(from).any(|tile| tile == back.cell));
                }
            }
        }
    }
}

#[test]
fn every_inner_corner_has_one_owner_and_one_slot() {
    for grid in grids().filter(|grid| grid.wrap() == Wrap::Xy) {
        let all: BTreeSet<_> = grid.cells().flat_map(|cell| grid.corners(cell)).collect();
        let owned = grid.cells().flat_map(|cell| grid.corners_owned(cell));
        assert!(owned.eq(all.iter().copied()), "{grid:?}");
        let slots = all.iter().map(|&corner| grid.corner_slot(corner).unwrap());
        assert!(slots.eq(0..grid.corner_slots()));
        for &corner in &all {
            assert_eq!(grid.tiles_at(corner).count(), grid.tiles_per_corner());
        }
    }
}

#[test]
fn odd_sides_are_refused_where_they_would_break_the_grid() {
    let new = |shape, width, height, wrap| Grid::new(shape, width, height, wrap).err();
    assert_eq!(new(Shape::Staggered, 17, 16, Wrap::None), Some(GridError::OddWidth(17)));
    assert_eq!(new(Shape::Hex, 17, 17, Wrap::Y), Some(GridError::OddHeight(17)));
    assert_eq!(new(Shape::Hex, 17, 17, Wrap::X), None);
    assert_eq!(new(Shape::Square, 17, 17, Wrap::Xy), None);
}

#[test]
fn rooms_match_separate_floods_from_each_start() {
    for grid in grids() {
        let open = Layer::from_fn(&grid, |cell| terrane_core::scatter(1, cell.0) % 10 < 7);
        let starts: Vec<_> = open.cells_where(|&open| open).step_by(11).take(6).collect();
        let steps = |cell| grid.neighbours(cell);
        let from_each = starts.iter().map(|&at| flood::distances(&open, [at], steps));
        let from_each: Vec<_> = from_each.collect();
        let (rooms, regions) = (Rooms::measure(&open, &starts, steps), Regions::find(&open, steps));
        let mut sizes = vec![0; starts.len()];
        for cell in grid.cells() {
            let least = from_each.iter().map(|walk| walk[cell]).min().unwrap();
            let first =
                |&start: &usize| least != flood::UNREACHED && from_each[start][cell] == least;
            let owners: Vec<_> = (0..starts.len()).filter(first).collect();
            for &owner in &owners {
                sizes[owner] += Rooms::TILE / owners.len() as u64;
            }
            assert!(rooms.owners(cell).eq(owners));
            let joined = regions.of(cell) == regions.of(starts[0]);
            assert_eq!(joined, from_each[0][cell] != flood::UNREACHED);
        }
        assert_eq!(rooms.sizes(), sizes, "{grid:?}");
    }
}
