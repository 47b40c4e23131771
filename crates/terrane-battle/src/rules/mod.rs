//! The user's game as data: movement, guarantees, resources and factions.

mod file;
mod validate;

use std::sync::{Arc, LazyLock};

use terrane_core::source::{self, Invalid, SourceError};
use terrane_core::{Fingerprint, Grid};

use crate::Deposit;
pub use file::{
    Faction, Landscape, Look, Movement, Resource, Role, RulesFile, StartRules, Tier, VariantRules,
};

/// Amounts on a neutral map are multiples of this, so that steps of 5% scale them exactly.
pub(crate) const AMOUNT_UNIT: u16 = 20;

/// Rules that have been found consistent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    file: RulesFile,
    fingerprint: Fingerprint,
}

impl Rules {
    /// The built-in rules as commented TOML, for an author to edit.
    pub const TEMPLATE: &str = include_str!("../../rules/builtin.toml");

    /// The rules of [`Rules::TEMPLATE`].
    pub fn builtin() -> Arc<Self> {
        static BUILTIN: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            Arc::new(Rules::from_toml(Rules::TEMPLATE).expect("the built-in rules are valid"))
        });
        BUILTIN.clone()
    }

    /// Reads an author's file.
    pub fn from_toml(text: &str) -> Result<Self, SourceError> {
        source::read_toml(text, Self::new)
    }

    /// Checks `file` for figures out of range and names that lead nowhere.
    pub fn new(file: RulesFile) -> Result<Self, Invalid> {
        validate::validate(&file)?;
        let json = serde_json::to_vec(&file).expect("rules hold only what JSON can");
        Ok(Self { fingerprint: Fingerprint::of(&json), file })
    }

    /// The rules as written.
    pub fn file(&self) -> &RulesFile {
        &self.file
    }

    /// The identity of the rules. Comments, spacing and line ends do not count.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Where units can walk.
    pub fn movement(&self) -> Movement {
        self.file.movement
    }

    /// The guarantees of a map on `grid`.
    pub fn tier(&self, grid: &Grid) -> Tier {
        let (tiers, side) = (&self.file.tiers, grid.width().min(grid.height()));
        *tiers.iter().rfind(|tier| tier.from <= side).unwrap_or(&tiers[0])
    }

    /// The fewest cells, along either axis, between two starts on `grid`.
    pub fn spacing(&self, grid: &Grid) -> u32 {
        (grid.width().min(grid.height()) * self.file.starts.spacing_percent).div_ceil(100)
    }

    /// Every resource, with its value in the deposit layer.
    pub fn resources(&self) -> impl Iterator<Item = (Deposit, &Resource)> + Clone {
        (1..=u8::MAX).map(Deposit).zip(&self.file.resources)
    }

    /// The resources that every start is promised.
    pub fn kit(&self) -> impl Iterator<Item = (Deposit, &Resource)> + Clone {
        self.resources().filter(|(_, resource)| resource.role == Role::Kit)
    }

    /// What `deposit` holds, if anything.
    pub fn resource(&self, deposit: Deposit) -> Option<&Resource> {
        self.file.resources.get(usize::from(deposit.0).checked_sub(1)?)
    }

    /// The name of each value of the deposit layer, beginning with `none`.
    pub fn deposit_legend(&self) -> impl Iterator<Item = &str> + Clone {
        std::iter::once("none").chain(self.file.resources.iter().map(|each| &*each.name))
    }

    /// The faction called `name`, in any letter case.
    pub fn faction(&self, name: &str) -> Option<&Faction> {
        self.file.factions.iter().find(|each| each.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The faction that holds quadrant 0 to 3: north-west, north-east, south-west, south-east.
    pub fn quadrant_faction(&self, quadrant: usize) -> &Faction {
        &self.file.factions[quadrant % self.file.factions.len()]
    }

    /// Says that there is no faction called `name`, and offers one that there is.
    pub(crate) fn unknown_faction(&self, name: &str) -> String {
        source::unknown("faction", name, self.file.factions.iter().map(|each| &*each.name))
    }
}
