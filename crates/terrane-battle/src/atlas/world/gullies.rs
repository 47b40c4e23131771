//! The fine sculpture of high ground, on a field twice as dense as a sketch.

use rayon::prelude::*;
use terrane_core::{Noise, Point, scatter};

use super::sheet::Sheet;
use crate::land::{FULL, Field, LEVEL, ease, erosion};

/// Gullies are short, so squares of ground can weather on their own, at the same time. They
/// are this many samples apart, and fade into each other over [`OVERLAP`] more.
const PITCH: i32 = 96;
const OVERLAP: i32 = 24;
/// The levels between which the sculpture fades in.
const FROM: i32 = 12 * LEVEL;
const FULLY: i32 = 22 * LEVEL;
/// The share of its height above [`FROM`] that the largest gully takes from the land.
const STRENGTH: i32 = 64;

/// The sketch `ground` at double density, with crags and gullies.
pub(super) fn carve(sheet: &Sheet, ground: &Field) -> Field {
    let (width, height) = (2 * ground.width, 2 * ground.height());
    let (mut ground, crags) = rayon::join(
        || ground.doubled(width, height),
        || Field::noise(width, height, Noise::spanning(14, 3, 50), &mut sheet.stream("crags")),
    );
    let starts = |length: usize| (-OVERLAP..length as i32).step_by(PITCH as usize);
    let corners: Vec<Point> =
        starts(height).flat_map(|y| starts(width).map(move |x| Point::new(x, y))).collect();
    let salt = sheet.stream("gullies").bits();
    let weather = |(number, &corner): (usize, &Point)| {
        Some((corner, changes(&ground, &crags, corner, scatter(salt, number as u32))?))
    };
    let squares: Vec<(Point, Field)> = corners.par_iter().enumerate().filter_map(weather).collect();
    ground.values.par_chunks_mut(width).enumerate().with_min_len(32).for_each(|(y, row)| {
        for (corner, changes) in &squares {
            let within = usize::try_from(y as i32 - corner.y).ok();
            if let Some(changes) = within.and_then(|y| changes.values.chunks(changes.width).nth(y))
            {
                let (row, changes) =
                    (&mut row[corner.x.max(0) as usize..], &changes[(-corner.x).max(0) as usize..]);
                row.iter_mut().zip(changes).for_each(|(ground, change)| *ground += change);
            }
        }
    });
    ground
}

/// What weather does to the square at `corner`, faded towards its edges; nothing if it is low.
fn changes(ground: &Field, crags: &Field, corner: Point, salt: u32) -> Option<Field> {
    const SIDE: i32 = PITCH + OVERLAP;
    let crop = |field: &Field| {
        Field::from_fn(SIDE as usize, SIDE as usize, |_, at| {
            field[field.index_of(Point::new(corner.x + at.x, corner.y + at.y))]
        })
    };
    let before = crop(ground);
    if before.values.iter().all(|&height| height <= FROM + 2 * LEVEL) {
        return None;
    }
    let mut after = before.clone();
    // Creased noise has sharp crests and round hollows.
    after.combine(&crop(crags), |height, crag| {
        height + ease(height, FROM, FULLY + 8 * LEVEL) * (800 - crag.abs()) / 900
    });
    erosion::erode(&mut after, STRENGTH, FROM, salt);
    let fade = |along: i32| ((along + 1).min(SIDE - along) * FULL / (OVERLAP + 1)).min(FULL);
    Some(Field::from_fn(before.width, before.width, |index, at| {
        let change = (after[index] - before[index]) * ease(before[index], FROM, FULLY) / FULL;
        change * fade(at.x) * fade(at.y) / (FULL * FULL)
    }))
}
