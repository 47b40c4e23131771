//! The marks of the quadrants' landscapes: the massif's quarry and the wastes' cracks and spurs.

use terrane_core::{Point, Stream, scatter};

use super::Canvas;
use super::canvas::{CELL, press};
use super::channels::LOWEST_LAND;
use super::quadrants::QUARRY;
use crate::Landscape;
use crate::area::{Area, distance, squared};
use crate::land::curve::heading;
use crate::land::{FULL, Field, LEVEL, ease};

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
        let radius = (canvas.side / 20 + 1).min(24);
        press(sketch, at, radius, radius * 7 / 4, (8 + 3 * radius / 2).min(21) * LEVEL);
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
    const BENCH: i32 = 3;
    let drop = (i32::from(max_step) + 2) * LEVEL;
    for &Quarry { at: centre, radius } in quarries {
        let (rim, benches) = (ground[ground.index_of(centre)], (radius / BENCH).clamp(1, 4));
        let fine = |at: Point| Point::new(at.x * CELL, at.y * CELL);
        for (index, at) in ground.round(centre, radius + 2) {
            // Between a circle and a square, as if cut by hand.
            let square = CELL * at.x.abs_diff(centre.x).max(at.y.abs_diff(centre.y)) as i32;
            let inside = radius * CELL - (3 * distance(fine(at), fine(centre)) + square) / 4
                + grain[index] / 160;
            if inside > 0 {
                let bench = (inside / (BENCH * CELL) + 1).min(benches);
                ground[index] =
                    ground[index].min((rim - bench * drop).max((LOWEST_LAND + 1) * LEVEL));
                (hardness[index], country[index]) = (-8 * FULL, QUARRY);
            }
        }
    }
}

/// Splits the wastes with cracks and raises spurs in them, away from the starts.
pub(super) fn scar_wastes(
    canvas: &Canvas,
    landscapes: [Landscape; 4],
    country: &[u8],
    starts: &[Point],
    ground: &mut Field,
    grain: &Field,
) {
    /// One of each is tried for this many cells of the map.
    const CELLS_PER_CRACK: usize = 600;
    const CELLS_PER_SPUR: usize = 350;
    /// The cells on either side of a spur's crest.
    const FOOT: i32 = 5;
    let flank: Vec<i32> =
        (0..=2 * FOOT * FOOT).map(|square| (square * LEVEL * LEVEL).isqrt()).collect();
    let (grid, stream) = (&canvas.grid, &mut canvas.stream("wastes"));
    let step = i32::from(canvas.rules.movement().max_step);
    let allowed = |at: Point| {
        let landscape =
            grid.cell(at).and_then(|cell| landscapes.get(usize::from(country[cell.index()])));
        let clear = (canvas.yard() as u32 + 5).pow(2);
        landscape == Some(&Landscape::Wastes)
            && starts.iter().all(|&start| squared(at, start) > clear)
    };
    // Scars keep this many cells apart, which leaves ways between them.
    let gap = canvas.rules.tier(grid).formation_width as i32 + 2;
    let mut taken = vec![false; grid.len()];
    let mut scar = |ground: &Field, length: i32, margin: i32, stream: &mut Stream| {
        let from =
            Point::new(stream.below(grid.width()) as i32, stream.below(grid.height()) as i32);
        let free = |&at: &Point| allowed(at) && !taken[ground.index_of(at)];
        let line: Vec<Point> =
            jagged(from, stream).take(length as usize).take_while(free).collect();
        let line = if 2 * line.len() as i32 > length { line } else { Vec::new() };
        line.iter()
            .step_by(4)
            .flat_map(|&at| Area::round(grid, at, margin as u32).rows())
            .for_each(|row| taken[row].fill(true));
        line
    };

    // What the scars add to the ground; a spur stands over a crack.
    let mut rises = vec![0_i16; grid.len()];
    for _ in 0..grid.len() / CELLS_PER_CRACK {
        let line =
            scar(ground, stream.between(canvas.scale * 2 / 3..=canvas.scale * 3 / 2), gap, stream);
        let mut floor = line.clone();
        for &fork in line.iter().skip(9).step_by(19) {
            floor.extend(
                jagged(fork, stream).take(4 + line.len() / 6).take_while(|&at| allowed(at)),
            );
        }

        floor.into_iter().for_each(|at| rises[ground.index_of(at)] = (-(step + 2) * LEVEL) as i16);
    }
    for _ in 0..grid.len() / CELLS_PER_SPUR {
        let line =
            scar(ground, stream.between(canvas.scale / 3..=canvas.scale * 2 / 3), gap + 3, stream);
        let top = stream.between(6..=9) * LEVEL + step * LEVEL;
        for (along, &crest) in (0..).zip(&line).step_by(2) {
            // Highest near one end, like a tooth.
            let height =
                top * ease(along, -5, 12).min(ease(along, line.len() as i32 * 5 / 4, 4)) / FULL;
            for (index, at) in ground.round(crest, FOOT) {
                let rise =
                    height - flank[squared(at, crest) as usize] * (step + 1) + grain[index] / 8;
                if rise > 0 {
                    rises[index] = rises[index].max(rise as i16);
                }
            }
        }
    }
    ground.values.iter_mut().zip(rises).for_each(|(height, rise)| *height += i32::from(rise));
}

/// An endless line from `from` that keeps its bearing but breaks from side to side.
fn jagged(from: Point, stream: &mut Stream) -> impl Iterator<Item = Point> + use<> {
    let (salt, bearing) = (stream.bits(), stream.between(0..=63));
    (0..).scan((from.x << 10, from.y << 10), move |(x, y), step: u32| {
        // One axis at a time, so that the cells join by their sides.
        let way = heading(bearing + (scatter(salt, step / 7) % 17) as i32 - 8);
        if step.is_multiple_of(2) {
            *x += way.x
        } else {
            *y += way.y
        }
        Some(Point::new(*x >> 10, *y >> 10))
    })
}
