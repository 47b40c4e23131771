//! Runs the generator's stages again on a finished, possibly edited world.

mod drainage;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use terrane_core::flood::Regions;
use terrane_core::{Cell, Decimal, Report, Seed, Stream};

use super::climate::Climate;
use super::homes::{self, Homes};
use super::sites::Means;
use super::{biomes, resources, rivers, room, sites, starts, warn_of_crowding};
use crate::guarantee::{ROOM_FAIRNESS, least_room};
use crate::settings::WATER;
use crate::{Balance, Landform, World, check};

/// A stage that can be run again on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Reroll {
    /// Resources, bonus ground and huts.
    Resources,
    /// Rivers on the stored elevation, and the riverside terrain that goes with them.
    Rivers,
    /// The places of the starts.
    Starts,
}

/// Moves of the starts that are tried to even out their rooms.
const MOVES: u32 = 80;
/// The room fairness at which those moves stop.
const FAIR_ENOUGH: Decimal = Decimal::thousandths(ROOM_FAIRNESS.thousandths + 50);

/// Replaces what `stage` makes, drawing from `seed`. The world must be
/// [valid](World::validate); its origin is left to the caller.
pub fn reroll(world: &mut World, stage: Reroll, seed: Seed) {
    let mut stream = Stream::new(seed, &stage.to_string());
    match stage {
        Reroll::Resources => {
            world.layers.resource.fill(None);
            world.layers.bonus.fill(false);
            world.layers.hut.fill(false);
            let ground = (world.layers.base.clone(), world.layers.terrain.clone());
            resources::scatter_bonuses(world, &mut stream);
            resources::deal_rarities(world, &world.rooms(), &mut stream);
            // Dealing changes a tile where a room has no place for a resource.
            (world.layers.base, world.layers.terrain) = ground;
            clear_misfits(world);
            sites::even_out(world, Means::Resources, &mut stream);
            resources::hide_huts(world, &mut stream);
        }
        Reroll::Rivers => {
            world.layers.rivers.fill(Default::default());
            world.reaches.clear();
            rivers::run(world, &biomes::climate_of(world), &mut stream);
            biomes::flood_banks(world);
        }
        Reroll::Starts => {
            if let Some(mut homes) = fresh_homes(world, &mut stream) {
                even_rooms(world, &mut homes, &mut stream);
                let (cells, _) = starts::choose(world, homes);
                move_starts(world, &cells);
            }
        }
    }
}

/// Mends what [`check`](crate::check()) finds broken, and returns the report on the result. A
/// world that passes is left as it is.
///
/// It never adds or sinks land: the settings take on the water share and landform that the
/// world has. The world must be [valid](World::validate); its origin is left to the caller.
pub fn repair(world: &mut World) -> Report {
    let mut report = check(world);
    if report.passed() {
        return report;
    }
    let mut stream = Stream::new(world.provenance.seed, "repair");
    adopt_land(world);
    line_shores(world);
    clear_misfits(world);
    biomes::part_clashes(world);
    drainage::mend(world);
    biomes::flood_banks(world);
    clear_misfits(world);
    mend_starts(world, &mut stream);
    if world.resolved.balance == Balance::Fair {
        resources::serve_lacking_rooms(world, &mut stream);
    }
    report = check(world);
    if report.broken().any(|finding| matches!(finding.rule, "start_food" | "site_fairness")) {
        let climate: Climate = biomes::climate_of(world);
        sites::even_out(world, Means::Terrain(&climate), &mut stream);
        report = check(world);
    }
    warn_of_crowding(world, &report);
    report
}

/// Makes the settings say what water share and landform the world has, if they can.
fn adopt_land(world: &mut World) {
    let landmasses = Regions::find(&world.land(), |cell| world.grid.neighbours(cell));
    let mut sizes: Vec<u32> = landmasses.iter().map(|cells| cells.len() as u32).collect();
    sizes.sort_unstable();
    sizes.reverse();
    let (tiles, land) = (world.grid.len() as u32, sizes.iter().sum::<u32>());
    let water = ((100 * (tiles - land) + tiles / 2) / tiles) as u8;
    if water != world.resolved.water && WATER.contains(&water) {
        (world.resolved.water, world.requested.water) = (water, water.into());
    }
    let fitting = Landform::VARIANTS.iter().find(|landform| landform.describes(&sizes));
    if let Some(&landform) = fitting.filter(|_| !world.resolved.landform.describes(&sizes)) {
        (world.resolved.landform, world.requested.landform) = (landform, landform.into());
    }
}

fn line_shores(world: &mut World) {
    let (grid, land, shallows) = (world.grid.clone(), world.land(), world.rules.shallows());
    for cell in land.cells_where(|&land| !land) {
        if world.layers.terrain[cell] != shallows && grid.neighbours(cell).any(|next| land[next]) {
            world.paint(cell, shallows);
        }
    }
}

/// Gives each terrain a base that suits it, and takes off what cannot stand there.
fn clear_misfits(world: &mut World) {
    let rules = world.rules.clone();
    for cell in world.grid.cells() {
        let terrain = world.layers.terrain[cell];
        world.set_terrain(cell, terrain);
        world.layers.bonus[cell] &= rules.bonus_terrain() == Some(world.layers.base[cell]);
        world.layers.hut[cell] &= rules.passable().contains(terrain);
        world.layers.resource[cell].take_if(|id| !rules.habitat(*id).contains(terrain));
    }
}

/// Brings starts ashore, parts them and evens their rooms, as far as each is needed.
fn mend_starts(world: &mut World, stream: &mut Stream) {
    let (grid, open) = (world.grid.clone(), world.passable());
    let ashore = |start: Cell| match open[start] {
        true => Some(start),
        false => open.cells_where(|&open| open).min_by_key(|&cell| grid.spacing(start, cell)),
    };
    let cells: Option<Vec<Cell>> = world.start_cells().into_iter().map(ashore).collect();
    let Some(cells) = cells.filter(|cells| cells.len() >= 2) else { return };
    let mut homes = Homes::new(world, cells);
    homes.aim = homes.least;
    homes.spread(&grid, &open);
    if !rooms_suffice(world, &homes, ROOM_FAIRNESS) {
        even_rooms(world, &mut homes, stream);
    }
    move_starts(world, &homes.cells);
    homes.cells.iter().for_each(|&cell| starts::clear_ground(world, cell));
}

fn rooms_suffice(world: &World, homes: &Homes, fairness: Decimal) -> bool {
    let rooms = room::measure(&world.grid, &world.passable(), &homes.cells);
    let least = least_room(world.land_quota(), world.resolved.civs);
    rooms.sizes().iter().all(|&size| size >= least)
        && (!world.promises_fairness() || rooms.fairness() >= fairness)
}

fn even_rooms(world: &World, homes: &mut Homes, stream: &mut Stream) {
    let open = world.passable();
    let mut rooms = room::measure(&world.grid, &open, &homes.cells);
    for tried in 0..MOVES {
        let spacing = if tried < MOVES / 2 { homes.aim } else { homes.least };
        if room::try_shift(&world.grid, &open, homes, &mut rooms, spacing, tried > 1, stream)
            && rooms_suffice(world, homes, FAIR_ENOUGH)
        {
            break;
        }
    }
}

/// Shares the starts among the stretches of passable land by size, and spreads each share out.
fn fresh_homes(world: &World, stream: &mut Stream) -> Option<Homes> {
    let (grid, open) = (&world.grid, world.passable());
    let regions = Regions::find(&open, |cell| grid.neighbours(cell));
    let mut homelands: Vec<(Vec<Cell>, u32)> =
        regions.iter().map(|cells| (cells.to_vec(), 0)).collect();
    for _ in &world.starts {
        let room = |(cells, civs): &&mut (Vec<Cell>, u32)| cells.len() as u32 / (civs + 1);
        homelands.iter_mut().filter(|each| room(each) > 0).max_by_key(room)?.1 += 1;
    }
    let place = |cell: Cell| {
        let anchor = regions.of(cell).map_or(cell, |region| regions.cells(region)[0]);
        grid.offset(grid.position(anchor), grid.position(cell))
    };
    (!world.starts.is_empty()).then(|| homes::place(world, &homelands, place, &open, stream))
}

fn move_starts(world: &mut World, cells: &[Cell]) {
    world.starts.iter_mut().zip(cells).for_each(|(start, &cell)| start.cell = cell);
    world.record_starts();
}
