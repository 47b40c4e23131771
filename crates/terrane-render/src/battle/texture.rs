//! Small irregularities, fixed to the plane so that they do not swim when the view moves.

use terrane_core::scatter;

use super::plane::floor;

/// Four numbers from −1 to 1 for the cell (x, y).
#[inline]
pub(super) fn dice(x: i32, y: i32) -> [f32; 4] {
    let bits = scatter((y as u32).wrapping_mul(0x632b_e5ab), x as u32);
    bits.to_le_bytes().map(|byte| f32::from(byte) / 127.5 - 1.0)
}

/// Four smooth noises from −1 to 1, whose features are one unit across.
#[inline]
pub(super) fn noise(x: f32, y: f32) -> [f32; 4] {
    let (column, row) = (floor(x), floor(y));
    let (east, south) = (ease(x - column as f32, 0.0, 1.0), ease(y - row as f32, 0.0, 1.0));
    let blend = |a: [f32; 4], b: [f32; 4], t: f32| {
        std::array::from_fn(|part| a[part] + (b[part] - a[part]) * t)
    };
    let across = |row: i32| blend(dice(column, row), dice(column + 1, row), east);
    blend(across(row), across(row + 1), south)
}

/// Like [`noise`], with features `size` across and its lattice turned off the axes.
#[inline]
pub(super) fn mottle(x: f32, y: f32, size: f32) -> [f32; 4] {
    let scale = 1.0 / size;
    noise((0.8 * x + 0.6 * y) * scale, (0.8 * y - 0.6 * x) * scale)
}

/// 0 up to `from`, 1 from `to` on, and a smooth step between. `to` may be the lower.
#[inline]
pub(super) fn ease(value: f32, from: f32, to: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
