//! `library list`, and how every action shows versions.

use terrane_server::Library;
use terrane_server::library::{Entry, Key};

use crate::table::table;
use crate::{Common, Failure, console};

pub fn run(library: &Library, key: Option<Key>, common: Common) -> Result<(), Failure> {
    let entries: Vec<Entry> = match key {
        Some(key) => {
            let history = library.history(&key).map_err(Failure::refused)?;
            history.into_iter().map(|version| Entry { key: key.clone(), version }).collect()
        }
        None => {
            let catalogue = library.catalogue().map_err(Failure::refused)?;
            let slots = catalogue.territories.into_iter().flat_map(|territory| territory.slots);
            slots.map(|slot| slot.entry).chain(catalogue.maps).collect()
        }
    };
    show(&entries, common)
}

pub fn show(entries: &[Entry], common: Common) -> Result<(), Failure> {
    if common.json {
        return console::print(&entries.iter().map(console::json_line).collect::<String>());
    }
    let row = |Entry { key, version }: &Entry| {
        let document = &version.document;
        let holds = match (version.empty, key) {
            (true, Key::Slot(..)) => "its seed".into(),
            (true, Key::Map(_)) => "removed".into(),
            (false, _) => format!("{} {}x{}", document.kind, document.width, document.height),
        };
        vec![
            version.name.as_ref().map_or(key.to_string(), |name| format!("{key}  {name}")),
            version.number.to_string(),
            holds,
            document.verdict.to_string(),
            format!("{:.12}", document.fingerprint),
            version.note.clone(),
        ]
    };
    let headings = ["key", "version", "holds", "check", "fingerprint", "note"];
    console::print(&table(&headings, entries.iter().map(row)))
}
