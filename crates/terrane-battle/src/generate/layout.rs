//! Reserves the starts, the lanes between them and the sites that they will fight over.

use terrane_core::{Point, Stream};

use super::Canvas;
use crate::area::{Area, distance, neighbours};
use crate::land::curve;
use crate::{Style, Symmetry};

/// Where things should be, before there is any country.
pub(super) struct Layout {
    /// Every start, copies included.
    pub starts: Vec<Point>,
    /// The cells of each lane; the symmetry supplies their copies.
    pub lanes: Vec<Vec<Point>>,
    /// Places midway between neighbours, copies included.
    pub sites: Vec<Point>,
}

impl Layout {
    pub fn new(canvas: &Canvas) -> Self {
        let (stream, orbits) = (&mut canvas.stream("layout"), canvas.orbits);
        let margin = canvas.rules.tier(&canvas.grid).base_radius as i32 + 2;
        let inland = Area::inside(&canvas.grid, margin);
        let place = |(x, y): (i32, i32)| inland.nearest(canvas.at(500 + x, 500 + y));
        let pattern = pattern(canvas, stream);
        let mut starts: Vec<Point> = Vec::new();
        for wish in pattern.iter().copied().map(place) {
            // Rounding may put a start a cell away from the copy that already stands for it.
            if starts.len() < pattern.len() && starts.iter().all(|&start| distance(start, wish) > 2)
            {
                starts.extend(orbits.points(wish));
            }
        }

        // Two players also get the flanks, by way of the places where two more would stand.
        let mut nodes = starts.clone();
        if let [(x, y), _] = pattern[..] {
            let mirrored = canvas.settings.symmetry == Some(Symmetry::Mirror);
            nodes.extend(
                if mirrored { [(0, -370), (0, 370)] } else { [(-y, x), (y, -x)] }.map(place),
            );
        }
        let mut links: Vec<(Point, Point)> =
            neighbours(&nodes).into_iter().map(|(a, b)| (nodes[a], nodes[b])).collect();
        let round = links.len();
        let middle = canvas.at(500, 500);
        if is_squarish(canvas) {
            // The roads to the middle leave either from the starts or from between them.
            let halfway = |&(a, b): &(Point, Point)| Point::new((a.x + b.x) / 2, (a.y + b.y) / 2);
            let forks = if starts.len() > 2 && stream.chance(50) {
                links.iter().map(halfway).collect()
            } else {
                starts.clone()
            };
            links.extend(forks.into_iter().map(|fork| (fork, middle)));
        }
        let (mut lanes, mut sites) = (Vec::new(), nodes[starts.len()..].to_vec());
        for (index, &(from, to)) in links.iter().enumerate() {
            let is_copy = |&(a, b): &(Point, Point)| {
                let mut copies = orbits.points(a).zip(orbits.points(b));
                let same = |a: Point, b: Point| distance(a, from) + distance(b, to) < 4;
                copies.any(|(a, b)| same(a, b) || same(b, a))
            };
            if links[..index].iter().any(is_copy) {
                continue;
            }
            let length = distance(from, to);
            let bends = (length / canvas.scale + stream.between(0..=1)).clamp(1, 40);
            let sway = (length / 6).min(canvas.scale / 4);
            let controls = curve::wiggle(
                &curve::meander(from, to, bends, sway, stream),
                canvas.scale / 16,
                stream,
            );
            let lane = curve::trace(
                &controls.into_iter().map(|at| inland.nearest(at)).collect::<Vec<_>>(),
            );
            if index < round && starts.len() > 2 {
                sites.extend(orbits.points(lane[lane.len() / 2]));
            }
            lanes.push(lane);
        }
        Self { starts, lanes, sites }
    }

    /// The distance between the two nearest starts.
    pub fn spacing(&self) -> i32 {
        let pairs = neighbours(&self.starts).into_iter();
        pairs.map(|(a, b)| distance(self.starts[a], self.starts[b])).min().unwrap_or(0)
    }
}

fn is_squarish(canvas: &Canvas) -> bool {
    canvas.grid.width().max(canvas.grid.height()) as i32 <= canvas.side * 3 / 2
}

/// The starts, in thousandths of the map from its middle, such that on level ground all
/// would have about the same room.
fn pattern(canvas: &Canvas, stream: &mut Stream) -> Vec<(i32, i32)> {
    let (settings, grid) = (canvas.settings, &canvas.grid);
    let mirrored = settings.symmetry == Some(Symmetry::Mirror);
    let corners = |x: i32, y: i32| vec![(-x, -y), (x, -y), (-x, y), (x, y)];
    let out = stream.between(325..=365);
    // Along one side of a ring, either way from its middle.
    let along = stream.between(170..=340) * if stream.chance(50) { 1 } else { -1 };
    match settings.players {
        _ if settings.style == Style::Quadrants => {
            // Side by side at the end of a long map, whoever was a step ahead would take it all.
            let long = grid.width().max(grid.height()) as i32 > canvas.side * 7 / 4;
            let place = |(x, y): (i32, i32)| {
                let stagger = |along: i32| if long && x * y < 0 { along / 3 } else { along };
                let (x, y) =
                    if grid.width() > grid.height() { (stagger(x), y) } else { (x, stagger(y)) };
                (x + stream.between(-20..=20), y + stream.between(-20..=20))
            };
            corners(365, 365).into_iter().map(place).collect()
        }
        2 if mirrored => vec![(-out, along / 2), (out, along / 2)],
        2 if grid.height() > grid.width() => vec![(along, -out), (-along, out)],
        2 => vec![(-out, along), (out, -along)],
        4 if grid.width() == grid.height() && !mirrored => {
            vec![(-out, along), (-along, -out), (out, -along), (along, out)]
        }
        4 if is_squarish(canvas) => corners(out, stream.between(260..=350)),
        8 if grid.width().max(grid.height()) as i32 <= canvas.side * 9 / 8 => {
            [corners(385, 145), corners(145, 385)].concat()
        }
        players => table(canvas, players.into(), mirrored),
    }
}

/// Starts in the cells of the table whose cells are nearest to square.
fn table(canvas: &Canvas, players: i32, mirrored: bool) -> Vec<(i32, i32)> {
    let (width, height) = (canvas.grid.width() as i32, canvas.grid.height() as i32);
    let stretch = |&columns: &i32| {
        let (across, down) = (width / columns, height * columns / players);
        100 * across.max(down) / across.min(down)
    };
    // A start on a mirror's axis would be its own copy.
    let choices =
        (1..=players).filter(|columns| players % columns == 0 && (!mirrored || columns % 2 == 0));
    let columns = choices.min_by_key(stretch).unwrap_or(2);
    let rows = players / columns;
    // Two rows or columns can stand further apart without changing their shares.
    let spread = |index: i32, count: i32| {
        (2 * index + 1 - count) * if count == 2 { 330 } else { 500 / count }
    };
    let place = |index: i32| {
        // A single file zigzags, in a way that the symmetry keeps.
        let from_end = index.min(players - 1 - index);
        let aside = if (from_end % 2 == 0) == (mirrored || from_end == index) { 110 } else { -110 };
        let along = |index, count| if count == 1 { aside } else { spread(index, count) };
        (along(index % columns, columns), along(index / columns, rows))
    };
    (0..players).map(place).collect()
}
