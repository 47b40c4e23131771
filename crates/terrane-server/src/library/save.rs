//! Saves: each names the versions that it started from, and is one transaction.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Deserialize;
use terrane::Document;
use terrane::atlas::Resources;
use terrane::battle::{self, Bonus};
use utoipa::ToSchema;

use super::catalogue::latest;
use super::documents::{self, Packed};
use super::{BASE, Entry, Key, Library};
use crate::Error;

/// The most characters in a name.
const NAME_LENGTH: usize = 120;
/// The most characters in a note.
const NOTE_LENGTH: usize = 500;

/// A new version of one slot or loose map.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// What to change. Without it, a new loose map is made.
    #[schema(value_type = Option<String>)]
    pub key: Option<Key>,
    /// The version that the author started from; 0 for a new loose map.
    pub from: u32,
    /// A stored document. Null empties a slot, or removes a loose map.
    // It must be spelt out, so that forgetting it empties nothing.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub fingerprint: Option<String>,
    /// A loose map's name, if it is new or changes.
    pub name: Option<String>,
}

impl Change {
    /// Follows version `from` of `key` with a stored document, or with nothing.
    pub fn to(key: Key, from: u32, fingerprint: Option<String>) -> Self {
        Self { key: Some(key), from, fingerprint, name: None }
    }

    /// Keeps a stored document as a new loose map.
    pub fn new_map(name: &str, fingerprint: String) -> Self {
        Self { key: None, from: 0, fingerprint: Some(fingerprint), name: Some(name.into()) }
    }
}

impl Library {
    /// Makes all of `changes` or none, and returns what each left. If any started from a version
    /// that is no longer the latest, it fails with [`Error::Conflict`]. One that would change
    /// nothing adds no version and never conflicts, so a save can be sent twice.
    pub fn save(&self, changes: &[Change], note: &str) -> Result<Vec<Entry>, Error> {
        self.save_with(&[], changes, note)
    }

    /// [`Library::save`], which also stores the `documents` that `changes` refer to.
    pub fn save_with(
        &self,
        documents: &[Document],
        changes: &[Change],
        note: &str,
    ) -> Result<Vec<Entry>, Error> {
        let note = line("note", note, NOTE_LENGTH)?;
        let mut seen = BTreeSet::new();
        if let Some(key) = changes.iter().flat_map(|each| &each.key).find(|&key| !seen.insert(key))
        {
            return Err(Error::Refused(format!("a save may change {key} only once")));
        }
        let packed: Vec<_> = documents.par_iter().map(Packed::of).collect::<Result<_, _>>()?;
        let given: BTreeMap<_, _> =
            packed.iter().map(|each| &*each.summary.fingerprint).zip(documents).collect();
        let seeded: Vec<_> =
            changes.par_iter().map(|change| self.prepare(change, &given)).collect();
        let seeded: Vec<_> = seeded.into_iter().collect::<Result<_, _>>()?;
        self.database.write(|db| {
            for document in packed.iter().chain(seeded.iter().flatten()) {
                document.insert(db)?;
            }
            let (mut saved, mut conflicts) = (Vec::new(), Vec::new());
            for (change, seeded) in changes.iter().zip(&seeded) {
                match apply(db, change, seeded.as_ref(), note) {
                    Err(Error::Conflict(newer)) => conflicts.extend(newer),
                    entry => saved.push(entry?),
                }
            }
            if conflicts.is_empty() { Ok(saved) } else { Err(Error::Conflict(conflicts)) }
        })
    }

    /// Follows version `from` of `key` with the content and name of its version `number`.
    pub fn restore(&self, key: &Key, number: u32, from: u32) -> Result<Entry, Error> {
        let old = self.version(key, number)?;
        let change = Change::to(key.clone(), from, old.content().map(Into::into));
        let change = Change { name: old.name, ..change };
        Ok(self.save(&[change], &format!("Restored version {number}"))?.remove(0))
    }

    /// Fills the faction slots of each territory in `from` with variants of its base; an empty
    /// base empties them. `from` has the version that the author saw of each of their slots.
    pub fn copy_bases(
        &self,
        from: &BTreeMap<Key, u32>,
        resources: Resources,
    ) -> Result<Vec<Entry>, Error> {
        let territory = |key: &Key| match key {
            Key::Slot(territory, _) => Ok(*territory),
            Key::Map(_) => Err(Error::Refused(format!("{key} has no factions"))),
        };
        let change = |key: Key, fingerprint| match from.get(&key) {
            Some(&number) => Ok(Change::to(key, number, fingerprint)),
            None => Err(Error::Refused(format!("name the version of {key} that you saw"))),
        };
        let (mut documents, mut changes) = (Vec::new(), Vec::new());
        for id in from.keys().map(territory).collect::<Result<BTreeSet<_>, _>>()? {
            // The base is saved as it was seen, which changes nothing or else conflicts.
            let seen = change(Key::slot(id, BASE), None)?;
            let version = self.version(&Key::slot(id, BASE), seen.from)?;
            let base = version.content().map(|content| self.document(content)).transpose()?;
            changes.push(Change { fingerprint: version.content().map(Into::into), ..seen });
            for faction in self.layout.factions() {
                let bonus = match resources {
                    Resources::Plain => Bonus::None,
                    _ if self.layout.bastion(id) == Some(faction) => Bonus::Bastion,
                    _ => Bonus::Owner,
                };
                let map = base.as_ref().and_then(Document::battle);
                let copy = map.map(|map| battle::variant(map, faction, bonus)).transpose();
                let mut copy = copy.map_err(Error::refused)?.map(Document::from);
                // The request of a generated base does not give its variants.
                if let Some(copy) = copy.as_mut().filter(|copy| copy.request().is_some()) {
                    copy.battle_mut();
                }
                let fingerprint = copy.as_ref().map(|copy| copy.fingerprint().to_string());
                changes.push(change(Key::slot(id, faction), fingerprint)?);
                documents.extend(copy);
            }
        }
        self.save_with(&documents, &changes, "Copied from the base")
    }

    /// The slow part of a change, done before the transaction: refuses a document that does not
    /// fit its slot, and makes the seed's map for a slot that is to be empty for the first time.
    fn prepare(
        &self,
        change: &Change,
        given: &BTreeMap<&str, &Document>,
    ) -> Result<Option<Packed>, Error> {
        let Some(key @ Key::Slot(territory, variant)) = &change.key else { return Ok(None) };
        if change.name.is_some() {
            return Err(Error::Refused(format!("{key}: only a loose map has a name")));
        }
        let (seed, seeded): (String, Option<String>) = self.database.read(|db| {
            let query =
                "SELECT seed, seeded FROM entries JOIN territories ON id = territory WHERE key = ?";
            let found = db.prepare_cached(query)?.query_row([key], |row| row.try_into());
            found.optional()?.ok_or_else(|| Error::Missing(key.to_string()))
        })?;
        let admit = |document| self.layout.admit(*territory, variant, document).map(|()| None);
        match change.fingerprint.as_deref() {
            Some(fingerprint) => match given.get(fingerprint) {
                Some(document) => admit(document),
                None => admit(&self.document(fingerprint)?),
            },
            None if seeded.is_some() => Ok(None),
            None => {
                let request = self.layout.request(*territory, variant, seed.into());
                Packed::of(&request.generate().map_err(Error::refused)?).map(Some)
            }
        }
    }
}

fn apply(
    db: &Connection,
    change: &Change,
    seeded: Option<&Packed>,
    note: &str,
) -> Result<Entry, Error> {
    let name = change.name.as_deref().map(|name| line("name", name, NAME_LENGTH)).transpose()?;
    if name == Some("") {
        return Err(Error::refused("a name cannot be blank"));
    }
    let content = change.fingerprint.as_deref();
    let Some(key) = &change.key else {
        let (Some(fingerprint), Some(_), 0) = (content, name, change.from) else {
            return Err(Error::refused(
                "a new map has a name and a document, and is from version 0",
            ));
        };
        let count = "SELECT count(*) + 1 FROM entries WHERE territory IS NULL";
        let key = Key::Map(db.query_row(count, [], |row| row.get(0))?);
        db.execute("INSERT INTO entries (key) VALUES (?)", [&key])?;
        return append(db, &key, 1, (fingerprint, false), name, note);
    };
    let current = latest(db, key)?;
    let name = name.or(current.version.name.as_deref());
    if (content, name) == (current.version.content(), current.version.name.as_deref()) {
        return Ok(current);
    }
    if change.from != current.version.number {
        return Err(Error::Conflict(vec![current]));
    }
    let shown: String = match (content, key) {
        (Some(fingerprint), _) => fingerprint.into(),
        (None, Key::Map(_)) => current.version.document.fingerprint.clone(),
        (None, Key::Slot(..)) => db.query_row(
            "UPDATE entries SET seeded = coalesce(seeded, ?) WHERE key = ? RETURNING seeded",
            params![seeded.map(|packed| &packed.summary.fingerprint), key],
            |row| row.get(0),
        )?,
    };
    append(db, key, change.from + 1, (&shown, content.is_none()), name, note)
}

pub(super) fn append(
    db: &Connection,
    key: &Key,
    number: u32,
    (fingerprint, empty): (&str, bool),
    name: Option<&str>,
    note: &str,
) -> Result<Entry, Error> {
    if !db.prepare_cached("SELECT 1 FROM documents WHERE fingerprint = ?")?.exists([fingerprint])? {
        return Err(documents::missing(fingerprint));
    }
    db.prepare_cached("DELETE FROM uploads WHERE fingerprint = ?")?.execute([fingerprint])?;
    db.prepare_cached("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, unixepoch())")?
        .execute(params![key, number, fingerprint, empty, name, note])?;
    latest(db, key)
}

/// `text` without outer spaces, if it is one line of at most `most` characters.
fn line<'a>(what: &str, text: &'a str, most: usize) -> Result<&'a str, Error> {
    let text = text.trim();
    if text.chars().count() > most {
        Err(Error::Refused(format!("a {what} has at most {most} characters")))
    } else if text.contains(char::is_control) {
        Err(Error::Refused(format!("a {what} is one line, with no control characters")))
    } else {
        Ok(text)
    }
}
