//! Room: the ground that each start reaches before any other.
//!
//! This gives what [`terrane_core::Rooms`] gives, several times faster on a battle map, where
//! fronts are long and straight and a cell's exits fit beside its owners in one word.

use terrane_core::{Cell, Decimal, Layer};

use super::Moves;

/// A cell's word holds its exits, then this bit once no more starts can tie for it, and in
/// its upper half the starts that have reached it.
const SETTLED: u32 = 1 << 8;
const FIRST_OWNER: u32 = 16;
/// Rows are padded, or on a map 2,048 wide all would compete for one set of the cache.
const PADDING: usize = 16;

/// Which starts reach each cell first, and how much room that gives each.
#[derive(Clone, Debug)]
pub(crate) struct Rooms {
    /// One bit for each start.
    owners: Layer<u16>,
    /// In [`Rooms::TILE`]ths of a cell.
    pub sizes: Vec<u64>,
}

impl Rooms {
    /// One cell, in a unit that divides evenly among the starts of any tie.
    pub const TILE: u64 = terrane_core::Rooms::TILE;

    /// Floods from all `starts` at once. A start on an unwalkable cell has no room.
    pub fn measure(moves: &Moves, starts: &[Cell]) -> Self {
        let (width, stride) = (moves.width, moves.width + PADDING);
        // A row of padding above and below lets every cell look at all its neighbours.
        let mut words = Vec::with_capacity((moves.exits.len() / width + 3) * stride);
        words.resize(stride + 1, 0);
        for row in moves.exits.chunks(width) {
            words.extend(row.iter().map(|&exits| u32::from(exits)).chain([0; PADDING]));
        }
        words.resize(words.len() + stride, 0);
        let place =
            |cell: Cell| ((cell.index() / width + 1) * stride + cell.index() % width + 1) as u32;
        let first =
            |&start: &Cell| if moves.walkable[start] { vec![place(start)] } else { Vec::new() };
        let mut fronts: Vec<Vec<u32>> = starts.iter().map(first).collect();
        for (start, front) in fronts.iter().enumerate() {
            front.iter().for_each(|&at| words[at as usize] |= 1 << FIRST_OWNER << start);
        }
        let (mut sizes, mut spare) = (vec![0; starts.len()], Vec::new());
        while fronts.iter().any(|front| !front.is_empty()) {
            for (start, (front, size)) in fronts.iter().zip(&mut sizes).enumerate() {
                for &at in front {
                    let owners = words[at as usize] >> FIRST_OWNER;
                    *size += if owners == 1 << start {
                        Self::TILE
                    } else {
                        Self::TILE / u64::from(owners.count_ones())
                    };
                    words[at as usize] |= SETTLED;
                }
            }
            for (start, front) in fronts.iter_mut().enumerate() {
                advance(&mut words, stride, front, 1 << FIRST_OWNER << start, &mut spare);
                std::mem::swap(front, &mut spare);
            }
        }
        let mut owners = Vec::with_capacity(moves.exits.len());
        for row in words[stride + 1..].chunks(stride).take(moves.exits.len() / width) {
            owners.extend(row[..width].iter().map(|word| (word >> FIRST_OWNER) as u16));
        }
        Self { owners: owners.into(), sizes }
    }

    /// The smallest room divided by the largest.
    pub fn fairness(&self) -> Decimal {
        Decimal::fairness(self.sizes.iter().copied())
    }

    /// The sum of the squares of each room's share of all, which is least when they are equal.
    pub fn spread(&self) -> u64 {
        let cells = || self.sizes.iter().map(|size| size / Self::TILE);
        let total = cells().sum::<u64>().max(1);
        cells().map(|cells| ((cells << 20) / total).pow(2)).sum()
    }

    /// The starts that reach `cell` first, one bit each.
    #[inline]
    pub fn owners(&self, cell: Cell) -> u16 {
        self.owners[cell]
    }
}

/// Takes `front` one step further for the start whose bit is `owner`, into `next`.
fn advance(words: &mut [u32], stride: usize, front: &[u32], owner: u32, next: &mut Vec<u32>) {
    next.clear();
    // From the north-west neighbour, in the order of the exits.
    let ways = [stride + 2, 2 * stride + 1, stride, 1, 2 * stride + 2, 2 * stride, 0, 2];
    for &at in front {
        let corner = at as usize - stride - 1;
        let around = &mut words[corner..corner + 2 * stride + 3];
        let exits = around[stride + 1];
        for (way, offset) in ways.into_iter().enumerate() {
            if around[offset] & (SETTLED | owner) == 0 && exits >> way & 1 == 1 {
                around[offset] |= owner;
                next.push((corner + offset) as u32);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Settings, Size, Style, generate};

    #[test]
    fn it_agrees_with_the_general_flood() {
        for (seed, style) in
            (0..).zip([Style::Lakes, Style::Canyons, Style::Plains, Style::Highlands])
        {
            let settings = Settings {
                style,
                size: Size { width: 90, height: 71 },
                players: 8,
                ..Settings::default()
            };
            let map = generate(terrane_core::Seed(seed), &settings, &Rules::builtin()).unwrap();
            let (moves, starts) = (Moves::new(&map), map.start_cells());
            let ours = Rooms::measure(&moves, &starts);
            let general =
                terrane_core::Rooms::measure(moves.walkable(), &starts, |cell| moves.steps(cell));
            assert_eq!(ours.sizes, general.sizes());
            for cell in map.grid.cells() {
                assert_eq!(
                    ours.owners(cell),
                    general.owners(cell).map(|start| 1 << start).sum::<u16>()
                );
            }
        }
    }
}
