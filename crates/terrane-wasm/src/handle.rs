//! A document held in WebAssembly memory.

use js_sys::{Function, Int16Array, Uint8Array, Uint16Array};
use serde::Deserialize;
use strum::VariantArray;
use terrane::battle::{self, BattleMap};
use terrane::world::{self, Stage};
use terrane::{Document, Format, Plan, Point};
use wasm_bindgen::prelude::*;

use crate::facts::{Legend, Pour, Report, Route, Summary, Tile};
use crate::fault::{Code, Result, from_json, to_json};
use crate::request::{self, Progress};

#[wasm_bindgen]
pub struct Handle {
    #[cfg(not(feature = "tools"))]
    document: Document,
    #[cfg(feature = "tools")]
    pub(crate) desk: crate::tools::Desk,
}

impl Handle {
    #[cfg(not(feature = "tools"))]
    fn new(document: Document) -> Result<Self> {
        Ok(Self { document })
    }

    #[cfg(not(feature = "tools"))]
    fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn battle(&self) -> Result<&BattleMap> {
        self.document().battle().ok_or_else(|| Code::Options.because("this needs a battle map"))
    }
}

#[wasm_bindgen]
impl Handle {
    /// `progress` is called with the JSON of each stage.
    pub fn generate(request: &str, progress: &Function) -> Result<Handle> {
        let request = request::read(request)?;
        let tell = |stage: String, done, total| {
            // The listener is the Worker's own, and only posts a message.
            drop(progress.call1(&JsValue::NULL, &to_json(&Progress { stage, done, total }).into()));
        };
        Self::new(match &request.plan {
            Plan::World(settings, rules) => {
                let mut watch =
                    |stage: Stage| tell(stage.to_string(), stage as usize, Stage::VARIANTS.len());
                world::generate_watched(request.seed, settings, rules, &mut watch)?.0.into()
            }
            Plan::Battle(..) => {
                tell("map".into(), 0, 1);
                request.generate()?
            }
        })
    }

    pub fn load(bytes: &[u8]) -> Result<Handle> {
        Self::new(Document::from_bytes(bytes)?)
    }

    pub fn fixed() -> Result<Handle> {
        Self::new(Document::fixed())
    }

    pub fn summary(&self) -> String {
        to_json(&Summary::of(self.document()))
    }

    pub fn legend(&self) -> String {
        to_json(&match self.document() {
            Document::World(world) => Legend::of_world(&world.rules),
            Document::Battle(map) => Legend::of_battle(&map.rules),
        })
    }

    pub fn check(&self) -> String {
        to_json(&Report::from(self.document().check()))
    }

    pub fn save(&self, format: &str, picture: &str) -> Result<Vec<u8>> {
        let (format, mut bytes) = (Format::of(format!("map.{format}"))?, Vec::new());
        self.document().write(format, &from_json::<Picture>(picture)?.read()?, &mut bytes)?;
        Ok(bytes)
    }

    pub fn tile(&self, x: f64, y: f64) -> String {
        let cell = point(x, y).and_then(|at| self.document().grid().cell(at));
        to_json(&cell.map(|cell| match self.document() {
            Document::World(world) => Tile::of_world(world, cell),
            Document::Battle(map) => Tile::of_battle(&map.grid, &map.layers, &map.rules, cell),
        }))
    }

    pub fn layer(&self, name: &str) -> Result<JsValue> {
        fn bytes<T: Copy>(layer: &[T], number: impl Fn(T) -> u8) -> JsValue {
            Uint8Array::from(&layer.iter().copied().map(number).collect::<Vec<_>>()[..]).into()
        }
        Ok(match self.document() {
            Document::World(world::World { layers, .. }) => {
                match crate::fault::from_value(name.into())? {
                    WorldLayer::Base => bytes(&layers.base, |id| id.0),
                    WorldLayer::Terrain => bytes(&layers.terrain, |id| id.0),
                    WorldLayer::Resource => bytes(&layers.resource, |id| id.map_or(255, |id| id.0)),
                    WorldLayer::Bonus => bytes(&layers.bonus, u8::from),
                    WorldLayer::Hut => bytes(&layers.hut, u8::from),
                    WorldLayer::Elevation => Int16Array::from(&*layers.elevation).into(),
                    WorldLayer::Rivers => bytes(&layers.rivers, |sides| sides.0),
                }
            }
            Document::Battle(map @ BattleMap { layers, .. }) => {
                match crate::fault::from_value(name.into())? {
                    BattleLayer::Height => bytes(&layers.height, u8::from),
                    BattleLayer::OriginalHeight => bytes(&layers.original_height, u8::from),
                    BattleLayer::Surface => bytes(&layers.surface, |surface| surface as u8),
                    BattleLayer::Fluid => bytes(&layers.fluid, |fluid| fluid as u8),
                    BattleLayer::Depth => bytes(&layers.depth, u8::from),
                    BattleLayer::Deposit => bytes(&layers.deposit, |deposit| deposit.0),
                    BattleLayer::Amount => Uint16Array::from(&*layers.amount).into(),
                    BattleLayer::Walkable => bytes(battle::Moves::new(map).walkable(), u8::from),
                }
            }
        })
    }

    pub fn analyse(&self) -> Result<String> {
        Ok(to_json(&battle::analyse(self.battle()?)))
    }

    pub fn routes(&self) -> Result<String> {
        Ok(to_json(&Route::all(self.battle()?)))
    }

    pub fn pour(&self, x: f64, y: f64) -> Result<String> {
        let map = self.battle()?;
        let outside = || Code::Options.because(format!("({x}, {y}) is not a cell of the map"));
        let cell = point(x, y).and_then(|at| map.grid.cell(at)).ok_or_else(outside)?;
        Ok(to_json(&Pour::new(&map.grid, &battle::pour(map, cell))))
    }
}

/// The coordinates (x, y), if they are whole. Taking them as `i32` would turn NaN into 0.
pub(crate) fn point(x: f64, y: f64) -> Option<Point> {
    (x.fract() == 0.0 && y.fract() == 0.0).then(|| Point::new(x as i32, y as i32))
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum WorldLayer {
    Base,
    Terrain,
    Resource,
    Bonus,
    Hut,
    Elevation,
    Rivers,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum BattleLayer {
    Height,
    OriginalHeight,
    Surface,
    Fluid,
    Depth,
    Deposit,
    Amount,
    Walkable,
}

/// What a PNG shows. The default is the whole landscape, at a handy size.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Picture {
    /// Pixels per tile width.
    zoom: Option<f64>,
    /// The part of the map to show, as `"X,Y,WxH"` in coordinates.
    viewport: Option<String>,
    /// One for a world, any number for a battle map.
    overlays: Vec<String>,
    /// Outlines every tile of a world.
    grid_lines: bool,
    /// Names each start of a world, unless false.
    labels: Option<bool>,
    /// In place of the rest: the whole map in flat colours, within this many pixels a side.
    minimap: Option<u32>,
}

impl Picture {
    fn read(self) -> Result<terrane::Picture> {
        let Self { zoom, viewport, overlays, grid_lines, labels, minimap } = self;
        let viewport = viewport.map(|area| area.parse()).transpose();
        let viewport =
            viewport.map_err(|why: String| Code::Options.because(why).about("viewport"))?;
        let labels = labels.unwrap_or(true);
        Ok(terrane::Picture { zoom, viewport, overlays, grid_lines, labels, minimap })
    }
}
