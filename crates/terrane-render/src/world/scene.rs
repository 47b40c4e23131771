//! What is worked out once for a world, whatever the zoom.

use std::sync::OnceLock;

use terrane_core::{Cell, Layer, Stream};
use terrane_world::World;
use terrane_world::rules::{Look, Role, TerrainId};

use super::overlay::Chart;
use super::paint::{Rgb, hex, rgb};
use super::rivers::Course;
use super::{Style, far, plane};

/// How many steps into highlands the ground round them is carried.
const FOOTHILLS: usize = 3;

const TIERS: [Role; 3] = [Role::Shallows, Role::Shelf, Role::Deeps];

/// How one terrain is drawn.
#[derive(Clone, Copy)]
pub(super) struct Material {
    pub colour: Rgb,
    /// Water looks like water whatever the rules say, so that the coast is always true.
    pub look: Look,
    pub land: bool,
    /// For water: 0 if shallows, 1 if shelf and 2 if deeps.
    pub tier: f32,
}

impl Material {
    /// Whether it rises from the ground.
    pub fn is_relief(self) -> bool {
        matches!(self.look, Look::Hills | Look::Peaks | Look::Crater)
    }
}

/// A world's preparation. Every method that takes a world must be given the same one.
pub(super) struct Scene {
    pub style: Style,
    pub extent: (f64, f64),
    /// Makes each seed's art its own.
    pub salt: u32,
    /// The colours of shallows, shelf and deeps. Rivers and lagoons are mixed from the first.
    pub waters: [Rgb; 3],
    /// The ground that shows on each tile, under whatever stands on it.
    pub ground: Layer<TerrainId>,
    pub chart: Option<Chart>,
    materials: Vec<Material>,
    courses: OnceLock<Vec<Course>>,
    far_colours: OnceLock<Layer<[u8; 4]>>,
}

impl Scene {
    pub fn new(world: &World, style: Style) -> Self {
        let material = |terrain: &terrane_world::rules::Terrain| {
            let land = !terrain.role.is_water();
            let look = if land { terrain.look } else { Look::Water };
            let tier = TIERS.iter().position(|&role| role == terrain.role).unwrap_or(0) as f32;
            Material { colour: rgb(terrain.colour), look, land, tier }
        };
        let mut water = world.rules.shallows();
        let waters = TIERS.map(|role| {
            water = world.rules.with_role(role).iter().next().unwrap_or(water);
            rgb(world.rules.terrain(water).colour)
        });
        Self {
            style,
            extent: plane::extent(&world.grid),
            salt: Stream::new(world.provenance.seed, "picture").bits(),
            waters,
            ground: ground(world),
            chart: Chart::new(world, style.overlay),
            materials: world.rules.file().terrains.iter().map(material).collect(),
            courses: OnceLock::new(),
            far_colours: OnceLock::new(),
        }
    }

    /// The effective terrain of `cell`.
    #[inline]
    pub fn top(&self, world: &World, cell: Cell) -> Material {
        self.materials[world.layers.terrain[cell].index()]
    }

    /// The ground beneath `cell`'s terrain.
    #[inline]
    pub fn beneath(&self, cell: Cell) -> Material {
        self.materials[self.ground[cell].index()]
    }

    /// The colour of water over pale sand.
    pub fn lagoon(&self) -> Rgb {
        (self.waters[0] * 1.12).lerp(hex(0xc4ecd2), 0.2)
    }

    /// The colour of running water.
    pub fn river(&self) -> Rgb {
        self.waters[0] * Rgb::new(0.92, 1.0, 1.1)
    }

    /// Every side of river, in the order of tiles.
    pub fn courses(&self, world: &World) -> &[Course] {
        self.courses.get_or_init(|| Course::all(world, self.salt))
    }

    /// One colour for each tile, for when tiles are too small for art.
    pub fn far_colours(&self, world: &World) -> &Layer<[u8; 4]> {
        self.far_colours.get_or_init(|| far::colours(world, self))
    }
}

/// Each tile's base, except that highlands take the commonest ground round them: theirs is
/// fertile even in a desert.
fn ground(world: &World) -> Layer<TerrainId> {
    let (rules, layers) = (&world.rules, &world.layers);
    let high = [Role::Highland, Role::Landmark].map(|role| rules.with_role(role));
    let is_high = |terrain: &TerrainId| high.iter().any(|set| set.contains(*terrain));
    let land = rules.land();
    let mut ground = Layer::from_fn(&world.grid, |cell| {
        let (base, terrain) = (layers.base[cell], layers.terrain[cell]);
        if land.contains(base) == land.contains(terrain) { base } else { terrain }
    });
    let mut known = layers.terrain.map(|terrain| land.contains(*terrain) && !is_high(terrain));
    let mut waiting: Vec<Cell> = layers.terrain.cells_where(is_high).collect();
    for _ in 0..FOOTHILLS {
        let commonest = |&cell: &Cell| {
            let around = world.grid.neighbours(cell).filter(|&next| known[next]);
            let around = around.map(|next| ground[next]);
            let count = |kind: &TerrainId| around.clone().filter(|each| each == kind).count();
            Some((cell, around.clone().max_by_key(count)?))
        };
        for (cell, kind) in waiting.iter().filter_map(commonest).collect::<Vec<_>>() {
            (ground[cell], known[cell]) = (kind, true);
        }
        waiting.retain(|&cell| !known[cell]);
    }
    ground
}
