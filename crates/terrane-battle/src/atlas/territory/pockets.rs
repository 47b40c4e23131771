//! Sows an exact number of pockets, each in one piece and clear of the others.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use terrane_core::{Cell, Layer, Point, Stream};

use super::patch::Patch;
use crate::area::{Area, chebyshev, distance, squared};
use crate::atlas::recipe::Pockets;
use crate::atlas::world::{CELL, sample};
use crate::atlas::{POCKET_GAP, POCKET_MARGIN};
use crate::land::{FULL, Field, curve, mix};
use crate::repair::Works;
use crate::walk::{Formation, Surroundings};
use crate::{Deposit, Look, Moves, Role, Start, Surface};

/// A territory whose pockets are being sown.
pub(super) struct Sower<'a> {
    works: &'a mut Works,
    patch: &'a Patch<'a>,
    /// The cells that no new pocket may take.
    taken: Layer<bool>,
    /// The middle of each pocket so far.
    sown: Vec<(Point, Deposit)>,
}

impl<'a> Sower<'a> {
    pub fn new(works: &'a mut Works, patch: &'a Patch<'a>) -> Self {
        let mut taken = Layer::filled(&works.map.grid, true);
        let inland = Area::inside(&works.map.grid, POCKET_MARGIN as i32);
        inland.rows().for_each(|row| (*taken)[row].fill(false));
        let mut sower = Self { works, patch, taken, sown: Vec::new() };
        if let Some(source) = sower.works.map.source {
            sower.take(source.at(), POCKET_GAP);
        }
        sower
    }

    /// Gives every start one pocket of each kit resource, if there is room.
    pub fn kits(&mut self, stream: &mut Stream) -> Option<()> {
        let (rules, starts) = (self.works.map.rules.clone(), self.works.map.starts.clone());
        for start in starts {
            rules.kit().try_for_each(|(deposit, _)| self.kit(start, deposit, stream))?;
        }
        Some(())
    }

    fn kit(&mut self, start: Start, deposit: Deposit, stream: &mut Stream) -> Option<()> {
        /// Places tried for one pocket.
        const TRIES: usize = 40;
        let map = &self.works.map;
        let (limits, least) = (map.rules.file().starts, map.rules.tier(&map.grid).kit_cells);
        let cells = crate::atlas::reserve_cells(map, deposit);
        let around = Surroundings::new(map, start.at(), limits.nearest);
        let roomy = |at: Point| {
            Area::round(&map.grid, at, 1).cells().filter(|&cell| self.is_free(cell)).count()
        };
        let places = around.reached().filter(|&(cell, ..)| self.is_free(cell));
        let mut anchors: Vec<_> =
            places.map(|(_, at, _)| (Reverse(roomy(at)), stream.bits(), at)).collect();
        anchors.sort_unstable();
        anchors.into_iter().take(TRIES).find_map(|(.., anchor)| {
            let pocket = self
                .grow(anchor, cells, |at| 4 * squared(at, anchor) as i32 + stream.between(0..=7));
            self.fill(&pocket, deposit);
            // The new pocket must serve, and must not stand in the way of an earlier one.
            let around = Surroundings::new(&self.works.map, start.at(), limits.reach);
            let serves =
                self.works.map.rules.kit().filter(|kit| kit.0.0 <= deposit.0).all(|(each, _)| {
                    let found = around.deposits(&self.works.map, each);
                    found.len() >= least as usize
                        && found.iter().any(|&(_, within)| within <= limits.nearest)
                });
            if serves && pocket.len() == cells as usize {
                self.keep(&pocket, anchor, deposit);
                return Some(());
            }
            self.fill(&pocket, Deposit::NONE);
            None
        })
    }

    /// Spreads the expansions of `wanted` over the ground that the starts can reach.
    pub fn expansions(&mut self, wanted: Pockets, stream: &mut Stream) -> Option<()> {
        let map = &self.works.map;
        let (rules, starts) = (map.rules.clone(), map.start_points());
        let formation =
            Formation::new(&Moves::new(map), rules.tier(&map.grid).formation_width.max(2));
        let (home, reach) = (self.home(), rules.file().starts.reach);
        for &start in &starts {
            let round = Area::round(&self.works.map.grid, start, home).places();
            for (cell, at) in round {
                self.taken[cell] |=
                    squared(at, start) <= home * home || chebyshev(at, start) <= reach;
            }
        }
        let growth = self.patch.enlarge(&self.patch.world.growth);
        let reached = |at: Point| formation.group(at) == formation.group(starts[0]);
        let mut resources: Vec<_> =
            rules.resources().filter(|(_, each)| each.role != Role::Bonus).collect();
        resources.sort_by_key(|(_, resource)| resource.look == Look::Trees);
        for (deposit, resource) in resources {
            let trees = resource.look == Look::Trees;
            for _ in 0..if trees { wanted.groves } else { wanted.outcrops } {
                let anchor = self.anchor(deposit, trees, &reached, stream)?;
                let pocket = if trees {
                    self.grove(anchor, &growth, wanted, stream)
                } else {
                    let cells = wanted.outcrop_cells - stream.below(wanted.outcrop_cells / 3 + 1);
                    self.grow(anchor, cells, |at| {
                        4 * squared(at, anchor) as i32 + stream.between(0..=11)
                    })
                };
                self.fill(&pocket, deposit);
                self.keep(&pocket, anchor, deposit);
            }
        }
        Some(())
    }

    /// The radius round a start that holds no expansion. That leaves its kit as it is, and room
    /// for the pockets that variants add.
    fn home(&self) -> u32 {
        let reach = self.works.map.rules.file().starts.reach;
        (self.patch.size as u32 / 10).clamp(reach, 2 * reach)
    }

    /// The best of some random places with room: far from other pockets, most of all from
    /// those of the same resource, and on damp ground for trees.
    fn anchor(
        &self,
        deposit: Deposit,
        trees: bool,
        reached: &impl Fn(Point) -> bool,
        stream: &mut Stream,
    ) -> Option<Point> {
        /// Places that are compared, and the most that are drawn to find them.
        const RIVALS: usize = 14;
        const DRAWS: u32 = 3000;
        let (grid, size) = (&self.works.map.grid, self.patch.size);
        let places = (0..DRAWS)
            .map(|_| Point::new(stream.between(0..=size - 1), stream.between(0..=size - 1)));
        let roomy = |&at: &Point| {
            Area::round(grid, at, 2).cells().all(|cell| self.is_free(cell)) && reached(at)
        };
        let worth = |&at: &Point| {
            let apart = |&(other, kind): &(Point, Deposit)| {
                distance(at, other) * if kind == deposit { 2 } else { 4 }
            };
            let border = at.x.min(at.y).min(size - 1 - at.x.max(at.y));
            let room = self.sown.iter().map(apart).fold(5 * border, i32::min);
            let moisture = sample(&self.patch.world.moisture, self.patch.in_world(at));
            room + if trees { moisture.clamp(-1500, 1500) * size / 16_000 } else { 0 }
        };
        places.filter(roomy).take(RIVALS).max_by_key(worth)
    }

    /// A wood that spreads along damp ground, and is larger in forest country.
    fn grove(
        &mut self,
        anchor: Point,
        growth: &Field,
        wanted: Pockets,
        stream: &mut Stream,
    ) -> Vec<Cell> {
        let (patch, world) = (self.patch, self.patch.world);
        let here = |sketch| sample(sketch, patch.in_world(anchor));
        let usual =
            mix(wanted.grove_cells as i32, wanted.forest_grove_cells as i32, here(&world.forest));
        let usual = mix(usual, usual / 4, here(&world.burnt).min(FULL));
        // However small the territory, most of it stays open.
        let usual = usual.min(patch.size * patch.size / 4 / wanted.groves as i32);
        let cells = (usual * stream.between(45..=155) / 100).max(1);
        let (radius, way) = ((cells / 3).isqrt().max(2), curve::heading(stream.between(0..=31)));
        let (starts, home) = (self.works.map.starts.clone(), self.home() as i32);
        let stretch = stream.between(16..=36);
        self.grow(anchor, cells as u32, |at| {
            let (dx, dy) = (at.x - anchor.x, at.y - anchor.y);
            let (along, across) = ((dx * way.x + dy * way.y) / 64, (dx * way.y - dy * way.x) / 64);
            let away = distance(Point::new(along * 16 / stretch, across), Point::default());
            let index = patch.index(at);
            let border = at.x.min(at.y).min(patch.size - 1 - at.x.max(at.y)) - POCKET_MARGIN as i32;
            let home =
                starts.iter().map(|start| distance(at, start.at())).min().unwrap_or(0) - home;
            // A wood thins out before any limit, so that its edge never shows that line.
            let shun = (16 - border.min(home)).max(0).pow(2) * 16;
            away * 1700 / (CELL * radius) - growth[index] + patch.grain[index] / 6 + shun
        })
    }

    /// Up to `cells` free cells joined to `anchor` by their sides, cheapest first.
    fn grow(&mut self, anchor: Point, cells: u32, mut cost: impl FnMut(Point) -> i32) -> Vec<Cell> {
        let grid = self.works.map.grid.clone();
        let mut pocket = Vec::new();
        let mut seen: Vec<Cell> = grid.cell(anchor).into_iter().collect();
        let mut front: BinaryHeap<_> = seen.iter().map(|&cell| Reverse((0, cell))).collect();
        seen.iter().for_each(|&cell| self.taken[cell] = true);
        while pocket.len() < cells as usize
            && let Some(Reverse((_, cell))) = front.pop()
        {
            pocket.push(cell);
            for next in grid.side_neighbours(cell) {
                if self.is_free(next) {
                    self.taken[next] = true;
                    seen.push(next);
                    front.push(Reverse((cost(grid.point(next)), next)));
                }
            }
        }
        seen.into_iter().for_each(|cell| self.taken[cell] = false);
        pocket
    }

    fn is_free(&self, cell: Cell) -> bool {
        let layers = &self.works.map.layers;
        !self.taken[cell]
            && !matches!(layers.surface[cell], Surface::Rock | Surface::Snow | Surface::Sand)
            && self.works.is_plantable(cell)
    }

    fn fill(&mut self, pocket: &[Cell], deposit: Deposit) {
        let amount = self.works.map.rules.resource(deposit).map_or(0, |resource| resource.amount);
        pocket.iter().for_each(|&cell| self.works.set_deposit(cell, deposit, amount));
    }

    /// Keeps later pockets a formation's width away from this one.
    fn keep(&mut self, pocket: &[Cell], anchor: Point, deposit: Deposit) {
        let grid = self.works.map.grid.clone();
        let gap = self.works.map.rules.tier(&grid).formation_width.max(POCKET_GAP);
        for &cell in pocket {
            if grid.side_neighbours(cell).any(|next| self.works.map.layers.deposit[next] != deposit)
            {
                self.take(grid.point(cell), gap);
            }
        }
        self.sown.push((anchor, deposit));
    }

    fn take(&mut self, at: Point, radius: u32) {
        Area::round(&self.works.map.grid, at, radius)
            .rows()
            .for_each(|row| (*self.taken)[row].fill(true));
    }
}
