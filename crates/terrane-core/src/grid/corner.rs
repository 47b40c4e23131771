//! Sides and corners: the graph that rivers run on.

use super::{Cell, Direction, Grid, Shape, offset_cells};

/// One side of a tile. As a path it leads clockwise round that tile, so the same side seen
/// from the other tile leads the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    /// The tile, which is on the right hand of one who follows the path.
    pub cell: Cell,
    /// Which of [`Shape::sides`].
    pub direction: Direction,
}

/// A point where tiles meet. Each corner has one spelling, so corners can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Corner {
    cell: Cell,
    /// The corner is where this one of the tile's sides ends.
    turn: u8,
}

impl Grid {
    /// The same side, seen from the tile across it.
    #[inline]
    pub fn reversed(&self, side: Side) -> Option<Side> {
        Some(Side {
            cell: self.neighbour(side.cell, side.direction)?,
            direction: side.direction.opposite(),
        })
    }

    /// The corners where `side` begins and ends, or `None` if tiles have no such side.
    pub fn ends(&self, side: Side) -> Option<(Corner, Corner)> {
        let sides = self.shape.sides();
        let turn = sides.iter().position(|&each| each == side.direction)?;
        let before = (turn + sides.len() - 1) % sides.len();
        Some((self.corner(side.cell, before), self.corner(side.cell, turn)))
    }

    /// The corners of `cell`, clockwise from the end of its first side.
    #[inline]
    pub fn corners(&self, cell: Cell) -> impl Iterator<Item = Corner> {
        (0..self.shape.sides().len()).map(move |turn| self.corner(cell, turn))
    }

    /// The tiles that meet at `corner`: four, or three on hexes, and fewer at the rim.
    #[inline]
    pub fn tiles_at(&self, corner: Corner) -> impl ExactSizeIterator<Item = Cell> {
        let pattern = &self.pattern(corner.cell).corners[usize::from(corner.turn)];
        offset_cells(corner.cell, &pattern.tiles[..usize::from(pattern.count)])
    }

    /// How many tiles meet at a corner that is not on the rim.
    pub fn tiles_per_corner(&self) -> usize {
        if self.shape == Shape::Hex { 3 } else { 4 }
    }

    /// The sides that end at `corner`, each with the corner where it begins.
    #[inline]
    pub fn sides_into(&self, corner: Corner) -> impl Iterator<Item = (Side, Corner)> {
        let sides = self.shape.sides();
        let turns = &self.pattern(corner.cell).corners[usize::from(corner.turn)].turns;
        self.tiles_at(corner).zip(turns).map(move |(cell, &turn)| {
            let direction = sides[usize::from(turn)];
            let before = usize::from(turn).checked_sub(1).unwrap_or(sides.len() - 1);
            (Side { cell, direction }, self.corner(cell, before))
        })
    }

    /// The corners that `cell` owns: one, or two on hexes. Every corner that is not on the
    /// rim has exactly one owner.
    #[inline]
    pub fn corners_owned(&self, cell: Cell) -> impl Iterator<Item = Corner> + use<> {
        (0..self.corners_per_tile() as u8).map(move |turn| Corner { cell, turn })
    }

    /// The length of a table indexed by [`Grid::corner_slot`].
    pub fn corner_slots(&self) -> usize {
        self.len() * self.corners_per_tile()
    }

    /// A dense index for `corner`, if a tile [owns](Grid::corners_owned) it.
    #[inline]
    pub fn corner_slot(&self, corner: Corner) -> Option<usize> {
        let (turn, per_tile) = (usize::from(corner.turn), self.corners_per_tile());
        (turn < per_tile).then(|| corner.cell.index() * per_tile + turn)
    }

    #[inline]
    fn corners_per_tile(&self) -> usize {
        if self.shape == Shape::Hex { 2 } else { 1 }
    }

    /// The corner at the end of side `turn` of `cell`, in the spelling with the lowest turn.
    #[inline]
    fn corner(&self, cell: Cell, turn: usize) -> Corner {
        let pattern = &self.pattern(cell).corners[turn];
        Corner { cell: Cell(cell.0.wrapping_add_signed(pattern.tiles[0])), turn: pattern.turns[0] }
    }
}
