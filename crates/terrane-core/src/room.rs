//! Room: the ground that each start reaches before any other.

use crate::{Cell, Decimal, Layer};

/// Which starts reach each open tile first, and how much room that gives each.
#[derive(Clone, Debug)]
pub struct Rooms {
    claims: Layer<Claim>,
    reached: Vec<Cell>,
    sizes: Vec<u64>,
}

#[derive(Clone, Copy, Debug)]
struct Claim {
    /// Steps from the nearest start: `u32::MAX` until reached, and 0 on closed tiles, so
    /// that one comparison tells whether a tile can still be claimed.
    steps: u32,
    owners: u32,
}

impl Rooms {
    /// The most starts that can be measured together.
    pub const MAX_STARTS: usize = 32;
    /// One tile in the units of [`Rooms::sizes`]. It divides evenly among up to 22 starts.
    pub const TILE: u64 = 232_792_560;

    /// Floods `open` from all `starts` at once. A start on a closed tile has no room.
    ///
    /// # Panics
    /// With more than [`Rooms::MAX_STARTS`] starts.
    pub fn measure<I: Iterator<Item = Cell>>(
        open: &Layer<bool>,
        starts: &[Cell],
        steps: impl Fn(Cell) -> I,
    ) -> Self {
        assert!(starts.len() <= Self::MAX_STARTS, "too many starts");
        let mut claims =
            open.map(|&open| Claim { steps: if open { u32::MAX } else { 0 }, owners: 0 });
        let mut queue = vec![Cell(0); open.iter().filter(|&&open| open).count() + 1];
        let (mut head, mut tail) = (0, 0);
        for (number, &start) in starts.iter().enumerate().filter(|(_, at)| open[**at]) {
            queue[tail] = start;
            tail += usize::from(claims[start].owners == 0);
            claims[start].steps = 0;
            claims[start].owners |= 1 << number;
        }
        let mut sizes = vec![0; starts.len()];
        while head < tail {
            let cell = queue[head];
            head += 1;
            let from = claims[cell];
            if from.owners.is_power_of_two() {
                sizes[from.owners.trailing_zeros() as usize] += Self::TILE;
            } else {
                let share = Self::TILE / u64::from(from.owners.count_ones());
                members(from.owners).for_each(|owner| sizes[owner] += share);
            }
            // No branch: whether a neighbour is new is too random to predict.
            for next in steps(cell) {
                let claim = &mut claims[next];
                queue[tail] = next;
                tail += usize::from(claim.steps == u32::MAX);
                claim.owners |= from.owners & u32::from(claim.steps > from.steps).wrapping_neg();
                claim.steps = claim.steps.min(from.steps + 1);
            }
        }
        queue.truncate(tail);
        Self { claims, reached: queue, sizes }
    }

    /// Each start's room, in [`Rooms::TILE`]ths of a tile. Ties are shared equally.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// The room of one start, in tiles.
    pub fn tiles(&self, start: usize) -> Decimal {
        Decimal::ratio(self.sizes[start], Self::TILE)
    }

    /// The smallest room divided by the largest.
    pub fn fairness(&self) -> Decimal {
        Decimal::fairness(self.sizes.iter().copied())
    }

    /// The starts that reach `cell` first: none, one, or several in a tie.
    #[inline]
    pub fn owners(&self, cell: Cell) -> impl Iterator<Item = usize> + use<> {
        members(self.claims[cell].owners)
    }

    /// The [owners](Rooms::owners) of `cell` as one bit per start.
    #[inline]
    pub fn owner_bits(&self, cell: Cell) -> u32 {
        self.claims[cell].owners
    }

    /// The start that reaches `cell` before every other, if there is one.
    #[inline]
    pub fn sole_owner(&self, cell: Cell) -> Option<usize> {
        let owners = self.claims[cell].owners;
        (owners.is_power_of_two()).then(|| owners.trailing_zeros() as usize)
    }

    /// The steps from the nearest start to `cell`, if any reaches it.
    #[inline]
    pub fn steps(&self, cell: Cell) -> Option<u32> {
        let claim = self.claims[cell];
        (claim.owners != 0).then_some(claim.steps)
    }

    /// Every tile that some start reaches, nearest first.
    pub fn reached(&self) -> &[Cell] {
        &self.reached
    }
}

/// The members of a set of starts that has one bit for each.
#[inline]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
