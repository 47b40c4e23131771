//! Resources away from the starts.

use terrane_core::{Cell, Point, Stream, scatter};

use crate::area::{Area, chebyshev, shorter_side, squared};
use crate::repair::{Claim, Works};
use crate::walk::Rooms;
use crate::{Look, Role};

/// Furnishes a site near each of `wishes`, on ground that two starts reach at the same time:
/// room to build, with a pocket of each common resource round it.
pub(super) fn contested(works: &mut Works, rooms: &Rooms, wishes: &[Point], stream: &mut Stream) {
    let (grid, rules, orbits) = (works.map.grid.clone(), works.map.rules.clone(), works.orbits);
    let (radius, side) = (rules.tier(&grid).base_radius, shorter_side(&grid) as u32);
    let mut taken: Vec<Point> = Vec::new();
    let mut done: Vec<Point> = Vec::new();
    for &wish in wishes {
        if done.iter().any(|&other| chebyshev(other, wish) < side / 8) {
            continue;
        }
        done.extend(orbits.points(wish));
        let rivals = |cell: Cell| {
            let owners = rooms.owners(cell);
            owners != 0
                && !grid
                    .side_neighbours(cell)
                    .fold(owners, |all, next| all | rooms.owners(next))
                    .is_power_of_two()
        };
        let near = Area::round(&grid, wish, (side / 6).clamp(8, 64)).places();
        let apart = |at: Point| taken.iter().all(|&other| chebyshev(other, at) > 4 * radius);
        let mut front: Vec<(u32, Point)> = near
            .filter(|&(cell, at)| rivals(cell) && apart(at))
            .map(|(_, at)| (squared(at, wish), at))
            .collect();
        front.sort_unstable();
        let roomy = |room| front.iter().map(|&(_, at)| at).find(|&at| works.has_room(at, room, 0));
        let Some(site) = [2 * radius, radius + 1, 1, 0].into_iter().find_map(roomy) else {
            continue;
        };
        taken.extend(orbits.points(site));

        // A small map has room for the pockets alone.
        let yard = if side < 64 { 0 } else { radius };
        Area::round(&grid, site, yard)
            .cells()
            .filter(|_| yard > 0)
            .for_each(|cell| works.claim(cell, Claim::Clear));
        let mut common: Vec<_> =
            rules.resources().filter(|(_, each)| each.role != Role::Bonus).collect();
        common.sort_by_key(|(_, each)| (each.role == Role::Kit, each.look == Look::Trees));
        for (deposit, resource) in common {
            let cells =
                works.pocket_size(deposit) * if resource.look == Look::Trees { 1 } else { 2 };
            let reached = Area::round(&grid, site, yard + 6)
                .places()
                .filter(|&(cell, _)| rooms.owners(cell) != 0);
            let mut anchors: Vec<(u32, Point)> =
                reached.map(|(_, at)| (squared(at, site) + stream.below(16), at)).collect();
            anchors.sort_unstable();
            let anchors = anchors.into_iter().map(|(_, at)| at);
            if works.plant_in_the_open(anchors.clone(), deposit, cells, stream).is_none() {
                let anchor = anchors.into_iter().find(|&at| works.has_room(at, 1, 1));
                anchor.into_iter().for_each(|at| works.plant(at, deposit, cells.min(9), stream));
            }
        }
    }
}

/// Gives each start as many outcrops as the others in the open country that it reaches first.
pub(super) fn scattered(works: &mut Works, rooms: &Rooms, stream: &mut Stream) {
    /// The map has one outcrop of each kind for this many cells.
    const CELLS_PER_OUTCROP: usize = 7000;
    /// Random places tried for each.
    const TRIES: u32 = 400;
    let (grid, rules) = (works.map.grid.clone(), works.map.rules.clone());
    let each_start = grid.len() / CELLS_PER_OUTCROP / works.map.starts.len();
    let beyond = 2 * rules.file().starts.reach;
    let minerals =
        rules.resources().filter(|(_, each)| each.role != Role::Bonus && each.look != Look::Trees);
    for (deposit, _) in minerals {
        for start in works
            .leading_starts()
            .into_iter()
            .flat_map(|start| std::iter::repeat_n(start, each_start))
        {
            let (salt, home) = (stream.bits(), works.map.starts[start].at());
            let places = (0..TRIES).map(|tried| Cell(scatter(salt, tried) % grid.len() as u32));
            let own = places
                .filter(|&cell| rooms.owners(cell) == 1 << start)
                .map(|cell| grid.point(cell));
            let anchors = own.filter(|&at| chebyshev(at, home) > beyond);
            works.plant_in_the_open(anchors, deposit, works.pocket_size(deposit), stream);
        }
    }
}
