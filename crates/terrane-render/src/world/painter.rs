//! Draws frame after frame of one world, painting only what is new.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use terrane_core::{Cell, Layer};
use terrane_world::World;

use super::Style;
use super::block::{Brushes, INFLUENCE};
use super::compose::Request;
use super::frame::{Frame, Rect};
use super::kit::Kit;
use super::scene::Scene;
use crate::{Image, RenderError, Viewport};

/// Pixels kept beyond those of the latest frame: 32 MiB of them.
const SPARE_PIXELS: usize = 1 << 23;

/// Draws the same pictures as [`draw`](super::draw), but keeps what it has painted at the
/// latest zoom. Panning paints only what comes into view, and an edit only what it changed.
///
/// ```
/// # use std::sync::Arc;
/// # use terrane_render::{Viewport, world::{Painter, Style}};
/// # let rules = terrane_world::Rules::builtin();
/// # let world = terrane_world::generate(terrane_core::Seed(7), &Default::default(), &rules)?;
/// let mut painter = Painter::new(Arc::new(world), Style::default());
/// let mut view = Viewport { left: 0.0, top: 8.0, zoom: 48.0, width: 320, height: 200 };
/// let first = painter.draw(&view)?;
/// view.left += 10.0 / view.zoom;
/// assert_eq!(painter.draw(&view)?.pixels()[0], first.pixels()[10]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Painter {
    world: Arc<World>,
    scene: Scene,
    kit: Option<Kit>,
    /// By top and left edge.
    blocks: BTreeMap<(i64, i64), Block>,
    frames: u64,
}

struct Block {
    rect: Rect,
    pixels: Vec<[u8; 4]>,
    last_frame: u64,
}

impl Painter {
    /// A painter of `world` in `style`.
    pub fn new(world: Arc<World>, style: Style) -> Self {
        let scene = Scene::new(&world, style);
        Self { world, scene, kit: None, blocks: BTreeMap::new(), frames: 0 }
    }

    /// Draws the part of the world that `viewport` shows.
    pub fn draw(&mut self, viewport: &Viewport) -> Result<Image, RenderError> {
        let request = self.prepare(viewport, usize::MAX)?.0;
        request.compose(|block| (block, &self.blocks[&(block.y, block.x)].pixels))
    }

    /// Paints about `pixels` more of what `viewport` needs, and tells whether it is all ready.
    /// This spreads a change of zoom over several frames, while the old picture is shown scaled.
    pub fn warm(&mut self, viewport: &Viewport, pixels: usize) -> Result<bool, RenderError> {
        Ok(self.prepare(viewport, pixels)?.1)
    }

    fn prepare(&mut self, view: &Viewport, pixels: usize) -> Result<(Request, bool), RenderError> {
        let request = Request::new(self.world.grid.shape(), view)?;
        if self.kit.take_if(|kit| kit.scale != request.scale).is_some() {
            self.blocks.clear();
        }
        let kit = self.kit.get_or_insert_with(|| Kit::new(&self.world, request.scale));
        let brushes = Brushes { world: &self.world, scene: &self.scene, kit };
        self.frames += 1;
        let last_frame = self.frames;
        let mut missing = request.blocks();
        let block_area = missing[0].area();
        let room = missing.len() + SPARE_PIXELS / block_area;
        missing.retain(|rect| {
            let kept = self.blocks.get_mut(&(rect.y, rect.x));
            kept.map(|block| block.last_frame = last_frame).is_none()
        });
        let due = pixels.div_ceil(block_area).min(missing.len());
        let paint = |&rect: &Rect| {
            ((rect.y, rect.x), Block { rect, pixels: brushes.paint(rect), last_frame })
        };
        self.blocks.par_extend(missing[..due].par_iter().map(paint));

        if self.blocks.len() > room {
            let mut ages: Vec<_> =
                self.blocks.iter().map(|(&at, it)| (it.last_frame, at)).collect();
            ages.sort();
            for (_, at) in &ages[..ages.len() - room] {
                self.blocks.remove(at);
            }
        }
        Ok((request, due == missing.len()))
    }

    /// Goes on with an edited world, or another one altogether.
    pub fn set_world(&mut self, world: Arc<World>) {
        let old = std::mem::replace(self, Self::new(world, self.scene.style));
        if let (Some(changed), Some(kit)) = (self.changes_from(&old), old.kit)
            && kit.has_art()
        {
            self.blocks = old.blocks;
            self.blocks.retain(|_, block| {
                let frame = Frame { rect: block.rect, scale: kit.scale };
                !frame.tiles(&self.world.grid, INFLUENCE).iter().any(|tile| changed[tile.cell])
            });
            self.kit = Some(kit);
        }
    }

    /// The tiles that look different, or `None` if something more than tiles does.
    fn changes_from(&self, old: &Self) -> Option<Layer<bool>> {
        let (now, then) = (&*self.world, &*old.world);
        let charts = self.scene.chart.as_ref().zip(old.scene.chart.as_ref());
        let alike = now.grid == then.grid
            && now.rules.fingerprint() == then.rules.fingerprint()
            && now.starts == then.starts
            && self.scene.salt == old.scene.salt
            && charts.is_none_or(|(now, then)| now.figures == then.figures);
        let facts = |painter: &Self, cell: Cell| {
            let (layers, scene) = (&painter.world.layers, &painter.scene);
            let tint = scene.chart.as_ref().map(|chart| chart.tints[cell]);
            let ground = (layers.base[cell], layers.terrain[cell], scene.ground[cell]);
            let things = (layers.resource[cell], layers.bonus[cell], layers.hut[cell]);
            (tint, ground, things, layers.elevation[cell], layers.rivers[cell])
        };
        let differs = |cell| facts(self, cell) != facts(old, cell);
        let mut changed = alike.then(|| Layer::from_fn(&now.grid, differs))?;
        for (these, those) in [(now, then), (then, now)] {
            let unmatched = |reach: &&_| those.reaches.binary_search(reach).is_err();
            these
                .reaches
                .iter()
                .filter(unmatched)
                .for_each(|reach| changed[reach.side.cell] = true);
        }
        Some(changed)
    }
}
