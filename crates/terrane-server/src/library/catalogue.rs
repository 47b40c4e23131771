//! What the library holds, and held.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use utoipa::ToSchema;

use super::documents::EDGE_BYTES;
use super::{Key, Library, Summary};
use crate::Error;

/// The latest version of everything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Catalogue {
    /// Territories from west to east.
    pub columns: u32,
    /// Territories from north to south.
    pub rows: u32,
    /// Cells along a territory's side.
    pub size: u32,
    /// `base`, then each faction.
    pub variants: Vec<String>,
    /// Row by row from the north-west.
    pub territories: Vec<Territory>,
    /// The loose maps, oldest first, removed ones included.
    pub maps: Vec<Entry>,
}

/// One square of the atlas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Territory {
    /// Counted from 0.
    pub id: u32,
    /// What its empty slots play, in decimal. It never changes.
    pub seed: String,
    /// The faction whose corner it is.
    pub bastion: Option<String>,
    /// In the order of the catalogue's variants.
    pub slots: Vec<Slot>,
}

/// One variant of a territory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Slot {
    /// Its latest version.
    #[serde(flatten)]
    pub entry: Entry,
    /// The neighbours whose map of the same variant differs from this one on their border.
    pub seams: Vec<u32>,
}

/// A slot or a loose map, at its latest version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Entry {
    /// Such as `12-base`, `12-elves` or `map-3`.
    #[schema(value_type = String)]
    pub key: Key,
    /// The latest version.
    pub version: Version,
}

/// What one save left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Version {
    /// Counted from 1.
    pub number: u32,
    /// Whether a slot plays its seed, or a loose map is removed.
    pub empty: bool,
    /// The map. If `empty`, it is what the seed gave, or what was removed.
    pub document: Summary,
    /// A loose map's name.
    pub name: Option<String>,
    /// What the author said of the save.
    pub note: String,
    /// In seconds since 1970.
    pub saved_at: i64,
}

impl Version {
    /// The query for the versions of a key, newest first, which [`Version::read`] reads.
    fn query(rest: &str) -> String {
        format!(
            "SELECT number, empty, name, note, saved_at, {}
             FROM versions JOIN documents USING (fingerprint) WHERE key = ? {rest}",
            Summary::COLUMNS
        )
    }

    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            empty: row.get("empty")?,
            document: Summary::read(row)?,
            name: row.get("name")?,
            note: row.get("note")?,
            saved_at: row.get("saved_at")?,
        })
    }

    /// The fingerprint that a save gives in order to leave this version's content.
    pub(super) fn content(&self) -> Option<&str> {
        (!self.empty).then_some(&self.document.fingerprint)
    }
}

pub(super) fn latest(db: &Connection, key: &Key) -> Result<Entry, Error> {
    let mut query = db.prepare_cached(&Version::query("ORDER BY number DESC LIMIT 1"))?;
    let version = query.query_row([key], Version::read).optional()?;
    Ok(Entry { key: key.clone(), version: version.ok_or_else(|| Error::Missing(key.to_string()))? })
}

impl Library {
    /// The latest version of everything, as of one moment.
    pub fn catalogue(&self) -> Result<Catalogue, Error> {
        let layout = &self.layout;
        let (mut territories, maps) = self.database.read(|db| {
            let territory = |row: &Row| -> Result<Territory, Error> {
                let id = row.get("id")?;
                let slot = |variant| {
                    Ok(Slot { entry: latest(db, &Key::slot(id, variant))?, seams: vec![] })
                };
                Ok(Territory {
                    id,
                    seed: row.get("seed")?,
                    bastion: layout.bastion(id).map(Into::into),
                    slots: layout.variants().map(slot).collect::<Result<_, Error>>()?,
                })
            };
            let mut territories =
                db.prepare_cached("SELECT id, seed FROM territories ORDER BY id")?;
            let mut maps = db
                .prepare_cached("SELECT key FROM entries WHERE territory IS NULL ORDER BY rowid")?;
            Ok((
                territories.query_and_then([], territory)?.collect::<Result<Vec<_>, _>>()?,
                maps.query_and_then([], |row| latest(db, &row.get(0)?))?
                    .collect::<Result<_, _>>()?,
            ))
        })?;
        self.find_seams(&mut territories);
        Ok(Catalogue {
            columns: layout.columns,
            rows: layout.rows,
            size: layout.size,
            variants: layout.variants().map(Into::into).collect(),
            territories,
            maps,
        })
    }

    fn find_seams(&self, territories: &mut [Territory]) {
        for id in 0..territories.len() {
            for variant in 0..territories[id].slots.len() {
                let edge = |id: usize, side: usize| {
                    let document = &territories[id].slots[variant].entry.version.document;
                    document.edges.chunks(EDGE_BYTES).nth(side % 4)
                };
                let differs = |(side, other): (usize, Option<u32>)| {
                    other.filter(|&other| edge(id, side) != edge(other as usize, side + 2))
                };
                let sides = self.layout.neighbours(id as u32).into_iter().enumerate();
                territories[id].slots[variant].seams = sides.filter_map(differs).collect();
            }
        }
    }

    /// The latest version of `key`.
    pub fn entry(&self, key: &Key) -> Result<Entry, Error> {
        self.database.read(|db| latest(db, key))
    }

    /// Version `number` of `key`.
    pub fn version(&self, key: &Key, number: u32) -> Result<Version, Error> {
        self.database.read(|db| {
            let mut query = db.prepare_cached(&Version::query("AND number = ?"))?;
            let version = query.query_row(params![key, number], Version::read).optional()?;
            version.ok_or_else(|| Error::Missing(format!("version {number} of {key}")))
        })
    }

    /// Every version of `key`, newest first.
    pub fn history(&self, key: &Key) -> Result<Vec<Version>, Error> {
        self.database.read(|db| {
            latest(db, key)?;
            let mut query = db.prepare_cached(&Version::query("ORDER BY number DESC"))?;
            Ok(query.query_map([key], Version::read)?.collect::<Result<_, _>>()?)
        })
    }
}
