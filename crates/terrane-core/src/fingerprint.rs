//! The identity of a document's content.

use std::fmt;
use std::str::FromStr;

use crate::{Grid, Provenance};

/// The BLAKE3 hash of canonical content, written as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub [u8; 32]);

impl Fingerprint {
    /// The fingerprint of `bytes`.
    pub fn of(bytes: &[u8]) -> Self {
        Self(blake3::hash(bytes).into())
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        blake3::Hash::from(self.0).fmt(f)
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Fingerprint {
    type Err = blake3::HexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        blake3::Hash::from_hex(text).map(|hash| Self(hash.into()))
    }
}

/// Builds a [`Fingerprint`] from a document's parts. Each part of varying length is preceded
/// by its length, so different documents never feed it the same bytes.
#[derive(Clone, Debug)]
pub struct Fingerprinter(Vec<u8>);

impl Fingerprinter {
    /// Begins with what every document has. The origin is left out: undoing an edit must
    /// restore the fingerprint.
    pub fn new(kind: &str, provenance: &Provenance, grid: &Grid) -> Self {
        let mut content = Self(Vec::new());
        content.text(kind).text(&provenance.model);
        content.number(provenance.seed.0);
        content.text(grid.shape()).text(grid.wrap());
        content.number(grid.width()).number(grid.height());
        content
    }

    /// Adds a number.
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.0.extend(number.into().to_le_bytes());
        self
    }

    /// Adds a value as it is displayed.
    pub fn text(&mut self, text: impl fmt::Display) -> &mut Self {
        self.bytes(text.to_string().as_bytes())
    }

    /// Adds a run of bytes.
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.number(bytes.len() as u64).0.extend(bytes);
        self
    }

    /// Adds a layer or list, each item as the bytes that `encode` gives.
    pub fn each<T, const N: usize>(
        &mut self,
        items: &[T],
        encode: impl Fn(&T) -> [u8; N],
    ) -> &mut Self {
        self.number(items.len() as u64);
        self.0.extend(items.iter().flat_map(encode));
        self
    }

    /// The fingerprint of all that was added.
    pub fn finish(&self) -> Fingerprint {
        Fingerprint::of(&self.0)
    }
}
