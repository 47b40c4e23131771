//! The shape of the library's atlas, and what fits in its slots.

use std::sync::Arc;

use terrane::battle::{BattleMap, Rules, Settings, Size};
use terrane::{Document, Plan, Request, Seed};

use super::BASE;
use crate::Error;

/// What all the slots share. It never changes.
pub(super) struct Layout {
    pub columns: u32,
    pub rows: u32,
    /// Cells along a territory's side.
    pub size: u32,
    pub rules: Arc<Rules>,
}

impl Layout {
    /// The layout of the atlas that `pattern` is a territory of.
    pub fn of(pattern: &Document) -> Result<Self, Error> {
        let Some((map, Some(place))) = pattern.battle().map(|map| (map, map.territory)) else {
            return Err(Error::refused("the first base is not a territory of an atlas"));
        };
        let (size, rules) = (map.grid.width(), Arc::clone(&map.rules));
        Ok(Self { columns: place.columns, rows: place.rows, size, rules })
    }

    pub fn factions(&self) -> impl Iterator<Item = &str> {
        self.rules.file().factions.iter().map(|faction| &*faction.name)
    }

    /// The slots of a territory, the base first.
    pub fn variants(&self) -> impl Iterator<Item = &str> {
        std::iter::once(BASE).chain(self.factions())
    }

    /// The faction whose corner `territory` is.
    pub fn bastion(&self, territory: u32) -> Option<&str> {
        let count = self.columns * self.rows;
        let corners = [0, self.columns - 1, count - self.columns, count - 1];
        let corner = corners.iter().position(|&corner| corner == territory)?;
        Some(&self.rules.quadrant_faction(corner).name)
    }

    /// The territories to the north, east, south and west.
    pub fn neighbours(&self, id: u32) -> [Option<u32>; 4] {
        let (column, row) = (id % self.columns, id / self.columns);
        [
            (row > 0).then(|| id - self.columns),
            (column + 1 < self.columns).then(|| id + 1),
            (row + 1 < self.rows).then(|| id + self.columns),
            (column > 0).then(|| id - 1),
        ]
    }

    /// What an empty slot plays. An empty base shows the first faction's map.
    pub fn request(&self, territory: u32, variant: &str, seed: Seed) -> Request {
        let settings = Settings {
            size: Size::square(self.size),
            faction: (variant != BASE).then(|| variant.to_owned()),
            bastion: self.bastion(territory) == Some(variant),
            ..Settings::default()
        };
        Request { seed, plan: Plan::Battle(settings, Arc::clone(&self.rules)) }
    }

    /// Refuses a `document` that cannot go in the slot `variant` of `territory`.
    pub fn admit(&self, territory: u32, variant: &str, document: &Document) -> Result<(), Error> {
        let misfit = match document.battle() {
            Some(map) => self.misfit(territory, variant, map),
            None => Some("a slot holds a battle map, and this is a tile world".into()),
        };
        misfit.map_or(Ok(()), |why| Err(Error::Refused(format!("{territory}-{variant}: {why}"))))
    }

    fn misfit(&self, id: u32, variant: &str, map: &BattleMap) -> Option<String> {
        let &Self { columns, rows, size, .. } = self;
        let (width, height) = (map.grid.width(), map.grid.height());
        let elsewhere =
            map.territory.filter(|at| (at.id, at.columns, at.rows) != (id, columns, rows));
        if (width, height) != (size, size) {
            Some(format!("the map is {width} × {height}, and a territory is {size} × {size}"))
        } else if map.rules.fingerprint() != self.rules.fingerprint() {
            Some("the map was made under other rules than the library's".into())
        } else if let Some(at) = elsewhere {
            Some(format!("the map is territory {} of a {} × {} atlas", at.id, at.columns, at.rows))
        } else if variant != BASE && map.faction.as_deref() != Some(variant) {
            let owner = map.faction.as_deref().unwrap_or("no faction");
            Some(format!(
                "the map belongs to {owner}; save it as the base, and copy that to the factions"
            ))
        } else {
            None
        }
    }
}
