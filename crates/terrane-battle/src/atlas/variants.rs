//! The maps that factions own.

use rayon::prelude::*;

use super::Atlas;
use crate::{BattleMap, Bonus, Faction, VariantError, variant};

/// What a faction's copy of a base does to its resources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Resources {
    /// They follow the battle rules, with the larger bonus in the faction's own corner.
    #[default]
    Specialised,
    /// They stay as they are: only the owner and the source's fluid change.
    Plain,
}

impl Atlas {
    /// The faction whose bastion territory `id` is, if it is a corner: the rules' first four
    /// hold the north-west, north-east, south-west and south-east.
    pub fn bastion(&self, id: u32) -> Option<&Faction> {
        let (columns, count) = (self.columns(), self.columns() * self.rows());
        let corners = [0, columns - 1, count - columns, count - 1];
        Some(self.rules().quadrant_faction(corners.iter().position(|&corner| corner == id)?))
    }

    /// The bonus of `faction` on territory `id`.
    pub fn bonus(&self, id: u32, faction: &str) -> Bonus {
        let at_home =
            self.bastion(id).is_some_and(|owner| Some(owner) == self.rules().faction(faction));
        if at_home { Bonus::Bastion } else { Bonus::Owner }
    }

    /// Every territory as `faction` owns it.
    pub fn variants(
        &self,
        faction: &str,
        resources: Resources,
    ) -> Result<Vec<BattleMap>, VariantError> {
        let owned = |(id, base): (usize, &BattleMap)| {
            let bonus = match resources {
                Resources::Specialised => self.bonus(id as u32, faction),
                Resources::Plain => Bonus::None,
            };
            variant(base, faction, bonus)
        };
        self.maps().par_iter().enumerate().map(owned).collect()
    }
}
