//! The names of slots and loose maps.

use std::fmt;
use std::str::FromStr;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

/// The variant that no faction owns.
pub const BASE: &str = "base";

/// Something that has versions, written `12-base`, `12-elves` or `map-3`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Key {
    /// A territory, and [`BASE`] or a faction.
    Slot(u32, String),
    /// A loose map.
    Map(u32),
}

impl Key {
    /// The slot `variant` of `territory`.
    pub fn slot(territory: u32, variant: &str) -> Self {
        Self::Slot(territory, variant.to_owned())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slot(territory, variant) => write!(f, "{territory}-{variant}"),
            Self::Map(number) => write!(f, "map-{number}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let key = match text.trim().to_ascii_lowercase().split_once('-') {
            Some(("map", number)) => number.parse().ok().map(Self::Map),
            Some((territory, variant)) => territory.parse().ok().map(|id| Self::slot(id, variant)),
            None => None,
        };
        key.ok_or_else(|| "a key is written like 12-base, 12-elves or map-3".into())
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl ToSql for Key {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for Key {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(|why: String| FromSqlError::Other(why.into()))
    }
}
