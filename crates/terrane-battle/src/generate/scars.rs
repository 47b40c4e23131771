//! The marks of the quadrants' landscapes: the massif's quarry and the wastes' cracks.

use terrane_core::{Point, Stream};

use super::Canvas;
use super::canvas::{CELL, press};
use super::channels::LOWEST_LAND;
use super::quadrants::QUARRY;
use crate::Landscape;
use crate::area::{distance, squared};
use crate::land::curve::heading;
use crate::land::{FULL, Field, LEVEL};

/// A pit with benches.
pub(super) struct Quarry {
    at: Point,
    radius: i32,
}

/// Picks a place for a quarry in each massif, and raises a shoulder there to dig into.
pub(super) fn quarry_sites(
    canvas: &Canvas,
    landscapes: [Landscape; 4],
    sketch: &mut Field,
) -> Vec<Quarry> {
    let stream = &mut canvas.stream("quarry");
    let massifs = (0..4).filter(|&quadrant| landscapes[quadrant] == Landscape::Massif);
    let site = |quadrant: usize| {
        let aside = stream.between(-40..=40);
        let from_edge = |share: i32, far: bool| if far { 1000 - share } else { share };
        let at = canvas
            .at(from_edge(290 + aside, quadrant % 2 == 1), from_edge(290 - aside, quadrant > 1));
        let radius = (canvas.side / 18 + 1).min(24);
        press(sketch, at, radius, 2 * radius, 23 * LEVEL);
        Quarry { at, radius }
    };
    massifs.map(site).collect()
}

/// Digs each quarry down from its rim, in benches that a unit cannot climb.
pub(super) fn dig_quarries(
    quarries: &[Quarry],
    ground: &mut Field,
    hardness: &mut Field,
    country: &mut [u8],
    grain: &Field,
    max_step: u8,
) {
    /// The width of a bench, in cells.
    const BENCH: i32 = 4;
    let drop = (i32::from(max_step) + 2) * LEVEL;
    for &Quarry { at: centre, radius } in quarries {
        let (rim, benches) = (ground[ground.index_of(centre)], (radius / BENCH).clamp(1, 3));
        let fine = |at: Point| Point::new(at.x * CELL, at.y * CELL);
        for (index, at) in ground.round(centre, radius + 2) {
            // Halfway between a circle and a square, as if cut by hand.
            let square = CELL * at.x.abs_diff(centre.x).max(at.y.abs_diff(centre.y)) as i32;
            let inside = radius * CELL - (distance(fine(at), fine(centre)) + square) / 2
                + grain[index] / 250;
            if inside > 0 {
                let bench = (inside / (BENCH * CELL) + 1).min(benches);
                ground[index] =
                    ground[index].min((rim - bench * drop).max((LOWEST_LAND + 1) * LEVEL));
                (hardness[index], country[index]) = (-8 * FULL, QUARRY);
            }
        }
    }
}

/// Splits the wastes with jagged, forking cracks, which keep away from the starts.
pub(super) fn crack(
    canvas: &Canvas,
    landscapes: [Landscape; 4],
    country: &[u8],
    starts: &[Point],
    ground: &mut Field,
) {
    /// One crack is tried for this many cells of the map.
    const CELLS_PER_CRACK: usize = 1100;
    let (grid, stream) = (&canvas.grid, &mut canvas.stream("cracks"));
    let allowed = |at: Point| {
        let landscape =
            grid.cell(at).and_then(|cell| landscapes.get(usize::from(country[cell.index()])));
        let clear = (canvas.yard() as u32 + 3).pow(2);
        landscape == Some(&Landscape::Wastes)
            && starts.iter().all(|&start| squared(at, start) > clear)
    };
    let mut floor = Vec::new();
    for _ in 0..grid.len() / CELLS_PER_CRACK {
        let from =
            Point::new(stream.below(grid.width()) as i32, stream.below(grid.height()) as i32);
        let (turn, length) =
            (stream.between(0..=63), stream.between(canvas.scale / 5..=canvas.scale / 2));
        wander(from, turn, length, stream, &mut |at, wide| {
            let extra = [Point::new(at.x + 1, at.y), Point::new(at.x, at.y + 1)];
            let cells = [at].into_iter().chain(extra.into_iter().take(1 + usize::from(wide)));
            floor.extend(cells.filter(|&at| allowed(at)).map(|at| ground.index_of(at)));
            allowed(at)
        });
    }
    floor.sort_unstable();
    floor.dedup();
    let depth = (i32::from(canvas.rules.movement().max_step) + 2) * LEVEL;
    floor.into_iter().for_each(|index| ground[index] -= depth);
}

/// Visits the cells of one crack and its forks until `visit` says stop, telling it whether
/// the crack is wide there.
fn wander(
    from: Point,
    turn: i32,
    length: i32,
    stream: &mut Stream,
    visit: &mut impl FnMut(Point, bool) -> bool,
) {
    let (mut x, mut y, mut way) = (from.x * 1024, from.y * 1024, heading(turn));
    for step in 0..length {
        let at = Point::new(x >> 10, y >> 10);
        if !visit(at, step > 2 && step < length * 2 / 3) {
            return;
        }
        if stream.chance(25) {
            way = heading(turn + stream.between(-8..=8));
        }
        if length > 12 && stream.chance(5) {
            let aside = if stream.chance(50) { 12 } else { -12 };
            wander(at, turn + aside, length * 2 / 5, stream, visit);
        }
        (x, y) = (x + way.x, y + way.y);
    }
}
