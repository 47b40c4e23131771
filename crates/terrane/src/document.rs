//! A finished map of either kind.

use std::sync::Arc;

use terrane_battle::BattleMap;
use terrane_formats::Map;
use terrane_world::World;

use crate::{
    Fingerprint, Grid, Invalid, Kind, Origin, Plan, Provenance, Report, Request, ShareCode,
    Warning, battle, world,
};

/// A finished map: the only thing that is saved, edited or drawn. Loading one restores it,
/// and never generates it again.
///
/// Change it through [`Document::world_mut`] or [`Document::battle_mut`], which mark it as
/// edited, so that it no longer claims a share code.
///
/// ```
/// let mut document = terrane::Request::world(7, Default::default()).generate()?;
/// document.world_mut().unwrap().starts.pop();
/// document.validate()?;
/// assert!(document.check().broken().any(|finding| finding.rule == "start_count"));
/// assert_eq!(document.code(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    /// A Civ-style tile world.
    World(World),
    /// An RTS heightfield.
    Battle(BattleMap),
}

/// Evaluates `$body` with `$map` bound to the map of either kind.
macro_rules! either {
    ($document:expr, $map:ident => $body:expr) => {
        match $document {
            Document::World($map) => $body,
            Document::Battle($map) => $body,
        }
    };
}

impl Document {
    /// A small pangaea for tutorials and tests, which passes its check. It is stored and not
    /// generated, so it is the same in every release, and has no share code.
    ///
    /// ```
    /// let document = terrane::Document::fixed();
    /// assert!(document.grid().width() <= 32 && document.check().passed());
    /// ```
    pub fn fixed() -> Self {
        Self::from_bytes(include_bytes!("../fixed.terrane")).expect("the fixed map is a valid file")
    }

    /// The kind of map.
    pub fn kind(&self) -> Kind {
        match self {
            Self::World(_) => Kind::World,
            Self::Battle(_) => Kind::Battle,
        }
    }

    /// The tile world, if it is one.
    pub fn world(&self) -> Option<&World> {
        if let Self::World(world) = self { Some(world) } else { None }
    }

    /// The battle map, if it is one.
    pub fn battle(&self) -> Option<&BattleMap> {
        if let Self::Battle(map) = self { Some(map) } else { None }
    }

    /// The tile world, if it is one, now marked as edited.
    pub fn world_mut(&mut self) -> Option<&mut World> {
        let Self::World(world) = self else { return None };
        world.provenance.origin = Origin::Edited;
        Some(world)
    }

    /// The battle map, if it is one, now marked as edited.
    pub fn battle_mut(&mut self) -> Option<&mut BattleMap> {
        let Self::Battle(map) = self else { return None };
        map.provenance.origin = Origin::Edited;
        Some(map)
    }

    /// The generator, seed and origin.
    pub fn provenance(&self) -> &Provenance {
        either!(self, map => &map.provenance)
    }

    pub(crate) fn provenance_mut(&mut self) -> &mut Provenance {
        either!(self, map => &mut map.provenance)
    }

    /// The geometry.
    pub fn grid(&self) -> &Grid {
        either!(self, map => &map.grid)
    }

    /// What the map's maker could not achieve.
    pub fn warnings(&self) -> &[Warning] {
        either!(self, map => &map.warnings)
    }

    /// The identity of the content, which is the same in every format and release.
    pub fn fingerprint(&self) -> Fingerprint {
        either!(self, map => map.fingerprint())
    }

    /// Whether the map's rules differ from this release's built-in ones.
    pub fn has_custom_rules(&self) -> bool {
        self.plan().custom_rules().is_some()
    }

    /// Whether the map's parts agree with each other. Generated and loaded maps' always do.
    /// After an edit, call this before checking or drawing, which assume it.
    pub fn validate(&self) -> Result<(), Invalid> {
        either!(self, map => map.validate())
    }

    /// Measures every guarantee, from the stored layers alone.
    pub fn check(&self) -> Report {
        match self {
            Self::World(world) => world::check(world),
            Self::Battle(map) => battle::check(map),
        }
    }

    /// The request that gives this map again. An edited map has none, nor has a territory of
    /// an atlas or a map from another model of the generator.
    pub fn request(&self) -> Option<Request> {
        let Provenance { model, seed, origin } = self.provenance();
        let alone = self.battle().is_none_or(|map| map.territory.is_none());
        let repeatable = *origin == Origin::Generated && model == model_of(self.kind()) && alone;
        repeatable.then(|| Request { seed: *seed, plan: self.plan() })
    }

    /// The share code of [`Document::request`].
    pub fn code(&self) -> Option<ShareCode> {
        self.request()?.code()
    }

    fn plan(&self) -> Plan {
        match self {
            Self::World(world) => Plan::World(world.requested.clone(), Arc::clone(&world.rules)),
            Self::Battle(map) => Plan::Battle(map.requested.clone(), Arc::clone(&map.rules)),
        }
    }
}

/// This release's generator for maps of `kind`.
pub(crate) fn model_of(kind: Kind) -> &'static str {
    match kind {
        Kind::World => world::MODEL,
        Kind::Battle => battle::MODEL,
    }
}

impl From<World> for Document {
    fn from(world: World) -> Self {
        Self::World(world)
    }
}

impl From<BattleMap> for Document {
    fn from(map: BattleMap) -> Self {
        Self::Battle(map)
    }
}

impl From<Map> for Document {
    fn from(map: Map) -> Self {
        match map {
            Map::World(world) => world.into(),
            Map::Battle(map) => map.into(),
        }
    }
}
