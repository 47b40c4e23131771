//! What the package is told about a map. These types' schema gives its TypeScript types.

mod legend;
mod report;
mod route;
mod summary;
mod tile;

pub use legend::Legend;
pub use report::Report;
pub use route::Route;
#[cfg(feature = "tools")]
pub use summary::Grid;
pub use summary::Summary;
pub use tile::{Pour, Tile};
