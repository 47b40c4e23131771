//! Seas, lakes and the valleys of rivers, as sketches.

use super::sheet::{CELL, Mound, Profile, STEP, Sheet, middle};
use super::waterways::{Outline, Waterways};
use crate::land::{FULL, Field, ease};

/// Further than any shore has an effect, in [`CELL`]s.
const FAR: i32 = 400 * CELL;

/// Where the land meets the water.
pub(super) struct Shores {
    /// The distance from the sea, in [`CELL`]s; negative offshore.
    pub sea: Field,
    /// The same for seas and lakes alike.
    pub still: Field,
    /// [`FULL`] on a river, and 0 beyond its valley.
    pub valleys: Field,
}

impl Shores {
    pub fn draw(sheet: &Sheet, ways: &Waterways) -> Self {
        let reaches = || ways.rivers.iter().flat_map(|river| river.iter().step_by(7));
        let along = |radius: &dyn Fn(i32) -> i32| -> Vec<Mound> {
            let mound = |at, valley| Mound { at, radius: radius(valley), height: FULL };
            reaches().map(|reach| mound(reach.at, reach.valley)).collect()
        };
        let (wide, narrow) = (along(&|valley| valley * 5 / 4), along(&|_| 22));
        let ((mut sea, lakes), ((valleys, mouths), bays)) = rayon::join(
            || {
                rayon::join(
                    || signed_distance(sheet, &ways.seas),
                    || signed_distance(sheet, &ways.lakes),
                )
            },
            || {
                rayon::join(
                    || (sheet.heap(&wide, Profile::Dome), sheet.heap(&narrow, Profile::Dome)),
                    || sheet.noise("bays", sheet.cells(24), 8, 62),
                )
            },
        );
        // Bays and capes, except by rivers, which must still reach their water.
        let shift = |index: usize| bays[index] * (FULL - mouths[index]) / FULL * sheet.pitch / 1750;
        sea = sheet.sketch(|index, _| sea[index] + shift(index));
        let still = sheet.sketch(|index, _| sea[index].min(lakes[index] + shift(index)));
        Self { sea, still, valleys }
    }

    /// The share of its height above the water that the land keeps at a sample. `sway` is
    /// noise that widens and narrows the low ground.
    pub fn rise(&self, sheet: &Sheet, index: usize, sway: i32) -> i32 {
        let reach = sheet.cells(26) * CELL;
        let reach = reach + reach * sway.clamp(-2000, 2000) / 3500;
        let inland = ease(self.still[index], -reach / 6, reach);
        let valley = self.valleys[index];
        let side = FULL - valley - valley * (FULL - valley) / FULL * sway.clamp(-2000, 2000) / 2000;
        inland * side / FULL
    }
}

/// The distance from the nearest of `outlines`, which is negative inside them.
fn signed_distance(sheet: &Sheet, outlines: &[Outline]) -> Field {
    let mut outside = sheet.rows(FAR, |y, row| {
        for crossings in outlines.iter().map(|outline| outline.crossings(middle(y))) {
            for span in crossings.chunks_exact(2) {
                let [from, to] = [span[0], span[1]]
                    .map(|x| ((x + STEP / 2) / STEP).clamp(0, row.len() as i32) as usize);
                row[from..to].fill(0);
            }
        }
    });
    let mut inside = outside.clone();
    inside.apply(|distance| FAR - distance);
    rayon::join(|| outside.limit_slope(STEP * CELL), || inside.limit_slope(STEP * CELL));
    outside.combine(&inside, |outside, inside| outside - inside);
    outside.blur();
    outside
}
