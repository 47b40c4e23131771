//! The JSON form of a document, for other programs to read and edit.
//!
//! Reading recomputes the fingerprint. If it is not the recorded one, the map is taken as
//! [edited](Origin::Edited), and it is for `check` to say whether it is still a good map.

mod layers;
mod layout;
#[cfg(feature = "schema")]
mod schema;
mod tiles;

use std::io::Write;

use terrane_battle::BattleMap;
use terrane_core::Origin;
use terrane_world::World;

use crate::fields::Fields;
use crate::v1::{self, Stored};
use crate::{FormatError, Kind, Limit, Map};
use layers::BattleLayers;
#[cfg(feature = "schema")]
pub use schema::schema;
use tiles::{TileReader, WorldTiles};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Whether `start` could be the first bytes of a JSON document.
pub fn begins(start: &[u8]) -> bool {
    let start = start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start);
    start.trim_ascii_start().first().is_none_or(|&byte| byte == b'{')
}

/// The map in a JSON `text`, whose keys and tiles may come in any order.
pub fn read(text: &[u8]) -> Result<Map, FormatError> {
    Limit::Json.admit(text.len() as u64)?;
    if !begins(text) {
        return Err(FormatError::NotAMap);
    }
    let fields = Fields::split(text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text))?;
    match v1::kind(&fields)? {
        Kind::World => read_world(&fields).map(Map::World),
        Kind::Battle => read_battle(&fields).map(Map::Battle),
    }
}

fn read_world(fields: &Fields) -> Result<World, FormatError> {
    let stored = Stored::read(fields, &["tiles"])?;
    let recorded = stored.head.fingerprint();
    let mut world =
        stored.into_world(|grid, rules| fields.get_with("tiles", TileReader { grid, rules }))?;
    if recorded != Some(world.fingerprint()) {
        world.provenance.origin = Origin::Edited;
    }
    Ok(world)
}

fn read_battle(fields: &Fields) -> Result<BattleMap, FormatError> {
    let stored = Stored::read(fields, &["legend", "layers"])?;
    let (recorded, mut warning) = (stored.head.fingerprint(), None);
    let mut map = stored.into_battle(|_, rules| {
        let mut layers = fields.read::<BattleLayers>()?.resolve(rules)?;
        warning = layers::reconcile(&mut layers);
        Ok(layers)
    })?;
    map.warnings.extend(warning);
    if recorded != Some(map.fingerprint()) {
        map.provenance.origin = Origin::Edited;
    }
    Ok(map)
}

/// Writes `world` to `out` as it goes, one tile a line. `out` needs no buffer.
pub fn write_world(world: &World, out: &mut dyn Write) -> Result<(), FormatError> {
    let stored = Stored::of_world(world)?;
    stored.metadata()?;
    layout::write(&stored.with(WorldTiles { tiles: world }), out)
}

/// Writes `map` to `out` as it goes, one layer a line. `out` needs no buffer.
pub fn write_battle(map: &BattleMap, out: &mut dyn Write) -> Result<(), FormatError> {
    let stored = Stored::of_battle(map)?;
    stored.metadata()?;
    layout::write(&stored.with(BattleLayers::of(map)), out)
}
