//! Volcanoes: a lopsided shield, with a crater sunk in it once it has weathered.

use terrane_core::Point;

use super::mountains::FOOT;
use super::sheet::{CELL, STEP, Sheet, middle};
use crate::area::distance;
use crate::atlas::recipe::Volcano;
use crate::land::{FULL, Field, LEVEL, ease, mix};

/// A volcano, in cells.
pub(super) struct Cone<'a> {
    volcano: &'a Volcano,
    at: Point,
    lean: Point,
    radius: i32,
    crater: i32,
}

impl<'a> Cone<'a> {
    pub fn new(sheet: &Sheet, volcano: &'a Volcano) -> Self {
        let [radius, crater] = [volcano.radius, volcano.crater].map(|points| sheet.cells(points));
        Self { volcano, at: sheet.at(volcano.at), lean: sheet.at(volcano.lean), radius, crater }
    }

    /// Each sample of `sketch` that it may cover, with the distance from the middle of the
    /// crater in [`CELL`]s, and how far that sample's side is leant to, from −[`FULL`] up.
    fn samples(&self, sketch: &Field, ragged: &Field) -> Vec<(usize, i32, i32)> {
        let centre = Point::new(self.at.x / STEP, self.at.y / STEP);
        let lean = distance(self.lean, Point::default()).max(1);
        let measure = |(index, sample): (usize, Point)| {
            let (dx, dy) = (middle(sample.x) - self.at.x, middle(sample.y) - self.at.y);
            let away = ((dx * dx + dy * dy) as u64 * (CELL * CELL) as u64).isqrt() as i32;
            let side = (dx * self.lean.x + dy * self.lean.y) / lean * CELL * FULL / away.max(CELL);
            (index, away + away / 16 * ragged[index].clamp(-2000, 2000) / 1100, side)
        };
        sketch.round(centre, self.radius * 3 / 2 / STEP).map(measure).collect()
    }

    /// Raises the flanks out of `ground`. `ragged` is noise.
    pub fn raise(&self, ground: &mut Field, ragged: &Field) {
        let lean = distance(self.lean, Point::default());
        for (index, away, side) in self.samples(ground, ragged) {
            let foot = (self.radius + lean * side / FULL) * CELL;
            // The rim is lowest on the side away from the lean.
            let sag = (self.volcano.height - self.volcano.floor) * LEVEL * 2 * lean / self.radius;
            let rim = self.volcano.height * LEVEL - sag * (FULL - side) / (2 * FULL);
            let up =
                ((foot - away) * 4 * FULL / (foot - self.crater * CELL).max(1)).clamp(0, 4 * FULL);
            // Hollow at the foot, and rounding off towards the rim.
            let flank = up * up / (4 * FULL) * (10 * FULL - up * 3 / 2) / (4 * FULL);
            let under = mix(ground[index], FOOT * LEVEL, flank / 4);
            ground[index] = under + (rim - FOOT * LEVEL) * flank / (4 * FULL);
        }
    }

    /// Sinks the crater in `ground`, and marks the volcano in `burnt`, up to [`FULL`] on its
    /// flanks and more in the crater.
    pub fn hollow(&self, ground: &mut Field, burnt: &mut Field, ragged: &Field) {
        let crater = self.crater * CELL;
        for (index, away, _) in self.samples(ground, ragged) {
            let inside = ease(away, crater * 21 / 20, crater * 11 / 20);
            ground[index] = mix(ground[index], self.volcano.floor * LEVEL, inside);
            let flank = ease(away, self.radius * CELL * 6 / 5, crater);
            burnt[index] = burnt[index].max(flank + ease(away, crater * 4 / 5, crater / 2) / 4);
        }
    }
}
