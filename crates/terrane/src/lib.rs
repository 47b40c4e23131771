//! Maps for strategy games that are playable, fair and the same on every machine: Civ-style
//! tile [`world`]s and RTS [`battle`] maps.
//!
//! A [`Request`] is a seed, settings and rules. It generates a [`Document`], which can be
//! checked, saved, loaded and drawn. A [`ShareCode`] is a request in one short string.
//!
//! ```
//! use terrane::world::{Landform, Settings};
//! use terrane::{Document, Format, Request, ShareCode};
//!
//! let settings = Settings { landform: Landform::Pangaea.into(), ..Settings::default() };
//! let document = Request::world(7, settings).generate()?;
//! assert!(document.check().passed());
//! assert_eq!(document.world().unwrap().starts.len(), 8);
//!
//! let file = document.to_bytes(Format::Native)?;
//! assert_eq!(Document::from_bytes(&file)?, document);
//!
//! let code = document.code().unwrap().to_string();
//! assert_eq!(code.parse::<ShareCode>()?.request(None)?.generate()?, document);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `render` (default) | Pictures, and PNG as a format |
//! | `schema` | The JSON Schema of documents |
//! | `clap` | `clap::Args` on both kinds of settings |

pub mod atlas;
mod code;
mod document;
#[cfg(feature = "render")]
mod draw;
mod editor;
mod error;
mod file;
mod format;
mod picture;
mod request;

pub use code::{CodeError, ShareCode};
pub use document::Document;
pub use editor::{Change, Edit, Editor};
pub use error::Error;
pub use file::Staged;
pub use format::Format;
pub use picture::{Area, Picture};
pub use request::{Plan, Request, template};
pub use terrane_battle as battle;
pub use terrane_core::source::{Invalid, MAX_BYTES as MAX_RULES_BYTES, SourceError};
pub use terrane_core::{
    Cell, Decimal, Direction, Directions, Figure, Finding, Fingerprint, Grid, Layer, Origin,
    Outcome, Point, Provenance, Report, Seed, Selection, Shape, StartRow, Warning, Wrap,
};
#[cfg(feature = "schema")]
pub use terrane_formats::json::schema;
pub use terrane_formats::{FORMAT, FormatError, Kind, Limit};
#[cfg(feature = "render")]
pub use terrane_render as render;
pub use terrane_world as world;

/// The manual's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
