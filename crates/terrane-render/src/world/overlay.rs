//! What each overlay shows on each tile.

use terrane_core::flood::Regions;
use terrane_core::{Cell, Layer};
use terrane_world::World;

use super::Overlay;
use super::paint::{Rgb, hex, lit, on_scale, pack, rgb};

const PAPER: Rgb = hex(0xece4cf);
const PALE_WATER: Rgb = hex(0xb4cdd9);
const DARK_WATER: Rgb = hex(0x1d3550);
/// Laid over land that an overlay has nothing to say about.
const UNCLAIMED: [u8; 4] = [40, 42, 48, 150];
/// From the poorest site to the richest; its brightness rises evenly.
const SITES: [(f32, Rgb); 4] =
    [(0.0, hex(0x3b1259)), (0.4, hex(0xb5367a)), (0.7, hex(0xf98a45)), (1.0, hex(0xfcf6a4))];
/// By metres.
const HEIGHTS: [(f32, Rgb); 6] = [
    (0.0, hex(0x4f9457)),
    (400.0, hex(0x9dbf6a)),
    (900.0, hex(0xe6d98c)),
    (1700.0, hex(0xc48f55)),
    (2600.0, hex(0x8d5f4a)),
    (3800.0, hex(0xfafafa)),
];
/// By metres.
const DEPTHS: [(f32, Rgb); 3] =
    [(-5000.0, hex(0x10264a)), (-800.0, hex(0x3672a8)), (0.0, hex(0x9fd2e4))];
/// For landmasses from the largest down, and then round again.
const MASSES: [u32; 10] = [
    0xe8b04a, 0x7fbf6a, 0xe07a5f, 0x9d8bd6, 0x5fc2b8, 0xe690b8, 0xc5cf5a, 0xb98a62, 0x7fa8e0,
    0xe5dcc3,
];

/// An overlay's colours.
#[derive(PartialEq)]
pub(super) struct Chart {
    /// With straight alpha.
    pub tints: Layer<[u8; 4]>,
    /// Whether the tints hide the landscape altogether.
    pub opaque: bool,
    /// Whether a line runs between tiles of different tints.
    pub bordered: bool,
    /// What each start's label adds to its name, if anything.
    pub figures: Vec<String>,
}

impl Chart {
    pub fn new(world: &World, overlay: Overlay) -> Option<Self> {
        let plain = |colour: &dyn Fn(Cell) -> Rgb| Self {
            tints: Layer::from_fn(&world.grid, |cell| pack(colour(cell), u8::MAX)),
            opaque: true,
            bordered: false,
            figures: Vec::new(),
        };
        let metres = |cell: Cell| f32::from(world.layers.elevation[cell]);
        let terrain = |cell: Cell| rgb(world.rules.terrain(world.layers.terrain[cell]).colour);
        let on_land = |colour: &dyn Fn(Cell) -> Rgb| {
            plain(&|cell| if world.is_land(cell) { colour(cell) } else { PALE_WATER })
        };
        Some(match overlay {
            Overlay::None => return None,
            Overlay::Room => rooms(world),
            Overlay::Site => sites(world),
            Overlay::Land => {
                let masses = Regions::find(&world.land(), |cell| world.grid.neighbours(cell));
                let mut by_size: Vec<usize> = (0..masses.count()).collect();
                by_size.sort_by_key(|&mass| std::cmp::Reverse(masses.cells(mass).len()));
                let mut colours = vec![DARK_WATER; by_size.len()];
                for (mass, code) in by_size.into_iter().zip(MASSES.into_iter().cycle()) {
                    colours[mass] = hex(code);
                }
                plain(&|cell| masses.of(cell).map_or(DARK_WATER, |mass| colours[mass]))
            }
            Overlay::Elevation => plain(&|cell| {
                on_scale(if world.is_land(cell) { &HEIGHTS } else { &DEPTHS }, metres(cell))
            }),
            Overlay::Biomes => plain(&terrain),
            Overlay::Rivers => {
                on_land(&|cell| lit(PAPER, -(metres(cell) / 8000.0).clamp(0.0, 0.5)))
            }
            Overlay::Resources => on_land(&|cell| PAPER.lerp(terrain(cell), 0.25)),
            Overlay::Starts => {
                let mut chart = on_land(&|_| PAPER);
                for (number, start) in world.starts.iter().enumerate() {
                    for cell in world.grid.city_radius(start.cell) {
                        let under = if world.is_land(cell) { PAPER } else { PALE_WATER * 0.8 };
                        chart.tints[cell] = pack(under.lerp(banner(world, number), 0.55), u8::MAX);
                    }
                }
                Self { bordered: true, ..chart }
            }
        })
    }
}

fn banner(world: &World, start: usize) -> Rgb {
    rgb(world.rules.civilization(world.starts[start].civ).colour)
}

fn rooms(world: &World) -> Chart {
    let rooms = world.rooms();
    let tint = |cell: Cell| match rooms.owners(cell).count() {
        0 if world.is_land(cell) => UNCLAIMED,
        0 => [0; 4],
        owners => {
            let sum: Rgb = rooms.owners(cell).map(|owner| banner(world, owner)).sum();
            pack(sum / owners as f32, if owners == 1 { 150 } else { 90 })
        }
    };
    let figures = (0..world.starts.len()).map(|start| format!("{:.0}", tiles(&rooms, start)));
    let tints = Layer::from_fn(&world.grid, tint);
    Chart { tints, opaque: false, bordered: true, figures: figures.collect() }
}

fn tiles(rooms: &terrane_core::Rooms, start: usize) -> f64 {
    rooms.sizes()[start] as f64 / terrane_core::Rooms::TILE as f64
}

fn sites(world: &World) -> Chart {
    let (grid, passable) = (&world.grid, world.passable());
    let worth = Layer::from_fn(grid, |cell| world.rules.worth(world.yields(cell)));
    let site = |cell: Cell| grid.city_radius(cell).map(|each| worth[each]).sum::<u32>();
    let sites = Layer::from_fn(grid, |cell| passable[cell].then(|| site(cell)));
    let all = sites.iter().flatten().copied();
    let (least, most) = (all.clone().min().unwrap_or(0), all.max().unwrap_or(0));
    let tint = |cell: Cell| match sites[cell] {
        Some(site) => {
            pack(on_scale(&SITES, (site - least) as f32 / (most - least).max(1) as f32), 205)
        }
        None if world.is_land(cell) => UNCLAIMED,
        None => [0; 4],
    };
    let figures = world.starts.iter().map(|start| site(start.cell).to_string()).collect();
    Chart { tints: Layer::from_fn(grid, tint), opaque: false, bordered: false, figures }
}
