//! Places resources, bonus ground and huts.

use terrane_core::{Cell, Rooms, Stream};

use crate::rules::{Class, ResourceId, TerrainId};
use crate::{Balance, World};

/// Tiles of a resource per civilization at a ratio of 100, in hundredths. With 8
/// civilizations, ratios of 160 and 100 give 9 and 6 tiles, as in Civilization III.
const TILES_PER_CIV: u32 = 69;
/// Civilizations beyond one per this many land tiles bring no more resources, or every tile
/// would have one.
const LAND_PER_SHARE: u32 = 24;
/// Sites compared for each strategic or luxury tile.
const SITES_TRIED: usize = 10;
/// A room's own resources lie among this many of its nearest tiles, within early reach.
const NEAR_TILES: usize = 64;
/// No hut lies within this spacing of a start.
const HUT_CLEARANCE: u32 = 3;

impl World {
    /// For each terrain, the bonus resources that can stand on it.
    pub(super) fn bonuses_by_terrain(&self) -> Vec<Vec<ResourceId>> {
        let rules = &self.rules;
        let mut lists = vec![Vec::new(); rules.file().terrains.len()];
        for id in rules.resources().filter(|&id| rules.resource(id).class == Class::Bonus) {
            rules.habitat(id).iter().for_each(|terrain| lists[terrain.index()].push(id));
        }
        lists
    }

    /// Whether `cell` has a strategic or luxury resource.
    pub(super) fn has_rarity(&self, cell: Cell) -> bool {
        self.layers.resource[cell].is_some_and(|id| self.rules.resource(id).class != Class::Bonus)
    }
}

/// Scatters bonus ground, and bonus resources that never touch each other.
pub(super) fn scatter_bonuses(world: &mut World, stream: &mut Stream) {
    let (bonuses, rules) = (world.bonuses_by_terrain(), &world.rules);
    let abundance = &rules.file().abundance;
    let bonus_share = rules.file().bonus_ground.as_ref().map_or(0, |bonus| bonus.share);
    let layers = &mut world.layers;
    for cell in world.grid.cells() {
        let terrain = layers.terrain[cell];
        if rules.bonus_terrain() == Some(terrain) {
            layers.bonus[cell] = stream.chance(bonus_share.into());
        }
        let (choices, on_land) = (&bonuses[terrain.index()], rules.land().contains(terrain));
        let density = if on_land { abundance.bonus_land } else { abundance.bonus_water };
        if !choices.is_empty()
            && stream.below(1000) < density.into()
            && world.grid.side_neighbours(cell).all(|next| layers.resource[next].is_none())
        {
            layers.resource[cell] = stream.pick(choices);
        }
    }
}

/// Places strategic resources far apart and luxuries in clusters. With `fair`, every room is
/// served first.
pub(super) fn deal_rarities(world: &mut World, rooms: &Rooms, stream: &mut Stream) {
    let rules = world.rules.clone();
    let civs = u32::from(world.resolved.civs).min(world.land_quota() / LAND_PER_SHARE);
    let count = |id| match rules.resource(id) {
        resource if resource.class == Class::Bonus => 0,
        resource => {
            let ratio = if resource.ratio == 0 {
                rules.file().abundance.luxury_ratio
            } else {
                resource.ratio
            };
            ((u32::from(ratio) * civs * TILES_PER_CIV + 5000) / 10_000).max(1) as usize
        }
    };
    let mut deal = Deal {
        counts: rules.resources().map(count).collect(),
        placed: vec![Vec::new(); rules.file().resources.len()],
    };
    if world.resolved.balance == Balance::Fair {
        deal.serve_rooms(world, rooms, stream);
    }
    let mut by_terrain = vec![Vec::new(); rules.file().terrains.len()];
    for cell in world.grid.cells() {
        by_terrain[world.layers.terrain[cell].index()].push(cell);
    }
    for id in rules.resources() {
        if deal.left(id) > 0 {
            let habitat = rules.habitat(id).iter().map(|terrain| &by_terrain[terrain.index()][..]);
            deal.place_rest(world, id, habitat.collect::<Vec<_>>().concat(), stream);
        }
    }
}

/// Gives a luxury or an early strategic to each room that lacks one.
pub(super) fn serve_lacking_rooms(world: &mut World, stream: &mut Stream) {
    let (rooms, resources) = (world.rooms(), world.rules.file().resources.len());
    let mut deal = Deal { counts: vec![0; resources], placed: vec![Vec::new(); resources] };
    let held = world.essentials_held(&rooms);
    for (tiles, held) in near_tiles(world, &rooms, stream).iter().zip(held) {
        for (kind, _) in world.room_essentials().iter().zip(held).filter(|&(_, count)| count == 0) {
            deal.serve_one(world, kind, tiles);
        }
    }
}

/// How many tiles each resource should have, and those that it has.
struct Deal {
    counts: Vec<usize>,
    placed: Vec<Vec<Cell>>,
}

impl Deal {
    fn left(&self, id: ResourceId) -> usize {
        self.counts[id.index()].saturating_sub(self.placed[id.index()].len())
    }

    fn put(&mut self, world: &mut World, id: ResourceId, cell: Cell) {
        world.layers.resource[cell] = Some(id);
        self.placed[id.index()].push(cell);
    }

    /// Gives each room a luxury and an early strategic, then the other early strategics while
    /// they last.
    fn serve_rooms(&mut self, world: &mut World, rooms: &Rooms, stream: &mut Stream) {
        let near = near_tiles(world, rooms, stream);
        let [luxuries, strategics] = world.room_essentials();
        for kind in [&strategics, &luxuries] {
            for tiles in &near {
                self.serve_one(world, kind, tiles);
            }
        }
        for tiles in &near {
            for &id in &strategics {
                let has = tiles.iter().any(|&cell| world.layers.resource[cell] == Some(id));
                if let Some(cell) = site_for(world, id, tiles).filter(|_| !has && self.left(id) > 0)
                {
                    self.put(world, id, cell);
                }
            }
        }
    }

    /// Puts one of `kind` on one of `tiles`, changing a tile's terrain if none suits.
    fn serve_one(&mut self, world: &mut World, kind: &[ResourceId], tiles: &[Cell]) {
        let suited =
            kind.iter().filter_map(|&id| Some((self.left(id), id, site_for(world, id, tiles)?)));
        if let Some((_, id, cell)) = suited.max() {
            return self.put(world, id, cell);
        }
        let rules = world.rules.clone();
        let others = &tiles[..tiles.len().saturating_sub(1)];
        for &id in kind {
            let suits = |terrain: TerrainId| rules.habitat(id).contains(terrain);
            for terrain in rules.passable().iter().filter(|&terrain| suits(terrain)) {
                for &cell in others {
                    if !world.has_rarity(cell)
                        && suits(world.beside_river(cell, terrain))
                        && world.reshape(cell, terrain)
                    {
                        return self.put(world, id, cell);
                    }
                }
            }
        }
    }

    /// Places what is left of `id` on its `habitat`, as far as that has free tiles.
    fn place_rest(
        &mut self,
        world: &mut World,
        id: ResourceId,
        mut habitat: Vec<Cell>,
        stream: &mut Stream,
    ) {
        let clusters = world.rules.resource(id).class == Class::Luxury;
        habitat.retain(|&cell| world.layers.resource[cell].is_none());
        let starts = world.start_cells();
        while self.left(id) > 0 && !habitat.is_empty() {
            let (grid, placed) = (&world.grid, &self.placed[id.index()]);
            let nearest = |cell| {
                placed.iter().map(|&other| grid.spacing(cell, other)).min().unwrap_or(0) as i32
            };
            let tried = [(); SITES_TRIED].map(|()| stream.below(habitat.len() as u32) as usize);
            let best = tried
                .into_iter()
                .min_by_key(|&index| nearest(habitat[index]) * if clusters { 1 } else { -1 });
            let cell = habitat.swap_remove(best.unwrap_or(0));
            if !starts.contains(&cell) {
                self.put(world, id, cell);
            }
        }
    }
}

/// For each start, the nearest tiles of its room in a random order.
fn near_tiles(world: &World, rooms: &Rooms, stream: &mut Stream) -> Vec<Vec<Cell>> {
    let mut near = vec![Vec::new(); world.starts.len()];
    for &cell in rooms.reached() {
        if let Some(room) = rooms.sole_owner(cell).filter(|&room| near[room].len() < NEAR_TILES) {
            near[room].push(cell);
        }
    }
    for tiles in &mut near {
        // The start's own tile, reached first, is the last resort.
        tiles.reverse();
        let others = tiles.len().saturating_sub(1);
        stream.shuffle(&mut tiles[..others]);
    }
    near
}

/// The first of `tiles` that can take `id`; a bonus resource gives way if nothing else is free.
fn site_for(world: &World, id: ResourceId, tiles: &[Cell]) -> Option<Cell> {
    let habitat = world.rules.habitat(id);
    let mut suited =
        tiles.iter().copied().filter(|&cell| habitat.contains(world.layers.terrain[cell]));
    let free = suited.clone().find(|&cell| world.layers.resource[cell].is_none());
    free.or_else(|| suited.find(|&cell| !world.has_rarity(cell)))
}

/// Scatters goody huts on empty land that allows a city, away from the starts and from each other.
pub(super) fn hide_huts(world: &mut World, stream: &mut Stream) {
    let Some(huts) = &world.rules.file().huts else { return };
    let (grid, layers, rules) = (&world.grid, &mut world.layers, &world.rules);
    let is_habitable = |&id: &TerrainId| rules.passable().contains(id) && rules.terrain(id).cities;
    for cell in layers.terrain.cells_where(is_habitable) {
        layers.hut[cell] = stream.below(1000) < huts.density.into()
            && layers.resource[cell].is_none()
            && !grid.neighbours(cell).any(|next| layers.hut[next])
            && world.starts.iter().all(|start| grid.spacing(start.cell, cell) > HUT_CLEARANCE);
    }
}
