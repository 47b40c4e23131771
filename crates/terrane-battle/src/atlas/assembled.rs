//! The bases of an atlas, side by side.

use std::sync::Arc;

use rayon::prelude::*;
use terrane_core::{Fingerprint, Grid, Layer, Point, Shape, Wrap};

use super::{AtlasError, Recipe, position};
use crate::{BattleMap, Layers, Rules, Territory};

/// One map for every territory of a world, all of one size and under the same rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Atlas {
    maps: Vec<BattleMap>,
    columns: u32,
    rows: u32,
}

impl Atlas {
    /// The atlas of `maps`, which are [valid](BattleMap::validate) and in the order of their
    /// territories. They are usually the bases, but any mix of variants can be put together.
    pub fn new(maps: Vec<BattleMap>) -> Result<Self, AtlasError> {
        let refuse = |message: String| Err(AtlasError::Mismatch(message));
        let Some(Territory { columns, rows, .. }) = maps.first().and_then(|map| map.territory)
        else {
            return refuse("the first map is not a territory of an atlas".into());
        };
        let (first, counts) = (&maps[0], Recipe::TERRITORIES);
        if !counts.contains(&columns) || !counts.contains(&rows) {
            return refuse(format!("an atlas cannot have {columns} × {rows} territories"));
        }
        if first.grid.width() != first.grid.height() || !Recipe::SIZES.contains(&first.grid.width())
        {
            return refuse("the first map does not have the size of a territory".into());
        }
        let atlas = Self { maps, columns, rows };
        for (id, map) in (0..).zip(&atlas.maps) {
            if atlas.id_of(map) != Some(id) {
                return refuse(format!(
                    "map {id} is not territory {id} of the same atlas as map 0: \
                     its place, size or rules differ"
                ));
            }
        }
        match atlas.maps.len() {
            count if count == (columns * rows) as usize => Ok(atlas),
            count => refuse(format!(
                "an atlas of {columns} × {rows} has {} maps, not {count}",
                columns * rows
            )),
        }
    }

    /// The maps, row by row from the north-west.
    pub fn maps(&self) -> &[BattleMap] {
        &self.maps
    }

    /// The same, to keep or change.
    pub fn into_maps(self) -> Vec<BattleMap> {
        self.maps
    }

    /// Territories from west to east.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Territories from north to south.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// Cells along a territory's side. Neighbours share their border row or column.
    pub fn size(&self) -> u32 {
        self.maps[0].grid.width()
    }

    /// The rules of every map.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.maps[0].rules
    }

    /// The territory of `map`, if its place, size and rules fit this atlas.
    pub fn id_of(&self, map: &BattleMap) -> Option<u32> {
        let place = map.territory?;
        let fits = (place.columns, place.rows) == (self.columns, self.rows)
            && map.grid == self.maps[0].grid
            && map.rules.fingerprint() == self.rules().fingerprint();
        fits.then_some(place.id)
    }

    /// The cell of the world at the north-west corner of territory `id`.
    pub fn origin(&self, id: u32) -> Point {
        let Point { x, y } = position(Territory { id, columns: self.columns, rows: self.rows });
        let pitch = self.size() as i32 - 1;
        Point::new(x * pitch, y * pitch)
    }

    /// Each territory that holds the cell `at` of the world, with the cell's place in it: two
    /// on a border and four on a corner. An edit that changes them all keeps the border whole.
    pub fn territories_at(&self, at: Point) -> impl Iterator<Item = (u32, Point)> {
        (0..).zip(&self.maps).filter_map(move |(id, map)| {
            let origin = self.origin(id);
            let local = Point::new(at.x.checked_sub(origin.x)?, at.y.checked_sub(origin.y)?);
            map.grid.cell(local).map(|_| (id, local))
        })
    }

    /// The cells of the whole world.
    pub fn grid(&self) -> Grid {
        let [width, height] = [self.columns, self.rows].map(|count| count * (self.size() - 1) + 1);
        Grid::new(Shape::Square, width, height, Wrap::None).expect("an atlas of limited size")
    }

    /// The layers of the whole world, on [`Atlas::grid`].
    pub fn layers(&self) -> Layers {
        Layers {
            height: self.join(|layers| &layers.height),
            original_height: self.join(|layers| &layers.original_height),
            surface: self.join(|layers| &layers.surface),
            fluid: self.join(|layers| &layers.fluid),
            depth: self.join(|layers| &layers.depth),
            deposit: self.join(|layers| &layers.deposit),
            amount: self.join(|layers| &layers.amount),
        }
    }

    fn join<T: Copy>(&self, layer: impl Fn(&Layers) -> &Layer<T>) -> Layer<T> {
        let (size, mut values) = (self.size() as usize, Vec::with_capacity(self.grid().len()));
        for (row, maps) in self.maps.chunks(self.columns as usize).enumerate() {
            for y in usize::from(row > 0)..size {
                for (column, map) in maps.iter().enumerate() {
                    let cells: &[T] = layer(&map.layers);
                    values.extend_from_slice(&cells[y * size..][usize::from(column > 0)..size]);
                }
            }
        }
        values.into()
    }

    /// The identity of all the maps' content together.
    pub fn fingerprint(&self) -> Fingerprint {
        let each: Vec<[u8; 32]> = self.maps.par_iter().map(|map| map.fingerprint().0).collect();
        Fingerprint::of(each.as_flattened())
    }
}
