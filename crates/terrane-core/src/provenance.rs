//! Where a document came from, and what its maker wants known about it.

use serde::{Deserialize, Serialize};

use crate::Seed;

/// How a document came to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Provenance {
    /// The generator's id. It changes whenever any request would give another map.
    pub model: String,
    /// The seed of the request.
    pub seed: Seed,
    /// Whether the request still describes the document.
    pub origin: Origin,
}

impl Provenance {
    /// The provenance of a map fresh from the generator called `model`.
    pub fn generated(model: &str, seed: Seed) -> Self {
        Self { model: model.to_owned(), seed, origin: Origin::Generated }
    }
}

/// Who last shaped a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    /// Exactly what its request gives, so it has a share code.
    Generated,
    /// Changed since, or drawn by an author.
    Edited,
}

/// Something that a document's maker could not achieve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Warning {
    /// A stable name in capitals, such as `START_SPACING_REDUCED`.
    pub code: String,
    /// The same for people, with its figures.
    #[serde(default)]
    pub message: String,
}

impl Warning {
    /// A warning with a stable `code`.
    pub fn new(code: &str, message: String) -> Self {
        let code = code.to_owned();
        Self { code, message }
    }
}
