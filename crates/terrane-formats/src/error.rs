//! Why bytes are not a map, or a map cannot become bytes.

use terrane_core::source::Invalid;

use crate::FORMAT;

/// Why a map was not read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum FormatError {
    #[error("this is not a map: expected a .terrane file, or a JSON document saved as UTF-8")]
    NotAMap,
    #[error("the file is truncated: it ends too soon, after {length} bytes")]
    Truncated { length: usize },
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
    #[error(
        "the file has format {0}, which is newer than this release's {FORMAT}; update Terrane to open it"
    )]
    Newer(u32),
    #[error(
        "this release has no maps of the kind {0:?}, only \"world\" and \"battle\"; a newer one may open it"
    )]
    UnknownKind(String),
    #[error("{0} is too large: the limit is {mebibytes} MiB", mebibytes = .0.bytes() >> 20)]
    TooLarge(Limit),
    #[error("line {line}, column {column}: {message}")]
    Malformed { line: usize, column: usize, message: String },
    #[error("the document is inconsistent: {0}")]
    Inconsistent(#[from] Invalid),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// A limit on size, which readers and writers both enforce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Limit {
    /// A native file as it is stored.
    #[strum(to_string = "the packed file")]
    Packed,
    /// A native file's content.
    #[strum(to_string = "the unpacked content")]
    Unpacked,
    /// A JSON document.
    #[strum(to_string = "the JSON document")]
    Json,
    /// All of a document but its tiles, layers and reaches, as JSON.
    #[strum(to_string = "the metadata")]
    Metadata,
}

impl Limit {
    /// The most bytes allowed.
    pub const fn bytes(self) -> u64 {
        match self {
            Self::Packed | Self::Unpacked => 128 << 20,
            Self::Json => 512 << 20,
            Self::Metadata => 16 << 20,
        }
    }

    /// Refuses a `length` in bytes that is over the limit.
    pub fn admit(self, length: u64) -> Result<(), FormatError> {
        if length <= self.bytes() { Ok(()) } else { Err(FormatError::TooLarge(self)) }
    }
}
