//! Documents in files. A file is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use terrane_formats::{json, native};

use crate::{Document, Error, Format, FormatError, Limit, Picture};

/// Enough of a file's start to tell its format, and so its limit.
const PEEK_BYTES: u64 = 4096;

impl Document {
    /// The map in the file at `path`, whose content tells its format. A file over its
    /// format's [`Limit`] is refused unread.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        file.by_ref().take(PEEK_BYTES).read_to_end(&mut bytes)?;
        let is_json = json::begins(&bytes);
        let (limit, length) =
            (if is_json { Limit::Json } else { Limit::Packed }, file.metadata()?.len());
        limit.admit(length)?;
        if !is_json && !native::begins(&bytes) {
            return Err(FormatError::NotAMap.into());
        }
        // A pipe has no length, so the limit bounds the reading too.
        let rest = limit.bytes() + 1 - bytes.len() as u64;
        bytes.try_reserve_exact(length as usize).map_err(io::Error::from)?;
        file.take(rest).read_to_end(&mut bytes)?;
        Ok(Self::from_bytes(&bytes)?)
    }

    /// Writes the map to `path` in the format that its extension names.
    ///
    /// ```
    /// use terrane::Document;
    ///
    /// let folder = tempfile::tempdir()?;
    /// let path = folder.path().join("first.terrane");
    /// Document::fixed().save(&path)?;
    /// assert_eq!(Document::load(&path)?, Document::fixed());
    /// # Ok::<(), terrane::Error>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        Ok(self.stage(path, &Picture::default())?.commit()?)
    }

    /// The first half of [`Document::save`]: writes a temporary file beside `path`. Staging
    /// several files before committing any means that a failure leaves none of them changed.
    pub fn stage(&self, path: impl AsRef<Path>, picture: &Picture) -> Result<Staged, Error> {
        let format = Format::of(&path)?;
        // Writing through a link changes its target, and keeps the link.
        let path = path.as_ref();
        let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        let replaced = fs::metadata(&path).ok();
        match &replaced {
            Some(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
            Some(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
            _ => Ok(()),
        }?;
        // The builder's own files are private to their owner; `create_new` gives the usual mode.
        let (mut file, temporary) = tempfile::Builder::new()
            .prefix(".terrane-")
            .suffix(".tmp")
            .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?
            .into_parts();
        if let Some(old) = &replaced {
            file.set_permissions(old.permissions())?;
        }
        self.write(format, picture, &mut file)?;
        // Waiting for the disk is slow, and only a replaced file has anything to lose in a crash.
        if replaced.is_some() {
            file.sync_data()?;
        }
        Ok(Staged { temporary, path })
    }
}

/// A file that is written but not yet in place. Dropping it deletes it.
#[derive(Debug)]
#[must_use = "nothing is saved until `commit`"]
pub struct Staged {
    temporary: TempPath,
    path: PathBuf,
}

impl Staged {
    /// Puts the file in place, in one step.
    pub fn commit(self) -> io::Result<()> {
        Ok(self.temporary.persist(&self.path)?)
    }
}
