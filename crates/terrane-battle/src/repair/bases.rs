//! Gives every start a base.

use std::collections::BTreeSet;

use terrane_core::{Cell, Point};

use super::{Claim, Works};
use crate::area::{Area, chebyshev, squared};
use crate::check::has_base;
use crate::{Deposit, Start};

impl Works {
    /// Terraces a base under each start that lacks one. A start moves only if its base would
    /// leave the map, cover a bed or crowd another start.
    pub fn lay_bases(&mut self) {
        let least = self.map.rules.tier(&self.map.grid).base_radius;
        self.map.starts.iter_mut().for_each(|start| start.radius = start.radius.max(least));
        for index in self.leading_starts() {
            /// How far a start may move, in cells; the wider search is seldom needed.
            const SEARCHES: [u32; 3] = [0, 6, 32];
            let at = self.map.starts[index].at();
            SEARCHES.into_iter().any(|search| self.move_start(index, at, search));
            let start = self.map.starts[index];
            if !has_base(&self.map, start) {
                self.terrace(start);
            }
            self.claim_base(start.at(), start.radius);
        }
    }

    /// The starts that stand for their copies, by index.
    pub fn leading_starts(&self) -> Vec<usize> {
        let starts = self.map.start_points();
        let follows = |index: usize| {
            self.orbits.points(starts[index]).any(|image| starts[..index].contains(&image))
        };
        (0..starts.len()).filter(|&index| !follows(index)).collect()
    }

    /// Moves a start and its copies to the best place within `search` cells of `wish`: near
    /// it, level and clear. Returns whether a base can stand anywhere there.
    pub fn move_start(&mut self, index: usize, wish: Point, search: u32) -> bool {
        let (map, orbits, old) = (&self.map, self.orbits, self.map.starts[index]);
        let copy_of = |at: Point| orbits.points(old.at()).position(|image| image == at);
        let others: Vec<Start> = (map.starts.iter().enumerate())
            .filter(|&(other, start)| {
                other != index && copy_of(start.at()).is_none_or(|copy| copy == 0)
            })
            .map(|(_, &start)| start)
            .collect();
        let spacing = map.rules.spacing(&map.grid);
        let inland = Area::inside(&map.grid, old.radius as i32);
        let cost = |(centre, at): (Cell, Point)| {
            let twins = orbits.points(at).skip(1).map(|image| Start::new(image, old.radius));
            let apart = |other: Start| {
                chebyshev(at, other.at()) >= spacing.max(old.radius + other.radius + 2)
            };
            let ground = Area::round(&map.grid, at, old.radius);
            let fits = inland.contains(at)
                && others.iter().copied().chain(twins).all(apart)
                && ground.cells().all(|cell| self.claims[cell] != Claim::Fixed);
            let earthwork = |cell: Cell| {
                let dig = map.layers.height[cell].abs_diff(map.layers.height[centre]);
                u32::from(dig) + 4 * u32::from(map.layers.depth[cell])
            };
            fits.then(|| (squared(at, wish) + ground.cells().map(earthwork).sum::<u32>(), at))
        };
        let Some((_, new)) = Area::round(&map.grid, wish, search).places().filter_map(cost).min()
        else {
            return false;
        };
        for (other, start) in self.map.starts.iter_mut().enumerate() {
            if let Some(copy) = copy_of(start.at()).filter(|&copy| copy > 0 || other == index) {
                *start = Start::new(orbits.image(new, copy), old.radius);
            }
        }
        true
    }

    /// Levels the square of `start`, and joins it to the land by one level per cell.
    fn terrace(&mut self, start: Start) {
        let (grid, layers) = (self.map.grid.clone(), &self.map.layers);
        let square: Vec<Cell> = Area::round(&grid, start.at(), start.radius).cells().collect();
        let mut levels: Vec<u8> = square.iter().map(|&cell| layers.height[cell]).collect();
        levels.sort_unstable();
        let dry_from = |&cell: &Cell| match layers.depth[cell] {
            0 => self.bounds(cell).0,
            depth => layers.height[cell] + depth,
        };
        let level = square.iter().map(dry_from).fold(levels[levels.len() / 2], u8::max);
        let level = level.min(crate::MAX_HEIGHT);
        for &cell in &square {
            self.set_level(cell, level);
            self.set_deposit(cell, Deposit::NONE, 0);
        }
        self.claim_base(start.at(), start.radius);

        let mut seen: BTreeSet<Cell> = square.iter().copied().collect();
        let mut ring = square;
        for slack in 1..=crate::MAX_HEIGHT {
            let next = ring.iter().flat_map(|&cell| grid.side_neighbours(cell));
            ring = next.filter(|&cell| seen.insert(cell)).collect();
            // The slope goes on only from where it has not yet met the land.
            ring.retain(|&cell| {
                let (was, (least, most)) = (self.map.layers.height[cell], self.bounds(cell));
                let now = was.clamp(level.saturating_sub(slack), level + slack).clamp(least, most);
                self.set_level(cell, now);
                now != was
            });
        }
    }
}
