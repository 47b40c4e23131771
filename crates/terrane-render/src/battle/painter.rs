//! Draws frame after frame of one battle map or atlas, painting only what is new.

use std::collections::BTreeMap;

use terrane_battle::{Analysis, BattleMap, Layers, Rules, analyse};
use terrane_core::{Grid, Point};

use super::blocks::{Blocks, Rect};
use super::relief::REACH;
use super::{Overlay, draw_land, draw_overlay, draw_starts};
use crate::{Image, RenderError, Viewport};

/// The cells round an edit that a draft repaints. Beyond them only soft light changes.
const DRAFT_REACH: i32 = 3;
/// Pixels from the origin beyond which a frame is held, far off any map.
const FURTHEST: f64 = 1e12;

/// Land, and the maps that lie on it: one map alone, or the territories of an atlas.
pub struct Subject<'a> {
    /// The cells of the land.
    pub grid: &'a Grid,
    /// What they hold.
    pub layers: &'a Layers,
    /// The rules of every map.
    pub rules: &'a Rules,
    /// Each map with the place of its north-west cell.
    pub maps: Vec<(Point, &'a BattleMap)>,
}

impl<'a> From<&'a BattleMap> for Subject<'a> {
    fn from(map: &'a BattleMap) -> Self {
        let maps = vec![(Point::new(0, 0), map)];
        Self { grid: &map.grid, layers: &map.layers, rules: &map.rules, maps }
    }
}

/// Draws the same pictures as [`draw`](super::draw), moved to the nearest whole pixel, but keeps
/// what it has painted at the latest zoom. Give it the same subject every time, and tell it what
/// [changed](Painter::changed).
#[derive(Default)]
pub struct Painter {
    zoom: f64,
    land: Blocks,
    overlays: Vec<Overlay>,
    /// The land under `overlays`, if there are any.
    overlaid: Blocks,
    /// By the map's place in the subject.
    analyses: BTreeMap<usize, Analysis>,
    /// The north-west and south-east cells of the edits that only drafts have shown.
    unsettled: Option<[Point; 2]>,
}

impl Painter {
    /// Notes an edit of the cells between two corners, both included.
    pub fn changed(&mut self, [low, high]: [Point; 2]) {
        let near = self.around([low, high], DRAFT_REACH);
        self.land.forget(&near);
        self.overlaid.forget(&near);
        let [west, east] = self.unsettled.unwrap_or([low, high]);
        self.unsettled = Some([
            Point::new(low.x.min(west.x), low.y.min(west.y)),
            Point::new(high.x.max(east.x), high.y.max(east.y)),
        ]);
    }

    /// Draws what `viewport` shows. A `draft` repaints only the ground close to each edit, and
    /// leaves the rest of its shadows, and of the overlays, to the next frame that is no draft.
    pub fn draw(
        &mut self,
        subject: &Subject,
        viewport: &Viewport,
        overlays: &[Overlay],
        draft: bool,
    ) -> Result<Image, RenderError> {
        if let Some(edited) = self.unsettled.take_if(|_| !draft) {
            self.land.forget(&self.around(edited, REACH));
            (self.overlaid, self.analyses) = Default::default();
        }
        self.warm(subject, viewport, usize::MAX)?;
        let frame = frame(viewport);
        let mut image = if overlays.is_empty() {
            self.land.compose(&frame)?
        } else {
            self.overlay(subject, &frame, overlays)?;
            self.overlaid.compose(&frame)?
        };
        for &(origin, map) in &subject.maps {
            draw_starts(&mut image, map, &self.view(&frame, origin));
        }
        Ok(image)
    }

    /// Paints about `pixels` more of the land that `viewport` needs, and tells whether it is all
    /// ready. This spreads a change of zoom over several frames.
    pub fn warm(
        &mut self,
        subject: &Subject,
        viewport: &Viewport,
        mut pixels: usize,
    ) -> Result<bool, RenderError> {
        let &Viewport { width, height, zoom, .. } = viewport;
        if !(1..=Image::MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
            return Err(RenderError::Size { width, height });
        }
        if self.zoom != zoom {
            (self.zoom, self.land, self.overlaid) = (zoom, Blocks::default(), Blocks::default());
        }
        let frame = frame(viewport);
        self.land.trim(&frame);
        for rect in self.land.missing(&frame) {
            if pixels == 0 {
                break;
            }
            let rect = Blocks::top(&rect, pixels);
            let view = self.view(&rect, Point::new(0, 0));
            let image = draw_land(subject.grid, subject.layers, subject.rules, &view)?;
            self.land.keep(&rect, &image);
            pixels = pixels.saturating_sub(image.pixels().len());
        }
        Ok(self.land.missing(&frame).is_empty())
    }

    fn overlay(
        &mut self,
        subject: &Subject,
        frame: &Rect,
        overlays: &[Overlay],
    ) -> Result<(), RenderError> {
        if self.overlays != overlays {
            (self.overlays, self.overlaid) = (overlays.to_vec(), Blocks::default());
        }
        self.overlaid.trim(frame);
        for rect in self.overlaid.missing(frame) {
            let mut image = self.land.compose(&rect)?;
            for (index, &(origin, map)) in subject.maps.iter().enumerate() {
                let view = self.view(&rect, origin);
                let (east, south) = view.to_plane(view.width.into(), view.height.into());
                let (columns, rows) = (map.grid.width().into(), map.grid.height().into());
                if east > 0.0 && south > 0.0 && view.left < columns && view.top < rows {
                    let analysis = self.analyses.entry(index).or_insert_with(|| analyse(map));
                    for &overlay in overlays {
                        draw_overlay(&mut image, map, analysis, &view, overlay);
                    }
                }
            }
            self.overlaid.keep(&rect, &image);
        }
        Ok(())
    }

    /// The pixels of the cells between two corners, and of those within `reach` of them.
    fn around(&self, [low, high]: [Point; 2], reach: i32) -> Rect {
        let pixel = |cell: i32| (f64::from(cell) * self.zoom).min(FURTHEST).floor() as i64;
        let span = |low: i32, high: i32| pixel((low - reach).max(0))..pixel(high + 1 + reach) + 1;
        Rect { xs: span(low.x, high.x), ys: span(low.y, high.y) }
    }

    /// The pixels of `rect` as a window onto the map whose north-west cell is at `origin`.
    fn view(&self, rect: &Rect, origin: Point) -> Viewport {
        let (zoom, (width, height)) = (self.zoom, rect.size());
        let left = rect.xs.start as f64 / zoom - f64::from(origin.x);
        let top = rect.ys.start as f64 / zoom - f64::from(origin.y);
        Viewport { left, top, zoom, width, height }
    }
}

fn frame(viewport: &Viewport) -> Rect {
    let span = |edge: f64, length: u32| {
        let start = (edge * viewport.zoom).round().clamp(-FURTHEST, FURTHEST) as i64;
        start..start + i64::from(length)
    };
    Rect { xs: span(viewport.left, viewport.width), ys: span(viewport.top, viewport.height) }
}
