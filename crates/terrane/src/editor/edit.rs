//! The commands that change a map.

use serde::{Deserialize, Serialize};
use terrane_core::Selection;

use crate::battle::{self, BattleMap, Symmetry};
use crate::world::{self, Mirror, Reroll};
use crate::{Document, Seed};

/// One command of an [`Editor`](crate::Editor).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// Applies a tool to a tile world.
    World {
        /// What it does.
        tool: world::Tool,
        /// Where.
        area: Selection,
        /// How it is copied to the other side.
        #[serde(default)]
        symmetry: Symmetry,
    },
    /// Applies a tool to a battle map, or across an atlas in the whole atlas's coordinates.
    Battle {
        /// What it does.
        tool: battle::Tool,
        /// Where.
        area: Selection,
        /// How it is copied to the other sides.
        #[serde(default)]
        symmetry: Symmetry,
    },
    /// Drags the last stroke on through more points. The whole stroke stays one step to undo,
    /// and gives what it would have given if made at once.
    Extend {
        /// The tiles under the pointer since the last command.
        points: Vec<terrane_core::Point>,
    },
    /// Runs one stage of the generator again. A battle map has only `resources`.
    Reroll {
        /// The stage.
        stage: Reroll,
        /// Another seed gives another result.
        seed: Seed,
    },
    /// Runs the generator's repairs on whatever fails its check.
    Repair {},
}

impl Edit {
    /// The points of this edit's stroke, if it is one.
    pub(super) fn stroke_mut(&mut self) -> Option<&mut Vec<terrane_core::Point>> {
        match self {
            Self::World { area: Selection::Stroke { points, .. }, .. }
            | Self::Battle { area: Selection::Stroke { points, .. }, .. } => Some(points),
            _ => None,
        }
    }

    /// The documents that this edit reaches, by index, as they then are.
    pub(super) fn outcome(&self, documents: &[Document]) -> Result<Vec<(usize, Document)>, String> {
        if let Self::Battle { tool, area, symmetry } = self {
            let maps: Option<Vec<&BattleMap>> = documents.iter().map(Document::battle).collect();
            let edited =
                battle::edit(&maps.ok_or("that tool is for battle maps")?, tool, area, *symmetry)?;
            return Ok(edited.into_iter().map(|(index, map)| (index, map.into())).collect());
        }
        let edited = |(index, document): (usize, &Document)| {
            let mut document = document.clone();
            self.change(&mut document, index).map(|()| (index, document))
        };
        documents.iter().enumerate().map(edited).collect()
    }

    fn change(&self, document: &mut Document, index: usize) -> Result<(), String> {
        match (self, document) {
            (Self::World { tool, area, symmetry }, Document::World(world)) => {
                let mirror = match symmetry {
                    Symmetry::None => None,
                    Symmetry::Rotate => Some(Mirror::Turn),
                    Symmetry::Mirror => Some(Mirror::Reflect),
                };
                world.edit(tool, area, mirror)?;
            }
            (Self::Repair {}, Document::World(world)) => drop(world::repair(world)),
            (Self::Repair {}, Document::Battle(map)) => drop(battle::repair(map)),
            (Self::Reroll { stage, seed }, Document::World(world)) => {
                world::reroll(world, *stage, *seed)
            }
            (Self::Reroll { stage: Reroll::Resources, seed }, Document::Battle(map)) => {
                battle::reroll_resources(map, Seed(seed.0.wrapping_add(index as u64)));
            }
            (Self::Reroll { stage, .. }, _) => {
                return Err(format!("a battle map can re-roll its resources, not its {stage}"));
            }
            _ => return Err("that tool is for tile worlds".into()),
        }
        Ok(())
    }
}
