//! What each cell of a battle map holds.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, FromRepr, VariantArray};
use terrane_core::{Cell, Grid, Layer};

use crate::Movement;

/// The highest level of the ground. A level is half a cell.
pub const MAX_HEIGHT: u8 = 40;

/// One value of each kind per cell, row by row from the north-west.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers {
    /// The ground's level, from 0 to [`MAX_HEIGHT`].
    pub height: Layer<u8>,
    /// The baseline against which a game measures digging; `height` in a fresh map.
    pub original_height: Layer<u8>,
    /// What the ground is made of. It does not affect movement.
    pub surface: Layer<Surface>,
    /// What covers the ground.
    pub fluid: Layer<Fluid>,
    /// Levels of fluid above the ground; 0 exactly where there is none.
    pub depth: Layer<u8>,
    /// The resource that stands on the cell and blocks it.
    pub deposit: Layer<Deposit>,
    /// How much the deposit holds; 0 where there is none.
    pub amount: Layer<u16>,
}

impl Layers {
    /// Dry, empty grass at the given heights.
    pub fn bare(grid: &Grid, height: Layer<u8>) -> Self {
        Self {
            original_height: height.clone(),
            height,
            surface: Layer::filled(grid, Surface::Grass),
            fluid: Layer::filled(grid, Fluid::None),
            depth: Layer::filled(grid, 0),
            deposit: Layer::filled(grid, Deposit::NONE),
            amount: Layer::filled(grid, 0),
        }
    }

    /// Whether a unit can stand on `cell`.
    #[inline]
    pub fn walkable(&self, cell: Cell, movement: Movement) -> bool {
        movement.stands_on(self.deposit[cell], self.fluid[cell], self.depth[cell])
    }

    /// Whether `cell` is dry and free of deposits.
    #[inline]
    pub fn is_clear(&self, cell: Cell) -> bool {
        self.fluid[cell] == Fluid::None && self.deposit[cell] == Deposit::NONE
    }

    /// Covers `cell` with `depth` levels of `fluid`, or dries it if either is nothing.
    pub fn set_fluid(&mut self, cell: Cell, fluid: Fluid, depth: u8) {
        let wet = fluid != Fluid::None && depth > 0;
        (self.fluid[cell], self.depth[cell]) = if wet { (fluid, depth) } else { (Fluid::None, 0) };
    }

    /// Puts `amount` of `deposit` on `cell`, or clears it if either is nothing.
    pub fn set_deposit(&mut self, cell: Cell, deposit: Deposit, amount: u16) {
        let held = deposit != Deposit::NONE && amount > 0;
        (self.deposit[cell], self.amount[cell]) =
            if held { (deposit, amount) } else { (Deposit::NONE, 0) };
    }

    /// Moves the ground of `cell` to `level`, as the map's maker and not as a player digging.
    pub fn set_height(&mut self, cell: Cell, level: u8) {
        (self.height[cell], self.original_height[cell]) = (level, level);
    }
}

impl Movement {
    /// Whether a unit can stand on a cell with these contents.
    #[inline]
    pub(crate) fn stands_on(self, deposit: Deposit, fluid: Fluid, depth: u8) -> bool {
        (deposit == Deposit::NONE) & (fluid != Fluid::Lava) & (depth <= self.wading_depth)
    }

    /// Whether a step can join ground at these two levels.
    #[inline]
    pub fn climbs(self, from: u8, to: u8) -> bool {
        from.abs_diff(to) <= self.max_step
    }
}

/// What the ground is made of. Documents store these numbers, so new kinds go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, Display, EnumString, FromRepr, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[repr(u8)]
pub enum Surface {
    /// Green pasture.
    #[default]
    Grass,
    /// The lush, dark growth of valleys and forest floors.
    Moss,
    /// Dry, pale grass.
    Steppe,
    /// Upland scrub.
    Heath,
    /// Bare earth and tracks.
    Dirt,
    /// Shores and desert floors.
    Sand,
    /// Loose stones.
    Gravel,
    /// Bare grey rock.
    Rock,
    /// Red rock and its dust.
    Sandstone,
    /// Lying snow.
    Snow,
    /// Volcanic dust.
    Ash,
    /// Black volcanic rock.
    Basalt,
}

/// What covers the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, Display, EnumString, FromRepr, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[repr(u8)]
pub enum Fluid {
    /// Nothing.
    #[default]
    None,
    /// Walkable up to the rules' wading depth.
    Water,
    /// Never walkable.
    Lava,
}

/// An index into [`Rules::deposit_legend`](crate::Rules::deposit_legend).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deposit(pub u8);

impl Deposit {
    /// No deposit.
    pub const NONE: Self = Self(0);
}
