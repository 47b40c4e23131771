//! The secret that allows writing.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use terrane::Fingerprint;

use crate::Error;

/// 256 random bits, kept in a file that only its owner can read. It has no `Debug` or
/// `Display`, so it cannot slip into a log.
#[derive(Clone)]
pub struct AdminToken(blake3::Hash);

impl AdminToken {
    /// The name of its file in the data folder. Deleting the file revokes it at the next start.
    pub const FILE: &str = "admin-token";

    /// The token in the folder `data`, which is made if there is none.
    pub fn load_or_create(data: &Path) -> Result<Self, Error> {
        let path = data.join(Self::FILE);
        if !path.exists() {
            let mut bits = [0; 32];
            getrandom::fill(&mut bits).map_err(Error::at(&path))?;
            let file = private_file(data, &format!("{}\n", Fingerprint(bits)));
            file.and_then(|file| Ok(file.persist_noclobber(&path)?)).map_err(Error::at(&path))?;
        }
        #[cfg(unix)]
        keep_private(&path).map_err(Error::at(&path))?;
        let text = fs::read_to_string(&path).map_err(Error::at(&path))?;
        let token = text.trim_start_matches('\u{feff}').trim().parse().map(Self);
        token.map_err(|_| {
            Error::at(&path)("expected 64 hexadecimal digits; delete it for a new token")
        })
    }

    /// The token, for its owner's eyes.
    pub fn reveal(&self) -> String {
        self.0.to_string()
    }

    /// Writes a private page in `data` that leads to `address`. A browser is started on this
    /// page, since other users can read a command line, and with it an address's token.
    pub fn launch_page(data: &Path, address: &str) -> Result<PathBuf, Error> {
        let path = data.join("open.html");
        let page = format!(
            "<!doctype html><title>Terrane</title>\
             <meta http-equiv=\"refresh\" content=\"0;url={address}\">\
             <a href=\"{address}\">Open the studio</a>\n"
        );
        let written = private_file(data, &page).and_then(|file| Ok(file.persist(&path)?));
        written.and_then(|_| std::path::absolute(&path)).map_err(Error::at(&path))
    }

    /// `blake3::Hash` compares in constant time.
    pub(crate) fn matches(&self, offered: &str) -> bool {
        offered.parse::<blake3::Hash>().is_ok_and(|offered| offered == self.0)
    }
}

/// A temporary file is its owner's alone from the moment that it exists.
fn private_file(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Copying a folder often widens its files' modes.
#[cfg(unix)]
fn keep_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    match fs::metadata(path)?.permissions().mode() & 0o077 {
        0 => Ok(()),
        _ => fs::set_permissions(path, fs::Permissions::from_mode(0o600)),
    }
}
