//! Settles chance and defaults, and refuses what no world can meet.

use std::ops::RangeInclusive;

use strum::VariantArray;
use terrane_core::{Grid, GridError, Seed, Stream};

use super::{
    AGES, CIVS, Climate, Landform, MAX_TILES, MIN_SIDE, Resolved, Settings, Temperature, WATER,
};
use crate::rules::{Rules, SizeRules};

/// Why a request cannot be met. Each message says what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("{setting} must be from {} to {}, not {value}", allowed.start(), allowed.end())]
    OutOfRange { setting: &'static str, value: u8, allowed: RangeInclusive<u8> },
    #[error("width and height must each be at least {MIN_SIDE}, not {width}x{height}")]
    TooSmall { width: u32, height: u32 },
    #[error(
        "a world has at most {MAX_TILES} tiles, and this size has {tiles}; choose a smaller one"
    )]
    TooLarge { tiles: u64 },
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("these rules have only {available} civilizations; ask for no more than that")]
    TooFewCivilizations { available: usize },
    #[error("{0}")]
    UnknownCivilization(String),
    #[error(
        "{civs} civilizations on {landform} need {needed} land tiles, and this size and water leave \
         {land}; choose a larger size, less water or fewer civilizations"
    )]
    TooLittleLand { landform: Landform, civs: u8, needed: u32, land: u32 },
    #[error(
        "{landform} at this size needs at least {needed}% water to keep its landmasses apart; \
         choose more water, a larger size or pangaea"
    )]
    TooLittleWater { landform: Landform, needed: u32 },
}

impl Settings {
    /// Settles random choices from `seed`, and checks that a world can meet the result.
    pub fn resolve(&self, seed: Seed, rules: &Rules) -> Result<Resolved, Refusal> {
        let mut stream = Stream::new(seed, "settings");
        let size = rules.file().sizes.of(self.size, self.grid);
        let human = self.human.as_deref().map(|name| rules.civilization_named(name));
        let human = human.transpose().map_err(Refusal::UnknownCivilization)?.unwrap_or_default();
        // Every choice is drawn, used or not, so that fixing one leaves the others as they were.
        let mut draw = || stream.below(3) as usize;
        let resolved = Resolved {
            size: self.size,
            grid: self.grid,
            landform: self.landform.or(Landform::VARIANTS[draw()]),
            water: self.water.or([60, 70, 80][draw()]),
            climate: self.climate.or(Climate::VARIANTS[draw()]),
            temperature: self.temperature.or(Temperature::VARIANTS[draw()]),
            age: self.age.or(AGES.start() + draw() as u8),
            wrap: self.wrap,
            civs: self.civs.unwrap_or(size.civs),
            balance: self.balance,
            human: rules.civilization(human).name.clone(),
        };
        resolved.check_limits(rules)?;
        resolved.check_space(rules)?;
        Ok(resolved)
    }
}

impl Resolved {
    /// The dimensions, recommended civilizations and wanted spacing of this size.
    pub fn size_rules(&self, rules: &Rules) -> SizeRules {
        rules.file().sizes.of(self.size, self.grid)
    }

    /// The number of land tiles that leaves the asked share of water on `tiles`.
    pub(crate) fn land_of(&self, tiles: u64) -> u32 {
        ((tiles * u64::from(100 - self.water) + 50) / 100) as u32
    }

    /// Checks each setting against its own limits.
    pub(crate) fn check_limits(&self, rules: &Rules) -> Result<(), Refusal> {
        let numbers =
            [("water", self.water, WATER), ("age", self.age, AGES), ("civs", self.civs, CIVS)];
        for (setting, value, allowed) in numbers {
            if !allowed.contains(&value) {
                return Err(Refusal::OutOfRange { setting, value, allowed });
            }
        }
        let SizeRules { width, height, .. } = self.size_rules(rules);
        let (tiles, available) = (self.grid.tiles(width, height), rules.file().civilizations.len());
        if width.min(height) < MIN_SIDE {
            Err(Refusal::TooSmall { width, height })
        } else if tiles > MAX_TILES {
            Err(Refusal::TooLarge { tiles })
        } else if usize::from(self.civs) > available {
            Err(Refusal::TooFewCivilizations { available })
        } else {
            Ok(Grid::validate(self.grid, width, height, self.wrap)?)
        }
    }

    /// Checks that there is land enough for the starts, and water enough for the landform.
    fn check_space(&self, rules: &Rules) -> Result<(), Refusal> {
        let SizeRules { width, height, .. } = self.size_rules(rules);
        let tiles = self.grid.tiles(width, height);
        let (landform, civs, land) = (self.landform, self.civs, self.land_of(tiles));
        let (least_land, strait) = landform.needs();
        let needed = least_land.max(LAND_PER_CIV * u32::from(civs));
        if land < needed {
            return Err(Refusal::TooLittleLand { landform, civs, needed, land });
        }
        let needed = (strait * (100 * 100 * tiles).isqrt()).div_ceil(tiles) as u32;
        if u32::from(self.water) < needed {
            return Err(Refusal::TooLittleWater { landform, needed });
        }
        Ok(())
    }
}

/// The least land per civilization, in tiles.
const LAND_PER_CIV: u32 = 5;

impl Landform {
    /// The least land on which the landform can hold a long river, and the water that parts
    /// its landmasses, as a multiple of √tiles. Both were found by sweeping small worlds.
    fn needs(self) -> (u32, u64) {
        match self {
            Self::Archipelago => (64, 6),
            Self::Continents => (28, 3),
            Self::Pangaea => (16, 0),
        }
    }
}
