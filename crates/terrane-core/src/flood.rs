//! Breadth-first floods: distances and connected regions.
//!
//! Each takes the tiles that may be entered and a function that lists the steps from a
//! tile, so it knows nothing of terrain or movement rules.

use crate::{Cell, Layer};

/// The distance of a tile that no source reaches.
pub const UNREACHED: u32 = u32::MAX;

/// The fewest steps from any of `sources` to each tile, entering only `open` tiles.
pub fn distances<I: Iterator<Item = Cell>>(
    open: &Layer<bool>,
    sources: impl IntoIterator<Item = Cell>,
    steps: impl Fn(Cell) -> I,
) -> Layer<u32> {
    let mut distance = open.map(|_| UNREACHED);
    let mut flood = Flood::new(open);
    for source in sources {
        flood.add(source);
    }
    flood.spread(steps, |cell, depth| distance[cell] = depth);
    distance
}

/// The groups of open tiles that steps join, numbered by their first tile in storage order.
#[derive(Clone, Debug)]
pub struct Regions {
    /// One more than each tile's region; 0 on closed tiles.
    label: Layer<u32>,
    cells: Vec<Cell>,
    /// Where each region begins in `cells`, and where the last one ends.
    bounds: Vec<usize>,
}

impl Regions {
    /// Finds the regions of `open`.
    pub fn find<I: Iterator<Item = Cell>>(open: &Layer<bool>, steps: impl Fn(Cell) -> I) -> Self {
        let mut label = open.map(|_| 0);
        let mut bounds = vec![0];
        let mut flood = Flood::new(open);
        for first in (0..open.len() as u32).map(Cell) {
            if flood.unseen[first] {
                flood.add(first);
                flood.spread(&steps, |cell, _| label[cell] = bounds.len() as u32);
                bounds.push(flood.tail);
            }
        }
        Self { label, cells: flood.queue, bounds }
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The region of `cell`, if it is open.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<usize> {
        (self.label[cell] as usize).checked_sub(1)
    }

    /// The tiles of one region.
    pub fn cells(&self, region: usize) -> &[Cell] {
        &self.cells[self.bounds[region]..self.bounds[region + 1]]
    }

    /// The tiles of each region.
    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        (0..self.count()).map(|region| self.cells(region))
    }
}

struct Flood {
    unseen: Layer<bool>,
    queue: Vec<Cell>,
    head: usize,
    tail: usize,
}

impl Flood {
    fn new(open: &Layer<bool>) -> Self {
        Self {
            unseen: open.clone(),
            // One spare slot, since `spread` writes before it knows whether to keep.
            queue: vec![Cell(0); open.len() + 1],
            head: 0,
            tail: 0,
        }
    }

    /// Adds a source, open or not. Sources must be distinct.
    fn add(&mut self, source: Cell) {
        self.unseen[source] = false;
        self.queue[self.tail] = source;
        self.tail += 1;
    }

    fn spread<I: Iterator<Item = Cell>>(
        &mut self,
        steps: impl Fn(Cell) -> I,
        mut visit: impl FnMut(Cell, u32),
    ) {
        let (queue, unseen) = (&mut self.queue[..], &mut *self.unseen);
        let (mut head, mut tail, mut depth) = (self.head, self.tail, 0);
        while head < tail {
            let ring = head..tail;
            head = tail;
            for place in ring {
                let cell = queue[place];
                visit(cell, depth);
                // No branch: whether a neighbour is new is too random to predict.
                for next in steps(cell) {
                    queue[tail] = next;
                    tail += usize::from(std::mem::take(&mut unseen[next.index()]));
                }
            }
            depth += 1;
        }
        (self.head, self.tail) = (head, tail);
    }
}
