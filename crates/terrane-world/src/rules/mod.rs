//! Rules are data: terrains, yields, resources, sizes and civilizations.

mod art;
mod compile;
mod file;
mod limits;
mod yields;

use std::sync::{Arc, LazyLock};

use terrane_core::Fingerprint;
use terrane_core::source::{self, Invalid, SourceError};

pub use art::{Icon, Look};
pub use file::*;
pub use yields::{Tile, Yields};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub u8);

        impl $name {
            /// The position in the rules' list.
            #[inline]
            pub fn index(self) -> usize {
                self.0.into()
            }
        }
    )*};
}

ids! {
    /// A terrain of the rules in force.
    TerrainId,
    /// A resource of the rules in force.
    ResourceId,
    /// A civilization of the rules in force.
    CivId
}

/// A set of terrains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terrains(u64);

impl Terrains {
    /// Whether the set holds `terrain`.
    #[inline]
    pub fn contains(self, terrain: TerrainId) -> bool {
        self.0 >> terrain.0 & 1 == 1
    }

    /// Whether the set holds every member of `other`.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The members, in the order of the rules.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = TerrainId> + Clone {
        let possible = (0..(u64::BITS - self.0.leading_zeros()) as u8).map(TerrainId);
        possible.filter(move |&terrain| self.contains(terrain))
    }
}

impl FromIterator<TerrainId> for Terrains {
    #[inline]
    fn from_iter<I: IntoIterator<Item = TerrainId>>(terrains: I) -> Self {
        Self(terrains.into_iter().fold(0, |set, terrain| set | 1 << terrain.0))
    }
}

/// Validated rules, with names resolved.
///
/// ```
/// use terrane_world::Rules;
///
/// let text = Rules::TEMPLATE.replace("terrain = \"grassland\"", "terrain = \"grasland\"");
/// let error = Rules::from_toml(&text).unwrap_err();
/// assert_eq!(error.message, "there is no terrain `grasland`; did you mean `grassland`?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    file: RulesFile,
    fingerprint: Fingerprint,
    terrain_yields: Vec<Yields>,
    bases: Vec<Vec<TerrainId>>,
    resource_facts: Vec<ResourceFacts>,
    river_yields: Yields,
    bonus_yields: Yields,
    bonus_terrain: Option<TerrainId>,
    food_kind: usize,
    never_meet: Vec<Terrains>,
    land: Terrains,
    passable: Terrains,
    start_ground: Terrains,
    shallows: TerrainId,
    fertile: TerrainId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ResourceFacts {
    on: Terrains,
    /// Nothing, if a technology must reveal it.
    opening_yields: Yields,
    early_strategic: bool,
}

impl Rules {
    /// The built-in rules as commented TOML, for an author to edit.
    pub const TEMPLATE: &str = concat!(
        include_str!("../../rules/classic.toml"),
        include_str!("../../rules/classic-civilizations.toml"),
    );

    /// The built-in rules, which have Civilization III's numbers.
    pub fn builtin() -> Arc<Self> {
        static BUILTIN: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            Arc::new(Rules::from_toml(Rules::TEMPLATE).expect("the built-in rules are valid"))
        });
        Arc::clone(&BUILTIN)
    }

    /// Reads and validates a rules file.
    pub fn from_toml(text: &str) -> Result<Self, SourceError> {
        source::read_toml(text, Self::new)
    }

    /// Validates `file`.
    pub fn new(file: RulesFile) -> Result<Self, Invalid> {
        limits::check(&file)?;
        compile::compile(file)
    }

    /// The rules as written.
    pub fn file(&self) -> &RulesFile {
        &self.file
    }

    /// The identity of the rules' content. Comments and layout do not count.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// One terrain.
    #[inline]
    pub fn terrain(&self, id: TerrainId) -> &Terrain {
        &self.file.terrains[id.index()]
    }

    /// One resource.
    pub fn resource(&self, id: ResourceId) -> &Resource {
        &self.file.resources[id.index()]
    }

    /// One civilization.
    pub fn civilization(&self, id: CivId) -> &Civilization {
        &self.file.civilizations[id.index()]
    }

    /// The terrain called `name`, or a message that offers the likeliest one.
    pub fn terrain_named(&self, name: &str) -> Result<TerrainId, String> {
        find("terrain", name, self.file.terrains.iter().map(|each| &*each.name)).map(TerrainId)
    }

    /// The resource called `name`, or a message that offers the likeliest one.
    pub fn resource_named(&self, name: &str) -> Result<ResourceId, String> {
        find("resource", name, self.file.resources.iter().map(|each| &*each.name)).map(ResourceId)
    }

    /// The civilization called `name`, or a message that offers the likeliest one.
    pub fn civilization_named(&self, name: &str) -> Result<CivId, String> {
        let names = self.file.civilizations.iter().map(|each| &*each.name);
        find("civilization", name, names).map(CivId)
    }

    /// The terrains that have `role`.
    pub fn with_role(&self, role: Role) -> Terrains {
        terrains_where(&self.file, |terrain| terrain.role == role)
    }

    /// Every resource.
    pub fn resources(&self) -> impl Iterator<Item = ResourceId> + Clone + use<> {
        (0..self.file.resources.len() as u8).map(ResourceId)
    }

    /// The terrains that are not water.
    pub fn land(&self) -> Terrains {
        self.land
    }

    /// The land that units can cross.
    pub fn passable(&self) -> Terrains {
        self.passable
    }

    /// The land that a start can stand on: of move cost 1, and allowing a city.
    pub fn start_ground(&self) -> Terrains {
        self.start_ground
    }

    /// The only water that may touch land.
    pub fn shallows(&self) -> TerrainId {
        self.shallows
    }

    /// The ground with the most food on which a start can stand.
    pub fn fertile(&self) -> TerrainId {
        self.fertile
    }

    /// The ground that can be bonus ground, if any.
    pub fn bonus_terrain(&self) -> Option<TerrainId> {
        self.bonus_terrain
    }

    /// The bases that `terrain` can have: itself, if it is ground or water.
    pub fn bases(&self, terrain: TerrainId) -> &[TerrainId] {
        &self.bases[terrain.index()]
    }

    /// The effective terrains that `resource` can stand on.
    #[inline]
    pub fn habitat(&self, resource: ResourceId) -> Terrains {
        self.resource_facts[resource.index()].on
    }

    /// Whether `resource` is strategic, and revealed early or from the start.
    pub fn is_early_strategic(&self, resource: ResourceId) -> bool {
        self.resource_facts[resource.index()].early_strategic
    }

    /// The sets of base terrains that never all meet at one corner of a staggered world.
    pub fn never_meet(&self) -> &[Terrains] {
        &self.never_meet
    }
}

/// The position of `name` among `names`, whatever its letter case or outer spaces.
fn find<'a>(
    what: &str,
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<u8, String> {
    let position = |wanted: &str| names.clone().position(|each| each == wanted);
    let found = position(name).or_else(|| position(&name.trim().to_lowercase().replace(' ', "_")));
    found.map(|index| index as u8).ok_or_else(|| source::unknown(what, name, names))
}

fn terrains_where(file: &RulesFile, test: impl Fn(&Terrain) -> bool) -> Terrains {
    let numbered = (0..=u8::MAX).zip(&file.terrains);
    numbered.filter(|(_, terrain)| test(terrain)).map(|(id, _)| TerrainId(id)).collect()
}
