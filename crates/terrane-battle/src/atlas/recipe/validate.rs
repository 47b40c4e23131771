//! The limits within which a recipe can be drawn.

use std::ops::RangeInclusive;

use terrane_core::source::Invalid;

use super::{POINTS, Place, Recipe, RecipeFile};
use crate::MAX_HEIGHT;
use crate::atlas::world::Waterways;

/// The most features of one kind, and the most points in one line.
const MOST: usize = 100;
/// The levels to which a mountain may rise; the lowest clears any plain.
const HEIGHTS: RangeInclusive<i32> = 14..=MAX_HEIGHT as i32;
/// The longest line, in points: a few times across the largest world.
const LONGEST: i32 = 40 * POINTS;

pub(super) fn validate(file: &RecipeFile) -> Result<(), Invalid> {
    let top = Table { path: String::new(), file };
    top.within("columns", file.columns, Recipe::TERRITORIES)?;
    top.within("rows", file.rows, Recipe::TERRITORIES)?;
    top.within("size", file.size, Recipe::SIZES)?;
    let (table, pockets) = (Table { path: "pockets.".into(), file }, file.pockets);
    table.within("outcrops", pockets.outcrops, 0..=16)?;
    table.within("outcrop_cells", pockets.outcrop_cells, 1..=60)?;
    table.within("groves", pockets.groves, 0..=48)?;
    table.within("grove_cells", pockets.grove_cells, 1..=4000)?;
    table.within("forest_grove_cells", pockets.forest_grove_cells, 1..=4000)?;
    top.each("region", &file.regions, |table, region| {
        table.place("at", region.at)?;
        table.within("radius", region.radius, 10..=9 * POINTS)
    })?;
    top.each("coast", &file.coasts, |table, coast| table.line("line", &coast.line, 2))?;
    top.each("massif", &file.massifs, |table, massif| {
        table.line("spine", &massif.spine, 2)?;
        table.within("width", massif.width, 16..=150)?;
        table.within("height", massif.height, HEIGHTS)
    })?;
    top.each("summit", &file.summits, |table, summit| {
        table.place("at", summit.at)?;
        table.within("radius", summit.radius, 10..=POINTS)?;
        table.within("height", summit.height, HEIGHTS)?;
        table.within("horns", summit.horns, 0..=8)
    })?;
    top.each("volcano", &file.volcanoes, |table, volcano| {
        table.place("at", volcano.at)?;
        table.within("radius", volcano.radius, 20..=150)?;
        table.within("height", volcano.height, HEIGHTS)?;
        table.within("crater", volcano.crater, 4..=volcano.radius / 2)?;
        table.within("floor", volcano.floor, 6..=volcano.height - 4)?;
        let most = volcano.radius / 4;
        volcano.lean.iter().try_for_each(|&lean| table.within("lean", lean, -most..=most))
    })?;
    top.each("lake", &file.lakes, |table, lake| table.line("shore", &lake.shore, 3))?;
    top.each("river", &file.rivers, |table, river| {
        table.line("course", &river.course, 2)?;
        river.width.iter().try_for_each(|&width| table.within("width", width, 3..=24))?;
        table.within("valley", river.valley, 10..=150)
    })?;
    Waterways::plan(file).map(drop)
}

/// One table of a recipe.
struct Table<'a> {
    /// Empty, or ending in a dot.
    path: String,
    file: &'a RecipeFile,
}

impl Table<'_> {
    fn refuse(&self, key: &str, message: String) -> Result<(), Invalid> {
        Err(Invalid::new(format!("{}{key}", self.path), message))
    }

    fn within<T>(&self, key: &str, value: T, range: RangeInclusive<T>) -> Result<(), Invalid>
    where
        T: PartialOrd + std::fmt::Display,
    {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        self.refuse(key, format!("`{key}` must be from {least} to {most}, not {value}"))
    }

    fn each<T>(
        &self,
        key: &str,
        features: &[T],
        check: impl Fn(&Self, &T) -> Result<(), Invalid>,
    ) -> Result<(), Invalid> {
        if features.len() > MOST {
            let message = format!("a recipe has at most {MOST} [[{key}]] tables");
            return self.refuse(&format!("{key}.{MOST}"), message);
        }
        features.iter().enumerate().try_for_each(|(index, feature)| {
            check(&Self { path: format!("{key}.{index}."), file: self.file }, feature)
        })
    }

    /// A place may lie up to one territory beyond the edge.
    fn place(&self, key: &str, [x, y]: Place) -> Result<(), Invalid> {
        let [east, south] = [self.file.columns, self.file.rows].map(|count| count as i32 * POINTS);
        if (-POINTS..=east + POINTS).contains(&x) && (-POINTS..=south + POINTS).contains(&y) {
            return Ok(());
        }
        let message = format!(
            "[{x}, {y}] is far outside the world, which runs from [0, 0] to [{east}, {south}]; \
             places are in hundredths of a territory"
        );
        self.refuse(key, message)
    }

    fn line(&self, key: &str, places: &[Place], least: usize) -> Result<(), Invalid> {
        if !(least..=MOST).contains(&places.len()) {
            return self.refuse(key, format!("`{key}` must have from {least} to {MOST} places"));
        }
        for (index, &place) in places.iter().enumerate() {
            self.place(&format!("{key}.{index}"), place)?;
        }
        let step =
            |pair: &[Place]| (pair[0][0] - pair[1][0]).abs() + (pair[0][1] - pair[1][1]).abs();
        match places.windows(2).map(step).sum() {
            0 => self.refuse(key, format!("the places of `{key}` are all the same")),
            1..=LONGEST => Ok(()),
            _ => self.refuse(key, format!("`{key}` is over {LONGEST} points long; split it")),
        }
    }
}
