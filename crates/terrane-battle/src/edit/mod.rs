//! An author's changes to a battle map, or to an atlas as if it were one map. A tool changes
//! only its own layers, and only where it is applied.

mod sheet;
mod starts;

use serde::{Deserialize, Serialize};
use terrane_core::{Cell, Dab, Selection, source};

use crate::{BattleMap, Deposit, Fluid, MAX_HEIGHT, Surface, Symmetry, variant};
use sheet::Sheet;

/// What a brush does to a battle map. A fill spreads over what the tool paints: one height,
/// surface, fluid or deposit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BattleTool"))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Tool {
    /// Raises the ground, by one level less for each cell nearer the brush's edge.
    Raise {
        /// The most that it rises.
        levels: u8,
    },
    /// Lowers the ground, likewise.
    Lower {
        /// The most that it sinks.
        levels: u8,
    },
    /// Gives each cell the mean height of the 5 × 5 round it.
    Smooth {},
    /// Levels the ground.
    Flatten {
        /// The level; null takes that of the stroke's first cell.
        #[serde(default)]
        level: Option<u8>,
    },
    /// Slopes the ground evenly from the stroke's first cell to its last.
    Ramp {},
    /// Paints what the ground is made of.
    Surface {
        /// The surface.
        surface: Surface,
    },
    /// Covers the ground with fluid. A fill on dry ground floods the hollow up to one level.
    Fluid {
        /// `none` dries it.
        fluid: Fluid,
        /// In levels.
        depth: u8,
    },
    /// Puts a deposit on the dry cells.
    Deposit {
        /// Its name in the rules; null erases.
        resource: Option<String>,
        /// What each cell holds; null means the usual amount.
        #[serde(default)]
        amount: Option<u16>,
    },
    /// Moves the source to the end of the stroke.
    Source {
        /// `none` takes the source away.
        fluid: Fluid,
    },
    /// Puts a start at the end of the stroke.
    Start {
        /// The start to move, of the map under the stroke's first cell; null adds one.
        #[serde(default)]
        index: Option<usize>,
    },
    /// Takes away the starts whose centres are covered.
    EraseStart {},
}

/// The cells on each side of one that count towards its smoothed height.
const SMOOTHING: i32 = 2;

/// Applies `tool` to `selection` and to its images under `symmetry`, and returns the maps that
/// it reached, by their index, as they then are. An error says what to change.
///
/// `maps` is one [valid](BattleMap::validate) map, or all the territories of an atlas in order.
/// For an atlas, coordinates span the whole, and both sides of a border get the same change.
pub fn edit(
    maps: &[&BattleMap],
    tool: &Tool,
    selection: &Selection,
    symmetry: Symmetry,
) -> Result<Vec<(usize, BattleMap)>, String> {
    let mut sheet = Sheet::new(maps, symmetry)?;
    let path = selection.path(&sheet.grid);
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return Ok(Vec::new()) };
    let floods = matches!(
        (tool, selection),
        (Tool::Fluid { fluid: Fluid::Water | Fluid::Lava, .. }, Selection::Fill { .. })
    ) && sheet.read(first, |layers, cell| layers.fluid[cell]) == Fluid::None;
    let brim = match tool {
        Tool::Fluid { depth, .. } if floods => {
            Some(sheet.height(first).saturating_add(*depth).min(MAX_HEIGHT))
        }
        _ => None,
    };
    let dabs = selection.dabs(&sheet.grid, |first, cell| match brim {
        Some(brim) => sheet.height(cell) < brim,
        None => paints_on(tool, &sheet, first) == paints_on(tool, &sheet, cell),
    });
    let soft = |dab: Dab, levels: u8| dab.inset.min(levels.into()) as i32;
    match *tool {
        Tool::Raise { levels } => {
            sheet.reshape(&dabs, |_, dab| soft(dab, levels), |was, rise| was + rise)
        }
        Tool::Lower { levels } => {
            sheet.reshape(&dabs, |_, dab| soft(dab, levels), |was, drop| was - drop)
        }
        Tool::Smooth {} => {
            let dabs = sheet.with_images(&dabs);
            sheet.reshape(
                &dabs,
                |sheet, dab| sheet.mean_height(dab.cell, SMOOTHING),
                |_, mean| mean,
            );
        }
        Tool::Flatten { level } => {
            let level = level.unwrap_or(sheet.height(first));
            sheet.reshape(&dabs, |_, _| level.into(), |_, level| level);
        }
        Tool::Ramp {} => sheet.reshape(
            &dabs,
            |sheet, dab| ramp_level(sheet, (first, last), dab.cell),
            |_, level| level,
        ),
        Tool::Surface { surface } => {
            sheet.paint(&dabs, |map, cell| map.layers.surface[cell] = surface)
        }
        Tool::Fluid { fluid, depth } => sheet.paint(&dabs, |map, cell| {
            let depth = brim.map_or(depth, |brim| brim.saturating_sub(map.layers.height[cell]));
            map.layers.set_fluid(cell, fluid, depth.min(MAX_HEIGHT));
        }),
        Tool::Deposit { ref resource, amount } => {
            let (deposit, usual) = deposit_named(maps[0], resource.as_deref())?;
            sheet.paint(&dabs, |map, cell| {
                if deposit == Deposit::NONE || map.layers.fluid[cell] == Fluid::None {
                    map.layers.set_deposit(
                        cell,
                        deposit,
                        amount.unwrap_or_else(|| variant::scaled(map, deposit, usual)),
                    );
                }
            });
        }
        Tool::Source { fluid } => sheet.put_source(last, fluid),
        Tool::Start { index: Some(index) } => sheet.move_start(first, index, last)?,
        Tool::Start { index: None } => sheet.add_start(last)?,
        Tool::EraseStart {} => sheet.erase_starts(&dabs),
    }
    Ok(sheet.into_changed())
}

/// The value of the layer that `tool` paints.
fn paints_on(tool: &Tool, sheet: &Sheet, cell: Cell) -> u8 {
    sheet.read(cell, |layers, cell| match tool {
        Tool::Surface { .. } => layers.surface[cell] as u8,
        Tool::Fluid { .. } => layers.fluid[cell] as u8,
        Tool::Deposit { .. } => layers.deposit[cell].0,
        _ => layers.height[cell],
    })
}

fn ramp_level(sheet: &Sheet, (first, last): (Cell, Cell), cell: Cell) -> i32 {
    let from_first =
        |cell| sheet.grid.offset(sheet.grid.position(first), sheet.grid.position(cell));
    let length = from_first(last).length_squared().max(1);
    let along = from_first(cell).dot(from_first(last)).clamp(0, length);
    let (low, high) = (i64::from(sheet.height(first)), i64::from(sheet.height(last)));
    ((low * (length - along) + high * along + length / 2) / length) as i32
}

/// The deposit called `name`, with its usual amount.
fn deposit_named(map: &BattleMap, name: Option<&str>) -> Result<(Deposit, u16), String> {
    let Some(name) = name else { return Ok((Deposit::NONE, 0)) };
    let mut resources = map.rules.resources();
    let found = resources.find(|(_, resource)| resource.name.eq_ignore_ascii_case(name.trim()));
    let unknown = || source::unknown("resource", name, map.rules.deposit_legend().skip(1));
    found.map(|(deposit, resource)| (deposit, resource.amount)).ok_or_else(unknown)
}
