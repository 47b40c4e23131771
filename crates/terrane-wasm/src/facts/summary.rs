//! Everything about a map but its tiles.

use serde::Serialize;
use terrane::battle::{self, Source, Symmetry, Territory};
use terrane::{Document, Kind, Origin, Point, Shape, Warning, world};
use terrane_core::Colour;

/// Everything about a map but its tiles.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Summary<'a> {
    kind: Kind,
    fingerprint: String,
    /// In decimal.
    seed: String,
    /// The generator's id.
    model: &'a str,
    origin: Origin,
    /// The share code. An edited map has none.
    code: Option<String>,
    custom_rules: bool,
    grid: Grid,
    warnings: &'a [Warning],
    starts: Vec<Start>,
    /// The settings as asked.
    requested: Settings<'a>,
    /// The settings as used, with chance and defaults settled.
    resolved: Settings<'a>,
    /// A battle map's owner.
    faction: Option<&'a str>,
    /// The symmetry that a battle map claims.
    symmetry: Option<Symmetry>,
    /// A battle map's place in an atlas.
    territory: Option<Territory>,
    /// Where fluid wells up on a battle map.
    source: Option<Source>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Settings<'a> {
    World(&'a world::Settings),
    Resolved(&'a world::Resolved),
    Battle(&'a battle::Settings),
}

/// A map's geometry.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Grid {
    shape: Shape,
    /// In coordinates.
    width: u32,
    /// In coordinates.
    height: u32,
    wrap_x: bool,
    wrap_y: bool,
    /// Tiles in a row: half the width on a staggered grid, whose tiles have x + y even.
    columns: u32,
}

/// Where a player begins.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Start {
    x: i32,
    y: i32,
    /// The civilization, or on a battle map the start's number from 1.
    name: String,
    colour: Colour,
    /// A battle map's base is the square of side 2 × radius + 1.
    radius: Option<u32>,
}

impl From<&terrane::Grid> for Grid {
    fn from(grid: &terrane::Grid) -> Self {
        Self {
            shape: grid.shape(),
            width: grid.width(),
            height: grid.height(),
            wrap_x: grid.wrap().x(),
            wrap_y: grid.wrap().y(),
            columns: grid.columns(),
        }
    }
}

impl<'a> Summary<'a> {
    pub fn of(document: &'a Document) -> Self {
        let (requested, resolved) = match document {
            Document::World(map) => {
                (Settings::World(&map.requested), Settings::Resolved(&map.resolved))
            }
            Document::Battle(map) => {
                (Settings::Battle(&map.requested), Settings::Battle(&map.requested))
            }
        };
        let (provenance, battle) = (document.provenance(), document.battle());
        Self {
            kind: document.kind(),
            fingerprint: document.fingerprint().to_string(),
            seed: provenance.seed.to_string(),
            model: &provenance.model,
            origin: provenance.origin,
            code: document.code().map(|code| code.to_string()),
            custom_rules: document.has_custom_rules(),
            grid: document.grid().into(),
            warnings: document.warnings(),
            starts: starts(document),
            requested,
            resolved,
            faction: battle.and_then(|map| map.faction.as_deref()),
            symmetry: battle.map(|map| map.symmetry),
            territory: battle.and_then(|map| map.territory),
            source: battle.and_then(|map| map.source),
        }
    }
}

fn starts(document: &Document) -> Vec<Start> {
    match document {
        Document::World(map) => Vec::from_iter(map.starts.iter().map(|start| {
            let (Point { x, y }, civ) =
                (map.grid.point(start.cell), map.rules.civilization(start.civ));
            Start { x, y, name: civ.name.clone(), colour: civ.colour, radius: None }
        })),
        Document::Battle(map) => {
            Vec::from_iter(map.starts.iter().enumerate().map(|(index, start)| {
                let colour = terrane_render::battle::start_colour(map, index);
                let name = (index + 1).to_string();
                Start { x: start.x, y: start.y, name, colour, radius: Some(start.radius) }
            }))
        }
    }
}
