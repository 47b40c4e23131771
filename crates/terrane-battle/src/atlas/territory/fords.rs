//! Fords, where water parts neighbouring starts.

use terrane_core::{Cell, Point};

use crate::area::{Area, distance, neighbours, squared};
use crate::land::curve::heading;
use crate::repair::{Claim, Works};
use crate::walk::Formation;
use crate::{Moves, Surface};

/// The longest ford, in cells. Wider water is left to the general repairs.
const LONGEST: i32 = 36;
/// One ford serves every route that crosses within this many cells of it.
const SERVES: i32 = 48;

/// Lays a gravel bar straight across the water between each pair of neighbouring starts that
/// cannot otherwise meet, at a narrow place near the way from one to the other.
pub(super) fn lay(works: &mut Works) {
    let (grid, starts) = (works.map.grid.clone(), works.map.start_points());
    if works.map.layers.depth.iter().all(|&depth| depth == 0) {
        return;
    }
    let side = works.map.rules.tier(&grid).formation_width.max(3);
    let formation = Formation::new(&Moves::new(&works.map), side);
    let half_width = side.div_ceil(2) + 1;
    let inland = Area::inside(&grid, Works::BORDER + 2 * half_width as i32);
    let deep = |at: Point| grid.cell(at).is_some_and(|cell| works.map.layers.depth[cell] > 0);
    let mut fords: Vec<[Point; 2]> = Vec::new();
    for (from, to) in neighbours(&starts).into_iter().map(|(a, b)| (starts[a], starts[b])) {
        if formation.group(from) == formation.group(to) {
            continue;
        }
        for run in line(from, to).chunk_by(|&a, &b| deep(a) == deep(b)).filter(|run| deep(run[0])) {
            let wish = run[run.len() / 2];
            let joins = |&[a, b]: &[Point; 2]| {
                inland.contains(a) && inland.contains(b) && formation.group(a) != formation.group(b)
            };
            let near = Area::round(&grid, wish, SERVES as u32 / 2).places().step_by(5);
            let crossings = near.filter(|&(_, at)| deep(at)).flat_map(|(_, at)| {
                (0..32).step_by(2).filter_map(move |turn| crossing(at, heading(turn), &deep))
            });
            let cost =
                |&[a, b]: &[Point; 2]| 8 * squared(a, b) + squared(a, wish) + squared(b, wish);
            let served = |&[a, b]: &[Point; 2]| {
                let banks = |ends: [Point; 2]| ends.map(|end| formation.group(end));
                fords.iter().any(|&[c, d]| {
                    distance(a, c) < SERVES
                        && [banks([c, d]), banks([d, c])].contains(&banks([a, b]))
                })
            };
            let ford = crossings.filter(joins).min_by_key(cost).filter(|ford| !served(ford));
            fords.extend(ford);
        }
    }
    for at in fords.into_iter().flat_map(|[from, to]| line(from, to)) {
        let round = Area::round(&grid, at, half_width).places();
        let round = round.filter(|&(_, other)| squared(at, other) <= half_width * (half_width + 1));
        round.for_each(|(cell, _)| raise(works, cell));
    }
}

/// The firm ground at either end of the water that lies along `way` through `at`.
fn crossing(at: Point, way: Point, deep: &impl Fn(Point) -> bool) -> Option<[Point; 2]> {
    /// Cells from the water's edge to where a formation can stand.
    const LANDING: i32 = 4;
    let along = |steps: i32| Point::new(at.x + way.x * steps / 1024, at.y + way.y * steps / 1024);
    let bank = |side: i32| (1..=LONGEST / 2).find(|steps| !deep(along(side * steps)));
    let ends = [along(-bank(-1)? - LANDING), along(bank(1)? + LANDING)];
    (!ends.into_iter().any(deep)).then_some(ends)
}

fn line(from: Point, to: Point) -> Vec<Point> {
    let steps = distance(from, to).max(1);
    let along = |from: i32, to: i32, step: i32| from + (to - from) * step / steps;
    (0..=steps)
        .map(|step| Point::new(along(from.x, to.x, step), along(from.y, to.y, step)))
        .collect()
}

fn raise(works: &mut Works, cell: Cell) {
    if works.map.layers.depth[cell] > 0 {
        works.set_level(cell, works.ford_level(cell).max(works.map.layers.height[cell]));
        works.map.layers.surface[cell] = Surface::Gravel;
    }
    works.claim(cell, Claim::Route);
}
