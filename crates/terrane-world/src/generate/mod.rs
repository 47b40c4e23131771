//! Seed + settings + rules → a world that has passed `check`.

mod biomes;
mod climate;
mod coast;
mod growth;
mod homes;
mod land;
mod partition;
mod plan;
mod plates;
mod relief;
mod resources;
mod revise;
mod rivers;
mod room;
mod shift;
mod sites;
mod starts;

use std::collections::BTreeMap;
use std::sync::Arc;

use terrane_core::{Grid, Layer, Provenance, Report, Seed, Stream, Warning};

use crate::guarantee::{
    ROOM_FAIRNESS, ROOM_FAIRNESS_REDUCED, ROOM_RESOURCES_MISSING, SITE_FAIRNESS,
    SITE_FAIRNESS_REDUCED,
};
use crate::settings::Refusal;
use crate::{Balance, Counters, Layers, Rules, Settings, StartSpacing, World, check};

pub use revise::{Reroll, repair, reroll};

/// The id of this generator. It changes whenever any request would give another world.
pub const MODEL: &str = "world-1";

/// Why no world was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// No world can meet the request.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Every attempt broke a guarantee, which rules that leave too little freedom can cause.
    #[error(
        "no world met the guarantees in {attempts} attempts (the last: {last}); choose a larger \
         size, less extreme water, fewer civilizations, or rules with more kinds of usable land"
    )]
    Exhausted {
        /// How many worlds were tried.
        attempts: u32,
        /// What was wrong with the last.
        last: String,
    },
}

/// The stages of generation, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    /// Landmasses grow, and each civilization gets a homeland.
    Land,
    /// Climate and relief choose the terrain.
    Biomes,
    /// Rivers run down to the water.
    Rivers,
    /// Bonus resources are scattered.
    Resources,
    /// Starts are chosen, supplied and evened out.
    Starts,
    /// The world is checked.
    Check,
}

/// Generates the world of a request.
pub fn generate(
    seed: Seed,
    settings: &Settings,
    rules: &Arc<Rules>,
) -> Result<World, GenerateError> {
    generate_watched(seed, settings, rules, &mut |_| {}).map(|(world, _)| world)
}

/// Like [`generate`], but calls `watch` as each stage begins, and also returns the report that
/// the world passed. The stages begin again if an attempt is given up.
pub fn generate_watched(
    seed: Seed,
    settings: &Settings,
    rules: &Arc<Rules>,
    watch: &mut dyn FnMut(Stage),
) -> Result<(World, Report), GenerateError> {
    let mut streams = Streams::new(seed);
    let blank = blank_world(seed, settings, rules)?;
    // Small worlds fail more often, and cost less to try again.
    let attempts = (2_000_000 / blank.grid.len() as u32).clamp(12, 2000);
    let mut last = String::new();
    for _ in 0..attempts {
        let mut world = blank.clone();
        match attempt(&mut world, &mut streams, watch) {
            Ok(report) => {
                world.streams = streams.into_named();
                return Ok((world, report));
            }
            Err(Setback(why)) => last = why,
        }
    }
    Err(GenerateError::Exhausted { attempts, last })
}

/// Why one attempt was given up.
struct Setback(String);

impl From<&str> for Setback {
    fn from(why: &str) -> Self {
        Self(why.to_owned())
    }
}

fn attempt(
    world: &mut World,
    streams: &mut Streams,
    watch: &mut dyn FnMut(Stage),
) -> Result<Report, Setback> {
    watch(Stage::Land);
    let mut land = land::grow(world, &mut streams.land)?;
    let mut homes =
        homes::place(world, &land.homelands, |cell| land.bent[cell], &land.open, &mut streams.land);
    room::even_out(world, &mut land, &mut homes, &mut streams.land)?;

    watch(Stage::Biomes);
    let mut climate = climate::measure(world, &land, &homes, &mut streams.biomes);
    biomes::paint(world, &land, &climate, &mut streams.biomes);
    room::allow_for_barriers(world, &mut land, &mut climate, &mut homes, &mut streams.biomes)?;
    relief::raise(world, &land, &climate, &mut streams.biomes);
    biomes::part_clashes(world);

    watch(Stage::Rivers);
    rivers::run(world, &climate, &mut streams.rivers);
    biomes::flood_banks(world);

    watch(Stage::Resources);
    resources::scatter_bonuses(world, &mut streams.resources);

    watch(Stage::Starts);
    let (cells, rooms) = starts::choose(world, homes);
    starts::seat(world, &cells);
    resources::deal_rarities(world, &rooms, &mut streams.resources);
    sites::even_out(world, sites::Means::Terrain(&climate), &mut streams.starts);
    resources::hide_huts(world, &mut streams.resources);

    watch(Stage::Check);
    let report = check(world);
    if let Some(broken) = report.broken().next() {
        return Err(Setback(format!("{}: {}", broken.rule, broken.detail)));
    }
    warn_of_crowding(world, &report);
    Ok(report)
}

/// One stream per stage, so that a change in one stage leaves the others' draws alone.
struct Streams {
    land: Stream,
    biomes: Stream,
    rivers: Stream,
    resources: Stream,
    starts: Stream,
    /// For the game. Generation only hands it on.
    combat: Stream,
}

impl Streams {
    const NAMES: [&str; 6] = ["land", "biomes", "rivers", "resources", "starts", "combat"];

    fn new(seed: Seed) -> Self {
        let [land, biomes, rivers, resources, starts, combat] =
            Self::NAMES.map(|name| Stream::new(seed, name));
        Self { land, biomes, rivers, resources, starts, combat }
    }

    fn into_named(self) -> BTreeMap<String, Stream> {
        let Self { land, biomes, rivers, resources, starts, combat } = self;
        let streams = [land, biomes, rivers, resources, starts, combat];
        Self::NAMES.map(String::from).into_iter().zip(streams).collect()
    }
}

/// A world of the right size and settings that is all water.
fn blank_world(seed: Seed, settings: &Settings, rules: &Arc<Rules>) -> Result<World, Refusal> {
    let resolved = settings.resolve(seed, rules)?;
    let size = resolved.size_rules(rules);
    let grid = Grid::new(resolved.grid, size.width, size.height, resolved.wrap)?;
    let human = settings.human.as_ref().map(|_| resolved.human.clone());
    Ok(World {
        provenance: Provenance::generated(MODEL, seed),
        rules: Arc::clone(rules),
        requested: Settings { human, ..settings.clone() },
        resolved,
        streams: BTreeMap::new(),
        counters: Counters::default(),
        start_spacing: StartSpacing { wanted: size.spacing.into(), achieved: 0 },
        starts: Vec::new(),
        layers: Layers {
            base: Layer::filled(&grid, rules.shallows()),
            terrain: Layer::filled(&grid, rules.shallows()),
            resource: Layer::filled(&grid, None),
            bonus: Layer::filled(&grid, false),
            hut: Layer::filled(&grid, false),
            elevation: Layer::filled(&grid, 0),
            rivers: Layer::filled(&grid, Default::default()),
        },
        reaches: Vec::new(),
        warnings: Vec::new(),
        grid,
    })
}

/// Records where a crowded `fair` world falls short.
fn warn_of_crowding(world: &mut World, report: &Report) {
    let codes = [SITE_FAIRNESS_REDUCED, ROOM_FAIRNESS_REDUCED, ROOM_RESOURCES_MISSING];
    world.warnings.retain(|warning| !codes.contains(&&*warning.code));
    if world.resolved.balance != Balance::Fair || world.promises_fairness() {
        return;
    }
    let figure = |name| report.figure(name).unwrap_or_default();
    let measures = [
        (SITE_FAIRNESS_REDUCED, "site", figure("site_fairness"), SITE_FAIRNESS),
        (ROOM_FAIRNESS_REDUCED, "room", figure("room_fairness"), ROOM_FAIRNESS),
    ];
    for (code, measure, fairness, usual) in measures {
        if fairness < usual {
            let message = format!("{measure} fairness is {fairness}, below the usual {usual}");
            world.warnings.push(Warning::new(code, message));
        }
    }
    let lacking = figure("rooms_lacking_resources");
    if lacking > 0.into() {
        let message = format!("{lacking} rooms lack a luxury or an early strategic resource");
        world.warnings.push(Warning::new(ROOM_RESOURCES_MISSING, message));
    }
}

impl World {
    /// The number of land tiles that the settings ask for.
    fn land_quota(&self) -> u32 {
        self.resolved.land_of(self.grid.len() as u64)
    }
}
