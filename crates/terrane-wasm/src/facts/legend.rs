//! The things that a map's rules name.

use serde::Serialize;
use strum::VariantArray;
use terrane::battle::{self, Fluid, Surface};
use terrane::world;
use terrane_core::Colour;

/// The things in a map's rules, in the order of their ids. The other kind's lists are empty.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Legend {
    terrains: Vec<Entry>,
    resources: Vec<Entry>,
    civilizations: Vec<Entry>,
    yields: Vec<String>,
    sizes: Vec<NamedSize>,
    surfaces: Vec<Entry>,
    fluids: Vec<Entry>,
    deposits: Vec<Entry>,
    factions: Vec<Entry>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Entry {
    /// As requests, edits and documents spell it.
    name: String,
    /// For people.
    label: String,
    colour: Option<Colour>,
    /// A terrain's `land` or `water`, a resource's class, or a civilization's culture.
    group: Option<String>,
}

/// A size of world, on the staggered grid.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct NamedSize {
    name: String,
    width: u32,
    height: u32,
    /// The recommended number of civilizations.
    civs: u8,
}

impl Entry {
    fn new(name: impl ToString, colour: impl Into<Option<Colour>>) -> Self {
        let name = name.to_string();
        let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
        let label =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Self { name, label, colour: colour.into(), group: None }
    }

    fn among(self, group: &str) -> Self {
        Self { group: Some(group.into()), ..self }
    }
}

impl Legend {
    pub fn of_world(rules: &world::Rules) -> Self {
        let file = rules.file();
        let terrains = file.terrains.iter().map(|terrain| {
            let group = if terrain.role.is_water() { "water" } else { "land" };
            Entry::new(&terrain.name, terrain.colour).among(group)
        });
        let resources = file.resources.iter().map(|resource| {
            let class = serde_json::json!(resource.class);
            Entry::new(&resource.name, resource.colour).among(class.as_str().unwrap_or_default())
        });
        let civilizations = file.civilizations.iter().map(|civ| Entry {
            label: civ.label.clone(),
            ..Entry::new(&civ.name, civ.colour).among(&civ.culture)
        });
        let sizes = file.sizes.all().map(|(name, size)| NamedSize {
            name: name.to_string(),
            width: size.width,
            height: size.height,
            civs: size.civs,
        });
        Self {
            terrains: terrains.collect(),
            resources: resources.collect(),
            civilizations: civilizations.collect(),
            yields: file.yields.iter().map(|kind| kind.name.clone()).collect(),
            sizes: sizes.collect(),
            ..Self::default()
        }
    }

    pub fn of_battle(rules: &battle::Rules) -> Self {
        let surface = |&kind| Entry::new(kind, terrane_render::battle::surface_colour(kind));
        let colours = rules.resources().map(|(_, resource)| Some(resource.colour));
        let deposits = rules.deposit_legend().zip([None].into_iter().chain(colours));
        let factions = rules.file().factions.iter();
        Self {
            surfaces: Surface::VARIANTS.iter().map(surface).collect(),
            fluids: Fluid::VARIANTS.iter().map(|fluid| Entry::new(fluid, None)).collect(),
            deposits: deposits.map(|(name, colour)| Entry::new(name, colour)).collect(),
            factions: factions.map(|faction| Entry::new(&faction.name, faction.colour)).collect(),
            ..Self::default()
        }
    }
}
