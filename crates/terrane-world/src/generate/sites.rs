//! Feeds every start and, with `fair`, evens out the sites.
//!
//! Each start's distance from its goals is a *strain*. One tile at a time is changed: the
//! change that eases most strain for how much it shows. Terrain that spreads from a
//! neighbouring tile shows least, so the result is mostly more of what was there already.

use std::collections::BTreeMap;

use terrane_core::{Cell, Stream, members};

use super::biomes::Ranges;
use super::climate::Climate;
use crate::rules::{ResourceId, Role, TerrainId, Terrains, Tile};
use crate::{Balance, World};

/// The fewest and the most tiles in a radius that give more than enough food.
const RICH_TILES: (i32, i32) = (1, 2);
/// Sites may differ from the median by one part in this many.
const SITE_TOLERANCE: i32 = 70;
/// How far outside its ranges a terrain may be put, in ranks, unless it spreads there.
const MOST_MISFIT: i32 = 300;
/// Passes over the starts. Later ones are for those that share tiles, need two changes to one
/// tile, or cannot reach the first target.
const PASSES: usize = 8;

/// What may be changed.
#[derive(Clone, Copy)]
pub(super) enum Means<'a> {
    /// Bonus resources and bonus ground.
    Resources,
    /// Those, and terrain that suits this climate.
    Terrain(&'a Climate),
}

pub(super) fn even_out(world: &mut World, means: Means, stream: &mut Stream) {
    let mut sites = Sites::new(world, means);
    for pass in 0..PASSES {
        let mut changed = false;
        for start in 0..world.starts.len() {
            changed |= sites.strain(sites.tallies[start]) > 0 && sites.ease(world, start, stream);
        }
        let retargeted = pass > 0 && sites.meet_halfway();
        if pass > 0 && !changed && !retargeted {
            break;
        }
    }
}

/// What one tile could become.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    tile: Tile,
    /// What it would add to a tally.
    gain: Tally,
    /// The starts that can work the tile, one bit each.
    workers: u32,
    /// The higher, the less it would show.
    subtlety: i32,
}

/// What some tiles add up to.
#[derive(Clone, Copy, Default)]
struct Tally {
    site: i32,
    fed: i32,
    rich: i32,
}

impl Tally {
    fn of(world: &World, tile: Tile) -> Self {
        let (rules, yields) = (&world.rules, world.rules.yields(tile));
        let rich = rules.food(yields) > rules.file().starts.fed_food.into();
        Self {
            site: rules.worth(yields) as i32,
            fed: rules.feeds(yields).into(),
            rich: rich.into(),
        }
    }

    fn minus(self, other: Self) -> Self {
        Self {
            site: self.site - other.site,
            fed: self.fed - other.fed,
            rich: self.rich - other.rich,
        }
    }

    /// This tally after one tile's `gain`. A start's own tile feeds nobody.
    fn with(self, gain: Self, is_centre: bool) -> Self {
        let feeds = i32::from(!is_centre);
        Self {
            site: self.site + gain.site,
            fed: self.fed + feeds * gain.fed,
            rich: self.rich + feeds * gain.rich,
        }
    }
}

struct Sites<'a> {
    means: Means<'a>,
    centres: Vec<Cell>,
    radii: Vec<Vec<Cell>>,
    /// The starts that can work each tile, one bit each.
    workers: BTreeMap<Cell, u32>,
    tallies: Vec<Tally>,
    fed_needed: i32,
    /// The site that all should have, with `fair`.
    target: Option<i32>,
    bonuses: Vec<Vec<ResourceId>>,
    /// The terrains that a tile may be given.
    lowlands: Vec<(TerrainId, Ranges)>,
}

impl<'a> Sites<'a> {
    fn new(world: &World, means: Means<'a>) -> Self {
        let (rules, centres) = (&world.rules, world.start_cells());
        let radii: Vec<Vec<Cell>> =
            centres.iter().map(|&centre| world.grid.city_radius(centre).collect()).collect();
        let mut workers = BTreeMap::new();
        let mut tallies = vec![Tally::default(); centres.len()];
        for (start, radius) in radii.iter().enumerate() {
            for &cell in radius {
                *workers.entry(cell).or_default() |= 1 << start;
                let part = Tally::of(world, world.tile(cell));
                tallies[start] = tallies[start].with(part, cell == centres[start]);
            }
        }
        let mut sites: Vec<i32> = tallies.iter().map(|tally| tally.site).collect();
        sites.sort_unstable();
        let is_low = |&id: &TerrainId| matches!(rules.terrain(id).role, Role::Ground | Role::Cover);
        let lowlands = rules.passable().iter().filter(is_low);
        Self {
            fed_needed: rules.file().starts.fed_tiles.into(),
            target: sites
                .get(sites.len() / 2)
                .copied()
                .filter(|_| world.resolved.balance == Balance::Fair),
            bonuses: world.bonuses_by_terrain(),
            lowlands: lowlands.map(|id| (id, Ranges::of(rules.terrain(id)))).collect(),
            means,
            centres,
            radii,
            workers,
            tallies,
        }
    }

    /// If some site is stuck far from the target, moves the target halfway there.
    fn meet_halfway(&mut self) -> bool {
        let sites = self.tallies.iter().map(|tally| tally.site);
        let (Some(target), Some(least), Some(most)) =
            (&mut self.target, sites.clone().min(), sites.max())
        else {
            return false;
        };
        let is_stuck = most - least > 3 * *target / SITE_TOLERANCE;
        if is_stuck {
            *target = (least + most) / 2;
        }
        is_stuck
    }

    /// Hunger outweighs an uneven site, which outweighs uneven food bonuses.
    fn strain(&self, tally: Tally) -> i32 {
        let uneven =
            self.target.map_or(0, |target| (tally.site - target).abs() - target / SITE_TOLERANCE);
        let unusual = (RICH_TILES.0 - tally.rich).max(tally.rich - RICH_TILES.1);
        1000 * (self.fed_needed - tally.fed).max(0)
            + uneven.max(0) * (8 + 2 * uneven).min(40)
            + 45 * unusual.max(0)
    }

    /// Changes tiles in the radius of `start` while that helps, and says whether it did.
    fn ease(&mut self, world: &mut World, start: usize, stream: &mut Stream) -> bool {
        let mut changes = Vec::new();
        for &cell in &self.radii[start] {
            let (before, workers) = (Tally::of(world, world.tile(cell)), self.workers[&cell]);
            self.each_change(world, cell, |tile, shows| {
                let (gain, subtlety) =
                    (Tally::of(world, tile).minus(before), stream.between(1000..=1600) / shows);
                changes.push(Change { cell, tile, gain, workers, subtlety });
            });
        }
        let mut changed = false;
        while self.strain(self.tallies[start]) > 0 {
            let merits = changes
                .iter()
                .map(|change| i64::from(self.eased_by(change)) * i64::from(change.subtlety));
            let Some((1.., best)) = merits.zip(0..).max() else { break };
            let Change { cell, tile, gain, workers, .. } = changes.swap_remove(best);
            if tile.terrain == world.layers.terrain[cell] || world.reshape(cell, tile.terrain) {
                (world.layers.resource[cell], world.layers.bonus[cell]) =
                    (tile.resource, tile.bonus);
                for worker in members(workers) {
                    self.tallies[worker] =
                        self.tallies[worker].with(gain, cell == self.centres[worker]);
                }
                changes.retain(|other| other.cell != cell);
                changed = true;
            }
        }
        changed
    }

    /// How much strain `change` would take from all the starts that it touches.
    fn eased_by(&self, change: &Change) -> i32 {
        let eased = |worker: usize| {
            let tally = self.tallies[worker];
            self.strain(tally)
                - self.strain(tally.with(change.gain, change.cell == self.centres[worker]))
        };
        members(change.workers).map(eased).sum()
    }

    /// Offers each tile that `cell` could become, with how much the change would show.
    fn each_change(&self, world: &World, cell: Cell, mut offer: impl FnMut(Tile, i32)) {
        let (rules, tile) = (&world.rules, world.tile(cell));
        if rules.bonus_terrain() == Some(tile.terrain) {
            offer(Tile { bonus: !tile.bonus, ..tile }, 2);
        }
        let (is_centre, is_rare) = (self.centres.contains(&cell), world.has_rarity(cell));
        if tile.resource.is_some() && !is_rare {
            offer(Tile { resource: None, ..tile }, 5);
        } else if tile.resource.is_none() && !is_centre {
            let crowd = world
                .grid
                .neighbours(cell)
                .filter(|&next| world.layers.resource[next].is_some())
                .count();
            for &id in &self.bonuses[tile.terrain.index()] {
                offer(Tile { resource: Some(id), ..tile }, 14 + 10 * crowd as i32);
            }
        }
        let Means::Terrain(climate) = self.means else { return };
        if !rules.passable().contains(tile.terrain) {
            return;
        }
        let near: Terrains =
            world.grid.neighbours(cell).map(|next| world.layers.terrain[next]).collect();
        let levelling =
            if matches!(rules.terrain(tile.terrain).role, Role::Highland | Role::Landmark) {
                8
            } else {
                0
            };
        for &(terrain, ranges) in &self.lowlands {
            let misfit = i32::from(ranges.distance(climate[cell]));
            let shows = match terrain {
                _ if near.contains(terrain) || terrain == world.layers.base[cell] => 4,
                _ if misfit <= MOST_MISFIT || terrain == rules.fertile() => 12 + misfit / 10,
                _ => continue,
            };
            let terrain = world.beside_river(cell, terrain);
            let resource = tile.resource.filter(|&id| rules.habitat(id).contains(terrain));
            let keeps_rarity = !is_rare || resource.is_some();
            let keeps_start = !is_centre || rules.start_ground().contains(terrain);
            if terrain != tile.terrain && keeps_rarity && keeps_start {
                offer(Tile { terrain, resource, bonus: false, ..tile }, shows + levelling);
            }
        }
    }
}
