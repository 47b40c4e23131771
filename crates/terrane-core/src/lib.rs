//! What every kind of Terrane map shares: grids, layers, integer noise, named random
//! streams, floods, reports and fingerprints.
//!
//! Nothing here does I/O, reads a clock or computes with floats, so every result is the
//! same on every machine.
#![deny(clippy::disallowed_types, clippy::disallowed_methods, clippy::float_arithmetic)]

mod colour;
mod fingerprint;
pub mod flood;
mod grid;
mod layer;
mod noise;
mod provenance;
mod queue;
pub mod rank;
mod report;
mod room;
mod selection;
pub mod setting;
pub mod source;
mod stream;

pub use colour::Colour;
pub use fingerprint::{Fingerprint, Fingerprinter};
pub use grid::{
    Cell, Corner, Direction, Directions, Grid, GridError, Point, Position, Shape, Side, Wrap,
};
pub use layer::Layer;
pub use noise::Noise;
pub use provenance::{Origin, Provenance, Warning};
pub use queue::BucketQueue;
pub use report::{Decimal, Figure, Finding, Outcome, Report, StartRow};
pub use room::{Rooms, members};
pub use selection::{Dab, Selection};
pub use stream::{Seed, Stream, scatter};
