//! A versioned [`Library`] of maps in SQLite, and the [`Server`] that offers it and the studio
//! over HTTP.
//!
//! ```
//! use terrane::atlas::{self, Recipe};
//! use terrane::{Document, battle::Rules};
//! use terrane_server::library::{Change, Library, Stock};
//!
//! let data = tempfile::tempdir()?;
//! let atlas = atlas::generate(&Recipe::invent(7.into(), 2, 2, 128)?, &Rules::builtin())?;
//! let library = Library::create(data.path(), Stock::of(atlas)?)?;
//!
//! let map = library.upload(&Document::fixed())?;
//! let saved = library.save(&[Change::new_map("Tutorial", map.fingerprint)], "First draft")?;
//! assert_eq!(library.history(&saved[0].key)?.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `studio` feature embeds the built studio.

mod compare;
mod database;
mod error;
mod http;
pub mod library;
mod token;

pub use error::Error;
pub use http::{Access, HostName, Origin, Server};
pub use library::Library;
pub use token::AdminToken;
