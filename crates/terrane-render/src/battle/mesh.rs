//! A battle map for a 3D engine. x runs east, y up and z south, all in cells.

use terrane_battle::{BattleMap, Deposit, Fluid, Look, Surface, analyse};
use terrane_core::{Cell, Colour, Point};

use super::palette::{self, Rgb};
use super::plane::Window;
use super::relief::{REACH, unround};
use super::texture::dice;
use super::{Overlay, draw_land, draw_overlay, start_colour};
use crate::{Image, RenderError, Viewport};

/// The height of a level, in cells.
const LEVEL: f32 = 0.5;
/// The most vertices along a side. A larger map is sampled, and its props with it.
const MOST_SAMPLES: u32 = 512;
/// The texture's longer side: one that every WebGL 2 device takes,
const TEXTURE_PIXELS: u32 = 2048;
/// unless that gives a cell more pixels than this.
const TEXTURE_ZOOM: u32 = 12;
/// The levels by which fluid lies below its brim, so that banks stand clear of it.
const FREEBOARD: f32 = 0.3;
/// The underside of the map, in cells.
const UNDERSIDE: f32 = -3.0;

/// Triangles that wind anticlockwise, seen from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// Of each vertex.
    pub positions: Vec<[f32; 3]>,
    /// At each vertex, in cells: a fluid's depth, or how far a side is below the ground.
    pub depths: Vec<f32>,
    /// Indices of vertices.
    pub triangles: Vec<[u32; 3]>,
}

/// Something that stands on the ground: the x, y and z of its foot, its width in cells, its
/// turn in radians, and its sRGB colour from 0 to 1.
pub type Prop = [f32; 8];

/// All that a lit view of a battle map needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    /// The land, and the beds beneath fluids.
    pub ground: Sheet,
    /// Walls from the map's edges down to its underside.
    pub sides: Sheet,
    /// Its edges dip into the ground.
    pub water: Sheet,
    /// Its edges dip into the ground.
    pub lava: Sheet,
    /// The ground from above, with its soft shading and the overlays.
    pub texture: Image,
    /// Trees on mild ground.
    pub broadleaves: Vec<Prop>,
    /// Trees on hard ground.
    pub conifers: Vec<Prop>,
    /// Boulders.
    pub rocks: Vec<Prop>,
    /// Crystals.
    pub crystals: Vec<Prop>,
    /// Crops.
    pub crops: Vec<Prop>,
    /// One for each start, as wide as its base.
    pub bases: Vec<Prop>,
}

/// The plain colour of a kind of ground.
pub fn surface_colour(surface: Surface) -> Colour {
    let [rgb @ .., _] = palette::surface(surface).to_pixel();
    Colour(rgb)
}

impl Mesh {
    /// The mesh of a [valid](BattleMap::validate) `map`, with `overlays` on its ground.
    pub fn new(map: &BattleMap, overlays: &[Overlay]) -> Result<Self, RenderError> {
        let lattice = Lattice::new(map);
        let mut mesh = Self {
            ground: lattice.sheet(|index| (lattice.ground[index], true)),
            sides: lattice.sides(),
            water: lattice.fluid(map, Fluid::Water),
            lava: lattice.fluid(map, Fluid::Lava),
            texture: texture(map, overlays)?,
            broadleaves: Vec::new(),
            conifers: Vec::new(),
            rocks: Vec::new(),
            crystals: Vec::new(),
            crops: Vec::new(),
            bases: Vec::from_iter(map.starts.iter().zip(map.start_cells()).enumerate().map(
                |(index, (start, cell))| {
                    let level = f32::from(map.layers.height[cell]) * LEVEL;
                    let foot = [start.x as f32 + 0.5, level, start.y as f32 + 0.5];
                    prop(foot, (2 * start.radius + 1) as f32, 0.0, start_colour(map, index).into())
                },
            )),
        };
        (0..lattice.cells.len()).for_each(|index| mesh.furnish(map, &lattice, index));
        Ok(mesh)
    }

    /// Stands the deposit at a vertex, if there is one, each a little different.
    fn furnish(&mut self, map: &BattleMap, lattice: &Lattice, index: usize) {
        let cell = lattice.cells[index];
        let Some(resource) = map.rules.resource(map.layers.deposit[cell]) else { return };
        let Point { x, y } = map.grid.point(cell);
        let ([east, south, size, turn], tone) = (dice(x, y), dice(y, x));
        let hard = matches!(
            map.layers.surface[cell],
            Surface::Heath | Surface::Rock | Surface::Gravel | Surface::Snow
        );
        let (props, loose) = match resource.look {
            Look::Trees if hard || tone[0] > 0.7 => (&mut self.conifers, 1.0),
            Look::Trees => (&mut self.broadleaves, 1.0),
            Look::Rocks => (&mut self.rocks, 1.0),
            Look::Crystals => (&mut self.crystals, 1.0),
            Look::Crops => (&mut self.crops, 0.0),
        };
        let place = |cell: i32, luck: f32| cell as f32 + 0.5 + 0.3 * loose * luck;
        let foot = [place(x, east), lattice.ground[index], place(y, south)];
        let width = lattice.stride as f32 * (1.0 + 0.28 * loose * size);
        let colour = Rgb::from(resource.colour).lit(1.0 + 0.2 * tone[1]);
        props.push(prop(foot, width, loose * turn * std::f32::consts::PI, colour));
    }
}

fn prop([x, y, z]: [f32; 3], width: f32, turn: f32, colour: Rgb) -> Prop {
    let [red, green, blue] = colour.0.map(|part| (part / 255.0).clamp(0.0, 1.0));
    [x, y, z, width, turn, red, green, blue]
}

/// The flat picture, less the water and deposits that the mesh stands on it.
fn texture(map: &BattleMap, overlays: &[Overlay]) -> Result<Image, RenderError> {
    let mut bare = map.layers.clone();
    for cell in map.grid.cells() {
        bare.set_deposit(cell, Deposit::NONE, 0);
        if bare.fluid[cell] == Fluid::Water {
            bare.set_fluid(cell, Fluid::None, 0);
        }
    }
    let (width, height) = (map.grid.width(), map.grid.height());
    let zoom = (TEXTURE_PIXELS / width.max(height)).clamp(1, TEXTURE_ZOOM);
    let view = Viewport::whole((width.into(), height.into()), zoom.into());
    let mut image = draw_land(&map.grid, &bare, &map.rules, &view)?;
    if !overlays.is_empty() {
        let analysis = analyse(map);
        overlays.iter().for_each(|&each| draw_overlay(&mut image, map, &analysis, &view, each));
    }
    Ok(image)
}

/// The cells that have a vertex at their centre, row by row.
struct Lattice {
    /// Cells from one vertex to the next.
    stride: usize,
    columns: usize,
    cells: Vec<Cell>,
    /// The x and z of each.
    places: Vec<[f32; 2]>,
    /// The y of the ground at each.
    ground: Vec<f32>,
}

impl Lattice {
    fn new(map: &BattleMap) -> Self {
        let (grid, height) = (&map.grid, &map.layers.height);
        let stride = grid.width().max(grid.height()).div_ceil(MOST_SAMPLES) as usize;
        let samples = |end: u32| Vec::from_iter((0..end - 1).step_by(stride).chain([end - 1]));
        let (xs, ys) = (samples(grid.width()), samples(grid.height()));
        let points = || ys.iter().flat_map(|&y| xs.iter().map(move |&x| (x, y)));

        let whole = [(0.0, 0.0), (grid.width().into(), grid.height().into())];
        let window = Window::new(grid, whole, REACH);
        let smooth = unround(&window.plane(grid, |cell| height[cell].into()));
        // Softens the staircase that a cliff makes across the grid.
        let smooth = smooth.blurred(1).with(&smooth, |soft, hard| 0.45 * soft + 0.55 * hard);
        let cells = Vec::from_iter(points().map(|(x, y)| Cell(y * grid.width() + x)));
        let ground = points().zip(&cells).map(|((x, y), &cell)| {
            let level = smooth.values[window.index(x as i32, y as i32)];
            // Smoothing must not lift a narrow bed out of its fluid.
            let wet = map.layers.depth[cell] > 0;
            LEVEL * if wet { level.min(height[cell].into()) } else { level }
        });
        let ground = ground.collect();
        let places = points().map(|(x, y)| [x as f32 + 0.5, y as f32 + 0.5]).collect();
        Self { stride, columns: xs.len(), cells, places, ground }
    }

    /// The squares with a wanted corner. `vertex` gives each one's y, and whether it is wanted.
    fn sheet(&self, vertex: impl Fn(usize) -> (f32, bool)) -> Sheet {
        let vertices = Vec::from_iter((0..self.cells.len()).map(vertex));
        let (mut sheet, mut numbers) = (Sheet::default(), vec![None; vertices.len()]);
        let firsts = 0..vertices.len() - self.columns;
        for first in firsts.filter(|first| (first + 1) % self.columns != 0) {
            let corners = [first, first + self.columns, first + self.columns + 1, first + 1];
            if !corners.iter().any(|&corner| vertices[corner].1) {
                continue;
            }
            let [nw, sw, se, ne] = corners.map(|corner| {
                *numbers[corner].get_or_insert_with(|| {
                    let ([x, z], y) = (self.places[corner], vertices[corner].0);
                    sheet.positions.push([x, y, z]);
                    sheet.depths.push(y - self.ground[corner]);
                    sheet.positions.len() as u32 - 1
                })
            });
            // Folding along the more level diagonal lets cliffs and shores run askew.
            let fall =
                |from: usize| (self.ground[corners[from]] - self.ground[corners[from + 2]]).abs();
            sheet.triangles.extend(if fall(0) <= fall(1) {
                [[nw, sw, se], [nw, se, ne]]
            } else {
                [[nw, sw, ne], [sw, se, ne]]
            });
        }
        sheet
    }

    fn fluid(&self, map: &BattleMap, fluid: Fluid) -> Sheet {
        /// How far below a dry vertex the sheet's edge is buried, in cells.
        const BURIED: f32 = 0.12;
        let layers = &map.layers;
        let level = |index: usize| {
            let cell = self.cells[index];
            let brim = f32::from(layers.height[cell]) + f32::from(layers.depth[cell]);
            (layers.fluid[cell] == fluid).then_some((brim - FREEBOARD) * LEVEL)
        };
        let rows = self.cells.len() / self.columns;
        self.sheet(|index| {
            let near = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
            let around = near(index / self.columns, rows).flat_map(|row| {
                near(index % self.columns, self.columns).map(move |x| row * self.columns + x)
            });
            // The mean turns the steps of a stream into rapids, and leaves a lake level.
            let (sum, count) =
                around.filter_map(level).fold((0.0, 0.0), |(a, n), y| (a + y, n + 1.0));
            let (mean, ground) = (sum / f32::max(count, 1.0), self.ground[index]);
            match level(index) {
                Some(_) => (mean.max(ground + BURIED), true),
                None => (mean.min(ground - BURIED), false),
            }
        })
    }

    fn sides(&self) -> Sheet {
        let (columns, last) = (self.columns, self.cells.len() - 1);
        // Each runs from left to right, seen from outside.
        let edges: [Vec<usize>; 4] = [
            (0..columns).rev().collect(),
            (0..=last).step_by(columns).collect(),
            (last + 1 - columns..=last).collect(),
            (0..=last).rev().step_by(columns).collect(),
        ];
        let mut sheet = Sheet::default();
        for (step, &index) in edges.iter().flat_map(|edge| edge.iter().enumerate()) {
            let ([x, z], y) = (self.places[index], self.ground[index]);
            let top = sheet.positions.len() as u32;
            sheet.positions.extend([[x, y, z], [x, UNDERSIDE, z]]);
            sheet.depths.extend([0.0, y - UNDERSIDE]);
            if step > 0 {
                sheet.triangles.extend([[top - 2, top - 1, top + 1], [top - 2, top + 1, top]]);
            }
        }
        sheet
    }
}
