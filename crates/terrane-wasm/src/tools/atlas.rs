//! An atlas held in WebAssembly memory, drawn and edited as one map.

use std::cell::OnceCell;

use js_sys::Uint8Array;
use serde::Serialize;
use terrane::atlas::{self, Atlas, Recipe, Resources};
use terrane::battle::{self, BattleMap, Layers};
use terrane::render::battle::{Painter, Subject};
use terrane::{Document, Editor, Grid, Point, render};
use wasm_bindgen::prelude::*;

use super::change::{Change, corners};
use super::recipe::AtlasRequest;
use super::view::{Extent, Outline, Style, Viewport, pixels};
use crate::facts::{self, Legend, Report, Tile};
use crate::fault::{Code, Result, from_json, to_json};
use crate::handle::{Handle, point};

#[wasm_bindgen]
pub struct AtlasHandle {
    editor: Editor,
    /// The editor's maps, copied when first needed after an edit.
    atlas: OnceCell<Atlas>,
    origins: Vec<Point>,
    /// The assembled world, which edits keep in step.
    grid: Grid,
    layers: Layers,
    painter: Painter,
}

/// An atlas's shape, and each territory's place and fingerprint.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AtlasSummary<'a> {
    fingerprint: String,
    columns: u32,
    rows: u32,
    /// Cells along a territory's side. Neighbours share their border row or column.
    size: u32,
    /// The cells of the assembled world.
    grid: facts::Grid,
    territories: Vec<TerritorySummary<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TerritorySummary<'a> {
    id: u32,
    /// Its north-west cell in the assembled world.
    origin: Point,
    fingerprint: String,
    /// The faction whose bastion it is.
    bastion: Option<&'a str>,
}

/// A cell in one territory's own coordinates.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritoryCell {
    id: u32,
    x: i32,
    y: i32,
}

fn maps(editor: &Editor) -> impl Iterator<Item = &BattleMap> {
    editor.documents().iter().filter_map(Document::battle)
}

impl AtlasHandle {
    fn new(atlas: Atlas) -> Result<Self> {
        Ok(Self {
            origins: (0..atlas.maps().len() as u32).map(|id| atlas.origin(id)).collect(),
            grid: atlas.grid(),
            layers: atlas.layers(),
            editor: Editor::atlas(atlas.into_maps().into_iter().map(Document::from).collect())?,
            atlas: OnceCell::new(),
            painter: Painter::default(),
        })
    }

    fn of_maps(maps: Vec<BattleMap>) -> Result<Self> {
        Self::new(Atlas::new(maps).map_err(|error| Code::Format.because(error))?)
    }

    fn atlas(&self) -> &Atlas {
        let copy = || Atlas::new(maps(&self.editor).cloned().collect());
        self.atlas.get_or_init(|| copy().expect("edits keep each territory's place and size"))
    }

    fn map(&self, id: f64) -> Result<&BattleMap> {
        let found = maps(&self.editor).zip(0..).find(|&(_, each)| f64::from(each) == id);
        let last = self.origins.len() - 1;
        let unknown = || Code::Options.because(format!("territories are 0 to {last}, not {id}"));
        found.map(|(map, _)| map).ok_or_else(unknown)
    }

    fn rules(&self) -> &battle::Rules {
        &maps(&self.editor).next().expect("an atlas has maps").rules
    }

    fn cell(&self, x: f64, y: f64) -> Option<terrane::Cell> {
        self.grid.cell(point(x, y)?)
    }

    fn paint<T>(&mut self, paint: impl FnOnce(&mut Painter, &Subject) -> T) -> T {
        let maps = Vec::from_iter(self.origins.iter().copied().zip(maps(&self.editor)));
        let subject =
            Subject { grid: &self.grid, layers: &self.layers, rules: &maps[0].1.rules, maps };
        paint(&mut self.painter, &subject)
    }

    fn follow(&mut self, changes: &[terrane::Change]) -> String {
        for change in changes {
            self.atlas.take();
            let (origin, document) =
                (self.origins[change.map], &self.editor.documents()[change.map]);
            let (Some(area), Some(map)) = (change.area, document.battle()) else { continue };
            let (
                [low, high],
                Layers { height, original_height, surface, fluid, depth, deposit, amount },
            ) = (corners(area, origin), &mut self.layers);
            for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
                let own = map.grid.cell(Point::new(x - origin.x, y - origin.y));
                let Some((to, from)) = self.grid.cell(Point::new(x, y)).zip(own) else { continue };
                height[to] = map.layers.height[from];
                original_height[to] = map.layers.original_height[from];
                surface[to] = map.layers.surface[from];
                fluid[to] = map.layers.fluid[from];
                depth[to] = map.layers.depth[from];
                deposit[to] = map.layers.deposit[from];
                amount[to] = map.layers.amount[from];
            }
            self.painter.changed([low, high]);
        }
        to_json(&Change::of(changes, |map| self.origins[map]))
    }
}

#[wasm_bindgen]
impl AtlasHandle {
    pub fn template() -> String {
        Recipe::TEMPLATE.into()
    }

    pub fn generate(request: &str) -> Result<AtlasHandle> {
        Self::new(from_json::<AtlasRequest>(request)?.generate()?)
    }

    pub fn assemble(files: Vec<Uint8Array>) -> Result<AtlasHandle> {
        let read = |file: &Uint8Array| match Document::from_bytes(&file.to_vec())? {
            Document::Battle(map) => Ok(map),
            Document::World(_) => {
                Err(Code::Format.because("a world is not a territory of an atlas"))
            }
        };
        Self::of_maps(files.iter().map(read).collect::<Result<_>>()?)
    }

    pub fn summary(&self) -> String {
        let atlas = self.atlas();
        let territory = |(id, map): (u32, &BattleMap)| TerritorySummary {
            id,
            origin: atlas.origin(id),
            fingerprint: map.fingerprint().to_string(),
            bastion: atlas.bastion(id).map(|faction| &*faction.name),
        };
        to_json(&AtlasSummary {
            fingerprint: atlas.fingerprint().to_string(),
            columns: atlas.columns(),
            rows: atlas.rows(),
            size: atlas.size(),
            grid: (&self.grid).into(),
            territories: (0..).zip(atlas.maps()).map(territory).collect(),
        })
    }

    pub fn legend(&self) -> String {
        to_json(&Legend::of_battle(self.rules()))
    }

    /// Pockets are counted by `recipe`, or else by the stock one.
    pub fn check(&self, recipe: Option<String>) -> Result<String> {
        let recipe = recipe.as_deref().map(Recipe::from_toml).transpose()?;
        let pockets = recipe.map(|recipe| recipe.file().pockets).unwrap_or_default();
        Ok(to_json(&Report::from(atlas::check(self.atlas(), &[], pockets))))
    }

    pub fn tile(&self, x: f64, y: f64) -> String {
        let facts = |cell| Tile::of_battle(&self.grid, &self.layers, self.rules(), cell);
        to_json(&self.cell(x, y).map(facts))
    }

    pub fn territories_at(&self, x: f64, y: f64) -> String {
        let found = point(x, y).into_iter().flat_map(|at| self.atlas().territories_at(at));
        to_json(&Vec::from_iter(found.map(|(id, Point { x, y })| TerritoryCell { id, x, y })))
    }

    pub fn territory(&self, id: f64) -> Result<Handle> {
        Handle::new(self.map(id)?.clone().into())
    }

    pub fn variant(&self, id: f64, faction: &str) -> Result<Handle> {
        let owned = battle::variant(self.map(id)?, faction, self.atlas().bonus(id as u32, faction));
        Handle::new(owned.map_err(|error| Code::Generate.because(error))?.into())
    }

    pub fn variants(&self, faction: &str) -> Result<AtlasHandle> {
        let owned = self.atlas().variants(faction, Resources::Specialised);
        Self::of_maps(owned.map_err(|error| Code::Generate.because(error))?)
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        Ok(render::atlas::draw(self.atlas(), &render::battle::viewport(&self.grid))?.to_png()?)
    }

    pub fn extent(&self) -> String {
        to_json(&Extent::of_cells(&self.grid))
    }

    pub fn pick(&self, x: f64, y: f64) -> String {
        to_json(&self.cell(x.floor(), y.floor()).map(|cell| self.grid.point(cell)))
    }

    pub fn outline(&self, x: f64, y: f64) -> String {
        to_json(&self.cell(x, y).map(|cell| Outline::of_cell(self.grid.point(cell))))
    }

    pub fn render(&mut self, viewport: &str, style: &str) -> Result<JsValue> {
        let (view, style): (_, Style) = (Viewport::read(viewport)?, from_json(style)?);
        let overlays = style.overlays()?;
        Ok(pixels(
            &self.paint(|painter, subject| painter.draw(subject, &view, &overlays, style.draft))?,
        ))
    }

    pub fn prepare(&mut self, viewport: &str, _style: &str, pixels: f64) -> Result<bool> {
        let view = Viewport::read(viewport)?;
        Ok(self.paint(|painter, subject| painter.warm(subject, &view, pixels as usize))?)
    }

    pub fn minimap(&self, width: f64, height: f64) -> Result<JsValue> {
        let first = maps(&self.editor).next().expect("an atlas has maps");
        let (provenance, rules) = (first.provenance.clone(), first.rules.clone());
        let whole = BattleMap::new(provenance, self.grid.clone(), rules, self.layers.clone());
        let Extent { width: columns, height: rows } = Extent::of_cells(&self.grid);
        let side = (width / columns).min(height / rows) * columns.max(rows);
        Ok(pixels(&render::battle::thumbnail(&whole, side.round() as u32)?))
    }

    pub fn edit(&mut self, edit: &str) -> Result<String> {
        let changes = self.editor.apply(&from_json(edit)?)?;
        Ok(self.follow(&changes))
    }

    pub fn undo(&mut self) -> String {
        let changes = self.editor.undo();
        self.follow(&changes)
    }

    pub fn redo(&mut self) -> String {
        let changes = self.editor.redo();
        self.follow(&changes)
    }

    pub fn can_undo(&self) -> bool {
        self.editor.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.editor.can_redo()
    }
}
