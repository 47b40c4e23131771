//! What differs between two maps.

use serde::Serialize;
use terrane::render::Image;
use terrane::{Cell, Document};
use utoipa::ToSchema;

use crate::Error;

/// The tint of a changed cell, which no terrain has.
const MARK: [u8; 3] = [255, 64, 200];

/// What differs between two maps.
#[derive(Serialize, ToSchema)]
pub struct Comparison {
    /// The cells that differ in any layer; null if the maps differ in kind or grid.
    cells: Option<usize>,
    /// Each layer that differs.
    layers: Vec<LayerChange>,
    /// The other parts that differ, such as `starts` or `rules`.
    parts: Vec<&'static str>,
    #[serde(skip)]
    changed: Vec<bool>,
}

#[derive(Serialize, ToSchema)]
struct LayerChange {
    name: &'static str,
    /// The cells in which it differs.
    cells: usize,
}

impl Comparison {
    pub fn of(old: &Document, new: &Document) -> Self {
        let mut found = Self { cells: None, layers: vec![], parts: vec![], changed: vec![] };
        macro_rules! compare {
            ($old:ident, $new:ident, [$($layer:ident),*], [$($part:ident),*]) => {{
                if $old.grid == $new.grid {
                    found.changed = vec![false; $new.grid.len()];
                    $(found.layer(stringify!($layer), &$old.layers.$layer, &$new.layers.$layer);)*
                    found.cells = Some(found.changed.iter().filter(|&&changed| changed).count());
                }
                $(found.parts.extend(($old.$part != $new.$part).then_some(stringify!($part)));)*
            }};
        }
        match (old, new) {
            (Document::World(old), Document::World(new)) => compare!(
                old,
                new,
                [base, terrain, resource, bonus, hut, elevation, rivers],
                [grid, rules, starts]
            ),
            (Document::Battle(old), Document::Battle(new)) => compare!(
                old,
                new,
                [height, original_height, surface, fluid, depth, deposit, amount],
                [grid, rules, starts, source, faction, bonus, symmetry, beds, basin]
            ),
            _ => found.parts.push("kind"),
        }
        found.parts.extend((old.provenance().seed != new.provenance().seed).then_some("seed"));
        found
    }

    fn layer<T: PartialEq>(&mut self, name: &'static str, old: &[T], new: &[T]) {
        let mut cells = 0;
        for (changed, (old, new)) in self.changed.iter_mut().zip(old.iter().zip(new)) {
            *changed |= old != new;
            cells += usize::from(old != new);
        }
        self.layers.extend((cells > 0).then_some(LayerChange { name, cells }));
    }

    /// The thumbnail of `new`, dimmed, with the changed cells tinted.
    pub fn picture(&self, new: &Document, pixels: u32) -> Result<Image, Error> {
        let (mut image, grid) = (new.minimap(pixels, pixels)?, new.grid());
        let (width, height) = (image.width(), image.height());
        let mut marked = vec![false; image.pixels().len()];
        // A cell covers at least one pixel, so that no change is lost in a small picture.
        let span = |at: i32, cells: u32, pixels: u32| {
            let first = at as u32 * pixels / cells;
            first..((at as u32 + 1) * pixels / cells).max(first + 1)
        };
        for (cell, _) in (0..).zip(&self.changed).filter(|(_, changed)| **changed) {
            let at = grid.point(Cell(cell));
            for y in span(at.y, grid.height(), height) {
                for x in span(at.x, grid.width(), width) {
                    marked[(y * width + x) as usize] = true;
                }
            }
        }
        for (pixel, marked) in image.pixels_mut().iter_mut().zip(marked) {
            for (part, tint) in pixel.iter_mut().zip(MARK) {
                *part = *part / 2 + if marked { tint / 2 } else { 0 };
            }
        }
        Ok(image)
    }
}
