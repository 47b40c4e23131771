//! World → one playable base, as a list of named stages. No stage touches the border.

mod cover;
mod fords;
mod patch;
mod pockets;
mod starts;

use std::sync::Arc;

use terrane_core::{Grid, Point, Provenance, Shape, Stream, Wrap};

use super::recipe::Pockets;
use super::world::World;
use super::{AtlasError, MODEL, check};
use crate::repair::Works;
use crate::{BattleMap, Rules, Start, Territory};
use patch::Patch;
use pockets::Sower;

/// Fresh starts and pockets that are tried before a territory is refused. Nearly all need one.
const ATTEMPTS: u32 = 16;
/// Attempts after which starts may stand further and further from their corners, in case one
/// corner is cut off.
const CORNER_ATTEMPTS: u32 = 3;

/// The base of the territory at `place`, which has passed its check.
pub(super) fn base(
    world: &World,
    place: Territory,
    pockets: Pockets,
    rules: &Arc<Rules>,
) -> Result<BattleMap, AtlasError> {
    let mut reason = String::new();
    for attempt in 0..ATTEMPTS {
        let stream = &mut world.sheet.stream(&format!("territory {} {attempt}", place.id));
        match build(world, place, pockets, rules, attempt, stream) {
            Ok(map) => return Ok(map),
            Err(why) => reason = why,
        }
    }
    let Point { x: column, y: row } = super::position(place);
    Err(AtlasError::Territory { id: place.id, west: 100 * column, north: 100 * row, reason })
}

fn build(
    world: &World,
    place: Territory,
    pockets: Pockets,
    rules: &Arc<Rules>,
    attempt: u32,
    stream: &mut Stream,
) -> Result<BattleMap, String> {
    let (pitch, position) = (world.sheet.pitch, super::position(place));
    let side = pitch as u32 + 1;
    let grid = Grid::new(Shape::Square, side, side, Wrap::None).expect("a recipe's size");
    let (radius, yard) = (rules.tier(&grid).base_radius, starts::yard(&grid, rules));

    let mut patch = Patch::cut(world, Point::new(position.x * pitch, position.y * pitch));
    let roam = (16 + 6 * attempt.saturating_sub(CORNER_ATTEMPTS)).min(70) as i32;
    let centres = starts::choose(&patch, &grid, rules, roam, stream)
        .ok_or("it has too little dry land for four starts")?;
    centres.iter().for_each(|&at| starts::level(&mut patch, at, radius, yard));
    let layers = cover::layers(&patch, &grid, &centres, yard - Works::BORDER);
    let provenance = Provenance::generated(MODEL, world.sheet.seed);
    let mut works = Works::new(BattleMap {
        territory: Some(place),
        starts: centres.iter().map(|&at| Start::new(at, radius)).collect(),
        ..BattleMap::new(provenance, grid, rules.clone(), layers)
    });

    works.lay_bases();
    fords::lay(&mut works);
    works.join_starts();
    works.map.source = starts::spring(&patch, &works);
    let mut sower = Sower::new(&mut works, &patch);
    sower.kits(stream).ok_or("a start has no room for its resources")?;
    sower.expansions(pockets, stream).ok_or("it has no room for all its pockets")?;
    works.even_kits(1.into());

    match check::base(&works.map, pockets).broken().next() {
        Some(finding) => Err(finding.detail.clone()),
        None => Ok(works.map),
    }
}
