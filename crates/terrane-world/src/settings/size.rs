//! The size of a world.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use terrane_core::{Shape, setting};

use crate::rules::{SizeRules, Sizes};

/// One of the rules' five sizes, or a width and height in coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(into = "String", try_from = "String")]
pub enum Size {
    /// 1,800 tiles in the built-in rules.
    Tiny,
    /// 3,200 tiles.
    Small,
    /// 5,000 tiles.
    #[default]
    Standard,
    /// 8,450 tiles.
    Large,
    /// 12,800 tiles.
    Huge,
    /// Width and height, written `WxH`.
    Custom(u32, u32),
}

impl Size {
    /// The five named sizes, smallest first.
    pub const NAMED: [Self; 5] = [Self::Tiny, Self::Small, Self::Standard, Self::Large, Self::Huge];
}

impl Sizes {
    /// Each named size with its rules, smallest first.
    pub fn all(&self) -> impl Iterator<Item = (Size, SizeRules)> + use<> {
        Size::NAMED.into_iter().zip([self.tiny, self.small, self.standard, self.large, self.huge])
    }

    /// The rules for `size` on `shape`, with the width and height that it has there. A
    /// custom size follows the named size nearest in tiles.
    pub fn of(&self, size: Size, shape: Shape) -> SizeRules {
        let tiles = |rules: &SizeRules| Shape::Staggered.tiles(rules.width, rules.height);
        let gap = |(name, rules): &(Size, SizeRules)| match size {
            Size::Custom(width, height) => tiles(rules).abs_diff(shape.tiles(width, height)),
            _ => u64::from(*name != size),
        };
        let rules = self.all().min_by_key(gap).map_or(self.standard, |(_, rules)| rules);
        let (width, height) = match size {
            Size::Custom(width, height) => (width, height),
            _ if shape == Shape::Staggered => (rules.width, rules.height),
            _ => {
                // As many tiles, on a map 8 wide to 5 high where the staggered one is square.
                let height = (rules.height * 14 / 25).next_multiple_of(2).max(super::MIN_SIDE);
                (((tiles(&rules) / u64::from(height)) as u32).max(super::MIN_SIDE), height)
            }
        };
        SizeRules { width, height, ..rules }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Custom(width, height) => f.pad(&format!("{width}x{height}")),
            named => f.pad(&format!("{named:?}").to_lowercase()),
        }
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_named = |size: &Self| size.to_string().eq_ignore_ascii_case(text.trim());
        let custom = setting::dimensions(text).map(|(width, height)| Self::Custom(width, height));
        custom.or_else(|| Self::NAMED.into_iter().find(is_named)).ok_or_else(|| {
            format!(
                "a size is tiny, small, standard, large, huge or WxH such as 120x80, not {text:?}"
            )
        })
    }
}

impl TryFrom<String> for Size {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}
