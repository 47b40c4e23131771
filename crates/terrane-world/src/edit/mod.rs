//! An author's changes to a world. A tool changes only its own layers, and only where it is
//! applied; whatever that breaks is for `check` to show and [`repair`](crate::repair) to mend.

mod mirror;
mod rivers;

use serde::{Deserialize, Serialize};
use terrane_core::{Cell, Selection};

use crate::rules::{CivId, Role, TerrainId};
use crate::settings::CIVS;
use crate::{Start, World};
pub use mirror::Mirror;

/// What a brush does to a world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WorldTool"))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Tool {
    /// Paints a terrain, with the base and elevation that go with it.
    Terrain {
        /// Its name in the rules.
        terrain: String,
    },
    /// Puts a resource on the tiles that allow it.
    Resource {
        /// Its name in the rules; null erases.
        resource: Option<String>,
    },
    /// Marks or clears bonus ground, where the terrain allows it.
    Bonus {
        /// False clears.
        on: bool,
    },
    /// Puts goody huts on passable land, or takes them away.
    Hut {
        /// False takes them away.
        on: bool,
    },
    /// Draws a river along the stroke, from its source downstream, wherever both banks are land.
    River {},
    /// Takes the rivers off the sides of the tiles.
    EraseRiver {},
    /// Puts a start at the end of the stroke.
    Start {
        /// The start to move; null adds one for the next free civilization.
        #[serde(default)]
        index: Option<usize>,
    },
    /// Takes away the starts on the tiles.
    EraseStart {},
}

/// The elevation of newly painted low land and shallows, in metres from sea level.
const SHORE_METRES: i16 = 25;

impl World {
    /// Applies `tool` to `selection`, and to its image under `mirror`. A fill spreads over one
    /// terrain. On an error, which says what to change, the world may be partly changed.
    pub fn edit(
        &mut self,
        tool: &Tool,
        selection: &Selection,
        mirror: Option<Mirror>,
    ) -> Result<(), String> {
        let (grid, rules) = (self.grid.clone(), self.rules.clone());
        let image = |cell: Cell| mirror.and_then(|mirror| mirror.image(&grid, cell));
        let dabs = selection
            .dabs(&grid, |first, cell| self.layers.terrain[first] == self.layers.terrain[cell]);
        let cells: Vec<Cell> =
            dabs.iter().flat_map(|dab| [Some(dab.cell), image(dab.cell)]).flatten().collect();
        let (path, layers) = (selection.path(&grid), &mut self.layers);
        match tool {
            Tool::Terrain { terrain } => {
                let terrain = rules.terrain_named(terrain)?;
                cells.into_iter().for_each(|cell| self.paint(cell, terrain));
            }
            Tool::Resource { resource } => {
                let id = resource.as_deref().map(|name| rules.resource_named(name)).transpose()?;
                for cell in cells {
                    if id.is_none_or(|id| rules.habitat(id).contains(layers.terrain[cell])) {
                        layers.resource[cell] = id;
                    }
                }
            }
            Tool::Bonus { on } => {
                for cell in cells {
                    layers.bonus[cell] = *on && rules.bonus_terrain() == Some(layers.terrain[cell]);
                }
            }
            Tool::Hut { on } => {
                for cell in cells {
                    layers.hut[cell] = *on && rules.passable().contains(layers.terrain[cell]);
                }
            }
            Tool::River {} => self.draw_river(&path, mirror),
            Tool::EraseRiver {} => self.erase_rivers(&cells),
            Tool::Start { index } => {
                if let Some(&cell) = path.last() {
                    self.put_start(*index, cell, image)?;
                }
            }
            Tool::EraseStart {} => {
                self.starts.retain(|start| !cells.contains(&start.cell));
                self.record_starts();
            }
        }
        Ok(())
    }

    pub(crate) fn paint(&mut self, cell: Cell, terrain: TerrainId) {
        let (old, rules) = (self.layers.terrain[cell], self.rules.clone());
        let stature = |id| rules.stature(id) as i16;
        let metres = &mut self.layers.elevation[cell];
        *metres = match (rules.terrain(old).role, rules.terrain(terrain).role) {
            _ if old == terrain => return,
            (_, Role::Shallows) => -SHORE_METRES,
            (_, Role::Shelf) => -12 * SHORE_METRES,
            (_, Role::Deeps) => -40 * SHORE_METRES,
            (was, _) if was.is_water() => SHORE_METRES + stature(terrain),
            _ if stature(old) == stature(terrain) => *metres,
            _ => metres
                .saturating_sub(stature(old))
                .max(SHORE_METRES)
                .saturating_add(stature(terrain)),
        };
        self.set_terrain(cell, terrain);
        self.layers.bonus[cell] &= rules.bonus_terrain() == Some(terrain);
    }

    /// Moves or adds a start, and its twin at the `image` of its tile.
    fn put_start(
        &mut self,
        index: Option<usize>,
        cell: Cell,
        image: impl Fn(Cell) -> Option<Cell>,
    ) -> Result<(), String> {
        let twin_cell = image(cell).filter(|&twin| twin != cell);
        let moves = match index {
            Some(index) => {
                let old = self
                    .starts
                    .get(index)
                    .ok_or_else(|| format!("there is no start {index}"))?
                    .cell;
                let twin = self
                    .starts
                    .iter()
                    .position(|start| start.cell != old && Some(start.cell) == image(old));
                [
                    Some((Some(index), cell)),
                    twin.zip(twin_cell).map(|(twin, cell)| (Some(twin), cell)),
                ]
            }
            None => [Some((None, cell)), twin_cell.map(|cell| (None, cell))],
        };
        for (index, cell) in moves.into_iter().flatten() {
            if let Some(index) = index {
                self.starts[index].cell = cell;
                continue;
            }
            let most = self.rules.file().civilizations.len().min((*CIVS.end()).into());
            let mut free = (0..=u8::MAX)
                .map(CivId)
                .filter(|&civ| self.starts.iter().all(|start| start.civ != civ));
            let civ = free.next().filter(|_| self.starts.len() < most);
            let civ = civ.ok_or_else(|| format!("this world can have at most {most} starts"))?;
            self.starts.push(Start { cell, civ });
        }
        self.record_starts();
        Ok(())
    }
}
