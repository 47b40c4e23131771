//! Tiles melted into smooth fields. They are computed on a lattice some pixels apart, and
//! interpolated between its nodes.

use std::ops::Range;

use glam::{Vec2, Vec4};
use terrane_core::Cell;
use terrane_world::World;
use terrane_world::rules::Look;

use super::frame::{Frame, Placed, samples_between};
use super::paint::{Rgb, greater, lesser, lit, ramp};
use super::plane::towards;
use super::scene::Scene;
use super::texture::{Blend, CLOUDS, Sampler, split};

/// In paces: how far a tile colours the water and tilts the ground.
const WIDE: f32 = 1.6;
/// In paces: how far a tile shapes the coast and colours the land.
const NARROW: f32 = 1.2;
/// In paces: the most that the fields are pushed aside to hide the grid.
const WARP: f32 = 0.25;
/// In paces: how far outside its frame a field may be read.
pub(super) const SLACK: f32 = 0.25;
/// In paces: the tiles within this of a frame decide its fields.
pub(super) const REACH: f32 = WIDE + WARP + SLACK + 0.6;
/// The share of land at the waterline. Below a half, land that meets at a corner is joined.
const WATERLINE: f32 = 0.45;
/// Nodes per pace.
const DENSITY: f32 = 7.5;

/// The fields at one node. While tiles are being added up, they hold weighted sums.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The colour of open water, and the strength of its waves.
    pub water: Vec4,
    /// Height above the waterline, from about −½ to ½; the light on the land's slope; and
    /// a slow drift that keeps textures from visibly repeating.
    pub form: Vec4,
    /// The colour of the land, and how marshy it is.
    pub soil: Vec4,
    /// How far the land is sand, steppe, frost and woodland.
    pub looks: Vec4,
    /// The colour of rock, and how readily snow lies on it.
    pub rock: Vec4,
}

/// The sums that weigh a node's fields.
#[derive(Clone, Copy, Default)]
struct Weights {
    /// Widely: water, land, land's metres, and water's metres.
    wide: Vec4,
    /// Narrowly: all tiles, and land. Sharply: land, and rock.
    narrow: Vec4,
}

pub(super) struct Fields {
    nodes: Vec<Node>,
    columns: usize,
    /// The first node's place on the frame's ground.
    origin: Vec2,
    /// Nodes per pace.
    density: Vec2,
}

impl Fields {
    /// Melts `tiles`, which are those within [`REACH`] of `frame`.
    pub fn new(world: &World, scene: &Scene, frame: &Frame, tiles: &[Placed]) -> Self {
        // Nodes lie on multiples of the step in the endless picture, so all frames share them.
        let pace = frame.scale.pace;
        let step = (pace / DENSITY).round().max(Vec2::new(2.0, 1.0));
        let axis = |start: i64, length: usize, pace: f32, step: f32| {
            let (slack, step) = ((SLACK * pace) as i64 + 1, step as i64);
            let first = (start - slack).div_euclid(step) - 1;
            let last = (start + length as i64 + slack).div_euclid(step) + 2;
            ((first * step - start) as f32 / pace, (last - first + 1) as usize)
        };
        let (left, columns) = axis(frame.rect.x, frame.rect.width, pace.x, step.x);
        let (top, rows) = axis(frame.rect.y, frame.rect.height, pace.y, step.y);
        let nodes = vec![Node::default(); columns * rows];
        let mut fields =
            Self { nodes, columns, origin: Vec2::new(left, top), density: pace / step };

        let places: Vec<Vec2> = (0..rows as i32)
            .flat_map(|row| (0..columns as i32).map(move |column| glam::ivec2(column, row)))
            .map(|node| fields.origin + node.as_vec2() / fields.density)
            .collect();
        let (near, far) = (warp_clouds(scene, frame), CLOUDS.over(scene, frame, 37.0));
        let clouds: Vec<[Vec4; 2]> = places.iter().map(|&at| [near.at(at), far.at(at)]).collect();
        let warped: Vec<Vec2> =
            places.iter().zip(&clouds).map(|(&at, [near, _])| at + warp(*near)).collect();

        let mut weights = vec![Weights::default(); places.len()];
        for tile in tiles {
            fields.add(&Share::of(world, scene, tile.cell), tile.at, &warped, &mut weights);
        }
        fields.finish(scene, &weights, &clouds);
        for tile in tiles {
            fields.pin(world, tile, &places);
        }
        fields
    }

    /// The nodes within `reach` of `centre`, as a run for each row.
    fn disc(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = Range<usize>> + use<> {
        let (columns, density) = (self.columns, self.density);
        let middle = centre - self.origin + 0.5 / density;
        let rows = self.nodes.len() / columns;
        samples_between(middle.y - reach, middle.y + reach, density.y, rows).map(move |row| {
            let down = (row as f32 + 0.5) / density.y - middle.y;
            let half = greater(reach * reach - down * down, 0.0).sqrt();
            let run = samples_between(middle.x - half, middle.x + half, density.x, columns);
            row * columns + run.start..row * columns + run.end
        })
    }

    fn add(&mut self, share: &Share, centre: Vec2, places: &[Vec2], weights: &mut [Weights]) {
        for run in self.disc(centre, WIDE + WARP) {
            let sums = self.nodes[run.clone()].iter_mut().zip(&mut weights[run.clone()]);
            for ((node, weights), place) in sums.zip(&places[run]) {
                let squared = place.distance_squared(centre);
                let wide = greater(1.0 - squared * (WIDE * WIDE).recip(), 0.0).powi(3);
                let narrow = greater(1.0 - squared * (NARROW * NARROW).recip(), 0.0).powi(2);
                weights.wide += share.weights.wide * wide;
                if share.land {
                    let sharp = narrow * narrow;
                    weights.narrow +=
                        share.weights.narrow * Vec4::new(narrow, narrow, sharp, narrow);
                    node.soil += share.node.soil * sharp;
                    node.looks += share.node.looks * sharp;
                    node.rock += share.node.rock * narrow;
                } else {
                    weights.narrow += Vec4::X * narrow;
                    node.water += share.node.water * wide;
                }
            }
        }
    }

    /// However the coast wanders, the middle of a tile stays land or water as the tile is, and
    /// land that meets only at a corner stays joined.
    fn pin(&mut self, world: &World, tile: &Placed, places: &[Vec2]) {
        let (grid, land) = (&world.grid, world.is_land(tile.cell));
        if grid.neighbours(tile.cell).all(|next| world.is_land(next) == land) {
            return;
        }
        let mut pin = |centre: Vec2, height: f32| {
            for at in self.disc(centre, 0.7).flatten() {
                let least = height - 1.8 * places[at].distance_squared(centre);
                let shore = &mut self.nodes[at].form.x;
                *shore = if land { greater(*shore, least) } else { lesser(*shore, -least) };
            }
        };
        pin(tile.at, 0.3);
        let is_land = |way| grid.neighbour(tile.cell, way).map(|next| world.is_land(next));
        let shape = grid.shape();
        for &way in shape.steps().iter().filter(|way| land && !shape.sides().contains(way)) {
            if [way.turned(7), way, way.turned(1)].map(is_land) == [false, true, false].map(Some) {
                pin(tile.at + towards(shape, way) * 0.45, 0.26);
            }
        }
    }

    /// Turns sums into means, and adds the variation that is too slow to need every pixel.
    fn finish(&mut self, scene: &Scene, weights: &[Weights], clouds: &[[Vec4; 2]]) {
        let per = |weight: f32| greater(weight, 1e-20).recip();
        let metres = |at: usize| {
            weights.get(at).map_or(0.0, |Weights { wide, .. }| wide.z * per(wide.x + wide.y))
        };
        for (at, node) in self.nodes.iter_mut().enumerate() {
            let (Weights { wide, narrow }, [near, far]) = (weights[at], clouds[at]);
            // Far inland, where no water has a say, it is shallows.
            let wet = per(wide.x + 1e-6);
            let water = (node.water + scene.waters[0].extend(0.0) * 1e-6) * wet;
            let landward = wide.y * per(wide.x + wide.y);
            node.water = open_water(scene, water, wide.w * wet, landward, [near, far]);
            node.form = Vec4::new(-WATERLINE, 0.0, 0.13 * far.x, 0.13 * far.y);
            if narrow.y == 0.0 {
                continue;
            }

            let east = (metres(at + 1) - metres(at.wrapping_sub(1))) * self.density.x;
            let south = metres(at + self.columns) - metres(at.wrapping_sub(self.columns));
            let slope = (east - 0.3 * south * self.density.y) / 1700.0;
            node.form.y = 0.34 * slope / (1.0 + 1.5 * slope.abs()) + 0.016 * far.z;
            // Headlands and coves, where land and water meet.
            let land = narrow.y * per(narrow.x);
            node.form.x += land + (0.3 * near.w).clamp(-0.6, 0.5) * land * (1.0 - land);

            node.soil *= per(narrow.z);
            node.looks *= per(narrow.z);
            node.rock *= per(narrow.w);
            // Drier and lusher patches, where anything grows.
            let patch = (0.6 * far.y + 0.5 * near.x) * (1.0 - 0.7 * (node.looks.x + node.looks.z));
            node.soil *= Vec4::new(0.05, 0.018, 0.02, 0.0) * patch + 1.0;
        }
    }

    /// One field at each of a run of pixels, `step` paces apart from `first` eastwards.
    #[inline]
    pub fn along(&self, first: Vec2, step: f32, field: impl Fn(&Node) -> Vec4, out: &mut [Vec4]) {
        let node = (first - self.origin) * self.density;
        let ((column, mut across), (row, down)) = (split(node.x), split(node.y));
        let (above, below) = self.nodes[row * self.columns + column..].split_at(self.columns);
        let mut values = above.iter().zip(below).map(|(a, b)| field(a).lerp(field(b), down));
        let mut next = || values.next().expect("the lattice reaches past its frame");
        let (mut left, mut right) = (next(), next());
        for value in out {
            if across >= 1.0 {
                (left, right, across) = (right, next(), across - 1.0);
            }
            *value = left + (right - left) * across;
            across += step * self.density.x;
        }
    }

    /// The fields round a place on the frame's ground.
    #[inline(always)]
    pub fn at(&self, place: Vec2) -> Spot<'_> {
        let node = (place - self.origin) * self.density;
        let ((column, across), (row, down)) = (split(node.x), split(node.y));
        let first = row * self.columns + column;
        let (top, bottom) =
            (&self.nodes[first..first + 2], &self.nodes[first + self.columns..][..2]);
        Spot { corners: [&top[0], &top[1], &bottom[0], &bottom[1]], across, down }
    }
}

/// The noise from which [`warp`] is taken.
pub(super) fn warp_clouds(scene: &Scene, frame: &Frame) -> Sampler<'static, Vec4> {
    CLOUDS.over(scene, frame, 11.0)
}

/// From a place to the place whose tiles it shows.
pub(super) fn warp(cloud: Vec4) -> Vec2 {
    (Vec2::new(cloud.x, cloud.y) * 0.125).clamp_length_max(WARP)
}

/// The colour of open water and the strength of its waves, from the mean colour and tier of
/// the water round a node, its mean depth in metres, and the share of land near it.
fn open_water(scene: &Scene, mean: Vec4, depth: f32, landward: f32, clouds: [Vec4; 2]) -> Vec4 {
    let ([near, far], [shallows, shelf, deeps], tier) = (clouds, scene.waters, mean.w);
    // The mean fades evenly from tier to tier, but a sea bed falls in ragged steps.
    let ragged = tier + (0.11 * near.y + 0.07 * near.w) * ramp(2.0, 1.7, tier);
    let step = |share: f32, ragged: f32| 0.6 * (ramp(0.25, 0.75, ragged) - share.clamp(0.0, 1.0));
    let water = Rgb::from_vec4(mean)
        + (shelf - shallows) * step(tier, ragged)
        + (deeps - shelf) * step(tier - 1.0, ragged - 1.0);
    // The bed shows through shallow water; deep water only darkens.
    let clear = 1.0 / (1.0 + depth / 900.0);
    let bed = 0.018 * far.x + 0.007 * far.z + clear * (0.016 * near.z - 0.012 * near.x);
    let water = water * (1.02 - 0.2 * depth / (depth + 3000.0) + bed);
    let water = water.lerp(scene.lagoon(), (landward * (0.5 + 0.14 * near.x)).clamp(0.0, 1.0));
    water.extend((1.0 + 0.3 * far.y).clamp(0.4, 1.6))
}

/// A place between four nodes.
pub(super) struct Spot<'a> {
    corners: [&'a Node; 4],
    across: f32,
    down: f32,
}

impl Spot<'_> {
    #[inline(always)]
    pub fn get(&self, field: impl Fn(&Node) -> Vec4) -> Vec4 {
        let [a, b, c, d] = self.corners;
        Vec4::bilinear([field(a), field(b), field(c), field(d)], self.across, self.down)
    }
}

/// What one tile adds to the nodes round it.
struct Share {
    land: bool,
    node: Node,
    weights: Weights,
}

impl Share {
    fn of(world: &World, scene: &Scene, cell: Cell) -> Self {
        let (top, beneath) = (scene.top(world, cell), scene.beneath(cell));
        let metres = f32::from(world.layers.elevation[cell]);
        if !top.land {
            let node = Node { water: top.colour.extend(top.tier), ..Node::default() };
            let wide = Vec4::new(1.0, 0.0, 0.0, (-metres).max(0.0));
            return Self { land: false, node, weights: Weights { wide, narrow: Vec4::X } };
        }
        let flag = |holds: bool| f32::from(u8::from(holds));
        let covered = top.is_relief() || matches!(top.look, Look::Trees | Look::Palms);
        let surface = if covered { beneath.look } else { top.look };
        let [sand, steppe, frost] =
            [Look::Sand, Look::Steppe, Look::Frost].map(|look| flag(surface == look));
        let (colour, marsh) = match top.look {
            Look::Hills => (beneath.colour.lerp(top.colour, 0.35), 0.0),
            Look::Peaks | Look::Crater => (beneath.colour.lerp(top.colour, 0.2), 0.0),
            Look::Trees => (lit(beneath.colour.lerp(top.colour, 0.55 - 0.3 * frost), -0.1), 0.0),
            Look::Palms => (lit(beneath.colour.lerp(top.colour, 0.7), -0.22), 0.0),
            Look::Reeds => (beneath.colour.lerp(top.colour, 0.75), 1.0),
            Look::Water => (top.colour, 2.0),
            _ => (top.colour, 0.0),
        };
        let wooded = flag(matches!(top.look, Look::Trees | Look::Palms | Look::Reeds));
        let rocky = flag(matches!(top.look, Look::Peaks | Look::Crater));
        let snow = match top.look {
            Look::Peaks => 0.2 + metres / 11_000.0 + 0.4 * frost - 0.3 * sand,
            _ => -2.0,
        };
        let node = Node {
            soil: colour.extend(marsh),
            looks: Vec4::new(sand, steppe, frost, wooded),
            rock: top.colour.lerp(beneath.colour, 0.12).extend(snow) * rocky,
            ..Node::default()
        };
        // A summit's own height is drawn as relief, and would put a halo round it here.
        let lowest =
            world.grid.side_neighbours(cell).map(|next| world.layers.elevation[next]).min();
        let plinth = f32::from(lowest.unwrap_or(0)).max(0.0) + 250.0;
        let metres = if top.is_relief() { metres.min(plinth) } else { metres };
        let wide = Vec4::new(0.0, 1.0, metres.max(0.0), 0.0);
        Self {
            land: true,
            node,
            weights: Weights { wide, narrow: Vec4::new(1.0, 1.0, 1.0, rocky) },
        }
    }
}
