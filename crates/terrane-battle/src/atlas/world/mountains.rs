//! Massifs and summits: crests with peaks, passes and spurs, on broad foothills.

use terrane_core::{Point, Stream};

use super::sheet::{Mound, Profile, Sheet, paced};
use crate::area::distance;
use crate::atlas::recipe::{Massif, RecipeFile, Summit};
use crate::land::{FULL, Field, LEVEL, curve, ease, mix};

/// The level of the ground on which mountains are taken to stand.
pub(super) const FOOT: i32 = 9;
/// The cells between the mounds that make up a crest.
const PACE: i32 = 5;

/// A sketch of how far the mountains of `file` rise above their [`FOOT`].
pub(super) fn draw(sheet: &Sheet, file: &RecipeFile) -> Field {
    let mut crests = Crests::default();
    for (index, massif) in file.massifs.iter().enumerate() {
        crests.massif(sheet, massif, &mut sheet.stream(&format!("massif {index}")));
    }
    for (index, summit) in file.summits.iter().enumerate() {
        crests.summit(sheet, summit, &mut sheet.stream(&format!("summit {index}")));
    }
    let mut ridges = sheet.heap(&crests.ridges, Profile::Peak);
    let mut foothills = sheet.heap(&crests.foothills, Profile::Dome);
    foothills.blur();
    ridges.combine(&foothills, |ridge, foothill| ridge + foothill);
    ridges
}

#[derive(Default)]
struct Crests {
    ridges: Vec<Mound>,
    foothills: Vec<Mound>,
}

impl Crests {
    fn massif(&mut self, sheet: &Sheet, massif: &Massif, stream: &mut Stream) {
        let spine = paced(&curve::trace(&sheet.line(&massif.spine)), PACE);
        let (radius, rise) = (sheet.cells(massif.width) / 2, (massif.height - FOOT) * LEVEL);
        let last = spine.len() - 1;
        // Passes and peaks alternate along the spine, as shares of the rise.
        let count = 2 * (last as i32 * PACE / (radius * 3 / 2)).max(1) as usize;
        let knot = |number: usize| {
            let slip = if number.is_multiple_of(count) { 0 } else { stream.between(-25..=25) };
            let place = (100 * number as i32 + slip) as usize * last / (100 * count);
            let share = match number % 2 {
                _ if number.is_multiple_of(count) => FULL / 3,
                0 => stream.between(FULL * 2 / 5..=FULL * 3 / 5),
                _ => stream.between(FULL * 5 / 6..=FULL),
            };
            (place, share)
        };
        let knots: Vec<(usize, i32)> = (0..=count).map(knot).collect();
        for pair in knots.windows(2) {
            let [(first, from), (end, to)] = [pair[0], pair[1]];
            for (place, &at) in spine.iter().enumerate().take(end).skip(first) {
                let share = mix(from, to, (place - first) as i32 * FULL / (end - first) as i32);
                let (radius, height) =
                    (radius * (FULL + share) / (2 * FULL), rise * 3 / 4 * share / FULL);
                self.ridges.push(Mound { at, radius, height });
            }
        }
        let foothill = |&at: &Point| Mound { at, radius: radius * 2, height: rise / 4 };
        self.foothills.extend(spine.iter().step_by(4).map(foothill));
        for &(place, share) in knots.iter().skip(1).step_by(2) {
            let (before, after) = (spine[place.saturating_sub(3)], spine[(place + 3).min(last)]);
            let (dx, dy) = (after.x - before.x, after.y - before.y);
            let peak = Mound { at: spine[place], radius, height: rise * 3 / 4 * share / FULL };
            for side in [-1, 1] {
                let skew = stream.between(-6..=6);
                let way = Point::new(skew * dx - side * 10 * dy, skew * dy + side * 10 * dx);
                self.spur(peak, way, radius * stream.between(90..=150) / 100, 0, stream);
            }
        }
    }

    fn summit(&mut self, sheet: &Sheet, summit: &Summit, stream: &mut Stream) {
        let (at, radius) = (sheet.at(summit.at), sheet.cells(summit.radius));
        let rise = (summit.height - FOOT) * LEVEL;
        let peak = Mound { at, radius, height: rise * 3 / 4 };
        self.ridges.push(peak);
        self.foothills.push(Mound { at, radius: radius * 2, height: rise / 4 });
        let first = stream.between(0..=63);
        for horn in 0..summit.horns {
            let way = curve::heading(first + 64 * horn / summit.horns + stream.between(-1..=1));
            self.spur(peak, way, radius * 5 / 4, FULL / 4, stream);
        }
    }

    /// A bent ridge that falls from `peak` over `length` cells. A third of the way down, it
    /// rears up again by `horn`, a share of the peak's height.
    fn spur(&mut self, peak: Mound, way: Point, length: i32, horn: i32, stream: &mut Stream) {
        let unit = distance(way, Point::default()).max(1);
        let end = Point::new(peak.at.x + way.x * length / unit, peak.at.y + way.y * length / unit);
        let line = paced(&curve::trace(&curve::meander(peak.at, end, 2, length / 5, stream)), PACE);
        for (step, &at) in (0..).zip(&line) {
            let down = step * FULL / line.len() as i32;
            let rearing = horn * ease((down - FULL / 3).abs(), FULL / 8, 0) / FULL;
            let height = peak.height * (FULL - down * 9 / 10 - FULL / 12 + rearing) / FULL;
            let radius = mix(peak.radius * 3 / 5, peak.radius / 3, down);
            self.ridges.push(Mound { at, radius, height });
        }
    }
}
