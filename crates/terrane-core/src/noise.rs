//! Fractal gradient noise in integers, seamless across a wrapped edge.

use multiversion::multiversion;

use crate::{Cell, Grid, Layer, Position, Stream, scatter};

/// Fractions of a lattice cell, and gradients, have this many bits.
const BITS: u32 = 12;
const ONE: i32 = 1 << BITS;

/// A sum of octaves of gradient noise, each about half the wavelength of the one before.
/// Values centre on 0, with a standard deviation near [`Noise::SPREAD`].
#[derive(Clone, Copy, Debug)]
pub struct Noise {
    /// The lattice spacing of the first octave, in the units of [`Position`].
    pub wavelength: i32,
    /// How many octaves.
    pub octaves: u32,
    /// Each octave's amplitude as a percentage of the one before.
    pub roughness: i32,
}

impl Noise {
    /// The usual distance of a value from 0. Nearly all values lie within three times this.
    pub const SPREAD: i32 = 1000;

    /// Noise with octaves from `longest` down to about `shortest`, both in tiles.
    pub fn spanning(longest: i32, shortest: i32, roughness: i32) -> Self {
        Self {
            wavelength: longest.max(shortest) * Position::TILE,
            octaves: (longest / shortest).max(1).ilog2() + 1,
            roughness,
        }
    }

    /// The noise at the centre of every tile. It takes one draw from `stream`.
    pub fn layer(&self, grid: &Grid, stream: &mut Stream) -> Layer<i32> {
        self.layer_by(grid, stream, add_octave)
    }

    fn layer_by(&self, grid: &Grid, stream: &mut Stream, add_octave: AddOctave) -> Layer<i32> {
        let salt = stream.bits();
        let mut layer = Layer::filled(grid, 0);
        let columns = grid.columns();
        let row_xs = |y| (0..columns).map(move |x| grid.position(Cell(y * columns + x)).x);
        // Odd rows are shifted on some grids, and then have columns of their own.
        let period = if row_xs(0).eq(row_xs(1)) { 1 } else { 2 };
        let ys: Vec<i32> = (0..grid.height()).map(|y| grid.position(Cell(y * columns)).y).collect();
        for first_row in 0..period {
            let xs: Vec<i32> = row_xs(first_row as u32).collect();
            for octave in self.lattices(grid, salt) {
                let rows = ys.iter().zip(layer.chunks_mut(columns as usize));
                add_octave(&octave, &xs, &mut rows.skip(first_row).step_by(period));
            }
        }
        layer
    }

    fn lattices(&self, grid: &Grid, salt: u32) -> impl Iterator<Item = Lattice> {
        let roughness = self.roughness;
        let weights = std::iter::successors(Some(ONE), move |last| Some(last * roughness / 100));
        let weights = weights.take(self.octaves as usize);
        let total = weights.clone().map(|each| each * each).sum::<i32>().isqrt();
        (0..).zip(weights).map(move |(octave, weight)| {
            let salt = scatter(salt, octave);
            let wavelength = (self.wavelength >> octave).max(1);
            let (extent, wrap) = (grid.extent(), grid.wrap());
            Lattice {
                salt,
                // One octave alone has a standard deviation of about 3/17 of ONE.
                amplitude: 17 * Self::SPREAD * weight / (3 * total),
                across: Axis::new(wavelength, wrap.x().then_some(extent.x), salt),
                down: Axis::new(wavelength, wrap.y().then_some(extent.y), salt >> BITS),
            }
        })
    }
}

/// One octave.
struct Lattice {
    salt: u32,
    amplitude: i32,
    across: Axis,
    down: Axis,
}

/// The lattice lines along one axis.
struct Axis {
    /// Lattice cells per unit of position, times 2⁴⁰.
    density: u64,
    /// The number of lines after which the lattice repeats.
    period: u32,
    /// A shift of part of a cell, so that the octaves' zeros do not line up.
    phase: u32,
}

/// Where a position falls between two lattice lines.
#[derive(Clone, Copy)]
struct Span {
    lines: [u32; 2],
    fraction: i32,
}

impl Axis {
    fn new(wavelength: i32, wraps_after: Option<i32>, bits: u32) -> Self {
        let (length, cells) = match wraps_after {
            Some(extent) => (extent, ((extent + wavelength / 2) / wavelength).max(1)),
            None => (wavelength, 1),
        };
        Self {
            density: ((cells as u64) << 40) / length as u64,
            period: wraps_after.map_or(u32::MAX, |_| cells as u32),
            phase: bits % ONE as u32,
        }
    }

    fn span(&self, position: i32) -> Span {
        let along = ((position as u64 * self.density) >> (40 - BITS)) + u64::from(self.phase);
        let round = |line: u32| if line >= self.period { 0 } else { line };
        let line = round((along >> BITS) as u32);
        Span { lines: [line, round(line + 1)], fraction: along as i32 & (ONE - 1) }
    }
}

/// One horizontal lattice line, sampled under each column: the noise on the line, and its
/// slope southwards. Every row between two lines is a cheap blend of them.
#[derive(Clone)]
struct Line {
    number: Option<u32>,
    level: Vec<i32>,
    slope: Vec<i32>,
}

/// The spans of all columns, one array per field so that loops over them vectorise.
struct Columns {
    west: Vec<u32>,
    east: Vec<u32>,
    fraction: Vec<i32>,
}

/// Rows of a layer, each with its y.
type Rows<'a> = dyn Iterator<Item = (&'a i32, &'a mut [i32])> + 'a;
type AddOctave = fn(&Lattice, &[i32], &mut Rows<'_>);

/// [`Lattice::add_to`], compiled for the widest vectors that the processor has.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn add_octave(lattice: &Lattice, xs: &[i32], rows: &mut Rows<'_>) {
    lattice.add_to(xs, rows);
}

impl Lattice {
    #[inline(always)]
    fn add_to(&self, xs: &[i32], rows: &mut Rows<'_>) {
        let spans: Vec<Span> = xs.iter().map(|&x| self.across.span(x)).collect();
        let columns = Columns {
            west: spans.iter().map(|span| span.lines[0]).collect(),
            east: spans.iter().map(|span| span.lines[1]).collect(),
            fraction: spans.iter().map(|span| span.fraction).collect(),
        };
        let mut south = Line { number: None, level: vec![0; xs.len()], slope: vec![0; xs.len()] };
        let mut north = south.clone();
        for (&y, row) in rows {
            let span = self.down.span(y);
            if south.number == Some(span.lines[0]) {
                std::mem::swap(&mut north, &mut south);
            }
            for (line, number) in [&mut north, &mut south].into_iter().zip(span.lines) {
                if line.number.replace(number) != Some(number) {
                    sample_line(line, &columns, scatter(self.salt, number));
                }
            }
            blend_row(row, &north, &south, span.fraction, self.amplitude);
        }
    }
}

#[inline(always)]
fn sample_line(line: &mut Line, columns: &Columns, salt: u32) {
    let gradient = |column: u32| {
        let bits = scatter(salt, column) as i32;
        (bits >> (31 - BITS), bits << 16 >> (31 - BITS))
    };
    let spans = (columns.west.iter().zip(&columns.east)).zip(&columns.fraction);
    let samples = line.level.iter_mut().zip(&mut line.slope);
    for ((level, slope), ((&west, &east), &fraction)) in samples.zip(spans) {
        let (west, east, weight) = (gradient(west), gradient(east), fade(fraction));
        let from_west = west.0.wrapping_mul(fraction) >> BITS;
        let from_east = east.0.wrapping_mul(fraction.wrapping_sub(ONE)) >> BITS;
        *level = mix(from_west, from_east, weight);
        *slope = mix(west.1, east.1, weight);
    }
}

#[inline(always)]
fn blend_row(row: &mut [i32], north: &Line, south: &Line, fraction: i32, amplitude: i32) {
    let weight = fade(fraction);
    let away = |(&level, &slope): (&i32, &i32), distance: i32| {
        level.wrapping_add(slope.wrapping_mul(distance) >> BITS)
    };
    let north = north.level.iter().zip(&north.slope);
    let south = south.level.iter().zip(&south.slope);
    for (value, (north, south)) in row.iter_mut().zip(north.zip(south)) {
        let octave = mix(away(north, fraction), away(south, fraction - ONE), weight);
        *value = value.wrapping_add(octave.wrapping_mul(amplitude) >> BITS);
    }
}

// Nothing below overflows; the wrapping operations keep checked builds vectorised too.

/// 3t² − 2t³, which joins lattice cells without a kink.
#[inline(always)]
fn fade(t: i32) -> i32 {
    let squared = t.wrapping_mul(t) >> BITS;
    squared.wrapping_mul((3 * ONE).wrapping_sub(t << 1)) >> BITS
}

#[inline(always)]
fn mix(from: i32, to: i32, weight: i32) -> i32 {
    from.wrapping_add(to.wrapping_sub(from).wrapping_mul(weight) >> BITS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, Shape, Wrap};
    use strum::VariantArray;

    fn sample(shape: Shape, noise: Noise) -> (Grid, Layer<i32>) {
        let grid = Grid::new(shape, 200, 150, Wrap::Xy).unwrap();
        let layer = noise.layer(&grid, &mut Stream::new(Seed(5), "test"));
        (grid, layer)
    }

    #[test]
    fn no_step_is_steep_even_across_the_wrap() {
        for &shape in Shape::VARIANTS {
            let (grid, layer) = sample(shape, Noise::spanning(30, 15, 50));
            for cell in grid.cells() {
                for next in grid.side_neighbours(cell) {
                    assert!(layer[cell].abs_diff(layer[next]) < 600, "{shape} {cell:?}");
                }
            }
        }
    }

    /// Each path that this processor has is compared with the plain one, and that with bytes
    /// which every machine must give.
    #[test]
    fn every_vector_path_gives_the_same_bytes() {
        #[multiversion(targets("x86_64+avx2"))]
        fn at_most_avx2(lattice: &Lattice, xs: &[i32], rows: &mut Rows<'_>) {
            lattice.add_to(xs, rows);
        }
        let mut bytes = Vec::new();
        // Widths on either side of a whole number of vectors exercise the loops' tails.
        for (&shape, width) in Shape::VARIANTS.iter().cycle().zip([6, 17, 64, 130, 31, 203]) {
            let grid = Grid::new(shape, width, 40, Wrap::X).unwrap();
            let paths: [AddOctave; 3] = [Lattice::add_to, at_most_avx2, add_octave];
            let [plain, avx2, widest] = paths.map(|path| {
                Noise::spanning(40, 2, 60).layer_by(&grid, &mut Stream::new(Seed(9), "test"), path)
            });
            assert!(plain == avx2 && plain == widest, "{grid:?}");
            bytes.extend(plain.iter().flat_map(|value| value.to_le_bytes()));
        }
        assert_eq!(crate::Fingerprint::of(&bytes).to_string()[..16], *"37fe027b1941a469");
    }

    #[test]
    fn the_spread_is_as_documented() {
        for roughness in [30, 70] {
            let (grid, layer) = sample(Shape::Square, Noise::spanning(8, 2, roughness));
            let squares: i64 = layer.iter().map(|&value| i64::from(value).pow(2)).sum();
            let spread = (squares / grid.len() as i64).isqrt();
            assert!((900..1100).contains(&spread), "{spread}");
        }
    }
}
