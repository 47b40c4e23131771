//! Winding lines.

use terrane_core::{Point, Stream};

use crate::area::chebyshev;

/// Curves are worked out in this many parts of a cell.
const FINE: i32 = 64;

/// Control points from `from` to `to`, by way of `bends` that each swing up to `sway` cells
/// aside, along either axis.
pub(crate) fn meander(
    from: Point,
    to: Point,
    bends: i32,
    sway: i32,
    stream: &mut Stream,
) -> Vec<Point> {
    let (dx, dy, length) = (to.x - from.x, to.y - from.y, chebyshev(from, to).max(1) as i32);
    let mut side = if stream.chance(50) { 1 } else { -1 };
    let bend = |bend: i32| {
        // Bends mostly alternate, as a river's do. Tiny ones seldom do, or every course would
        // spend much of its length on the middle line.
        side *= if stream.chance(if sway < 4 { 30 } else { 75 }) { -1 } else { 1 };
        let (aside, slip) = (side * stream.between((sway + 7) / 8..=sway), stream.between(-1..=1));
        // Two points a bend, or rounding the corners would halve the swing.
        [5, 11].map(|sixteenths| {
            let part = |span: i32, over: i32| (2 * span + over).div_euclid(2 * over);
            let along = |span: i32| part(span * (16 * bend + sixteenths + slip), 16 * bends);
            Point::new(
                from.x + along(dx) - part(dy * aside, length),
                from.y + along(dy) + part(dx * aside, length),
            )
        })
    };
    [from].into_iter().chain((0..bends).flat_map(bend)).chain([to]).collect()
}

/// Control points that follow the curve of `controls`, swinging up to `sway` cells from it.
pub(crate) fn wiggle(controls: &[Point], sway: i32, stream: &mut Stream) -> Vec<Point> {
    if sway < 2 {
        return controls.to_vec();
    }
    let line = trace(controls);
    let stride = 4 * sway as usize;
    let mut nudge = |value: i32| value + stream.between(-sway..=sway);
    let between = line[..line.len().saturating_sub(stride / 2)].iter().skip(stride).step_by(stride);
    let between = between.map(|at| Point::new(nudge(at.x), nudge(at.y)));
    [line[0]].into_iter().chain(between).chain([line[line.len() - 1]]).collect()
}

/// The cells, joined by side steps, of a smooth curve that begins and ends with `controls`
/// and stays inside their outline. It never visits a cell twice.
pub(crate) fn trace(controls: &[Point]) -> Vec<Point> {
    let mut line: Vec<Point> =
        controls.iter().map(|at| Point::new(at.x * FINE, at.y * FINE)).collect();
    // Chaikin's corner cutting.
    for _ in 0..4 {
        let near = |a: Point, b: Point| Point::new((3 * a.x + b.x) / 4, (3 * a.y + b.y) / 4);
        let cut = line.windows(2).flat_map(|pair| [near(pair[0], pair[1]), near(pair[1], pair[0])]);
        line = line.first().copied().into_iter().chain(cut).chain(line.last().copied()).collect();
    }
    let round = |fine: i32| (fine + FINE / 2).div_euclid(FINE);
    let mut cells: Vec<Point> = controls.first().copied().into_iter().collect();
    for pair in line.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let parts = 2 * from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) as i32 / FINE + 1;
        for part in 1..=parts {
            let along = |from: i32, to: i32| round(from + (to - from) * part / parts);
            let (x, y) = (along(from.x, to.x), along(from.y, to.y));
            for next in [Point::new(x, cells[cells.len() - 1].y), Point::new(x, y)] {
                /// A curve doubles back on itself only within this many cells.
                const LOOP: usize = 24;
                match cells.iter().rev().take(LOOP).position(|&earlier| earlier == next) {
                    Some(back) => cells.truncate(cells.len() - back),
                    None => cells.push(next),
                }
            }
        }
    }
    cells
}

/// The way that is `turn` 64ths of a circle clockwise from east, 1,024 long.
pub(crate) fn heading(turn: i32) -> Point {
    // Bhaskara's approximation, within 0.2%.
    let sine = |turn: i32| {
        let (half, sign) = (turn.rem_euclid(32), if turn.rem_euclid(64) < 32 { 1 } else { -1 });
        let arc = half * (32 - half);
        sign * 1024 * 4 * arc / (1280 - arc)
    };
    Point::new(sine(turn + 16), sine(turn))
}
