//! One map, or the territories of an atlas, as a single surface to draw on.

use std::collections::BTreeMap;

use terrane_core::{Cell, Dab, Grid, Point, Shape, Wrap};

use crate::{BattleMap, Layers, MAX_HEIGHT, Orbits, Symmetry};

/// Reads see the maps as they were, so an edit does not depend on the order of its cells.
pub(super) struct Sheet<'a> {
    pub maps: &'a [&'a BattleMap],
    /// The whole surface.
    pub grid: Grid,
    pub orbits: Orbits,
    /// Maps across and down.
    count: Point,
    /// From one map's origin to the next's; neighbours share their border.
    pitch: Point,
    changed: Vec<Option<BattleMap>>,
}

impl<'a> Sheet<'a> {
    pub fn new(maps: &'a [&'a BattleMap], symmetry: Symmetry) -> Result<Self, String> {
        let first = maps.first().ok_or("there is no map to edit")?;
        let (columns, rows) = match first.territory {
            Some(place) if maps.len() > 1 => (place.columns, place.rows),
            _ => (1, 1),
        };
        let fits = |(id, map): (u32, &&BattleMap)| {
            map.grid == first.grid
                && map.rules == first.rules
                && map.territory.is_some_and(|place| place.id == id)
        };
        if maps.len() > 1
            && (u64::from(columns) * u64::from(rows) != maps.len() as u64
                || !(0..).zip(maps).all(fits))
        {
            return Err(
                "an atlas needs every territory, in order, with one size and one set of rules"
                    .into(),
            );
        }
        let (across, down) = (first.grid.width() - 1, first.grid.height() - 1);
        let grid = Grid::new(Shape::Square, columns * across + 1, rows * down + 1, Wrap::None);
        let grid = grid.map_err(|error| error.to_string())?;
        Ok(Self {
            maps,
            orbits: Orbits::new(
                symmetry,
                &grid,
                if maps.len() == 1 { first.starts.len() } else { 0 },
            ),
            grid,
            count: Point::new(columns as i32, rows as i32),
            pitch: Point::new(across as i32, down as i32),
            changed: vec![None; maps.len()],
        })
    }

    /// Each map that holds `cell`, with the cell's coordinates there: one map, or up to four
    /// on a border.
    pub fn holders(&self, cell: Cell) -> impl Iterator<Item = (usize, Point)> + use<> {
        let (at, count, pitch) = (self.grid.point(cell), self.count, self.pitch);
        let span =
            |at: i32, pitch: i32, count: i32| (at - 1).max(0) / pitch..=(at / pitch).min(count - 1);
        span(at.y, pitch.y, count.y).flat_map(move |row| {
            span(at.x, pitch.x, count.x).map(move |column| {
                (
                    (row * count.x + column) as usize,
                    Point::new(at.x - column * pitch.x, at.y - row * pitch.y),
                )
            })
        })
    }

    /// The first of the [holders](Sheet::holders).
    pub fn holder(&self, cell: Cell) -> (usize, Point) {
        self.holders(cell).next().unwrap_or_default()
    }

    pub fn read<T>(&self, cell: Cell, value: impl FnOnce(&Layers, Cell) -> T) -> T {
        let (index, at) = self.holder(cell);
        let map = self.maps[index];
        value(&map.layers, map.grid.cell(at).unwrap_or_default())
    }

    pub fn height(&self, cell: Cell) -> u8 {
        self.read(cell, |layers, cell| layers.height[cell])
    }

    /// The rounded mean height of the square within `reach` of `cell`.
    pub fn mean_height(&self, cell: Cell, reach: i32) -> i32 {
        let Point { x, y } = self.grid.point(cell);
        let square = (y - reach..=y + reach)
            .flat_map(|y| (x - reach..=x + reach).map(move |x| Point::new(x, y)));
        let heights =
            square.filter_map(|at| self.grid.cell(at)).map(|cell| i32::from(self.height(cell)));
        let (count, sum) = heights.fold((0, 0), |(count, sum), height| (count + 1, sum + height));
        (sum + count / 2) / count
    }

    /// The map at `index`, to change.
    pub fn map_mut(&mut self, index: usize) -> &mut BattleMap {
        self.changed[index].get_or_insert_with(|| self.maps[index].clone())
    }

    pub fn with_images(&self, dabs: &[Dab]) -> Vec<Dab> {
        let images = |&dab: &Dab| self.orbits.cells(dab.cell).map(move |cell| Dab { cell, ..dab });
        dabs.iter().flat_map(images).collect()
    }

    /// Changes each of `dabs` and its images, in every map that holds it.
    pub fn paint(&mut self, dabs: &[Dab], change: impl Fn(&mut BattleMap, Cell)) {
        for dab in self.with_images(dabs) {
            self.write(dab.cell, &change);
        }
    }

    /// Sets heights to `level(height, amount)`. An image takes the `amount` of its original,
    /// and the greatest where several meet, so a symmetric map stays symmetric.
    pub fn reshape(
        &mut self,
        dabs: &[Dab],
        amount: impl Fn(&Self, Dab) -> i32,
        level: impl Fn(i32, i32) -> i32,
    ) {
        let mut amounts = BTreeMap::new();
        for &dab in dabs {
            let amount = amount(self, dab);
            for cell in self.orbits.cells(dab.cell) {
                amounts.entry(cell).and_modify(|most| *most = amount.max(*most)).or_insert(amount);
            }
        }
        for (cell, amount) in amounts {
            let level = level(self.height(cell).into(), amount).clamp(0, MAX_HEIGHT.into()) as u8;
            self.write(cell, |map, cell| map.layers.set_height(cell, level));
        }
    }

    fn write(&mut self, cell: Cell, change: impl Fn(&mut BattleMap, Cell)) {
        for (index, at) in self.holders(cell) {
            let map = self.map_mut(index);
            change(map, map.grid.cell(at).unwrap_or_default());
        }
    }

    pub fn into_changed(self) -> Vec<(usize, BattleMap)> {
        self.changed
            .into_iter()
            .enumerate()
            .filter_map(|(index, map)| Some((index, map?)))
            .collect()
    }
}
