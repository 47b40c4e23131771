//! Tools that shape country, on fields finer than the levels of a document.

pub(crate) mod cliffs;
pub(crate) mod cover;
pub(crate) mod curve;
pub(crate) mod erosion;
mod field;
pub(crate) mod trench;

pub(crate) use field::Field;

/// One level of height, in a [`Field`].
pub(crate) const LEVEL: i32 = 256;
/// All of a weight or a share.
pub(crate) const FULL: i32 = 256;

/// 0 up to `from`, [`FULL`] from `to` on, and a smooth step between. `to` may be the lower.
#[inline]
pub(crate) fn ease(value: i32, from: i32, to: i32) -> i32 {
    let t = ((value - from) * FULL / (to - from)).clamp(0, FULL);
    t * t * (3 * FULL - 2 * t) / (FULL * FULL)
}

/// `from` at weight 0, and `to` at weight [`FULL`].
#[inline]
pub(crate) fn mix(from: i32, to: i32, weight: i32) -> i32 {
    from + (to - from) * weight / FULL
}

/// A noise value as a height whose usual swing is `tenths` of a level.
#[inline]
pub(crate) fn swing(noise: i32, tenths: i32) -> i32 {
    noise * tenths * LEVEL / (10 * terrane_core::Noise::SPREAD)
}
