//! What covers the ground: surfaces by slope, height and moisture, and forests.

use terrane_core::{Cell, Layer};

use super::Field;
use crate::Surface::{self, *};
use crate::{BattleMap, Fluid, Landscape, Look, Role};

/// The surfaces and woods of one kind of country.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Country {
    /// Dry, middling and damp ground.
    pub lowland: [Surface; 3],
    /// The same from level `upland_from` up.
    pub upland: [Surface; 3],
    pub upland_from: i32,
    /// The level from which snow lies.
    pub snow_from: i32,
    pub cliff: Surface,
    pub shore: Surface,
    /// The growth above which trees stand, in the units of noise: 1,000 gives a sixth.
    pub woods_from: i32,
}

const NEVER: i32 = 10_000;

impl Country {
    pub const PLAIN: Self = Self {
        lowland: [Steppe, Grass, Moss],
        upland: [Steppe, Steppe, Grass],
        upland_from: 15,
        snow_from: NEVER,
        cliff: Rock,
        shore: Sand,
        woods_from: 1950,
    };
    pub const HILLS: Self = Self {
        lowland: [Grass, Moss, Moss],
        upland: [Grass, Grass, Moss],
        upland_from: 13,
        woods_from: 1000,
        ..Self::PLAIN
    };
    pub const MASSIF: Self = Self {
        lowland: [Heath, Heath, Grass],
        upland: [Rock, Gravel, Heath],
        upland_from: 20,
        snow_from: 30,
        shore: Gravel,
        woods_from: 1500,
        ..Self::PLAIN
    };
    pub const WASTES: Self = Self {
        lowland: [Ash; 3],
        upland: [Basalt, Ash, Ash],
        upland_from: 14,
        cliff: Basalt,
        shore: Basalt,
        woods_from: NEVER,
        ..Self::PLAIN
    };
    pub const QUARRY: Self =
        Self { lowland: [Gravel; 3], upland: [Gravel; 3], woods_from: NEVER, ..Self::PLAIN };
    pub const FRINGE: Self = Self {
        lowland: [Steppe, Heath, Heath],
        upland: [Heath; 3],
        woods_from: NEVER,
        ..Self::PLAIN
    };
    pub const HIGHLANDS: Self = Self {
        lowland: [Grass, Grass, Moss],
        upland: [Steppe, Steppe, Heath],
        upland_from: 20,
        snow_from: 36,
        shore: Gravel,
        woods_from: 1250,
        ..Self::PLAIN
    };
    pub const DESERT: Self = Self {
        lowland: [Sand, Sand, Steppe],
        upland: [Sandstone, Sandstone, Sandstone],
        upland_from: 11,
        cliff: Sandstone,
        woods_from: 2300,
        ..Self::PLAIN
    };

    pub fn of(landscape: Landscape) -> Self {
        match landscape {
            Landscape::Plain => Self::PLAIN,
            Landscape::Hills => Self::HILLS,
            Landscape::Massif => Self::MASSIF,
            Landscape::Wastes => Self::WASTES,
        }
    }

    /// The surface of open ground. `moisture` is in the units of noise.
    #[inline]
    fn ground(&self, level: i32, moisture: i32) -> Surface {
        // Damp ground carries the lowland's cover higher, which also hides the contour.
        let level = level - moisture / 400;
        let cover = if level >= self.upland_from { &self.upland } else { &self.lowland };
        let open = cover[usize::from(moisture > -550) + usize::from(moisture > 950)];
        if level >= self.snow_from { Snow } else { open }
    }
}

/// Gives every cell its surface, and plants the forests. `country` indexes `countries`;
/// `moisture` and `growth` are in the units of noise. Amounts are those of a neutral map.
pub(crate) fn cover(
    map: &mut BattleMap,
    countries: &[Country],
    country: &[u8],
    moisture: &Field,
    growth: &Field,
) {
    let (width, orbits, movement) = (map.grid.width() as usize, map.orbits(), map.rules.movement());
    let layers = &mut map.layers;
    let steep = beside(&layers.height, width, |here, there| !movement.climbs(here, there));
    let shore =
        beside(&layers.fluid, width, |here, there| (here != Fluid::None) | (there != Fluid::None));
    let mut wooded = vec![false; steep.len()];
    for (index, (surface, wooded)) in layers.surface.iter_mut().zip(&mut wooded).enumerate() {
        let country = &countries[usize::from(country[index])];
        let level = i32::from(layers.height[Cell(index as u32)]);
        let ground = country.ground(level, moisture[index]);
        let bare = if shore[index] { country.shore } else { country.cliff };
        let open = !(steep[index] | shore[index]);
        *surface = if open { ground } else { bare };
        *wooded = open & (growth[index] > country.woods_from) & (level < country.snow_from - 5);
    }
    orbits.fold(&mut layers.surface, Surface::max);
    orbits.fold(&mut wooded, |a, b| a & b);
    let mut forests = map.rules.resources().filter(|(_, each)| each.role != Role::Bonus);
    if let Some((deposit, trees)) = forests.find(|(_, each)| each.look == Look::Trees) {
        for cell in Layer::from(wooded).cells_where(|&wooded| wooded) {
            layers.set_deposit(cell, deposit, trees.amount);
        }
    }
}

/// The cells for which `test` holds with some side neighbour. Its arguments must commute.
fn beside<T: Copy>(layer: &[T], width: usize, test: impl Fn(T, T) -> bool) -> Vec<bool> {
    let mut marks = vec![false; layer.len()];
    let mark = |marks: &mut [bool], from: &[T], to: &[T]| {
        let pairs = marks.iter_mut().zip(from.iter().zip(to));
        pairs.for_each(|(mark, (&from, &to))| *mark |= test(from, to));
    };
    mark(&mut marks, layer, &layer[width..]);
    mark(&mut marks[width..], layer, &layer[width..]);
    for (marks, row) in marks.chunks_mut(width).zip(layer.chunks(width)) {
        mark(marks, row, &row[1..]);
        mark(&mut marks[1..], row, &row[1..]);
    }
    marks
}
