//! The battle document.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use terrane_core::{Cell, Fingerprint, Fingerprinter, Grid, Point, Provenance, Warning};

use crate::{Faction, Fluid, Layers, Orbits, Rules, Settings, Symmetry};

/// A finished battle map. After changing its fields, call [`BattleMap::validate`] before
/// anything else reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleMap {
    /// Where it came from.
    pub provenance: Provenance,
    /// Squares, with no wrap.
    pub grid: Grid,
    /// The game that its guarantees are about.
    pub rules: Arc<Rules>,
    /// The settings that made it, with the faction and symmetry spelt out.
    pub requested: Settings,
    /// The symmetry that its layers and starts claim.
    pub symmetry: Symmetry,
    /// The name of its owner. An atlas base has none.
    pub faction: Option<String>,
    /// The owner's bonus that its deposits already hold.
    pub bonus: Bonus,
    /// Its place in an atlas, if it has one.
    pub territory: Option<Territory>,
    /// What each cell holds.
    pub layers: Layers,
    /// Where the players begin. On a quadrants map: north-west, north-east, south-west,
    /// south-east.
    pub starts: Vec<Start>,
    /// Where fluid wells up.
    pub source: Option<Source>,
    /// The river and the rift of a quadrants map.
    pub beds: Vec<Bed>,
    /// The hollow into which the beds run.
    pub basin: Vec<Point>,
    /// What its maker could not achieve.
    pub warnings: Vec<Warning>,
}

/// The change that a faction's variant has made to a map's resources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Bonus {
    /// No change: a neutral map, or a faction's plain copy of one.
    #[default]
    None,
    /// The owner's resource is richer and the others poorer.
    Owner,
    /// The same, with the larger bonus.
    Bastion,
}

/// A map's place in an atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Territory {
    /// Counted row by row from 0 in the north-west.
    pub id: u32,
    /// Territories across the atlas.
    pub columns: u32,
    /// Territories down the atlas.
    pub rows: u32,
}

/// Where a player begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BattleStart"))]
pub struct Start {
    /// The centre's column.
    pub x: i32,
    /// The centre's row.
    pub y: i32,
    /// The base is the square of side 2 × radius + 1 round the centre.
    pub radius: u32,
}

impl Start {
    /// A start centred on `at`.
    pub fn new(at: Point, radius: u32) -> Self {
        Self { x: at.x, y: at.y, radius }
    }

    /// The centre.
    pub fn at(self) -> Point {
        Point::new(self.x, self.y)
    }
}

/// Where fluid wells up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Source {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
    /// Water or lava.
    pub fluid: Fluid,
}

impl Source {
    /// Its place.
    pub fn at(self) -> Point {
        Point::new(self.x, self.y)
    }
}

/// A channel that never rises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bed {
    /// `river` or `rift`.
    pub name: String,
    /// Its centre line from head to mouth, by side steps.
    pub cells: Vec<Point>,
}

impl BattleMap {
    /// The most starts on one map.
    pub const MAX_STARTS: usize = 16;

    /// A neutral map of `layers` with no starts, for a generator or an editor to furnish.
    pub fn new(provenance: Provenance, grid: Grid, rules: Arc<Rules>, layers: Layers) -> Self {
        let size = crate::Size { width: grid.width(), height: grid.height() };
        Self {
            provenance,
            grid,
            rules,
            requested: Settings { size, ..Settings::default() },
            symmetry: Symmetry::None,
            faction: None,
            bonus: Bonus::None,
            territory: None,
            layers,
            starts: Vec::new(),
            source: None,
            beds: Vec::new(),
            basin: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The faction that owns the map.
    pub fn owner(&self) -> Option<&Faction> {
        self.rules.faction(self.faction.as_deref()?)
    }

    /// The map's symmetry, as it acts on cells.
    pub fn orbits(&self) -> Orbits {
        Orbits::new(self.symmetry, &self.grid, self.starts.len())
    }

    /// The centre of each start.
    pub fn start_points(&self) -> Vec<Point> {
        self.starts.iter().map(|start| start.at()).collect()
    }

    /// The cell at the centre of each start.
    pub fn start_cells(&self) -> Vec<Cell> {
        self.starts.iter().filter_map(|start| self.grid.cell(start.at())).collect()
    }

    /// The identity of the map's content. Its origin and warnings do not count.
    pub fn fingerprint(&self) -> Fingerprint {
        let Self { layers, requested, .. } = self;
        let mut content = Fingerprinter::new("battle", &self.provenance, &self.grid);
        content.bytes(&self.rules.fingerprint().0);
        content.text(requested.size).text(requested.style).number(requested.players);
        content.text(requested.faction.as_deref().unwrap_or_default()).number(requested.bastion);
        content.text(requested.symmetry.map(|each| each.to_string()).unwrap_or_default());
        content.text(self.symmetry).text(self.faction.as_deref().unwrap_or_default());
        content.text(self.bonus);
        content.each(self.territory.as_slice(), |each| words([each.id, each.columns, each.rows]));
        content.bytes(&layers.height).bytes(&layers.original_height);
        content.each(&layers.surface, |&surface| [surface as u8]);
        content.each(&layers.fluid, |&fluid| [fluid as u8]).bytes(&layers.depth);
        content.each(&layers.deposit, |deposit| [deposit.0]);
        content.each(&layers.amount, |amount| amount.to_le_bytes());
        let place = |at: Point, extra: u32| words([at.x as u32, at.y as u32, extra]);
        content.each(&self.starts, |start| place(start.at(), start.radius));
        content.each(self.source.as_slice(), |source| place(source.at(), source.fluid as u32));
        content.each(&self.basin, |&at| place(at, 0));
        for bed in &self.beds {
            content.text(&bed.name).each(&bed.cells, |&at| place(at, 0));
        }
        content.finish()
    }
}

fn words(words: [u32; 3]) -> [u8; 12] {
    std::array::from_fn(|byte| words[byte / 4].to_le_bytes()[byte % 4])
}
