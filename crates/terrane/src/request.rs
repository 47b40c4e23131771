//! What is asked of a generator.

use std::sync::Arc;

use crate::{
    Document, Error, Fingerprint, Kind, Report, Seed, ShareCode, SourceError, battle, world,
};

/// A seed, settings and rules. With the generator's model, they fix every byte of the map.
///
/// ```
/// use terrane::{Kind, Request, template};
///
/// let rules = template(Kind::World).replace("name = \"despotism\"", "name = \"chiefdom\"");
/// let document = Request::world("Atlantis", Default::default()).with_rules(&rules)?.generate()?;
/// assert_eq!(document.world().unwrap().rules.file().government.name, "chiefdom");
/// # Ok::<(), terrane::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The number from which the map grows.
    pub seed: Seed,
    /// The kind of map, with its settings and rules.
    pub plan: Plan,
}

/// A [`Request`] without its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// A tile world.
    World(world::Settings, Arc<world::Rules>),
    /// A battle map.
    Battle(battle::Settings, Arc<battle::Rules>),
}

/// The built-in rules for maps of `kind` as commented TOML, for an author to edit.
pub fn template(kind: Kind) -> &'static str {
    match kind {
        Kind::World => world::Rules::TEMPLATE,
        Kind::Battle => battle::Rules::TEMPLATE,
    }
}

impl Request {
    /// A tile world under the built-in rules. The seed is a number or any text.
    pub fn world(seed: impl Into<Seed>, settings: world::Settings) -> Self {
        Self { seed: seed.into(), plan: Plan::World(settings, world::Rules::builtin()) }
    }

    /// A battle map under the built-in rules. The seed is a number or any text.
    pub fn battle(seed: impl Into<Seed>, settings: battle::Settings) -> Self {
        Self { seed: seed.into(), plan: Plan::Battle(settings, battle::Rules::builtin()) }
    }

    /// The same request under the rules in `toml`; see [`template`].
    pub fn with_rules(mut self, toml: &str) -> Result<Self, SourceError> {
        match &mut self.plan {
            Plan::World(_, rules) => *rules = Arc::new(world::Rules::from_toml(toml)?),
            Plan::Battle(_, rules) => *rules = Arc::new(battle::Rules::from_toml(toml)?),
        }
        Ok(self)
    }

    /// The same request with another seed.
    pub fn with_seed(&self, seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), plan: self.plan.clone() }
    }

    /// The kind of map that it asks for.
    pub fn kind(&self) -> Kind {
        match self.plan {
            Plan::World(..) => Kind::World,
            Plan::Battle(..) => Kind::Battle,
        }
    }

    /// The share code of the map, without generating it. Settings out of range have none.
    pub fn code(&self) -> Option<ShareCode> {
        ShareCode::of(self)
    }

    /// The map, which has passed its check.
    pub fn generate(&self) -> Result<Document, Error> {
        self.generate_with_report().map(|(document, _)| document)
    }

    /// The map, and the report that it passed.
    pub fn generate_with_report(&self) -> Result<(Document, Report), Error> {
        Ok(match &self.plan {
            Plan::World(settings, rules) => {
                let (world, report) =
                    world::generate_watched(self.seed, settings, rules, &mut |_| {})?;
                (world.into(), report)
            }
            Plan::Battle(settings, rules) => {
                let (map, report) = battle::generate_with_report(self.seed, settings, rules)?;
                (map.into(), report)
            }
        })
    }
}

impl Plan {
    /// The fingerprint of the rules, unless they are the built-in ones in all but layout.
    pub(crate) fn custom_rules(&self) -> Option<Fingerprint> {
        let (used, builtin) = match self {
            Self::World(_, rules) => (rules.fingerprint(), world::Rules::builtin().fingerprint()),
            Self::Battle(_, rules) => (rules.fingerprint(), battle::Rules::builtin().fingerprint()),
        };
        (used != builtin).then_some(used)
    }
}
