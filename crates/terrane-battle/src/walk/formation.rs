//! Where a square of units can go.

use std::ops::Range;

use terrane_core::{Cell, Point};

use super::{EAST, Moves, NORTH, SOUTH, WEST};

/// The places where a square of units fits, grouped into those that it can walk between.
/// It fits where every side step inside it is open. A place is named by its north-west cell.
pub(crate) struct Formation {
    side: u32,
    /// 1 where it fits.
    fits: Vec<u8>,
    /// The runs of places in each row, west to east.
    runs: Vec<Range<u16>>,
    /// Where each row begins in `runs`, and where the last one ends.
    rows: Vec<usize>,
    /// Each run's group, named by its first run.
    groups: Vec<u32>,
}

impl Formation {
    /// `side` is at least 2.
    pub fn new(moves: &Moves, side: u32) -> Self {
        let fits = fits(moves, side);
        let (runs, rows) = runs(&fits, moves.width);
        let mut groups: Vec<u32> = (0..runs.len() as u32).collect();
        for bounds in rows.windows(3) {
            let (mut upper, mut lower) = (bounds[0], bounds[1]);
            while upper < bounds[1] && lower < bounds[2] {
                if runs[upper].start < runs[lower].end && runs[lower].start < runs[upper].end {
                    let (a, b) = (root(&mut groups, upper as u32), root(&mut groups, lower as u32));
                    groups[a.max(b) as usize] = a.min(b);
                }
                if runs[upper].end < runs[lower].end { upper += 1 } else { lower += 1 }
            }
        }
        for run in 0..groups.len() {
            groups[run] = groups[groups[run] as usize];
        }
        Self { side, fits, runs, rows, groups }
    }

    /// The place of a formation that stands on `centre`.
    pub fn place(&self, centre: Point) -> Point {
        let back = self.side as i32 / 2;
        Point::new(centre.x - back, centre.y - back)
    }

    #[inline]
    pub fn fits(&self, place: Cell) -> bool {
        self.fits[place.index()] == 1
    }

    /// The group of the formation that stands on `centre`, if one fits there.
    pub fn group(&self, centre: Point) -> Option<u32> {
        self.group_of_place(self.place(centre))
    }

    pub fn group_of_place(&self, Point { x, y }: Point) -> Option<u32> {
        let (x, y) = (u16::try_from(x).ok()?, usize::try_from(y).ok()?);
        let row = self.rows[y]..self.rows[y + 1];
        let run = row.start + self.runs[row.clone()].partition_point(|run| run.end <= x);
        (run < row.end && self.runs[run].start <= x).then(|| self.groups[run])
    }

    /// Whether it can walk between every two of `centres`.
    pub fn joins(&self, centres: impl IntoIterator<Item = Point>) -> bool {
        let mut groups = centres.into_iter().map(|centre| self.group(centre));
        let first = groups.next();
        first != Some(None) && groups.all(|group| Some(group) == first)
    }
}

/// The root of `item` in a forest where each entry names its parent.
pub(crate) fn root(parents: &mut [u32], mut item: u32) -> u32 {
    while parents[item as usize] != item {
        let grandparent = parents[parents[item as usize] as usize];
        parents[item as usize] = grandparent;
        item = grandparent;
    }
    item
}

fn fits(moves: &Moves, side: u32) -> Vec<u8> {
    let corners = moves.exits.iter().zip(&(*moves.exits)[moves.width + 1..]);
    let block = |(near, far): (&u8, &u8)| near & (EAST | SOUTH) | far & (WEST | NORTH) == 0b1111;
    let mut fits: Vec<u8> = corners.map(|pair| u8::from(block(pair))).collect();
    fits.resize(moves.exits.len(), 0);
    let mut spare = fits.clone();
    // The last row and column hold no block, so nothing is carried round the edge.
    for shift in (2..side).flat_map(|_| [1, moves.width]) {
        let pairs = fits.iter().zip(&fits[shift..]);
        spare.iter_mut().zip(pairs).for_each(|(both, (here, there))| *both = here & there);
        std::mem::swap(&mut fits, &mut spare);
    }
    fits
}

fn runs(fits: &[u8], width: usize) -> (Vec<Range<u16>>, Vec<usize>) {
    let (mut runs, mut rows) = (Vec::new(), vec![0]);
    for row in fits.chunks(width) {
        // No formation fits in the last column, so every run ends inside its row.
        let (mut inside, mut start) = (0, 0);
        for (first, group) in (0..).step_by(16).zip(row.chunks(16)) {
            if group != [inside; 16] {
                for (x, &fits) in (first..).zip(group) {
                    match (std::mem::replace(&mut inside, fits), fits) {
                        (0, 1) => start = x,
                        (1, 0) => runs.push(start..x),
                        _ => {}
                    }
                }
            }
        }
        rows.push(runs.len());
    }
    (runs, rows)
}
