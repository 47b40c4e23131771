//! Recipe → landscape, drawn at world scale on sketches that territories then enlarge.

mod countries;
mod gullies;
mod mountains;
mod sheet;
mod shores;
mod volcanoes;
mod waterways;

use rayon::prelude::*;
use terrane_core::{Grid, Layer, Noise, Shape, Wrap};

use super::recipe::{Country, Recipe, RecipeFile};
use crate::Movement;
use crate::land::{FULL, Field, LEVEL, ease, erosion, swing};
use countries::Countries;
pub(super) use sheet::{CELL, STEP, Sheet, sample};
use shores::Shores;
use volcanoes::Cone;
pub(super) use waterways::{Reach, Waterways};

/// The level of every river bed and lake floor.
pub(super) const BED: u8 = 2;
/// The side of [`World::grain`].
pub(super) const GRAIN: i32 = 256;

/// A whole landscape. Its fields are sketches.
pub(super) struct World {
    pub sheet: Sheet,
    /// The level of all water's surface, and of its banks.
    pub waterline: u8,
    /// Twice as dense as a sketch.
    pub ground: Field,
    /// The distance from the sea, in [`CELL`]s; negative offshore.
    pub sea: Field,
    /// The same for seas and lakes alike.
    pub shore: Field,
    pub rivers: Vec<Vec<Reach>>,
    /// How much water runs over each place: about [`FULL`] in a gully.
    pub flow: Field,
    /// In the units of noise.
    pub moisture: Field,
    /// How readily rock shows, in the units of noise.
    pub hardness: Field,
    /// Ash lies where this is over half of [`FULL`], and basalt well over the whole.
    pub burnt: Field,
    /// Where woods spread first, in the units of noise.
    pub growth: Field,
    /// The share of forest country.
    pub forest: Field,
    /// The share of highland and mountain.
    pub upland: Field,
    /// Noise of a few cells' length at full size, which repeats every [`GRAIN`] cells.
    pub grain: Layer<i32>,
}

impl World {
    pub fn draw(recipe: &Recipe, movement: Movement, redraws: u32) -> Self {
        let (file, sheet) = (recipe.file(), Sheet { redraws, ..Sheet::new(recipe.file()) });
        let waterline = BED + (movement.wading_depth + 1).max(2);
        let (((ways, shores), countries), (mountains, noises)) = rayon::join(
            || {
                let water = || {
                    let ways = Waterways::plan(file).expect("a recipe's rivers reach water");
                    let shores = Shores::draw(&sheet, &ways);
                    (ways, shores)
                };
                rayon::join(water, || Countries::draw(&sheet, &file.regions))
            },
            || rayon::join(|| mountains::draw(&sheet, file), || Noises::new(&sheet)),
        );
        let lowland = sheet.sketch(|index, _| noises.lowland(&countries, index));
        let water = i32::from(waterline) * LEVEL;
        let ((ground, flow, burnt), (mut moisture, [hardness, mut growth], upland, grain)) =
            rayon::join(
                || relief(&sheet, file, water, lowland, &mountains, &shores, &noises),
                || {
                    let mut upland = mountains.clone();
                    upland.combine(countries.share(Country::Highland), |rise, highland| {
                        (highland * 2 / 3 + rise / 10).min(FULL)
                    });
                    let patches = ["hardness", "growth"].map(|name| sheet.noise(name, 64, 8, 58));
                    (climate(&sheet, &countries, &shores), patches, upland, grain(&sheet))
                },
            );
        moisture.combine(&flow, |moisture, flow| moisture + 3 * (flow - FULL / 3));
        growth.combine(&flow, |growth, flow| growth + 3 * flow);
        let ash = countries.share(Country::Ash);
        let burnt = sheet.sketch(|index, _| {
            // Old lava lies in the gullies, and most of all on a volcano.
            let (volcano, dust) = (burnt[index], (3 * burnt[index]).min(FULL).max(ash[index]));
            dust + volcano * 4 / 5
                + dust * (flow[index] - FULL / 4).clamp(0, FULL) * (FULL / 3 + volcano)
                    / (FULL * FULL)
        });
        Self {
            sheet,
            waterline,
            ground,
            sea: shores.sea,
            shore: shores.still,
            rivers: ways.rivers,
            flow,
            moisture,
            hardness,
            growth,
            burnt,
            forest: countries.share(Country::Forest).clone(),
            upland,
            grain,
        }
    }
}

/// The noises that shape the ground.
struct Noises {
    swell: Field,
    hills: Field,
    crags: Field,
    sway: Field,
    twist: [Field; 2],
}

impl Noises {
    fn new(sheet: &Sheet) -> Self {
        let kinds = [
            ("swell", 320, 80, 45),
            ("hills", 120, 28, 40),
            ("knolls", 64, 16, 55),
            ("sway", 150, 36, 45),
            ("twist east", 72, 18, 50),
            ("twist south", 72, 18, 50),
        ];
        let noise = |&(name, longest, shortest, rough): &(&str, i32, i32, i32)| {
            sheet.noise(name, longest, shortest, rough)
        };
        let fields: Vec<Field> = kinds.par_iter().map(noise).collect();
        let [swell, hills, crags, sway, east, south] =
            fields.try_into().expect("one field for each kind");
        Self { swell, hills, crags, sway, twist: [east, south] }
    }

    /// The ground of a sample before mountains and valleys.
    fn lowland(&self, countries: &Countries, index: usize) -> i32 {
        let (swell, hills) = (self.swell[index], self.hills[index]);
        countries.blend(index, |country| match country {
            Country::Plain => 10 * LEVEL + swing(swell, 15) + swing(hills, 8),
            Country::Steppe => 12 * LEVEL + swing(swell, 13) + swing(hills, 8),
            Country::Forest => 13 * LEVEL + swing(swell, 16) + swing(hills, 17),
            Country::Highland => 11 * LEVEL + swing(swell, 6) + swing(hills, 6),
            Country::Ash => 11 * LEVEL + swing(swell, 8) - swing(hills.abs(), 14),
        })
    }
}

/// The weathered ground, the water that runs over it, and where its volcanoes are.
fn relief(
    sheet: &Sheet,
    file: &RecipeFile,
    water: i32,
    mut ground: Field,
    mountains: &Field,
    shores: &Shores,
    noises: &Noises,
) -> (Field, Field, Field) {
    /// The share of its height that the largest gully takes from the land.
    const EROSION: i32 = 70;
    let cones: Vec<Cone> = file.volcanoes.iter().map(|each| Cone::new(sheet, each)).collect();
    cones.iter().for_each(|cone| cone.raise(&mut ground, &noises.hills));
    let mut ground = sheet.sketch(|index, _| {
        let rise = mountains[index];
        let crags = rise * (700 - noises.crags[index].abs()) / 14_000;
        let above = (ground[index] + rise + crags - water).max(LEVEL);
        water + above * shores.rise(sheet, index, noises.sway[index]) / FULL
    });
    let drainage =
        erosion::erode(&mut ground, EROSION, water + LEVEL / 4, sheet.stream("erosion").bits());
    let twisted = |sketch: &Field| sheet.twisted(sketch, noises.twist.each_ref());
    let (mut ground, flow) = rayon::join(|| twisted(&ground), || twisted(&drainage.flow()));
    let mut burnt = Field::filled(ground.width, ground.height(), 0);
    cones.iter().for_each(|cone| cone.hollow(&mut ground, &mut burnt, &noises.hills));
    (gullies::carve(sheet, &ground), flow, burnt)
}

/// The moisture of each place before its gullies are known.
fn climate(sheet: &Sheet, countries: &Countries, shores: &Shores) -> Field {
    let weather = sheet.noise("weather", 200, 12, 60);
    sheet.sketch(|index, _| {
        let usual = countries.blend(index, |country| match country {
            Country::Plain => 0,
            Country::Steppe | Country::Ash => -1200,
            Country::Forest => 1900,
            Country::Highland => 0,
        });
        let riverside = ease(shores.valleys[index], FULL / 3, FULL);
        usual + weather[index] * 2 / 5 + 4 * riverside
    })
}

fn grain(sheet: &Sheet) -> Layer<i32> {
    let tile = Grid::new(Shape::Square, GRAIN as u32, GRAIN as u32, Wrap::Xy);
    Noise::spanning(12, 3, 70).layer(&tile.expect("a small square"), &mut sheet.stream("grain"))
}
