//! Cliffs: slopes gathered into steps along their contours, with ramps where the rock is soft.

use terrane_core::Layer;

use super::{FULL, Field, LEVEL, ease};
use crate::MAX_HEIGHT;

/// Ground with its steps worked out, which can be cut more or less deeply.
pub(crate) struct Cliffs {
    ground: Field,
    /// What full cliffs add to the ground.
    steps: Field,
    /// Where cliffs form: from 0 for none to [`FULL`], and beyond on either side.
    hardness: Field,
}

impl Cliffs {
    /// Treads lie at multiples of `period` levels and keep `tilt` of their slope, a share of
    /// [`FULL`]. The noise `grain` makes their edges ragged.
    pub fn new(ground: Field, hardness: Field, grain: &Field, period: i32, tilt: i32) -> Self {
        const ENTRY: i32 = 8;
        let period = period * LEVEL;
        let step = |entry: i32| {
            let above = entry * ENTRY % period;
            let riser = ease(above, period * 9 / 20, period * 11 / 20);
            (period * riser / FULL - above) * (FULL - tilt) / FULL
        };
        let table: Vec<i32> = (0..64 * LEVEL / ENTRY).map(step).collect();
        let mut steps = ground.clone();
        steps.combine(grain, |height, grain| {
            let shift = grain / 24;
            let entry = ((height + shift) / ENTRY).clamp(0, table.len() as i32 - 1);
            table[entry as usize] + shift * (FULL - tilt) / FULL
        });
        steps.blur();
        Self { ground, steps, hardness }
    }

    /// The levels with the hardness raised by `bias`.
    pub fn levels(&self, bias: i32) -> Layer<u8> {
        self.cut(0..self.ground.values.len(), bias).collect()
    }

    /// The bias at which about `per_mille` of neighbouring cells differ by over `max_step`.
    pub fn bias_for(&self, per_mille: usize, max_step: u8) -> i32 {
        let (width, height) = (self.ground.width, self.ground.height());
        let (mut low, mut high) = (-4 * FULL, 4 * FULL);
        while high - low > FULL / 8 {
            let (bias, mut barred, mut pairs) = ((low + high) / 2, 0, 0);
            for y in (0..height - 1).step_by(height / 24) {
                let rows: Vec<u8> = self.cut(y * width..(y + 2) * width, bias).collect();
                for others in [&rows[1..width], &rows[width..]] {
                    let steep = rows.iter().zip(others).filter(|(a, b)| a.abs_diff(**b) > max_step);
                    (barred, pairs) = (barred + steep.count(), pairs + others.len());
                }
            }
            *(if 1000 * barred < per_mille * pairs { &mut low } else { &mut high }) = bias;
        }
        low
    }

    fn cut(&self, range: std::ops::Range<usize>, bias: i32) -> impl Iterator<Item = u8> {
        let steps =
            self.steps.values[range.clone()].iter().zip(&self.hardness.values[range.clone()]);
        self.ground.values[range].iter().zip(steps).map(move |(height, (step, hardness))| {
            level(height + step * (hardness + bias).clamp(0, FULL) / FULL)
        })
    }
}

/// The level nearest to a height of a [`Field`].
#[inline]
pub(crate) fn level(height: i32) -> u8 {
    ((height + LEVEL / 2) / LEVEL).clamp(0, MAX_HEIGHT.into()) as u8
}
