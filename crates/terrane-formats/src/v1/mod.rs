//! The stored types of format 1: all of a document but its layers. JSON and the native file
//! both hold these.
//!
//! Released files must open for ever with the same fingerprint. So a field added here has a
//! default that means what its absence meant, and any other change is a new module `v2` with
//! a conversion from this one.

mod battle;
mod world;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use terrane_core::source::Invalid;
use terrane_core::{Fingerprint, Origin, Provenance, Seed, Warning};

use crate::fields::{Fields, keys_of};
use crate::{FORMAT, FormatError, Kind};
pub(crate) use world::tile_at;
#[cfg(feature = "schema")]
pub(crate) use {battle::BattleRecord, world::WorldRecord};

/// A whole document: what every kind has, what its own kind has, and in JSON its layers.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct Stored<'a, Record, Layers = NoLayers> {
    #[serde(flatten)]
    pub head: Head<'a>,
    #[serde(flatten)]
    pub record: Record,
    #[serde(flatten)]
    pub layers: Layers,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct NoLayers {}

impl<'a, Record> Stored<'a, Record> {
    /// The document without its layers, as compact JSON that a reader would admit.
    pub fn metadata(&self) -> Result<Vec<u8>, FormatError>
    where
        Record: Serialize,
    {
        let text = serde_json::to_vec(self).map_err(std::io::Error::from)?;
        if text.len() as u64 > crate::Limit::Metadata.bytes() {
            Fields::split(&text)?;
        }
        Ok(text)
    }

    /// Reads `fields`, which may hold nothing else but the `layer_keys`.
    pub fn read(fields: &Fields<'a>, layer_keys: &[&str]) -> Result<Self, FormatError>
    where
        Record: Deserialize<'a>,
    {
        fields.allow_only(&[keys_of::<Head>(), keys_of::<Record>(), layer_keys])?;
        Ok(Self { head: fields.read()?, record: fields.read()?, layers: NoLayers {} })
    }

    pub fn with<Layers>(self, layers: Layers) -> Stored<'a, Record, Layers> {
        Stored { head: self.head, record: self.record, layers }
    }
}

/// The kind of the document in `fields`, if this release can read it.
pub(crate) fn kind(fields: &Fields) -> Result<Kind, FormatError> {
    match fields.get("format")? {
        0 => return Err(Invalid::new("format", "formats are numbered from 1").into()),
        1..=FORMAT => {}
        newer => return Err(FormatError::Newer(newer)),
    }
    let name: String = fields.get("kind")?;
    name.parse().map_err(|_| FormatError::UnknownKind(name))
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Head<'a> {
    /// The kind of map.
    kind: Kind,
    /// The version of this layout.
    format: u32,
    /// The generator that made the map.
    model: Cow<'a, str>,
    /// The BLAKE3 of the content, in hexadecimal. Content that no longer matches it is edited.
    #[serde(default)]
    fingerprint: String,
    /// An unsigned 64-bit number, in decimal.
    seed: Seed,
    /// Whether the seed and settings still describe the map.
    #[serde(default = "edited")]
    origin: Origin,
    /// What the map's maker could not achieve. The fingerprint leaves these out.
    #[serde(default)]
    warnings: Cow<'a, [Warning]>,
}

fn edited() -> Origin {
    Origin::Edited
}

impl<'a> Head<'a> {
    fn new(
        kind: Kind,
        provenance: &'a Provenance,
        fingerprint: Fingerprint,
        warnings: &'a [Warning],
    ) -> Self {
        Self {
            kind,
            format: FORMAT,
            model: provenance.model.as_str().into(),
            fingerprint: fingerprint.to_string(),
            seed: provenance.seed,
            origin: provenance.origin,
            warnings: warnings.into(),
        }
    }

    fn provenance(&self) -> Provenance {
        Provenance { model: self.model.to_string(), seed: self.seed, origin: self.origin }
    }

    /// The fingerprint that the writer recorded, if it is one.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.fingerprint.parse().ok()
    }
}

/// Puts a complaint about the rules in its place in the document.
fn in_rules(invalid: Invalid) -> Invalid {
    Invalid::new(format!("rules.{}", invalid.path), invalid.message)
}
