//! What every stage of one attempt shares: the request, its streams and its fields.

use std::sync::Arc;

use terrane_core::{Grid, Layer, Noise, Point, Provenance, Seed, Shape, Stream, Wrap};

use crate::area::{distance, shorter_side};
use crate::land::{Field, ease, mix};
use crate::{BattleMap, Faction, Layers, MODEL, Orbits, Rules, Settings, Start};

/// Distances in a sketch are in this many parts of a cell.
pub(super) const CELL: i32 = 16;

/// One attempt at a request. Country is shaped on *sketches*, which have one sample for
/// every 2 × 2 cells, and then enlarged.
pub(super) struct Canvas<'a> {
    seed: Seed,
    /// Counted from 0.
    pub attempt: u32,
    pub settings: &'a Settings,
    pub rules: &'a Arc<Rules>,
    pub owner: &'a Faction,
    pub grid: Grid,
    pub orbits: Orbits,
    /// The shorter side.
    pub side: i32,
    /// The length in cells of the largest landforms. It grows more slowly than the map,
    /// because units and slopes do not grow at all.
    pub scale: i32,
}

impl<'a> Canvas<'a> {
    /// `settings` are resolved.
    pub fn new(seed: Seed, attempt: u32, settings: &'a Settings, rules: &'a Arc<Rules>) -> Self {
        let size = settings.size;
        let grid =
            Grid::new(Shape::Square, size.width, size.height, Wrap::None).expect("a resolved size");
        let owner = settings.faction.as_deref().and_then(|name| rules.faction(name));
        let side = shorter_side(&grid);
        Self {
            seed,
            attempt,
            settings,
            rules,
            owner: owner.expect("a resolved faction"),
            orbits: Orbits::new(
                settings.symmetry.unwrap_or_default(),
                &grid,
                settings.players.into(),
            ),
            grid,
            side,
            scale: 24 + side.min(400) / 5,
        }
    }

    pub fn stream(&self, name: &str) -> Stream {
        Stream::new(self.seed, &format!("{name} {}", self.attempt))
    }

    /// The point that is `x` and `y` thousandths of the way across and down.
    pub fn at(&self, x: i32, y: i32) -> Point {
        let part = |share: i32, length: u32| (share * (length as i32 - 1) + 500) / 1000;
        Point::new(part(x, self.grid.width()), part(y, self.grid.height()))
    }

    /// The radius of the open ground round a start.
    pub fn yard(&self) -> i32 {
        (self.rules.file().starts.nearest as i32 + 4).min(self.side / 8 + 1)
    }

    /// A sketch of each sample's value from its index and the cell at which it lies.
    pub fn sketch(&self, mut value: impl FnMut(usize, Point) -> i32) -> Field {
        let (width, height) = self.sketch_size();
        Field::from_fn(width, height, |index, at| value(index, Point::new(2 * at.x, 2 * at.y)))
    }

    fn sketch_size(&self) -> (usize, usize) {
        (self.grid.width().div_ceil(2) as usize, self.grid.height().div_ceil(2) as usize)
    }

    /// A symmetric sketch of noise with features from `longest` down to `shortest` cells.
    pub fn noise(&self, name: &str, longest: i32, shortest: i32, roughness: i32) -> Field {
        let (width, height) = self.sketch_size();
        let noise = Noise::spanning(longest / 2, (shortest / 2).max(2), roughness);
        self.symmetric(Field::noise(width, height, noise, &mut self.stream(name)))
    }

    /// Symmetric noise of a few cells' length, at full size.
    pub fn grain(&self) -> Field {
        let (width, height) = (self.grid.width() as usize, self.grid.height() as usize);
        self.symmetric(Field::noise(
            width,
            height,
            Noise::spanning(6, 3, 70),
            &mut self.stream("grain"),
        ))
    }

    /// Adds noise to its own copies, which leaves no seam, and restores its spread.
    fn symmetric(&self, mut noise: Field) -> Field {
        let orbits = self.orbits.resized(noise.width, noise.height());
        orbits.fold(&mut noise.values, |a, b| (a + b) * 181 / 256);
        noise
    }

    /// A sketch at full size, made exactly symmetric.
    pub fn enlarge(&self, sketch: &Field) -> Field {
        let mut field = sketch.doubled(self.grid.width() as usize, self.grid.height() as usize);
        self.orbits.fold(&mut field.values, |a, b| (a + b) >> 1);
        field
    }

    /// A sketch of the distance from the nearest of `points` or their copies, in [`CELL`]s.
    pub fn distance_from(&self, points: impl IntoIterator<Item = Point>) -> Field {
        const FAR: i32 = 1000 * CELL;
        let (width, height) = self.sketch_size();
        let mut field = Field::filled(width, height, FAR);
        for point in points.into_iter().flat_map(|point| self.orbits.points(point)) {
            let index = field.index_of(halve(point));
            field[index] = 0;
        }
        field.limit_slope(2 * CELL);
        field.blur();
        field
    }

    /// A neutral map of bare ground at `levels`, with `starts` that have no bases yet.
    pub fn map(&self, levels: Layer<u8>, starts: &[Point]) -> BattleMap {
        let (provenance, layers) =
            (Provenance::generated(MODEL, self.seed), Layers::bare(&self.grid, levels));
        let radius = self.rules.tier(&self.grid).base_radius;
        BattleMap {
            requested: self.settings.clone(),
            symmetry: self.settings.symmetry.unwrap_or_default(),
            starts: starts.iter().map(|&at| Start::new(at, radius)).collect(),
            ..BattleMap::new(provenance, self.grid.clone(), self.rules.clone(), layers)
        }
    }
}

/// The sample of a sketch that covers the cell `at`.
pub(super) fn halve(at: Point) -> Point {
    Point::new(at.x / 2, at.y / 2)
}

/// The value of `sketch` at the cell `at`.
pub(super) fn sample(sketch: &Field, at: Point) -> i32 {
    sketch[sketch.index_of(halve(at))]
}

/// Sets `sketch` to `value` within `inner` cells of `centre`, fading out by `outer`.
pub(super) fn press(sketch: &mut Field, centre: Point, inner: i32, outer: i32, value: i32) {
    let fine = |at: Point, scale: i32| Point::new(at.x * scale, at.y * scale);
    for (index, at) in sketch.round(halve(centre), outer / 2 + 1) {
        let away = distance(fine(at, 8), fine(centre, 4));
        sketch[index] = mix(value, sketch[index], ease(away, 4 * inner, 4 * outer + 1));
    }
}
