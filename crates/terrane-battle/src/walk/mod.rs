//! Movement: the one place where the rules meet the layers.

mod chokepoint;
mod formation;
mod kit;
mod rooms;

use terrane_core::{Cell, Layer, flood};

use crate::area::Area;
use crate::{BattleMap, Layers, Movement};
pub(crate) use formation::{Formation, root};
pub(crate) use kit::Surroundings;
pub(crate) use rooms::Rooms;

const EAST: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 4;
const NORTH: u8 = 8;

/// Every step that a unit can take on a map.
#[derive(Clone, Debug)]
pub struct Moves {
    width: usize,
    walkable: Layer<bool>,
    /// One bit per entry of `offsets`: the four sides, then the four corners.
    exits: Layer<u8>,
    offsets: [i32; 8],
}

impl Moves {
    /// The steps on all of `map`.
    pub fn new(map: &BattleMap) -> Self {
        Self::within(&map.layers, map.rules.movement(), &Area::inside(&map.grid, 0))
    }

    /// The steps that stay inside `area`, whose cells are numbered on their own.
    pub(crate) fn within(layers: &Layers, movement: Movement, area: &Area) -> Self {
        let width = area.xs.len();
        let mut walkable = Vec::with_capacity(area.len());
        let mut height = Vec::with_capacity(area.len());
        for row in area.rows() {
            let fluids = (*layers.fluid)[row.clone()].iter().zip(&(*layers.depth)[row.clone()]);
            let cells = (*layers.deposit)[row.clone()].iter().zip(fluids);
            walkable.extend(
                cells.map(|(&deposit, (&fluid, &depth))| movement.stands_on(deposit, fluid, depth)),
            );
            height.extend_from_slice(&(*layers.height)[row]);
        }
        let exits = exits(&walkable, &height, width, movement);
        let down = width as i32;
        let offsets = [1, down, -1, -down, down + 1, down - 1, -down - 1, 1 - down];
        Self { width, walkable: walkable.into(), exits: exits.into(), offsets }
    }

    /// The cells on which a unit can stand.
    pub fn walkable(&self) -> &Layer<bool> {
        &self.walkable
    }

    /// The cells one step from `cell`.
    pub fn steps(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.steps_or_stay(cell).filter(move |&next| next != cell)
    }

    /// The cells one side step from `cell`.
    pub fn side_steps(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.steps_or_stay(cell).take(4).filter(move |&next| next != cell)
    }

    /// Eight cells: `cell` itself stands in for each barred step, so floods need no branch.
    #[inline]
    fn steps_or_stay(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (exits, offsets) = (i32::from(self.exits[cell]), self.offsets);
        (0..8).map(move |way| Cell(cell.0.wrapping_add_signed(offsets[way] & -(exits >> way & 1))))
    }

    /// The fewest steps from `from` to each cell, or [`flood::UNREACHED`].
    pub fn distances(&self, from: Cell) -> Layer<u32> {
        flood::distances(&self.walkable, [from], |cell| self.steps_or_stay(cell))
    }
}

fn exits(walkable: &[bool], height: &[u8], width: usize, movement: Movement) -> Vec<u8> {
    let count = walkable.len();
    // Padded by a row and a cell at each end, so that every shifted view is a whole slice.
    let pad = width + 1;
    let mut links = vec![0; count + 2 * pad];
    for (bit, shift) in [(EAST, 1), (SOUTH, width)] {
        let here = walkable.iter().zip(height);
        let there = walkable[shift..].iter().zip(&height[shift..]);
        for (link, (here, there)) in links[pad..].iter_mut().zip(here.zip(there)) {
            *link |= bit * u8::from(here.0 & there.0 & movement.climbs(*here.1, *there.1));
        }
    }
    links[pad..pad + count].chunks_mut(width).for_each(|row| row[width - 1] &= !EAST);

    let behind = links[pad - 1..].iter().zip(&links[pad - width..]);
    let sides = links[pad..pad + count].iter().zip(behind);
    let mut exits: Vec<u8> =
        sides.map(|(here, (west, north))| here | (west & EAST | north & SOUTH) << 2).collect();
    if movement.diagonals {
        // A 2 × 2 block with all four of its sides open can be crossed both ways.
        let mut blocks = vec![0; count + pad];
        for (block, (near, far)) in blocks[pad..].iter_mut().zip(exits.iter().zip(&exits[pad..])) {
            *block = u8::from(near & (EAST | SOUTH) | far & (WEST | NORTH) == 0b1111);
        }
        for (way, back) in [(4, 0), (5, 1), (6, width + 1), (7, width)] {
            exits
                .iter_mut()
                .zip(&blocks[pad - back..])
                .for_each(|(exit, open)| *exit |= open << way);
        }
    }
    exits
}
