//! A battle map, less its layers.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use terrane_battle::{
    self as battle, BattleMap, Bonus, Fluid, Layers, Rules, RulesFile, Settings, Size, Symmetry,
};
use terrane_core::source::Invalid;
use terrane_core::{Grid, Point, Shape, Wrap};

use super::{Head, NoLayers, Stored, in_rules};
use crate::{FormatError, Kind};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct BattleRecord<'a> {
    /// In cells.
    width: u32,
    /// In cells.
    height: u32,
    /// The most levels that a step can join; the same as `rules.movement.max_step`.
    max_step: u8,
    /// The map's owner. An atlas base has none.
    faction: Option<Cow<'a, str>>,
    symmetry: Symmetry,
    #[serde(default)]
    bonus: Bonus,
    /// The map's place in an atlas.
    territory: Option<Territory>,
    /// The settings that made the map.
    #[serde(default)]
    requested: Cow<'a, Settings>,
    /// Where the players begin.
    starts: Vec<Start>,
    /// Where fluid wells up.
    source: Option<Source>,
    /// The rules in force. Left out, they are the reader's built-in ones.
    rules: Option<Cow<'a, RulesFile>>,
    /// The river and the rift of a quadrants map.
    #[serde(default)]
    beds: Vec<Bed>,
    /// The [x, y] of each cell of the hollow into which the beds run.
    #[serde(default)]
    basin: Vec<[i32; 2]>,
}

/// A map's place in an atlas of `columns` × `rows`, counted row by row from 0.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Territory {
    id: u32,
    columns: u32,
    rows: u32,
}

/// Where a player begins. Its base is the square of side 2 × radius + 1 round (x, y).
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Start {
    x: i32,
    y: i32,
    radius: u32,
}

/// Where fluid wells up.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Source {
    x: i32,
    y: i32,
    fluid: Fluid,
}

/// A channel that never rises.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Bed {
    name: String,
    /// The [x, y] of its centre line, from head to mouth.
    cells: Vec<[i32; 2]>,
}

impl<'a> Stored<'a, BattleRecord<'a>> {
    pub fn of_battle(map: &'a BattleMap) -> Result<Self, Invalid> {
        map.validate()?;
        let pairs = |points: &[Point]| points.iter().map(|point| [point.x, point.y]).collect();
        let start = |&battle::Start { x, y, radius }| Start { x, y, radius };
        let bed = |bed: &battle::Bed| Bed { name: bed.name.clone(), cells: pairs(&bed.cells) };
        let territory = |battle::Territory { id, columns, rows }| Territory { id, columns, rows };
        let record = BattleRecord {
            width: map.grid.width(),
            height: map.grid.height(),
            max_step: map.rules.movement().max_step,
            faction: map.faction.as_deref().map(Cow::Borrowed),
            symmetry: map.symmetry,
            bonus: map.bonus,
            territory: map.territory.map(territory),
            requested: Cow::Borrowed(&map.requested),
            starts: map.starts.iter().map(start).collect(),
            source: map.source.map(|battle::Source { x, y, fluid }| Source { x, y, fluid }),
            rules: Some(Cow::Borrowed(map.rules.file())),
            beds: map.beds.iter().map(bed).collect(),
            basin: pairs(&map.basin),
        };
        let head = Head::new(Kind::Battle, &map.provenance, map.fingerprint(), &map.warnings);
        Ok(Self { head, record, layers: NoLayers {} })
    }

    /// The map, with the `layers` that its format holds.
    pub fn into_battle(
        self,
        layers: impl FnOnce(&Grid, &Rules) -> Result<Layers, FormatError>,
    ) -> Result<BattleMap, FormatError> {
        let Self { head, record, .. } = self;
        let grid = grid(record.width, record.height)?;
        let rules = match record.rules {
            Some(file) => Arc::new(Rules::new(file.into_owned()).map_err(in_rules)?),
            None => Rules::builtin(),
        };
        let (stated, ruled) = (record.max_step, rules.movement().max_step);
        if stated != ruled {
            let message = format!("it is {stated}, and `rules.movement.max_step` is {ruled}");
            return Err(Invalid::new("max_step", message).into());
        }
        let points =
            |pairs: Vec<[i32; 2]>| pairs.into_iter().map(|[x, y]| Point { x, y }).collect();
        let start = |Start { x, y, radius }| battle::Start { x, y, radius };
        let bed = |Bed { name, cells }| battle::Bed { name, cells: points(cells) };
        let territory = |Territory { id, columns, rows }| battle::Territory { id, columns, rows };
        let map = BattleMap {
            provenance: head.provenance(),
            requested: record.requested.into_owned(),
            symmetry: record.symmetry,
            faction: record.faction.map(Cow::into_owned),
            bonus: record.bonus,
            territory: record.territory.map(territory),
            layers: layers(&grid, &rules)?,
            starts: record.starts.into_iter().map(start).collect(),
            source: record.source.map(|Source { x, y, fluid }| battle::Source { x, y, fluid }),
            beds: record.beds.into_iter().map(bed).collect(),
            basin: points(record.basin),
            warnings: head.warnings.into_owned(),
            rules,
            grid,
        };
        map.validate()?;
        Ok(map)
    }
}

/// The grid. One too large for a battle map is refused before anything is allocated.
fn grid(width: u32, height: u32) -> Result<Grid, Invalid> {
    for (key, side) in [("width", width), ("height", height)] {
        if !(Size::MIN_SIDE..=Size::MAX_SIDE).contains(&side) {
            let (least, most) = (Size::MIN_SIDE, Size::MAX_SIDE);
            return Err(Invalid::new(
                key,
                format!("it must be from {least} to {most}, not {side}"),
            ));
        }
    }
    Grid::new(Shape::Square, width, height, Wrap::None)
        .map_err(|why| Invalid::new("width", why.to_string()))
}
