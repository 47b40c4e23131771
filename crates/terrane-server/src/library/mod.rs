//! Every version of an atlas's slots and of loose maps.
//!
//! Each territory has a slot for its base and one for each faction. A slot holds a document, or
//! is empty and plays the map of the territory's seed. Every method blocks.

mod catalogue;
mod documents;
mod key;
mod layout;
mod save;
mod stock;

use std::fs;
use std::path::Path;

use rusqlite::OptionalExtension;

use crate::Error;
use crate::database::Database;
pub use catalogue::{Catalogue, Entry, Slot, Territory, Version};
pub use documents::{Summary, Verdict};
pub use key::{BASE, Key};
use layout::Layout;
pub use save::Change;
pub use stock::Stock;

/// The library in one data folder. Any number of threads and processes may use it at once.
pub struct Library {
    database: Database,
    layout: Layout,
}

impl Library {
    /// The name of the database in the data folder.
    pub const FILE: &str = "library.sqlite";

    /// The library in the folder `data`, if it has one.
    pub fn open(data: &Path) -> Result<Option<Self>, Error> {
        let path = data.join(Self::FILE);
        if path.exists() { Self::load(Database::open(&path)?) } else { Ok(None) }
    }

    /// Makes a library in the folder `data`, in one transaction.
    pub fn create(data: &Path, stock: Stock) -> Result<Self, Error> {
        fs::create_dir_all(data).map_err(Error::at(data))?;
        let database = Database::open(&data.join(Self::FILE))?;
        database.write(|db| match db.prepare("SELECT 1 FROM atlas")?.exists([])? {
            true => Err(Error::at(data)("it already holds a library")),
            false => stock.insert(db),
        })?;
        Ok(Self { database, layout: stock.layout })
    }

    /// Writes a snapshot to the new file `path`, while others go on reading and saving.
    pub fn backup(&self, path: &Path) -> Result<(), Error> {
        self.database.backup(path)
    }

    fn load(database: Database) -> Result<Option<Self>, Error> {
        let pattern = database.read(|db| {
            let query = "SELECT bytes FROM atlas JOIN documents ON fingerprint = pattern";
            Ok(db.query_row(query, [], |row| row.get::<_, Vec<u8>>(0)).optional()?)
        })?;
        let Some(pattern) = pattern else { return Ok(None) };
        let layout = Layout::of(&documents::unpack(&pattern)?)?;
        Ok(Some(Self { database, layout }))
    }
}
