//! Compass directions, and sets of them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A direction on the screen, clockwise from north. Hex grids have no north or south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[expect(missing_docs, reason = "the points of the compass")]
pub enum Direction {
    N,
    Ne,
    E,
    Se,
    S,
    Sw,
    W,
    Nw,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The direction that leads back.
    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    /// This direction turned clockwise by some eighths of a circle.
    pub fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % 8]
    }
}

/// A set of directions: bit 0 is north, and the rest follow clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions(pub u8);

impl Directions {
    /// Whether the set holds `direction`.
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// Adds `direction`.
    pub fn insert(&mut self, direction: Direction) {
        self.0 |= 1 << direction as u8;
    }

    /// Takes `direction` out.
    pub fn remove(&mut self, direction: Direction) {
        self.0 &= !(1 << direction as u8);
    }

    /// Whether the set holds nothing.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, clockwise from north.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let all = Direction::ALL.iter().copied();
        all.filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut set = Self::default();
        directions.into_iter().for_each(|each| set.insert(each));
        set
    }
}
