//! Divides the reachable ground into open spaces and the narrows between them.

use std::cmp::Reverse;

use terrane_core::flood::Regions;
use terrane_core::{Cell, Layer};

use super::{Chokepoint, Race, Region};
use crate::area::squared;
use crate::land::Field;
use crate::walk::root;
use crate::{BattleMap, Moves};

/// Clearance is measured in this many parts of a cell.
const CELL: i32 = 16;
/// A narrows is less than this share of the width of the spaces on both sides.
const NARROWING_PERCENT: i32 = 70;
/// A space less than this many cells across is a nook of its neighbour.
const NOOK: i32 = 8;
/// An obstacle of fewer cells than this, with those beside it, divides no space.
const LONE: usize = 64;

/// The cells with a barred side.
fn edges(map: &BattleMap, moves: &Moves) -> Layer<bool> {
    Layer::from_fn(&map.grid, |cell| moves.side_steps(cell).count() < 4)
}

/// The same without lone groves and boulders, which an army simply walks round.
fn walls(map: &BattleMap, moves: &Moves) -> Layer<bool> {
    let mut walls = edges(map, moves);
    let obstacles = Regions::find(&walls, |cell| map.grid.neighbours(cell));
    obstacles
        .iter()
        .filter(|cells| cells.len() < LONE)
        .flatten()
        .for_each(|&cell| walls[cell] = false);
    walls
}

/// The distance from each cell's centre to the outer side of the nearest of `edges`.
fn clearance(map: &BattleMap, edges: &Layer<bool>) -> Field {
    let values = edges.map(|&edge| if edge { CELL / 2 } else { i32::MAX / 2 }).into();
    let mut clearance = Field { width: map.grid.width() as usize, values };
    clearance.limit_slope(CELL);
    clearance
}

/// Grows a space from each cell that is further from obstacles than its neighbours, and
/// joins spaces that meet without narrowing. No two starts share one.
pub(super) fn find(
    map: &BattleMap,
    moves: &Moves,
    race: &Race,
) -> (Vec<Region>, Layer<Option<u32>>) {
    let (grid, clearance, starts) =
        (&map.grid, clearance(map, &walls(map, moves)), map.start_cells());
    let mut order: Vec<Cell> = grid.cells().filter(|&cell| race.is_reached(cell)).collect();
    order.sort_by_cached_key(|&cell| Reverse(clearance[cell.index()]));
    let mut space_of: Layer<Option<u32>> = Layer::filled(grid, None);
    // Each space's parent, and its widest cell. The starts have the first spaces.
    let (mut parents, mut peaks): (Vec<u32>, Vec<Cell>) =
        ((0..starts.len() as u32).collect(), starts.clone());
    (0..).zip(&starts).for_each(|(space, &start)| space_of[start] = Some(space));
    for &cell in &order {
        let known = moves
            .side_steps(cell)
            .filter_map(|next| Some((clearance[next.index()], space_of[next]?)));
        let widest = known.max().map(|(_, space)| space);
        let space = space_of[cell].or(widest).unwrap_or(parents.len() as u32);
        if space as usize == parents.len() {
            parents.push(space);
            peaks.push(cell);
        }
        space_of[cell] = Some(space);
        for other in moves.side_steps(cell).filter_map(|next| space_of[next]) {
            let (a, b) = (root(&mut parents, space) as usize, root(&mut parents, other) as usize);
            let mut both = [peaks[a], peaks[b]];
            both.sort_by_key(|peak| clearance[peak.index()]);
            let lesser = clearance[both[0].index()];
            let narrows = 100 * clearance[cell.index()] < NARROWING_PERCENT * lesser
                && 2 * lesser >= NOOK * CELL;
            if !narrows && a.max(b) >= starts.len() {
                (parents[a.max(b)], peaks[a.min(b)]) = (a.min(b) as u32, both[1]);
            }
        }
    }
    let (mut regions, mut numbers) = (Vec::new(), vec![None; parents.len()]);
    for region in space_of.iter_mut().flatten() {
        let space = root(&mut parents, *region) as usize;
        *region = *numbers[space].get_or_insert_with(|| {
            regions.push(Region { centre: grid.point(peaks[space]), cells: 0 });
            regions.len() as u32 - 1
        });
        regions[*region as usize].cells += 1;
    }
    (regions, space_of)
}

/// One chokepoint for each unbroken stretch of border between two regions.
pub(super) fn chokepoints(
    map: &BattleMap,
    moves: &Moves,
    region_of: &Layer<Option<u32>>,
) -> Vec<Chokepoint> {
    let (grid, clearance) = (&map.grid, clearance(map, &edges(map, moves)));
    let border = Layer::from_fn(grid, |cell| {
        let own = region_of[cell]?;
        let other = moves.side_steps(cell).filter_map(|next| region_of[next]).max()?;
        (other > own).then_some([own, other])
    });
    let alike = |cell: Cell| {
        let border = &border;
        grid.neighbours(cell).filter(move |&next| border[next] == border[cell])
    };
    let describe = |cells: &[Cell]| {
        let middle = *cells.iter().max_by_key(|cell| clearance[cell.index()])?;
        let furthest =
            |from| cells.iter().map(|&cell| grid.point(cell)).max_by_key(|&at| squared(at, from));
        let at = grid.point(middle);
        let ends = [furthest(at)?, furthest(furthest(at)?)?];
        // A gap of even width has two middle cells, and is a cell wider than either sees.
        let twins = cells
            .iter()
            .filter(|cell| clearance[cell.index()] == clearance[middle.index()])
            .count();
        let width =
            ((2 * clearance[middle.index()] + CELL / 2) / CELL) as u32 + u32::from(twins > 1);
        Some(Chokepoint { at, ends, width, regions: border[middle]? })
    };
    let mut found: Vec<Chokepoint> =
        Regions::find(&border.map(Option::is_some), alike).iter().filter_map(describe).collect();
    found.sort_by_key(|each| each.width);
    found
}
