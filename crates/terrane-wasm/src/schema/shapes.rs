//! The JSON of library types that have no schema of their own. The package's tests hold real
//! reports and analyses to these.
#![expect(dead_code, reason = "only their schemas are used")]

use std::collections::BTreeMap;

use schemars::JsonSchema;
use terrane::Point;

/// The verdict on one rule.
#[derive(JsonSchema)]
pub struct Finding {
    /// The rule's stable name.
    rule: String,
    outcome: Outcome,
    /// What was measured and what is required, for people.
    detail: String,
    /// The first tiles that break the rule.
    places: Vec<Point>,
}

/// A shortfall breaks a guarantee, but a game can still be played.
#[derive(JsonSchema)]
#[schemars(rename_all = "lowercase")]
enum Outcome {
    Pass,
    Shortfall,
    Unplayable,
}

/// A named measurement.
#[derive(JsonSchema)]
pub struct Figure {
    name: String,
    value: f64,
}

/// The measurements of one start.
#[derive(JsonSchema)]
pub struct StartRow {
    name: String,
    x: i32,
    y: i32,
    figures: Vec<Figure>,
}

/// The strategic shape of a battle map. Starts and regions are numbered from 0.
#[derive(JsonSchema)]
pub struct Analysis {
    regions: Vec<Region>,
    /// Narrowest first.
    chokepoints: Vec<Chokepoint>,
    links: Vec<Link>,
    expansions: Vec<Expansion>,
    /// One for each start.
    holdings: Vec<Holding>,
}

/// An open space that a start can reach.
#[derive(JsonSchema)]
struct Region {
    centre: Point,
    cells: u32,
}

/// A narrows between two regions.
#[derive(JsonSchema)]
struct Chokepoint {
    at: Point,
    ends: [Point; 2],
    /// The diameter in cells of the widest disc that passes through.
    width: u32,
    regions: [u32; 2],
}

/// The ways between two starts.
#[derive(JsonSchema)]
struct Link {
    starts: [u32; 2],
    /// The length of the shortest walk.
    steps: u32,
    /// The most routes that share no chokepoint.
    routes: u32,
}

/// A place worth a second base.
#[derive(JsonSchema)]
struct Expansion {
    at: Point,
    /// The start that gets there first.
    nearest: u32,
    steps: u32,
    contested: bool,
    resources: BTreeMap<String, u64>,
}

/// What a start can take unopposed.
#[derive(JsonSchema)]
struct Holding {
    resources: BTreeMap<String, u64>,
    building_room: u32,
}
