//! Drawing and editing one map.

use std::sync::Arc;

use js_sys::{Float32Array, Uint32Array};
use terrane::render::{battle, world};
use terrane::{Document, Editor, Point};
use wasm_bindgen::prelude::*;

use super::change::{Change, corners};
use super::view::{Extent, Outline, Style, Viewport, object, pixels};
use crate::fault::{Result, from_json, to_json};
use crate::handle::{Handle, point};

/// A document with what has been painted of it.
pub struct Desk {
    editor: Editor,
    world_painter: Option<(world::Style, world::Painter)>,
    battle_painter: battle::Painter,
}

impl Handle {
    pub(crate) fn new(document: Document) -> Result<Self> {
        Ok(Self {
            desk: Desk {
                editor: Editor::new(document)?,
                world_painter: None,
                battle_painter: Default::default(),
            },
        })
    }

    pub(crate) fn document(&self) -> &Document {
        self.desk.editor.document()
    }

    /// Brings the painters up to date with `changes`.
    fn follow(&mut self, changes: &[terrane::Change]) -> String {
        let (Desk { editor, world_painter, battle_painter }, origin) =
            (&mut self.desk, Point::new(0, 0));
        for change in changes {
            if let Some((map, (_, painter))) = editor.document().world().zip(world_painter.as_mut())
            {
                painter.set_world(Arc::new(map.clone()));
            } else if let Some(area) = change.area {
                battle_painter.changed(corners(area, origin));
            }
        }
        to_json(&Change::of(changes, |_| origin))
    }
}

/// The painter of `map` in `style`, which is `kept` until the style changes.
fn painter<'a>(
    kept: &'a mut Option<(world::Style, world::Painter)>,
    map: &terrane::world::World,
    style: world::Style,
) -> &'a mut world::Painter {
    kept.take_if(|(old, _)| *old != style);
    &mut kept.get_or_insert_with(|| (style, world::Painter::new(Arc::new(map.clone()), style))).1
}

#[wasm_bindgen]
impl Handle {
    pub fn extent(&self) -> String {
        to_json(&match self.document() {
            Document::World(map) => {
                let (width, height) = world::extent(map);
                Extent { width, height }
            }
            Document::Battle(map) => Extent::of_cells(&map.grid),
        })
    }

    pub fn pick(&self, x: f64, y: f64) -> String {
        let cell = match self.document() {
            Document::World(map) => world::tile_at(map, x, y),
            Document::Battle(map) => point(x.floor(), y.floor()).and_then(|at| map.grid.cell(at)),
        };
        to_json(&cell.map(|cell| self.document().grid().point(cell)))
    }

    pub fn outline(&self, x: f64, y: f64) -> String {
        let cell = point(x, y).and_then(|at| self.document().grid().cell(at));
        to_json(&cell.map(|cell| match self.document() {
            Document::World(map) => Outline::new(map.grid.shape(), world::tile_centre(map, cell)),
            Document::Battle(map) => Outline::of_cell(map.grid.point(cell)),
        }))
    }

    pub fn render(&mut self, viewport: &str, style: &str) -> Result<JsValue> {
        let (view, style): (_, Style) = (Viewport::read(viewport)?, from_json(style)?);
        let Desk { editor, world_painter, battle_painter } = &mut self.desk;
        Ok(pixels(&match editor.document() {
            Document::World(map) => painter(world_painter, map, style.world()?).draw(&view)?,
            Document::Battle(map) => {
                battle_painter.draw(&map.into(), &view, &style.overlays()?, style.draft)?
            }
        }))
    }

    pub fn prepare(&mut self, viewport: &str, style: &str, pixels: f64) -> Result<bool> {
        let (view, style): (_, Style) = (Viewport::read(viewport)?, from_json(style)?);
        let (Desk { editor, world_painter, battle_painter }, pixels) =
            (&mut self.desk, pixels as usize);
        Ok(match editor.document() {
            Document::World(map) => {
                painter(world_painter, map, style.world()?).warm(&view, pixels)?
            }
            Document::Battle(map) => battle_painter.warm(&map.into(), &view, pixels)?,
        })
    }

    pub fn minimap(&self, width: f64, height: f64) -> Result<JsValue> {
        Ok(pixels(&self.document().minimap(width as u32, height as u32)?))
    }

    pub fn edit(&mut self, edit: &str) -> Result<String> {
        let changes = self.desk.editor.apply(&from_json(edit)?)?;
        Ok(self.follow(&changes))
    }

    pub fn undo(&mut self) -> String {
        let changes = self.desk.editor.undo();
        self.follow(&changes)
    }

    pub fn redo(&mut self) -> String {
        let changes = self.desk.editor.redo();
        self.follow(&changes)
    }

    pub fn can_undo(&self) -> bool {
        self.desk.editor.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.desk.editor.can_redo()
    }

    /// The package's `Mesh`.
    pub fn mesh(&self, style: &str) -> Result<JsValue> {
        let mesh = battle::Mesh::new(self.battle()?, &from_json::<Style>(style)?.overlays()?)?;
        let floats = |values: &[f32]| JsValue::from(Float32Array::from(values));
        let sheet = |sheet: &battle::Sheet| {
            object([
                ("positions", floats(sheet.positions.as_flattened())),
                ("depths", floats(&sheet.depths)),
                ("indices", Uint32Array::from(sheet.triangles.as_flattened()).into()),
            ])
        };
        Ok(object([
            ("ground", sheet(&mesh.ground)),
            ("sides", sheet(&mesh.sides)),
            ("water", sheet(&mesh.water)),
            ("lava", sheet(&mesh.lava)),
            ("texture", pixels(&mesh.texture)),
            ("broadleaves", floats(mesh.broadleaves.as_flattened())),
            ("conifers", floats(mesh.conifers.as_flattened())),
            ("rocks", floats(mesh.rocks.as_flattened())),
            ("crystals", floats(mesh.crystals.as_flattened())),
            ("crops", floats(mesh.crops.as_flattened())),
            ("bases", floats(mesh.bases.as_flattened())),
        ]))
    }
}
