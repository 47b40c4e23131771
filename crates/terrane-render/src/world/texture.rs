//! Patterns that tile without a seam, made once from noise.

use std::ops::{Add, Mul, Sub};
use std::sync::LazyLock;

use glam::{DVec2, Vec2, Vec4};
use terrane_core::{Grid, Noise, Seed, Shape, Stream, Wrap};

use super::frame::Frame;
use super::plane;
use super::scene::Scene;

/// Texels along a side.
const SIDE: usize = 256;

/// Two clouds, the light on bumpy ground, and [`CRESTS`]. Each has a mean of about 0 and a
/// standard deviation of about 1, as have all the patterns here.
pub(super) static CLOUDS: LazyLock<Texture<Vec4>> = LazyLock::new(|| {
    let (first, second) = (noise("first", 40, 2, 58), noise("second", 40, 2, 58));
    let bumps = embossed(&noise("bumps", 32, 2, 56), 1, 1);
    let crests = &CRESTS.levels[0];
    Texture::new(|at| Vec4::new(first[at], second[at], bumps[at], crests[at]))
});

/// Sharp crests between rounded hollows, as water carves them.
pub(super) static CRESTS: LazyLock<Texture<f32>> = LazyLock::new(|| {
    let creases = [(24, 1.0), (12, 0.55), (6, 0.26), (3, 0.11)]
        .map(|(span, weight)| (noise("crests", span, span, 50), weight));
    let crests =
        pattern(|at| creases.iter().map(|(noise, weight)| -noise[at].abs() * weight).sum());
    Texture::new(|at| crests[at])
});

/// The light on dunes, tufts of grass, wind-blown streaks, and the depth of pools.
pub(super) static GROUNDS: LazyLock<Texture<Vec4>> = LazyLock::new(|| {
    /// Crests crossed on the way over the texture, and on the way down it.
    const DUNES: (usize, usize) = (8, 9);
    let (bend, height) = (noise("bend", 48, 12, 38), noise("dune", 36, 18, 50));
    let dunes = pattern(|at| {
        let crests = (at % SIDE * DUNES.0 + at / SIDE * DUNES.1) as f32 / SIDE as f32;
        let phase = (crests + 0.42 * bend[at]).rem_euclid(1.0);
        let profile = (phase / 0.62).min((1.0 - phase) / 0.38);
        profile * (0.5 + 0.5 * profile) * (1.0 + 0.45 * height[at]).max(0.0)
    });
    let dunes = embossed(&dunes, 1, 0);
    let tufts = embossed(&noise("tufts", 6, 2, 85), 0, 1);
    let streaks = smeared(&noise("streaks", 10, 2, 90), 7);
    let pools = noise("pools", 20, 5, 55);
    Texture::new(|at| Vec4::new(dunes[at], tufts[at], streaks[at], pools[at]))
});

/// The light on waves.
pub(super) static WAVES: LazyLock<Texture<f32>> = LazyLock::new(|| {
    let (swell, chop) = (noise("swell", 14, 14, 50), noise("chop", 6, 3, 50));
    let surface = pattern(|at| -swell[at].abs() - 0.4 * chop[at].abs());
    let light = embossed(&smeared(&surface, 6), 0, 1);
    Texture::new(|at| light[at])
});

/// Noise with waves from `longest` down to `shortest` texels.
fn noise(name: &str, longest: i32, shortest: i32, roughness: i32) -> Vec<f32> {
    let torus = Grid::new(Shape::Square, SIDE as u32, SIDE as u32, Wrap::Xy);
    let mut stream = Stream::new(Seed(longest as u64), name);
    let layer = Noise::spanning(longest, shortest, roughness)
        .layer(&torus.expect("the side is within a grid's limits"), &mut stream);
    pattern(|at| (*layer)[at] as f32)
}

/// The values of `texel`, moved and scaled to a mean of 0 and a standard deviation of 1.
fn pattern(texel: impl Fn(usize) -> f32) -> Vec<f32> {
    let mut values: Vec<f32> = (0..SIDE * SIDE).map(texel).collect();
    let count = values.len() as f32;
    let (sum, squares) = values.iter().fold((0.0, 0.0), |(a, b), x| (a + x, b + x * x));
    let mean = sum / count;
    let gain = (squares / count - mean * mean).sqrt().recip();
    values.iter_mut().for_each(|value| *value = (*value - mean) * gain);
    values
}

fn shifted(at: usize, right: usize, down: usize) -> usize {
    (at / SIDE + down) % SIDE * SIDE + (at + right) % SIDE
}

/// The slope of `heights` in one direction, which is how they look when lit from the other.
fn embossed(heights: &[f32], right: usize, down: usize) -> Vec<f32> {
    pattern(|at| heights[shifted(at, right, down)] - heights[at])
}

/// `values` blurred sideways over `length` texels.
fn smeared(values: &[f32], length: usize) -> Vec<f32> {
    pattern(|at| (0..length).map(|right| values[shifted(at, right, 0)]).sum())
}

/// Whatever can be interpolated.
pub(super) trait Blend:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self>
{
    /// Between the top left, top right, bottom left and bottom right of a square.
    #[inline(always)]
    fn bilinear([a, b, c, d]: [Self; 4], across: f32, down: f32) -> Self {
        let (top, bottom) = (a + (b - a) * across, c + (d - c) * across);
        top + (bottom - top) * down
    }
}

impl Blend for f32 {}
impl Blend for Vec4 {}

/// A pattern at its full size and at each half of that, so that it never sparkles.
pub(super) struct Texture<T> {
    levels: Vec<Vec<T>>,
}

impl<T: Blend> Texture<T> {
    fn new(texel: impl Fn(usize) -> T) -> Self {
        let mut levels: Vec<Vec<T>> = vec![(0..SIDE * SIDE).map(texel).collect()];
        for level in 1..SIDE.ilog2() as usize {
            let (side, finer) = (SIDE >> level, &levels[level - 1]);
            let mean = |at: usize| {
                let corner = at / side * 4 * side + at % side * 2;
                T::bilinear([0, 1, 2 * side, 2 * side + 1].map(|by| finer[corner + by]), 0.5, 0.5)
            };
            levels.push((0..side * side).map(mean).collect());
        }
        Self { levels }
    }

    /// Lays the pattern over `frame`, repeating about every `span` paces: a whole number of
    /// times round the map, so that a wrapped edge has no seam.
    pub fn over(&self, scene: &Scene, frame: &Frame, span: f32) -> Sampler<'_, T> {
        let texels_per_pixel = SIDE as f32 / (span * frame.scale.pace.x);
        let level = ((texels_per_pixel * 1.2) as usize).max(1).ilog2() as usize;
        let level = level.min(self.levels.len() - 1);
        let side = (SIDE >> level) as f64;
        let pace = plane::pace(frame.scale.shape);
        let period = DVec2::from(scene.extent) / pace;
        let repeats_per_pace = (period / f64::from(span)).round().max(DVec2::ONE) / period;
        let start = frame.origin() / frame.scale.zoom / pace * repeats_per_pace;
        let start = start + f64::from(scene.salt % 1024) / 1024.0;
        // Some whole repeats are added, so that places a little outside the frame are positive.
        let origin = (start - start.floor() + 8.0) * side - 0.5;
        Sampler {
            texels: &self.levels[level],
            side_bits: SIDE.ilog2() - level as u32,
            origin: origin.as_vec2(),
            density: (repeats_per_pace * side).as_vec2(),
        }
    }
}

/// A texture laid over a frame.
pub(super) struct Sampler<'a, T> {
    texels: &'a [T],
    side_bits: u32,
    origin: Vec2,
    /// Texels per pace.
    density: Vec2,
}

impl<T: Blend> Sampler<'_, T> {
    /// The pattern at a place on the frame's ground.
    #[inline(always)]
    pub fn at(&self, place: Vec2) -> T {
        let texel = self.origin + place * self.density;
        let ((x, across), (y, down)) = (split(texel.x), split(texel.y));
        let mask = (1 << self.side_bits) - 1;
        let (left, right) = (x & mask, (x + 1) & mask);
        let (top, bottom) = ((y & mask) << self.side_bits, ((y + 1) & mask) << self.side_bits);
        let texels = self.texels;
        let corners = [
            texels[top + left],
            texels[top + right],
            texels[bottom + left],
            texels[bottom + right],
        ];
        T::bilinear(corners, across, down)
    }
}

/// The whole and fractional parts of a value from 0 to 2²², without the cost of a cast.
#[inline(always)]
pub(super) fn split(value: f32) -> (usize, f32) {
    /// Floats near this are whole numbers, counted by their lowest bits.
    const WHOLE: f32 = (3 << 22) as f32;
    let rounded = value - 0.5 + WHOLE;
    ((rounded.to_bits() & ((1 << 22) - 1)) as usize, value - (rounded - WHOLE))
}
