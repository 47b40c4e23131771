//! One value per tile.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use crate::{Cell, Grid};

/// One value per tile of a grid, in storage order. It is indexed by [`Cell`], and derefs to
/// a slice for work on whole rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layer<T>(Vec<T>);

impl<T> Layer<T> {
    /// `value` on every tile.
    pub fn filled(grid: &Grid, value: T) -> Self
    where
        T: Clone,
    {
        Self(vec![value; grid.len()])
    }

    /// Each tile's value from a function.
    pub fn from_fn(grid: &Grid, value: impl FnMut(Cell) -> T) -> Self {
        grid.cells().map(value).collect()
    }

    /// A layer of the same size, from a function of each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Layer<U> {
        self.0.iter().map(convert).collect()
    }

    /// The tiles whose value passes `test`, in storage order.
    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        let numbered = (0..).zip(&self.0);
        numbered.filter_map(move |(index, value)| test(value).then_some(Cell(index)))
    }
}

impl<T> From<Vec<T>> for Layer<T> {
    fn from(values: Vec<T>) -> Self {
        Self(values)
    }
}

impl<T> From<Layer<T>> for Vec<T> {
    fn from(layer: Layer<T>) -> Self {
        layer.0
    }
}

impl<T> FromIterator<T> for Layer<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> Index<Cell> for Layer<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Layer<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

impl<T> Deref for Layer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Layer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
