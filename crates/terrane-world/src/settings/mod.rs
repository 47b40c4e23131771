//! What can be asked of a world. The command line and JSON both derive from these types.

mod choice;
mod resolve;
mod size;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use terrane_core::{Shape, Wrap};

pub use choice::Choice;
pub use resolve::Refusal;
pub use size::Size;

/// The most tiles in a world.
pub const MAX_TILES: u64 = 2_048_000;
/// The least width and height, in coordinates.
pub const MIN_SIDE: u32 = 16;
/// The percentages of water that can be asked for.
pub const WATER: RangeInclusive<u8> = 30..=90;
/// The ages that can be asked for, in billions of years.
pub const AGES: RangeInclusive<u8> = 3..=5;
/// The numbers of civilizations that can be asked for.
pub const CIVS: RangeInclusive<u8> = 2..=31;

/// What is asked of a world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WorldSettings"))]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// tiny, small, standard, large, huge, or WxH in coordinates
    #[cfg_attr(feature = "clap", arg(long, default_value_t))]
    pub size: Size,
    /// How tiles cover the map
    #[cfg_attr(feature = "clap", arg(long, default_value_t, ignore_case = true, value_parser = flag::fixed::<Shape>()))]
    pub grid: Shape,
    /// How the land is divided
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Self::default().landform, ignore_case = true, value_parser = flag::choice::<Landform>()))]
    pub landform: Choice<Landform>,
    /// The percentage of water, 30 to 90; random picks 60, 70 or 80
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Self::default().water, value_name = "PERCENT", value_parser = flag::number(WATER)))]
    pub water: Choice<u8>,
    /// How much it rains
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Self::default().climate, ignore_case = true, value_parser = flag::choice::<Climate>()))]
    pub climate: Choice<Climate>,
    /// How warm it is
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Self::default().temperature, ignore_case = true, value_parser = flag::choice::<Temperature>()))]
    pub temperature: Choice<Temperature>,
    /// 3, 4 or 5 billion years, or random; older worlds are flatter
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Self::default().age, value_parser = flag::number(AGES)))]
    pub age: Choice<u8>,
    /// The edges that join their opposites
    #[cfg_attr(feature = "clap", arg(long, default_value_t, ignore_case = true, value_parser = flag::fixed::<Wrap>()))]
    pub wrap: Wrap,
    /// The number of civilizations, 2 to 31; by default, as the size recommends
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = flag::civs()))]
    pub civs: Option<u8>,
    /// fair evens out every start's site and room; natural only sees that each is fed
    #[cfg_attr(feature = "clap", arg(long, default_value_t, ignore_case = true, value_parser = flag::fixed::<Balance>()))]
    pub balance: Balance,
    /// The civilization at the first start; by default, the first of the rules
    #[cfg_attr(feature = "clap", arg(long, value_name = "CIV"))]
    pub human: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::default(),
            grid: Shape::default(),
            landform: Landform::Continents.into(),
            water: 70.into(),
            climate: Climate::Normal.into(),
            temperature: Temperature::Temperate.into(),
            age: 4.into(),
            wrap: Wrap::default(),
            civs: None,
            balance: Balance::default(),
            human: None,
        }
    }
}

/// The [`Settings`] as they were used, with chance and defaults settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ResolvedSettings"))]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "each is the setting of that name")]
pub struct Resolved {
    pub size: Size,
    pub grid: Shape,
    pub landform: Landform,
    pub water: u8,
    pub climate: Climate,
    pub temperature: Temperature,
    pub age: u8,
    pub wrap: Wrap,
    pub civs: u8,
    pub balance: Balance,
    pub human: String,
}

/// How the land is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Landform {
    /// Five or more islands, none of them dominant.
    Archipelago,
    /// Two to five large landmasses.
    Continents,
    /// One landmass.
    Pangaea,
}

/// How much it rains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Climate {
    /// Drier ground and fewer rivers.
    Arid,
    /// As the rules give it.
    Normal,
    /// Lusher ground and more rivers.
    Wet,
}

/// How warm it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Temperature {
    /// The polar bands reach further.
    Cool,
    /// As the rules give it.
    Temperate,
    /// The tropics reach further.
    Warm,
}

/// How far the starts are evened out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Balance {
    /// Sites and rooms are evened out, and each room has a luxury and an early strategic.
    #[default]
    Fair,
    /// Every start is fed and has room, but some are better than others.
    Natural,
}

#[cfg(feature = "clap")]
mod flag;
