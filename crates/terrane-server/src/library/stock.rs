//! What a new library starts with.

use std::path::Path;

use rayon::prelude::*;
use rusqlite::{Connection, params};
use terrane::atlas::{Atlas, Folder, Resources};
use terrane::battle::{BattleMap, Rules};
use terrane::{Document, Seed};
use terrane_core::Stream;

use super::documents::Packed;
use super::save::append;
use super::{BASE, Key, Layout};
use crate::Error;

/// An atlas with all its variants, checked and ready to store.
pub struct Stock {
    pub(super) layout: Layout,
    /// The atlas's, from which each territory's is drawn.
    seed: Seed,
    /// For each of the layout's variants, every territory.
    variants: Vec<Vec<Packed>>,
}

impl Stock {
    /// The bases of `atlas`, and each faction's variants of them.
    pub fn of(atlas: Atlas) -> Result<Self, Error> {
        Self::gather(atlas, |_, _| Ok(None))
    }

    /// The atlas that `terrane atlas` wrote at `path`. A faction that has no folder there gets
    /// variants of the bases. If `rules` are given, the maps must have been made under them.
    pub fn from_folder(path: &Path, rules: Option<&Rules>) -> Result<Self, Error> {
        let folder = Self::folder(path)?;
        let atlas = folder.bases()?;
        if rules.is_some_and(|rules| rules.fingerprint() != atlas.rules().fingerprint()) {
            return Err(Error::at(path)("its maps hold other rules than the ones given"));
        }
        Self::gather(atlas, |atlas, faction| {
            let present = path.join(faction).exists();
            Ok(present.then(|| folder.variants(atlas, faction)).transpose()?)
        })
    }

    /// The one atlas at `path`.
    pub fn folder(path: &Path) -> Result<Folder, Error> {
        match &Folder::find(path)[..] {
            [folder] => Ok(folder.clone()),
            [] => Err(Error::at(path)("an atlas has base/00.terrane or base/00.json")),
            _ => Err(Error::at(path)("it has both .terrane and .json maps; keep only one kind")),
        }
    }

    /// Holds one faction's maps at a time. `stored` gives those that need not be derived.
    fn gather(
        atlas: Atlas,
        stored: impl Fn(&Atlas, &str) -> Result<Option<Vec<BattleMap>>, Error>,
    ) -> Result<Self, Error> {
        let first = &atlas.maps()[0];
        let (layout, seed) = (Layout::of(&first.clone().into())?, first.provenance.seed);
        if layout.factions().any(|faction| faction == BASE) {
            return Err(Error::Refused(format!("no faction may be called {BASE}")));
        }
        let pack = |variant: &str, maps: Vec<BattleMap>| -> Result<Vec<Packed>, Error> {
            let each = |(id, map): (usize, BattleMap)| {
                let document = Document::from(map);
                layout.admit(id as u32, variant, &document)?;
                Packed::of(&document)
            };
            maps.into_par_iter().enumerate().map(each).collect()
        };
        let mut variants = Vec::new();
        for faction in layout.factions() {
            let derive = || atlas.variants(faction, Resources::Specialised).map_err(Error::refused);
            variants.push(pack(faction, stored(&atlas, faction)?.map_or_else(derive, Ok)?)?);
        }
        variants.insert(0, pack(BASE, atlas.into_maps())?);
        Ok(Self { layout, seed, variants })
    }

    pub(super) fn insert(&self, db: &Connection) -> Result<(), Error> {
        let mut seeds = Stream::new(self.seed, "territories");
        for id in 0..self.layout.columns * self.layout.rows {
            let seed = seeds.bits().to_string();
            db.execute("INSERT INTO territories VALUES (?, ?)", params![id, seed])?;
            for (variant, maps) in self.layout.variants().zip(&self.variants) {
                let (key, map) = (Key::slot(id, variant), &maps[id as usize]);
                map.insert(db)?;
                db.execute("INSERT INTO entries (key, territory) VALUES (?, ?)", params![key, id])?;
                append(db, &key, 1, (&map.summary.fingerprint, false), None, "From the atlas")?;
            }
        }
        db.execute("INSERT INTO atlas VALUES (1, ?)", [&self.variants[0][0].summary.fingerprint])?;
        Ok(())
    }
}
