//! The larger module's exports: drawing, editing and atlases.

mod atlas;
mod change;
mod map;
mod recipe;
mod view;

#[cfg(feature = "schema")]
pub use change::Change;
pub use map::Desk;
#[cfg(feature = "schema")]
pub use view::{Extent, Outline, Style, Viewport};
#[cfg(feature = "schema")]
pub use {
    atlas::{AtlasSummary, TerritoryCell},
    recipe::AtlasRequest,
};
