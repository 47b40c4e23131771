//! What an edit changed.

use serde::Serialize;
use terrane::{Area, Point};

/// The least rectangle of coordinates that holds all that changed. It is empty if only the map's
/// records did.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Change {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    /// The territories of an atlas that changed; for one map, `[0]`.
    territories: Vec<usize>,
}

/// The north-west and south-east tiles of `area`, on a map whose first tile is at `origin`.
pub fn corners(area: Area, origin: Point) -> [Point; 2] {
    let (x, y) = (origin.x + area.x, origin.y + area.y);
    [Point::new(x, y), Point::new(x + area.width as i32 - 1, y + area.height as i32 - 1)]
}

impl Change {
    /// All of `changes` together, given the `origin` of each map.
    pub fn of(changes: &[terrane::Change], origin: impl Fn(usize) -> Point) -> Option<Self> {
        let areas = changes.iter().filter_map(|each| Some(corners(each.area?, origin(each.map))));
        let span = |axis: fn(Point) -> i32| {
            let all = areas.clone().flatten().map(axis);
            all.clone()
                .min()
                .zip(all.max())
                .map_or((0, 0), |(low, high)| (low, high.abs_diff(low) + 1))
        };
        let ((x, width), (y, height)) = (span(|at| at.x), span(|at| at.y));
        let territories = changes.iter().map(|change| change.map).collect();
        (!changes.is_empty()).then_some(Self { x, y, width, height, territories })
    }
}
