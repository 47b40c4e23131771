//! What can be asked of the generator.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use terrane_core::setting;

use crate::{GenerateError, Rules, Symmetry};

/// The settings of a battle map, named like the flags of `terrane battle`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(id = "battle_settings"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BattleSettings"))]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Cells a side, from 32 to 2048: N or WxH
    #[cfg_attr(feature = "clap", arg(long, default_value_t, value_name = "N|WxH"))]
    pub size: Size,
    /// The kind of country
    #[cfg_attr(feature = "clap", arg(long, default_value_t, ignore_case = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = setting::one_of::<Style>(setting::names::<Style>())))]
    pub style: Style,
    /// The owner: humans (the default), elves, dwarves or demons, or a faction of your rules
    #[cfg_attr(feature = "clap", arg(long))]
    pub faction: Option<String>,
    /// Give the owner the larger resource bonus of a bastion
    #[cfg_attr(feature = "clap", arg(long))]
    pub bastion: bool,
    /// The number of starts: 2, 4, 6 or 8
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Settings::default().players))]
    pub players: u8,
    /// By default none for quadrants, and rotate for the other styles
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = setting::one_of::<Symmetry>(setting::names::<Symmetry>())))]
    pub symmetry: Option<Symmetry>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::default(),
            style: Style::default(),
            faction: None,
            bastion: false,
            players: 4,
            symmetry: None,
        }
    }
}

impl Settings {
    /// The shortest side that holds six or eight starts.
    pub const CROWD_SIDE: u32 = 64;

    /// The same settings with the faction and symmetry spelt out, if a map can have them.
    pub fn resolve(&self, rules: &Rules) -> Result<Self, GenerateError> {
        let Size { width, height } = self.size;
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        let quadrants = self.style == Style::Quadrants;
        let usual = if quadrants { Symmetry::None } else { Symmetry::Rotate };
        let symmetry = self.symmetry.unwrap_or(usual);
        let name = self.faction.as_deref().unwrap_or(&rules.file().factions[0].name);
        if width.min(height) < Size::MIN_SIDE {
            Err(GenerateError::TooSmall(self.size))
        } else if !sides.contains(&width.max(height)) {
            Err(GenerateError::TooLarge(self.size))
        } else if ![2, 4, 6, 8].contains(&self.players) {
            Err(GenerateError::Players(self.players))
        } else if quadrants && self.players != 4 {
            Err(GenerateError::QuadrantsPlayers(self.players))
        } else if quadrants && symmetry != Symmetry::None {
            Err(GenerateError::QuadrantsSymmetry(symmetry))
        } else if self.players > 4 && width.min(height) < Self::CROWD_SIDE {
            Err(GenerateError::Crowded(self.players))
        } else if let Some(faction) = rules.faction(name) {
            let faction = Some(faction.name.clone());
            Ok(Self { faction, symmetry: Some(symmetry), ..self.clone() })
        } else {
            Err(GenerateError::Faction(rules.unknown_faction(name)))
        }
    }
}

/// The kind of country.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Style {
    /// Four factions' landscapes round a basin, with a river and a rift.
    #[default]
    Quadrants,
    /// Plateaus and ramps.
    Highlands,
    /// Wooded shores, necks of land and fords.
    Lakes,
    /// Gorges through a dry tableland.
    Canyons,
    /// Open, rolling country.
    Plains,
}

/// A map's sides in cells, written "N" or "WxH".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(with = "String", rename = "BattleSize"))]
#[serde(into = "String", try_from = "String")]
pub struct Size {
    /// West to east.
    pub width: u32,
    /// North to south.
    pub height: u32,
}

impl Size {
    /// The shortest side that holds four separate bases with their deposits.
    pub const MIN_SIDE: u32 = 32;
    /// The longest side.
    pub const MAX_SIDE: u32 = 2048;

    /// `side` × `side`.
    pub const fn square(side: u32) -> Self {
        Self { width: side, height: side }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::square(288)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let square = text.trim().parse().ok().map(|side| (side, side));
        match square.or_else(|| setting::dimensions(text)) {
            Some((width, height)) => Ok(Self { width, height }),
            None => Err(format!("{text:?} is not a size; write one like 288 or 320x200")),
        }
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

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { width, height } if width == height => write!(f, "{width}"),
            Self { width, height } => write!(f, "{width}x{height}"),
        }
    }
}
