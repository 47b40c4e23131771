//! Everything that can go wrong.

use std::path::{Path, PathBuf};

use crate::library::Entry;

/// Why the library or the server did not do something. Nothing was changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// What was asked for makes no sense.
    #[error("{0}")]
    Refused(String),
    /// What was named is not in the library.
    #[error("the library has no {0}")]
    Missing(String),
    /// A save started from versions that are no longer the latest. It holds those that are.
    #[error("nothing was saved, since there is a newer version of {}", keys(.0))]
    Conflict(Vec<Entry>),
    /// A file or folder cannot be used.
    #[error("{}: {why}", path.display())]
    File {
        /// The file or folder at fault.
        path: PathBuf,
        /// What is wrong with it.
        why: String,
    },
    /// An atlas folder cannot be read.
    #[error(transparent)]
    Folder(#[from] terrane::atlas::FolderError),
    /// A map was not made, stored or drawn.
    #[error(transparent)]
    Map(#[from] terrane::Error),
    /// SQLite failed.
    #[error("the database failed: {0}")]
    Database(#[from] rusqlite::Error),
}

impl Error {
    pub(crate) fn refused(why: impl ToString) -> Self {
        Self::Refused(why.to_string())
    }

    /// For `map_err`: blames `path`.
    pub(crate) fn at<E: ToString>(path: &Path) -> impl Fn(E) -> Self {
        move |why| Self::File { path: path.to_owned(), why: why.to_string() }
    }
}

fn keys(entries: &[Entry]) -> String {
    let each = |entry: &Entry| format!("{} (version {})", entry.key, entry.version.number);
    entries.iter().map(each).collect::<Vec<_>>().join(", ")
}
