//! The SQLite file: its schema, one writer, and any number of readers.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::Error;

/// A released migration never changes: a new schema is a new file, added last.
const MIGRATIONS: &[M] = &[M::up(include_str!("../migrations/1-library.sql"))];
/// Set by the first migration.
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"TRRN");
/// How long to wait for another process, such as an import, to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Database {
    path: PathBuf,
    /// Closed before the writer, which then folds the write-ahead log into the file.
    idle_readers: Mutex<Vec<Connection>>,
    writer: Mutex<Connection>,
}

impl Database {
    /// Opens or makes the file at `path`, and brings its schema up to date.
    pub fn open(path: &Path) -> Result<Self, Error> {
        // The bundled SQLite would read a relative path that begins with `file:` as a URI.
        let path = &std::path::absolute(path).map_err(Error::at(path))?;
        if path.exists() {
            admit(path)?;
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let mut writer = connect(path, flags).map_err(Error::at(path))?;
        // FULL waits for the disk at each commit, so what is acknowledged survives a power cut.
        writer
            .execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
            )
            .map_err(Error::at(path))?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut writer).map_err(Error::at(path))?;
        Ok(Self { path: path.clone(), idle_readers: Mutex::default(), writer: writer.into() })
    }

    /// Runs `work` on one snapshot. It neither waits for the writer nor delays it.
    pub fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Error>) -> Result<T, Error> {
        let idle = lock(&self.idle_readers).pop();
        let mut reader = idle.map_or_else(|| read_only(&self.path), Ok)?;
        let result = work(&*reader.transaction()?);
        lock(&self.idle_readers).push(reader);
        result
    }

    /// Runs `work` as one transaction, which is on the disk when this returns.
    pub fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Error>) -> Result<T, Error> {
        let mut writer = lock(&self.writer);
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }

    /// Writes a snapshot to the new file `path`, whole or not at all.
    pub fn backup(&self, path: &Path) -> Result<(), Error> {
        if path.exists() {
            return Err(Error::at(path)("it exists, and a backup replaces nothing"));
        }
        let whole = std::path::absolute(path).map_err(Error::at(path))?;
        let folder = whole.parent().unwrap_or(&whole);
        let copy = tempfile::Builder::new()
            .prefix(".terrane-")
            .make_in(folder, |name| File::create_new(name))
            .map_err(Error::at(path))?;
        let name = copy.path().to_str().ok_or("it is not Unicode").map_err(Error::at(path))?;
        read_only(&self.path)?.execute("VACUUM INTO ?", [name]).map_err(Error::at(path))?;
        copy.as_file().sync_all().map_err(Error::at(path))?;
        copy.persist_noclobber(path).map(drop).map_err(Error::at(path))
    }
}

/// Refuses, without writing to it, a file from another program or a newer release.
fn admit(path: &Path) -> Result<(), Error> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let (program, schema, objects): (i64, i64, u32) = read_only(path)
        .and_then(|file| file.query_row(query, [], |row| row.try_into()))
        .map_err(Error::at(path))?;
    let newest = MIGRATIONS.len() as i64;
    if objects > 0 && program != i64::from(APPLICATION_ID) {
        Err(Error::at(path)("this is another program's database"))
    } else if schema > newest {
        Err(Error::at(path)(format!(
            "the library has schema {schema}, which is newer than this release's {newest}; \
             update Terrane to open it"
        )))
    } else {
        Ok(())
    }
}

fn read_only(path: &Path) -> rusqlite::Result<Connection> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

/// A panic rolls its transaction back, so what a poisoned lock guards is sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
