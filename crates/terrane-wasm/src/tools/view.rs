//! What a frame shows, and places on the picture plane.

use std::fmt::Display;
use std::str::FromStr;

use js_sys::{Object, Reflect, Uint8ClampedArray};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use terrane::render::{self, Image};
use terrane::{Kind, Picture, Point, Shape};
use wasm_bindgen::JsValue;

use crate::fault::{Code, Result, from_json};

/// A window onto the plane, on which a tile is one unit wide.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Viewport {
    /// The left edge, in tile widths.
    left: f64,
    /// The top edge, in tile widths.
    top: f64,
    /// Pixels per tile width.
    zoom: f64,
    /// In pixels.
    width: u32,
    /// In pixels.
    height: u32,
}

impl Viewport {
    pub fn read(json: &str) -> Result<render::Viewport> {
        let Self { left, top, zoom, width, height } = from_json(json)?;
        Picture { zoom: Some(zoom), ..Picture::default() }.validate(Kind::World)?;
        Ok(render::Viewport { left, top, zoom, width, height })
    }
}

/// How a frame is drawn.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FrameStyle"))]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    /// One for a world, any number for a battle map or an atlas.
    overlays: Vec<String>,
    /// Outlines every tile of a world.
    grid_lines: bool,
    /// Names each start of a world, unless false.
    labels: Option<bool>,
    /// For frames in the middle of a stroke on a battle map or an atlas: repaints only the ground
    /// close to each edit, and leaves far shadows and overlays to the next frame that is no draft.
    pub draft: bool,
}

impl Style {
    pub fn world(&self) -> Result<render::world::Style> {
        let overlay = match self.overlays()?[..] {
            [] => Default::default(),
            [overlay] => overlay,
            _ => return Err(Code::Render.because("a world shows one overlay at a time")),
        };
        let (grid_lines, labels) = (self.grid_lines, self.labels.unwrap_or(true));
        Ok(render::world::Style { overlay, grid_lines, labels })
    }

    pub fn overlays<T: Display + FromStr + VariantArray>(&self) -> Result<Vec<T>> {
        let unknown = |name| {
            let names = terrane_core::setting::names::<T>();
            let known = names.iter().map(String::as_str);
            Code::Render.because(terrane_core::source::unknown("overlay", name, known))
        };
        self.overlays.iter().map(|name| name.trim().parse().map_err(|_| unknown(name))).collect()
    }
}

/// A size on the plane, in tile widths.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Extent {
    pub width: f64,
    pub height: f64,
}

impl Extent {
    pub fn of_cells(grid: &terrane::Grid) -> Self {
        Self { width: grid.width().into(), height: grid.height().into() }
    }
}

/// A place on the plane, in tile widths.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Place {
    x: f64,
    y: f64,
}

/// A tile on the plane.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outline {
    centre: Place,
    /// Clockwise.
    corners: Vec<Place>,
}

impl Outline {
    pub fn new(shape: Shape, (x, y): (f64, f64)) -> Self {
        /// Half the side of a hexagon one unit wide: 1 / √12.
        const HALF: f64 = 0.288_675_134_594_812_9;
        const TIP: f64 = 2.0 * HALF;
        let corners: &[(f64, f64)] = match shape {
            Shape::Staggered => &[(0.0, -0.25), (0.5, 0.0), (0.0, 0.25), (-0.5, 0.0)],
            Shape::Square => &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
            Shape::Hex => {
                &[(0.0, -TIP), (0.5, -HALF), (0.5, HALF), (0.0, TIP), (-0.5, HALF), (-0.5, -HALF)]
            }
        };
        let corners = corners.iter().map(|(dx, dy)| Place { x: x + dx, y: y + dy }).collect();
        Self { centre: Place { x, y }, corners }
    }

    pub fn of_cell(at: Point) -> Self {
        Self::new(Shape::Square, (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5))
    }
}

/// The package's `Pixels`.
pub fn pixels(image: &Image) -> JsValue {
    object([
        ("width", image.width().into()),
        ("height", image.height().into()),
        ("data", Uint8ClampedArray::from(image.pixels().as_flattened()).into()),
    ])
}

/// A plain object, for values too bulky for JSON.
pub fn object(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object.into()
}
