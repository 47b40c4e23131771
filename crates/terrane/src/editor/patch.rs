//! The difference between two versions of one map, which can be played both ways.

use std::mem::swap;

use crate::{Area, Cell, Document, Layer, Point, battle, world};

/// Evaluates `$body` for each layer of two documents of one kind. The patterns are exhaustive,
/// so a new layer cannot be forgotten.
macro_rules! each_layer {
    ($ours:expr, $theirs:expr, |$a:ident, $b:ident| $body:expr) => {
        match ($ours, $theirs) {
            (Document::World(ours), Document::World(theirs)) => {
                each_layer!(world, ours, theirs, $a, $b, $body; base terrain resource bonus hut elevation rivers)
            }
            (Document::Battle(ours), Document::Battle(theirs)) => {
                each_layer!(battle, ours, theirs, $a, $b, $body; height original_height surface fluid depth deposit amount)
            }
            _ => unreachable!("an edit keeps a map's kind"),
        }
    };
    ($kind:ident, $ours:ident, $theirs:ident, $a:ident, $b:ident, $body:expr; $($layer:ident)*) => {{
        let $kind::Layers { $($layer),* } = &mut $ours.layers;
        $({
            let ($a, $b) = ($layer, &mut $theirs.layers.$layer);
            $body;
        })*
    }};
}

/// The other version of a map, with only the tiles that differ.
#[derive(Clone, Debug)]
pub(super) struct Patch {
    cells: Vec<Cell>,
    /// Its layers hold one value for each of `cells`.
    other: Document,
}

impl Patch {
    /// The patch that turns `document` into `other`. `document` is left as it was.
    pub fn between(document: &mut Document, mut other: Document) -> Self {
        let mut cells = Vec::new();
        each_layer!(&mut *document, &mut other, |ours, theirs| cells
            .extend(differences(ours, theirs)));
        cells.sort_unstable();
        cells.dedup();
        each_layer!(&mut *document, &mut other, |_ours, theirs| *theirs =
            cells.iter().map(|&cell| theirs[cell]).collect());
        Self { cells, other }
    }

    /// Turns `document` into the other version, and this patch into the one that leads back.
    pub fn swap(&mut self, document: &mut Document) {
        each_layer!(&mut *document, &mut self.other, |ours, theirs| {
            self.cells
                .iter()
                .zip(theirs.iter_mut())
                .for_each(|(&cell, value)| swap(&mut ours[cell], value));
            // Crossed here, the layers come home when the documents change places.
            swap(ours, theirs);
        });
        swap(document, &mut self.other);
    }

    /// The least rectangle that holds all that looks different: tiles, starts and rivers.
    pub fn area(&self, document: &Document) -> Option<Area> {
        let grid = document.grid();
        let mut points: Vec<Point> = self.cells.iter().map(|&cell| grid.point(cell)).collect();
        match (document, &self.other) {
            (Document::World(ours), Document::World(theirs)) => {
                points.extend(
                    unshared(&ours.starts, &theirs.starts).map(|start| grid.point(start.cell)),
                );
                for (one, other) in [(ours, theirs), (theirs, ours)] {
                    let lone = one
                        .reaches
                        .iter()
                        .filter(|reach| other.reaches.binary_search(reach).is_err());
                    points.extend(lone.map(|reach| grid.point(reach.side.cell)));
                }
            }
            (Document::Battle(ours), Document::Battle(theirs)) => {
                // A start's colour follows its number, so all that follow a removed one change.
                let numbered = |map: &battle::BattleMap| {
                    map.starts.iter().copied().enumerate().collect::<Vec<_>>()
                };
                for (_, start) in unshared(&numbered(ours), &numbered(theirs)) {
                    let reach = start.radius as i32;
                    points.extend([-reach, reach].map(|by| Point::new(start.x + by, start.y + by)));
                }
                points.extend(
                    unshared(ours.source.as_slice(), theirs.source.as_slice())
                        .map(|source| source.at()),
                );
            }
            _ => {}
        }
        let span = |axis: fn(&Point) -> i32, length: u32| {
            let (least, most) =
                (points.iter().map(axis).min()?.max(0), points.iter().map(axis).max()?);
            Some((least, (most.min(length as i32 - 1) - least + 1) as u32))
        };
        let ((x, width), (y, height)) =
            (span(|at| at.x, grid.width())?, span(|at| at.y, grid.height())?);
        Some(Area { x, y, width, height })
    }
}

fn differences<'a, T: PartialEq>(
    ours: &'a Layer<T>,
    theirs: &'a Layer<T>,
) -> impl Iterator<Item = Cell> + 'a {
    /// Tiles compared at once; most such blocks are equal.
    const BLOCK: usize = 256;
    let blocks = ours
        .chunks(BLOCK)
        .zip(theirs.chunks(BLOCK))
        .enumerate()
        .filter(|(_, (ours, theirs))| ours != theirs);
    blocks.flat_map(|(block, (ours, theirs))| {
        let pairs = (block * BLOCK..).zip(ours.iter().zip(theirs));
        pairs.filter(|(_, (ours, theirs))| ours != theirs).map(|(index, _)| Cell(index as u32))
    })
}

/// The items that are in one list and not the other.
fn unshared<'a, T: PartialEq>(ours: &'a [T], theirs: &'a [T]) -> impl Iterator<Item = &'a T> {
    ours.iter().chain(theirs).filter(|item| !ours.contains(item) || !theirs.contains(item))
}
