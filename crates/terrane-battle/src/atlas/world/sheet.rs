//! The sheet on which a world is drawn: its scale, its streams and its brushes.

use rayon::prelude::*;
use terrane_core::{Noise, Point, Seed, Stream};

use crate::area::distance;
use crate::atlas::recipe::{POINTS, Place, RecipeFile};
use crate::land::{FULL, Field};

/// A *sketch* has one sample for this many cells each way.
pub(in crate::atlas) const STEP: i32 = 4;
/// Distances in a field are in this many parts of a cell.
pub(in crate::atlas) const CELL: i32 = 16;

/// The size of a world, and the seed of its detail.
#[derive(Clone, Copy, Debug)]
pub(in crate::atlas) struct Sheet {
    pub seed: Seed,
    /// How many drawings of the recipe were given up before this one.
    pub redraws: u32,
    /// The cells from one territory's west edge to the next one's.
    pub pitch: i32,
    /// The south-eastern cell.
    pub last: Point,
}

/// A round hill for [`Sheet::heap`], in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mound {
    pub at: Point,
    pub radius: i32,
    pub height: i32,
}

/// The cross-section of a [`Mound`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Profile {
    /// A pointed top, and a foot that merges with the ground.
    Peak,
    /// A round top, and the same foot.
    Dome,
}

impl Sheet {
    pub fn new(file: &RecipeFile) -> Self {
        let pitch = file.size as i32 - 1;
        let last = Point::new(file.columns as i32 * pitch, file.rows as i32 * pitch);
        Self { seed: file.seed, redraws: 0, pitch, last }
    }

    pub fn stream(&self, name: &str) -> Stream {
        Stream::new(Seed(self.seed.0 ^ u64::from(self.redraws).reverse_bits()), name)
    }

    /// A recipe's length in cells.
    pub fn cells(&self, points: i32) -> i32 {
        (points * self.pitch + POINTS / 2).div_euclid(POINTS)
    }

    /// The cell at a recipe's place.
    pub fn at(&self, [x, y]: Place) -> Point {
        Point::new(self.cells(x), self.cells(y))
    }

    pub fn line(&self, places: &[Place]) -> Vec<Point> {
        places.iter().map(|&place| self.at(place)).collect()
    }

    /// The samples of a sketch across and down.
    pub fn samples(&self) -> (usize, usize) {
        ((self.last.x / STEP + 1) as usize, (self.last.y / STEP + 1) as usize)
    }

    /// A sketch of each sample's value from its index and the cell at which it lies.
    pub fn sketch(&self, value: impl Fn(usize, Point) -> i32 + Sync) -> Field {
        self.rows(0, |y, row| {
            let first = y as usize * row.len();
            for (x, sample) in row.iter_mut().enumerate() {
                *sample = value(first + x, Point::new(middle(x as i32), middle(y)));
            }
        })
    }

    /// A sketch of `blank`, after `draw` has been given each row and its number.
    pub fn rows(&self, blank: i32, draw: impl Fn(i32, &mut [i32]) + Sync) -> Field {
        let (width, height) = self.samples();
        let mut sketch = Field::filled(width, height, blank);
        let rows = sketch.values.par_chunks_mut(width).enumerate().with_min_len(16);
        rows.for_each(|(y, row)| draw(y as i32, row));
        sketch
    }

    /// A sketch of noise with features from `longest` down to `shortest` cells.
    pub fn noise(&self, name: &str, longest: i32, shortest: i32, roughness: i32) -> Field {
        let (width, height) = self.samples();
        let noise = Noise::spanning(longest / STEP, (shortest / STEP).max(2), roughness);
        Field::noise(width, height, noise, &mut self.stream(name))
    }

    /// `sketch` read a few cells out of place, by the noises `east` and `south`, so that no
    /// crest or valley on it is straight.
    pub(super) fn twisted(&self, sketch: &Field, [east, south]: [&Field; 2]) -> Field {
        self.sketch(|index, at| {
            let shifted = |cell: i32, noise: i32| cell / STEP * FULL + noise / 4;
            between(sketch, shifted(at.x, east[index]), shifted(at.y, south[index]))
        })
    }

    /// A sketch of the highest of `mounds` at each place.
    pub(super) fn heap(&self, mounds: &[Mound], profile: Profile) -> Field {
        let shares = match profile {
            Profile::Peak => &PEAK,
            Profile::Dome => &DOME,
        };
        self.rows(0, |y, row| {
            for mound in mounds {
                let (radius, dy) = (mound.radius.max(STEP), middle(y) - mound.at.y);
                if dy.abs() >= radius {
                    continue;
                }
                let half = (radius * radius - dy * dy).isqrt();
                let end = |x: i32| (x / STEP).clamp(0, row.len() as i32);
                let (first, end) = (end(mound.at.x - half), end(mound.at.x + half + STEP));
                let scale = ((RINGS as i64) << 24) / i64::from(radius * radius);
                for (x, sample) in (first..).zip(&mut row[first as usize..end as usize]) {
                    let square = (middle(x) - mound.at.x).pow(2) + dy * dy;
                    let ring = (((i64::from(square) * scale) >> 24) as usize).min(RINGS - 1);
                    *sample = (mound.height * i32::from(shares[ring]) / WHOLE).max(*sample);
                }
            }
        })
    }
}

/// The cell in the middle of a sketch's row or column.
pub(super) fn middle(sample: i32) -> i32 {
    sample * STEP + STEP / 2
}

/// The value of `sketch` at the cell `at`.
pub(in crate::atlas) fn sample(sketch: &Field, at: Point) -> i32 {
    sketch[sketch.index_of(Point::new(at.x / STEP, at.y / STEP))]
}

/// The value of `sketch` between its samples: `x` and `y` are in 256ths of one.
#[inline]
fn between(sketch: &Field, x: i32, y: i32) -> i32 {
    let at = |dx: i32, dy: i32| sketch[sketch.index_of(Point::new((x >> 8) + dx, (y >> 8) + dy))];
    let across = |dy: i32| crate::land::mix(at(0, dy), at(1, dy), x & (FULL - 1));
    crate::land::mix(across(0), across(1), y & (FULL - 1))
}

/// The cells of `line` that are about `stride` apart as the crow flies, with both its ends.
pub(in crate::atlas) fn paced(line: &[Point], stride: i32) -> Vec<Point> {
    let mut knots = line[..1].to_vec();
    for &at in line {
        if distance(at, knots[knots.len() - 1]) >= stride {
            knots.push(at);
        }
    }
    knots.truncate((knots.len() - 1).max(1));
    knots.extend(line.last());
    knots
}

/// A profile is a table of shares of [`WHOLE`], by the square of the distance from the top.
const RINGS: usize = 4096;
const WHOLE: i32 = 4096;
static PEAK: [u16; RINGS] = profile(1);
static DOME: [u16; RINGS] = profile(4);

/// (1 − t)² (1 + t × `halves` / 2), where t runs from 0 at the top to 1 at the foot.
const fn profile(halves: i64) -> [u16; RINGS] {
    let (mut shares, mut ring, one) = ([0; RINGS], 0, WHOLE as i64);
    while ring < RINGS {
        let t = (ring as i64 * one * one / RINGS as i64).isqrt();
        shares[ring] = ((one - t) * (one - t) * (one + t * halves / 2) / (one * one)) as u16;
        ring += 1;
    }
    shares
}
