//! The library and its HTTP API, as their users meet them.

mod client;
mod http;
mod saves;
mod storage;

use std::sync::LazyLock;

use tempfile::TempDir;
use terrane::atlas::{self, Atlas, Recipe};
use terrane::battle::Rules;
use terrane::{Cell, Document};
use terrane_server::Library;
use terrane_server::library::{Change, Key, Stock};

/// The smallest atlas: 2 × 2 territories of 128.
static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    atlas::generate(&Recipe::invent(7.into(), 2, 2, 128).unwrap(), &Rules::builtin()).unwrap()
});

/// The folder comes first, so that it outlives the library when they are bound in a pattern.
fn small_library() -> (TempDir, Library) {
    let data = tempfile::tempdir().unwrap();
    let library = Library::create(data.path(), Stock::of(ATLAS.clone()).unwrap()).unwrap();
    (data, library)
}

fn key(text: &str) -> Key {
    text.parse().unwrap()
}

/// The base of `territory`, with the ground that was dug at `cell` recorded as one level higher.
fn edited(territory: usize, cell: u32) -> Document {
    let mut document = Document::from(ATLAS.maps()[territory].clone());
    document.battle_mut().unwrap().layers.original_height[Cell(cell)] += 1;
    document
}

/// Uploads `document`, and gives the change that puts it in `slot`.
fn put(library: &Library, slot: &str, from: u32, document: &Document) -> Change {
    Change::to(key(slot), from, Some(library.upload(document).unwrap().fingerprint))
}

fn sql(data: &TempDir) -> rusqlite::Connection {
    rusqlite::Connection::open(data.path().join(Library::FILE)).unwrap()
}

fn count(data: &TempDir, table: &str) -> u32 {
    sql(data).query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}
