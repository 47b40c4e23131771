//! The native `.terrane` file: compact, quick, and proof against damage going unnoticed.

mod frame;
mod sections;

use terrane_battle::{BattleMap, Deposit, Fluid, Surface};
use terrane_core::Directions;
use terrane_core::source::Invalid;
use terrane_world::World;
use terrane_world::rules::{ResourceId, TerrainId};

use crate::fields::Fields;
use crate::v1::{self, Stored};
use crate::{FormatError, Kind, Map};
pub use frame::begins;
use sections::{Content, METADATA, Sections};

/// In the resource layer. Rules have at most 255 resources, so it is never an id.
const NO_RESOURCE: u8 = u8::MAX;

/// The map in a native `file`.
pub fn read(file: &[u8]) -> Result<Map, FormatError> {
    let content = frame::unpack(file)?;
    let mut sections = Sections::split(&content)?;
    let fields = Fields::split(sections.take(METADATA)?)?;
    let (recorded, found, map) = match v1::kind(&fields)? {
        Kind::World => {
            let stored = Stored::read(&fields, &[])?;
            let recorded = stored.head.fingerprint();
            let world =
                stored.into_world(|grid, _| Ok(world_layers(&mut sections, grid.len())?))?;
            (recorded, world.fingerprint(), Map::World(world))
        }
        Kind::Battle => {
            let stored = Stored::read(&fields, &[])?;
            let recorded = stored.head.fingerprint();
            let map =
                stored.into_battle(|grid, _| Ok(battle_layers(&mut sections, grid.len())?))?;
            (recorded, map.fingerprint(), Map::Battle(map))
        }
    };
    sections.finish()?;
    if recorded != Some(found) {
        return Err(Invalid::new("fingerprint", "it is not that of the content").into());
    }
    Ok(map)
}

/// `world` as a native file.
pub fn write_world(world: &World) -> Result<Vec<u8>, FormatError> {
    let terrane_world::Layers { base, terrain, resource, bonus, hut, elevation, rivers } =
        &world.layers;
    let mut content = Content::new(&Stored::of_world(world)?.metadata()?);
    content
        .layer("base", base, |id| [id.0])
        .layer("terrain", terrain, |id| [id.0])
        .layer("resource", resource, |id| [id.map_or(NO_RESOURCE, |id| id.0)])
        .layer("bonus", bonus, |&bonus| [bonus.into()])
        .layer("hut", hut, |&hut| [hut.into()])
        .layer("elevation", elevation, |metres| metres.to_le_bytes())
        .layer("rivers", rivers, |sides| [sides.0]);
    frame::pack(&content.0)
}

fn world_layers(sections: &mut Sections, tiles: usize) -> Result<terrane_world::Layers, Invalid> {
    let terrain = |[id]: [u8; 1]| Some(TerrainId(id));
    let resource = |[id]: [u8; 1]| Some((id != NO_RESOURCE).then_some(ResourceId(id)));
    let flag = |[flag]: [u8; 1]| (flag <= 1).then_some(flag == 1);
    Ok(terrane_world::Layers {
        base: sections.layer("base", tiles, terrain)?,
        terrain: sections.layer("terrain", tiles, terrain)?,
        resource: sections.layer("resource", tiles, resource)?,
        bonus: sections.layer("bonus", tiles, flag)?,
        hut: sections.layer("hut", tiles, flag)?,
        elevation: sections.layer("elevation", tiles, |bytes| Some(i16::from_le_bytes(bytes)))?,
        rivers: sections.layer("rivers", tiles, |[sides]| Some(Directions(sides)))?,
    })
}

/// `map` as a native file.
pub fn write_battle(map: &BattleMap) -> Result<Vec<u8>, FormatError> {
    let terrane_battle::Layers { height, original_height, surface, fluid, depth, deposit, amount } =
        &map.layers;
    let mut content = Content::new(&Stored::of_battle(map)?.metadata()?);
    // All zero in a fresh map, where a second copy of the heights would double the file.
    let dug: Vec<u8> =
        original_height.iter().zip(&**height).map(|(was, is)| was.wrapping_sub(*is)).collect();
    content
        .layer("height", height, |&level| [level])
        .layer("dug", &dug, |&levels| [levels])
        .layer("surface", surface, |&surface| [surface as u8])
        .layer("fluid", fluid, |&fluid| [fluid as u8])
        .layer("depth", depth, |&levels| [levels])
        .layer("deposit", deposit, |deposit| [deposit.0])
        .layer("amount", amount, |amount| amount.to_le_bytes());
    frame::pack(&content.0)
}

fn battle_layers(sections: &mut Sections, cells: usize) -> Result<terrane_battle::Layers, Invalid> {
    let levels = |[levels]: [u8; 1]| Some(levels);
    let height = sections.layer("height", cells, levels)?;
    let dug = sections.layer("dug", cells, levels)?;
    Ok(terrane_battle::Layers {
        original_height: height.iter().zip(&*dug).map(|(is, dug)| is.wrapping_add(*dug)).collect(),
        height,
        surface: sections.layer("surface", cells, |[id]| Surface::from_repr(id))?,
        fluid: sections.layer("fluid", cells, |[id]| Fluid::from_repr(id))?,
        depth: sections.layer("depth", cells, levels)?,
        deposit: sections.layer("deposit", cells, |[id]| Some(Deposit(id)))?,
        amount: sections.layer("amount", cells, |bytes| Some(u16::from_le_bytes(bytes)))?,
    })
}

#[cfg(test)]
mod tests;
