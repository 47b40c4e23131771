//! What a tile gives.

use super::{ResourceId, Rules, TerrainId};

/// An amount of each kind of yield, in the order of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Yields(pub [i16; Self::MAX_KINDS]);

impl Yields {
    /// The most kinds that rules can have.
    pub const MAX_KINDS: usize = 8;

    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] + other.0[kind]))
    }
}

/// Everything about a tile that decides its yields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The effective terrain.
    pub terrain: TerrainId,
    /// The resource on it, seen or not.
    pub resource: Option<ResourceId>,
    /// Whether it is bonus ground.
    pub bonus: bool,
    /// Whether a river runs on a side.
    pub river: bool,
}

impl Rules {
    /// What `tile` gives unimproved, under the starting government, to a side that has no
    /// technology.
    pub fn yields(&self, tile: Tile) -> Yields {
        let mut total = self.terrain_yields[tile.terrain.index()];
        if let Some(resource) = tile.resource {
            total = total.plus(self.resource_facts[resource.index()].opening_yields);
        }
        if tile.bonus && self.bonus_terrain == Some(tile.terrain) {
            total = total.plus(self.bonus_yields);
        }
        if tile.river {
            total = total.plus(self.river_yields);
        }
        let penalty_from = self.file.government.penalty_from.map_or(i16::MAX, i16::from);
        Yields(total.0.map(|amount| amount.max(0) - i16::from(amount >= penalty_from)))
    }

    /// What `yields` add to a site.
    pub fn worth(&self, yields: Yields) -> u32 {
        let weighted = yields.0.iter().zip(&self.file.yields);
        weighted.map(|(&amount, kind)| amount as u32 * u32::from(kind.weight)).sum()
    }

    /// The part of `yields` that cities grow on.
    pub fn food(&self, yields: Yields) -> u32 {
        yields.0[self.food_kind] as u32
    }

    /// Whether `yields` count towards a start's fed tiles.
    pub fn feeds(&self, yields: Yields) -> bool {
        self.food(yields) >= u32::from(self.file.starts.fed_food)
    }
}
