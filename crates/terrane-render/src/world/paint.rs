//! Colours, and the arithmetic of mixing them.

use glam::{Vec3A, Vec4};
use terrane_core::{Colour, scatter};

/// Red, green and blue in sRGB, from 0 to 1.
pub(super) type Rgb = Vec3A;

/// What lies beyond an edge that does not wrap.
pub(super) const BACKDROP: Rgb = hex(0x11161d);
/// Outlines and lettering on pale ground.
pub(super) const INK: Rgb = hex(0x1c1712);
pub(super) const WHITE: Rgb = Rgb::ONE;

/// The colour written `0xrrggbb`.
pub(super) const fn hex(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    Rgb::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

#[inline]
pub(super) fn rgb(colour: Colour) -> Rgb {
    let [red, green, blue] = colour.0;
    Rgb::from_vec4(unpack([red, green, blue, 0]))
}

/// Four bytes as fractions of 255.
#[inline]
pub(super) fn unpack(bytes: [u8; 4]) -> Vec4 {
    let [red, green, blue, alpha] = bytes;
    Vec4::new(red.into(), green.into(), blue.into(), alpha.into()) * (1.0 / 255.0)
}

/// The bytes of `colour` and `alpha`.
#[inline]
pub(super) fn pack(colour: Rgb, alpha: u8) -> [u8; 4] {
    // Adding 2²³ leaves the rounded value in the lowest bits, far faster than a cast does.
    let shifted = colour.clamp(Rgb::ZERO, WHITE) * 255.0 + 8_388_608.0;
    [shifted.x.to_bits() as u8, shifted.y.to_bits() as u8, shifted.z.to_bits() as u8, alpha]
}

/// How bright `colour` looks, from 0 to 1.
#[inline]
pub(super) fn brightness(colour: Rgb) -> f32 {
    colour.dot(Rgb::new(0.3, 0.59, 0.11))
}

/// `colour` in warm sunlight for a positive `amount`, or in cool shade for a negative one.
#[inline]
pub(super) fn lit(colour: Rgb, amount: f32) -> Rgb {
    colour * (Rgb::new(1.1, 1.0, 0.78) * amount + 1.0)
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the lower.
#[inline]
pub(super) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let along = ((value - from) * (1.0 / (to - from))).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

/// The greater of two numbers. Unlike `f32::max` it ignores NaN, and so is one instruction.
#[inline(always)]
pub(super) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The lesser of two numbers; see [`greater`].
#[inline(always)]
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The colour at `value` on a scale of ascending stops.
pub(super) fn on_scale(stops: &[(f32, Rgb)], value: f32) -> Rgb {
    let next = stops.partition_point(|stop| stop.0 < value).clamp(1, stops.len() - 1);
    let ((from, low), (to, high)) = (stops[next - 1], stops[next]);
    low.lerp(high, ((value - from) / (to - from)).clamp(0.0, 1.0))
}

/// Chance that depends only on what is being drawn, so every picture of it agrees.
pub(super) struct Dice {
    salt: u32,
    throws: u32,
}

impl Dice {
    pub fn new(salt: u32, subject: u32) -> Self {
        Self { salt: scatter(salt, subject), throws: 0 }
    }

    #[inline]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.throws += 1;
        let fraction = (scatter(self.salt, self.throws) >> 8) as f32 / (1 << 24) as f32;
        low + (high - low) * fraction
    }

    /// From `-reach` to `reach` on each axis.
    #[inline]
    pub fn offset(&mut self, reach: f32) -> glam::Vec2 {
        glam::Vec2::new(self.between(-reach, reach), self.between(-reach, reach))
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.throws += 1;
        scatter(self.salt, self.throws) as usize % bound
    }
}
