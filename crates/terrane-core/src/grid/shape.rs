//! The three tilings, on an endless plane.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Direction::{self, E, N, Ne, Nw, S, Se, Sw, W};
use super::Point;

/// How tiles cover the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Shape {
    /// Civilization III's diamonds: a tile wherever x + y is even.
    #[default]
    Staggered,
    /// Pointy-top hexagons, with odd rows shifted right.
    Hex,
    /// Squares.
    Square,
}

/// The edges of the map that join their opposites.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Wrap {
    /// A flat map.
    None,
    /// East joins west.
    #[default]
    X,
    /// North joins south.
    Y,
    /// Both pairs join.
    Xy,
}

impl Wrap {
    /// The wrap that joins the given axes.
    pub fn new(x: bool, y: bool) -> Self {
        match (x, y) {
            (false, false) => Self::None,
            (true, false) => Self::X,
            (false, true) => Self::Y,
            (true, true) => Self::Xy,
        }
    }

    /// Whether east joins west.
    pub fn x(self) -> bool {
        matches!(self, Self::X | Self::Xy)
    }

    /// Whether north joins south.
    pub fn y(self) -> bool {
        matches!(self, Self::Y | Self::Xy)
    }
}

/// A place on a plane where lengths are true in every direction. Two tiles that share a
/// side are [`Position::TILE`] apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Eastwards.
    pub x: i32,
    /// Southwards.
    pub y: i32,
}

impl Position {
    /// Units in one tile.
    pub const TILE: i32 = 256;
}

impl Shape {
    /// The directions in which a unit can step, clockwise.
    pub fn steps(self) -> &'static [Direction] {
        match self {
            Self::Hex => self.sides(),
            Self::Staggered | Self::Square => Direction::ALL,
        }
    }

    /// The directions of a tile's sides, clockwise.
    pub fn sides(self) -> &'static [Direction] {
        match self {
            Self::Staggered => &[Ne, Se, Sw, Nw],
            Self::Hex => &[Ne, E, Se, Sw, W, Nw],
            Self::Square => &[N, E, S, W],
        }
    }

    /// The tile one step from `from`, or `None` where this shape has no such step.
    pub fn step(self, from: Point, direction: Direction) -> Option<Point> {
        const COMPASS: [(i32, i32); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let (dx, dy) = COMPASS[direction as usize];
        let (dx, dy) = match self {
            Self::Staggered if dx == 0 || dy == 0 => (2 * dx, 2 * dy),
            Self::Hex if dx == 0 => return None,
            Self::Hex if dy != 0 => (dx.min(0) + (from.y & 1), dy),
            _ => (dx, dy),
        };
        Some(Point::new(from.x + dx, from.y + dy))
    }

    /// The centre of the tile at `point`.
    pub fn position(self, point: Point) -> Position {
        let (across, down, shift) = match self {
            Self::Staggered => (181, 181, 0), // TILE / √2
            Self::Hex => (256, 222, 128),     // TILE × √3 / 2 between rows
            Self::Square => (256, 256, 0),
        };
        Position { x: point.x * across + (point.y & 1) * shift, y: point.y * down }
    }

    /// The number of tiles on a map of `width` × `height` coordinates.
    pub fn tiles(self, width: u32, height: u32) -> u64 {
        u64::from(width >> self.column_shift()) * u64::from(height)
    }

    /// Log₂ of the x coordinates that one stored column spans.
    pub(super) fn column_shift(self) -> u32 {
        u32::from(self == Self::Staggered)
    }
}
