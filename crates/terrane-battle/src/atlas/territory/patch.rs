//! One territory's share of the world, at full size.
//!
//! Every value here depends on a cell's place in the world and on nothing else, which is why
//! neighbours agree on their border.

use terrane_core::Point;

use crate::atlas::world::{BED, CELL, GRAIN, Reach, STEP, World};
use crate::land::{FULL, Field, LEVEL, ease};

/// A patch reaches this many cells beyond its territory, so that the border has slopes.
pub(super) const RIM: i32 = 1;
/// How far from a river its distance is measured, in cells.
const BANK: i32 = 10;

/// The fields of a territory and its [`RIM`].
pub(super) struct Patch<'a> {
    pub world: &'a World,
    /// The cell of the world at the territory's north-west corner.
    pub origin: Point,
    /// Cells along the territory's side.
    pub size: i32,
    pub ground: Field,
    /// The distance from any water, in [`CELL`]s; negative in it.
    pub shore: Field,
    /// The same for the sea alone.
    pub sea: Field,
    /// Noise of a few cells' length.
    pub grain: Field,
}

impl<'a> Patch<'a> {
    pub fn cut(world: &'a World, origin: Point) -> Self {
        let size = world.sheet.pitch + 1;
        let side = (size + 2 * RIM) as usize;
        let grain = Field::from_fn(side, side, |_, at| {
            let wrap = |cell: i32| (cell - RIM).rem_euclid(GRAIN) as usize;
            (*world.grain)[wrap(origin.y + at.y) * GRAIN as usize + wrap(origin.x + at.x)]
        });
        let enlarge = |sketch| enlarge(sketch, STEP, origin, side);
        let (shore, sea) = (enlarge(&world.shore), enlarge(&world.sea));
        let ground = self::enlarge(&world.ground, STEP / 2, origin, side);
        let mut patch = Self { world, origin, size, ground, shore, sea, grain };
        world.rivers.iter().flatten().for_each(|reach| patch.run(reach));
        patch.shore.combine(&patch.grain, |shore, grain| shore + grain.clamp(-2000, 2000) / 300);
        patch.shape_banks();
        patch
    }

    /// A sketch of the world, at full size over this patch.
    pub fn enlarge(&self, sketch: &Field) -> Field {
        enlarge(sketch, STEP, self.origin, self.ground.width)
    }

    /// The index, in the fields, of a cell of the territory.
    #[inline]
    pub fn index(&self, at: Point) -> usize {
        (at.y + RIM) as usize * self.ground.width + (at.x + RIM) as usize
    }

    /// The place in the world of a cell of the territory.
    pub fn in_world(&self, at: Point) -> Point {
        Point::new(self.origin.x + at.x, self.origin.y + at.y)
    }

    /// Adds one cell of a river's centre line to the distances from water.
    fn run(&mut self, reach: &Reach) {
        let centre = Point::new(reach.at.x - self.origin.x + RIM, reach.at.y - self.origin.y + RIM);
        let (radius, side) = (reach.half_width / CELL + BANK, self.ground.width as i32);
        let span = |middle: i32| (middle - radius).max(0)..(middle + radius + 1).min(side);
        let xs = span(centre.x);
        for y in span(centre.y).filter(|_| !xs.is_empty()) {
            let row = &mut self.shore.values[(y * side + xs.start) as usize..][..xs.len()];
            for (x, shore) in xs.clone().zip(row) {
                let square = (x - centre.x).pow(2) + (y - centre.y).pow(2);
                *shore = (i32::from(ROOTS[square as usize]) - reach.half_width).min(*shore);
            }
        }
    }

    /// Brings the land down to the waterline at every shore, and the beds below it.
    fn shape_banks(&mut self) {
        let water = i32::from(self.world.waterline) * LEVEL;
        let cells = self.ground.values.iter_mut().zip(&self.shore.values);
        for ((ground, &shore), (&sea, &grain)) in
            cells.zip(self.sea.values.iter().zip(&self.grain.values))
        {
            // Only high ground is rough; the plains would show every bump as a level.
            let above = (*ground - water).max(0);
            let above = above + (above - 10 * LEVEL).max(0) * grain / 60_000;
            *ground = if shore > 0 {
                water + above * ease(shore, 0, (BANK - 1) * CELL) / FULL
            } else {
                let shelf = ease(-sea, 6 * CELL, 60 * CELL);
                i32::from(BED) * LEVEL * (FULL - shelf) / FULL
            };
        }
    }
}

/// The square of `side` cells, from the [`RIM`] before `origin`, of a `sketch` with one sample
/// for every `step` cells, at full size.
fn enlarge(sketch: &Field, step: i32, origin: Point, side: usize) -> Field {
    /// Samples round the square that its interpolation reads.
    const MARGIN: i32 = 2;
    let first = |cell: i32| (cell - RIM).div_euclid(step) - MARGIN;
    let (west, north) = (first(origin.x), first(origin.y));
    let samples = side / step as usize + 2 + 2 * MARGIN as usize;
    let part = Field::from_fn(samples, samples, |_, at| {
        sketch[sketch.index_of(Point::new(west + at.x, north + at.y))]
    });
    let large =
        (0..step.ilog2()).fold(part, |part, _| part.doubled(2 * part.width, 2 * part.width));
    let [left, top] =
        [origin.x - RIM - west * step, origin.y - RIM - north * step].map(|skip| skip as usize);
    let mut values = Vec::with_capacity(side * side);
    for row in large.values.chunks(large.width).skip(top).take(side) {
        values.extend_from_slice(&row[left..left + side]);
    }
    Field { width: side, values }
}

/// Distances in [`CELL`]s by their square in cells, as far as the widest river's banks.
static ROOTS: [u16; 1024] = {
    let (mut roots, mut square) = ([0; 1024], 0);
    while square < roots.len() {
        roots[square] = (square * (CELL * CELL) as usize).isqrt() as u16;
        square += 1;
    }
    roots
};
