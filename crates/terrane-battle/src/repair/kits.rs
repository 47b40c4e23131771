//! Gives every start its resources, and as much of them as the others.

use std::cmp::Reverse;

use terrane_core::{Cell, Decimal, Point, Stream};

use super::{Claim, Works};
use crate::area::{Area, distance};
use crate::check::share;
use crate::rules::AMOUNT_UNIT;
use crate::walk::Surroundings;
use crate::{Deposit, Start, variant};

impl Works {
    /// Adds a grove or an outcrop wherever a start lacks one. Returns whether any did.
    pub fn supply_kits(&mut self, stream: &mut Stream) -> bool {
        /// Pockets that one start may be given of one resource before its ground is cleared.
        const TRIES: u32 = 4;
        let rules = self.map.rules.clone();
        let (limits, least) = (rules.file().starts, rules.tier(&self.map.grid).kit_cells);
        let mut changed = false;
        for start in self
            .leading_starts()
            .into_iter()
            .map(|index| self.map.starts[index])
            .collect::<Vec<_>>()
        {
            let mut around = Surroundings::new(&self.map, start.at(), limits.reach);
            for (deposit, _) in rules.kit() {
                for tried in 0..=TRIES {
                    let mut found = around.deposits(&self.map, deposit);
                    found.retain(|&(cell, _)| self.map.layers.amount[cell] > 0);
                    let near = found.iter().any(|&(_, within)| within <= limits.nearest);
                    let lacking = least.saturating_sub(found.len() as u32);
                    if near && lacking == 0 {
                        break;
                    }
                    let cells = if near { lacking } else { self.pocket_size(deposit).max(lacking) };
                    match self.kit_anchor(start, &around, stream).filter(|_| tried < TRIES) {
                        Some(anchor) => self.plant(anchor, deposit, cells, stream),
                        None => self
                            .grade(Area::round(&self.map.grid, start.at(), limits.nearest).cells()),
                    }
                    around = Surroundings::new(&self.map, start.at(), limits.reach);
                    changed = true;
                }
            }
        }
        changed
    }

    /// A roomy place just outside the base, on the side away from the middle of the map.
    fn kit_anchor(
        &self,
        start: Start,
        around: &Surroundings,
        stream: &mut Stream,
    ) -> Option<Point> {
        let grid = &self.map.grid;
        let middle = Point::new(grid.width() as i32 / 2, grid.height() as i32 / 2);
        let furthest =
            self.map.rules.file().starts.nearest.min(2 * start.radius + 1).max(start.radius + 2);
        let places = around
            .reached()
            .filter(|&(cell, _, steps)| steps <= furthest && self.is_plantable(cell));
        let rate = |(_, at, _): (Cell, Point, u32)| {
            let count = |radius, test: &dyn Fn(Cell) -> bool| {
                Area::round(grid, at, radius).cells().filter(|&cell| test(cell)).count() as i32
            };
            let room = count(1, &|cell| self.is_plantable(cell));
            let crowd = count(3, &|cell| self.map.layers.deposit[cell] != Deposit::NONE);
            let behind = (distance(at, middle) - distance(start.at(), middle)).min(2);
            (3 * room - 2 * crowd + behind + stream.between(0..=5), at)
        };
        places.map(rate).max().map(|(_, at)| at)
    }

    /// Evens out the kits of each resource whose fairness is below `least`, by changing
    /// amounts alone.
    pub fn even_kits(&mut self, least: Decimal) {
        let rules = self.map.rules.clone();
        let survey =
            |start: &Start| Surroundings::new(&self.map, start.at(), rules.file().starts.reach);
        let surroundings: Vec<Surroundings> = self.map.starts.iter().map(survey).collect();
        for (deposit, _) in rules.kit() {
            let (mut totals, mut shares) = (vec![0; surroundings.len()], Vec::<Share>::new());
            for (start, around) in surroundings.iter().enumerate() {
                for (cell, _) in around.deposits(&self.map, deposit) {
                    let amount = i64::from(self.map.layers.amount[cell]);
                    totals[start] += amount;
                    let cell = self.orbits.cells(cell).fold(cell, Cell::min);
                    match shares.iter_mut().find(|share| share.cell == cell) {
                        Some(share) => share.starts.push(start),
                        None => shares.push(Share { cell, amount, starts: vec![start] }),
                    }
                }
            }
            if Decimal::fairness(totals.iter().map(|&total| total as u64)) < least {
                shares.retain(|share| self.claims[share.cell] != Claim::Fixed);
                let unit = variant::scaled(&self.map, deposit, AMOUNT_UNIT).into();
                level(&mut shares, &mut totals, unit);
                let required = share(rules.file().starts.kit_fairness_percent);
                enrich(&mut shares, &mut totals, required, unit);
                for share in shares {
                    self.set_deposit(share.cell, deposit, share.amount as u16);
                }
            }
        }
    }
}

/// A deposit with its copies, and each kit that one of them counts in.
struct Share {
    cell: Cell,
    amount: i64,
    starts: Vec<usize>,
}

/// The fullest deposit that the largest bonus can still scale.
const MOST: i64 = 16_000;

/// A kit that lies wholly inside a richer one cannot catch up, but filling what the two share
/// still brings their ratio towards 1. This doubles such deposits until `required` is met.
fn enrich(shares: &mut [Share], totals: &mut [i64], required: Decimal, unit: i64) {
    for _ in 0..MOST.ilog2() {
        if Decimal::fairness(totals.iter().map(|&total| total as u64)) >= required {
            return;
        }
        let poorest = (0..totals.len()).min_by_key(|&start| totals[start]).unwrap_or(0);
        for share in shares
            .iter_mut()
            .filter(|share| share.starts.contains(&poorest) && 2 * share.amount <= MOST)
        {
            share.starts.iter().for_each(|&start| totals[start] += share.amount);
            share.amount *= 2;
        }
        level(shares, totals, unit);
    }
}

/// Changes amounts by multiples of `unit` for as long as that brings `totals` closer together.
fn level(shares: &mut [Share], totals: &mut [i64], unit: i64) {
    const BUDGET: usize = 1000;
    /// A gap is closed in about this many changes, which spreads them over a pocket.
    const CHANGES: i64 = 24;

    let count = totals.len() as i64;
    for _ in 0..BUDGET {
        let sum: i64 = totals.iter().sum();
        let gap = totals.iter().max().unwrap_or(&0) - totals.iter().min().unwrap_or(&0);
        let step = unit * (gap / unit / CHANGES).max(1);
        // What a change adds to the variance of the totals, times the square of their count.
        let effect = |share: &Share, change: i64| {
            let times =
                |start: usize| share.starts.iter().filter(|&&each| each == start).count() as i64;
            let squares: i64 =
                share.starts.iter().map(|&start| 2 * totals[start] + times(start) * change).sum();
            let added = share.starts.len() as i64 * change;
            count * squares * change - (2 * sum + added) * added
        };
        let options = (0..shares.len()).flat_map(|index| [(index, step), (index, -step)]);
        let allowed = options.filter(|&(index, change)| {
            let amount = shares[index].amount + change;
            amount >= unit && (change < 0 || amount <= MOST)
        });
        // Among equals, fill the emptiest deposit or drain the fullest.
        let rate = |(index, change): (usize, i64)| {
            let share = &shares[index];
            (effect(share, change), Reverse(change), share.amount * change.signum(), index)
        };
        let Some((..0, Reverse(change), _, index)) = allowed.map(rate).min() else { return };
        shares[index].amount += change;
        shares[index].starts.iter().for_each(|&start| totals[start] += change);
    }
}
