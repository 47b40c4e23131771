//! Map + viewport → pixels. All the art is drawn by this crate's code.

pub mod atlas;
pub mod battle;
mod image;
mod viewport;
pub mod world;

pub use image::{Image, RenderError};
pub use viewport::Viewport;
