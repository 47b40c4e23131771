//! Resolves the names in a rules file, and checks that every stage has what it needs.

use terrane_core::Fingerprint;
use terrane_core::source::Invalid;

use super::limits::within;
use super::{
    Amounts, Class, Resource, ResourceFacts, Role, Rules, RulesFile, Terrain, TerrainId, Terrains,
    Tile, Yields, find, terrains_where,
};

/// The most of the land that highlands may take at age 4, in percent. Young worlds have more.
const MOST_HIGHLAND: u32 = 50;

pub(super) fn compile(file: RulesFile) -> Result<Rules, Invalid> {
    let names = Names(&file);
    let terrains = || file.terrains.iter().enumerate();
    for (index, terrain) in terrains() {
        for (name, amounts) in &terrain.improvements {
            names.yields(&format!("terrain.{index}.improvements.{name}"), amounts)?;
        }
    }
    for (index, civilization) in file.civilizations.iter().enumerate() {
        for (place, name) in civilization.technologies.iter().enumerate() {
            names.is_early(&format!("civilization.{index}.technologies.{place}"), name)?;
        }
    }
    let bonus = file.bonus_ground.as_ref();
    let passable = |terrain: &Terrain| !terrain.role.is_water() && terrain.passable;
    let mut rules = Rules {
        fingerprint: Fingerprint::of(&serde_json::to_vec(&file).expect("rules are plain data")),
        terrain_yields: terrains()
            .map(|(index, each)| names.yields(&format!("terrain.{index}.yields"), &each.yields))
            .collect::<Result<_, _>>()?,
        bases: terrains()
            .map(|(index, each)| names.bases(index, each))
            .collect::<Result<_, _>>()?,
        resource_facts: (file.resources.iter().enumerate())
            .map(|(index, each)| names.resource_facts(index, each))
            .collect::<Result<_, _>>()?,
        river_yields: names.yields("rivers.yields", &file.rivers.yields)?,
        bonus_yields: (bonus.map(|bonus| names.yields("bonus_ground.yields", &bonus.yields)))
            .transpose()?
            .unwrap_or_default(),
        bonus_terrain: (bonus.map(|bonus| names.ground("bonus_ground.terrain", &bonus.terrain)))
            .transpose()?,
        food_kind: names.kind("starts.food", &file.starts.food)?,
        never_meet: (file.art.never_meet.iter().enumerate())
            .map(|(index, set)| names.terrains(&format!("art.never_meet.{index}"), set))
            .collect::<Result<_, _>>()?,
        land: terrains_where(&file, |terrain| !terrain.role.is_water()),
        passable: terrains_where(&file, passable),
        start_ground: terrains_where(&file, |each| {
            passable(each) && each.cities && each.move_cost == 1
        }),
        shallows: TerrainId(0),
        fertile: TerrainId(0),
        file,
    };
    rules.shallows = shallows(&rules)?;
    rules.fertile = fertile(&rules)?;
    check_highlands(&rules)?;
    check_art(&rules)?;
    Ok(rules)
}

fn shallows(rules: &Rules) -> Result<TerrainId, Invalid> {
    for role in [Role::Shallows, Role::Shelf, Role::Deeps] {
        if let Some(second) = rules.with_role(role).iter().nth(1) {
            let message = format!("only one terrain can have the role `{role}`");
            return Err(Invalid::new(format!("terrain.{}.role", second.0), message));
        }
    }
    let missing = || Invalid::new("terrain", "one terrain must have the role `shallows`");
    rules.with_role(Role::Shallows).iter().next().ok_or_else(missing)
}

fn fertile(rules: &Rules) -> Result<TerrainId, Invalid> {
    let yields =
        |terrain| rules.yields(Tile { terrain, resource: None, bonus: false, river: false });
    let grounds = rules.with_role(Role::Ground).iter().rev();
    let best = grounds
        .filter(|&ground| rules.start_ground.contains(ground))
        .max_by_key(|&ground| rules.food(yields(ground)));
    let Some(best) = best else {
        let message = "starts need a passable `ground` terrain of move cost 1 that allows cities";
        return Err(Invalid::new("terrain", message));
    };
    if !rules.feeds(yields(best)) {
        let (name, food) = (&rules.terrain(best).name, rules.food(yields(best)));
        let message = format!("no ground gives this much food: the best, `{name}`, gives {food}");
        return Err(Invalid::new("starts.fed_food", message));
    }
    Ok(best)
}

fn check_highlands(rules: &Rules) -> Result<(), Invalid> {
    let mut total = 0;
    for highland in rules.with_role(Role::Highland).iter() {
        total += u32::from(rules.terrain(highland).share.unwrap_or(0));
        if total > MOST_HIGHLAND {
            let message = format!("the shares of highlands can total at most {MOST_HIGHLAND}");
            return Err(Invalid::new(format!("terrain.{}.share", highland.0), message));
        }
    }
    Ok(())
}

/// A clash is mended by making one of its grounds fertile, so each set needs another ground.
fn check_art(rules: &Rules) -> Result<(), Invalid> {
    let grounds = rules.with_role(Role::Ground);
    for (index, set) in rules.never_meet.iter().enumerate() {
        let problem = if let Some(other) = set.iter().find(|&each| rules.bases(each) != [each]) {
            format!("`{}` is never a base: list only grounds and water", rules.terrain(other).name)
        } else if !(2..=4).contains(&set.iter().count()) {
            "a set needs from two to four terrains".to_owned()
        } else if !set.iter().any(|each| grounds.contains(each) && each != rules.fertile) {
            let fertile = &rules.terrain(rules.fertile).name;
            format!("a set needs a ground other than `{fertile}`, which is what parts the rest")
        } else {
            continue;
        };
        return Err(Invalid::new(format!("art.never_meet.{index}"), problem));
    }
    Ok(())
}

/// Looks names up. Each method takes the path to blame.
struct Names<'a>(&'a RulesFile);

impl Names<'_> {
    fn kind(&self, path: &str, name: &str) -> Result<usize, Invalid> {
        let found = find("yield", name, self.0.yields.iter().map(|each| &*each.name));
        found.map(usize::from).map_err(|message| Invalid::new(path, message))
    }

    fn yields(&self, path: &str, amounts: &Amounts) -> Result<Yields, Invalid> {
        let mut yields = Yields::default();
        for (name, &amount) in amounts {
            let path = format!("{path}.{name}");
            within(&path, amount, -99..=99)?;
            yields.0[self.kind(&path, name)?] = amount;
        }
        Ok(yields)
    }

    fn terrain(&self, path: &str, name: &str) -> Result<TerrainId, Invalid> {
        let found = find("terrain", name, self.0.terrains.iter().map(|each| &*each.name));
        found.map(TerrainId).map_err(|message| Invalid::new(path, message))
    }

    fn terrains(&self, path: &str, names: &[String]) -> Result<Terrains, Invalid> {
        let numbered = names.iter().enumerate();
        numbered.map(|(index, name)| self.terrain(&format!("{path}.{index}"), name)).collect()
    }

    fn ground(&self, path: &str, name: &str) -> Result<TerrainId, Invalid> {
        let id = self.terrain(path, name)?;
        match self.0.terrains[id.index()].role {
            Role::Ground => Ok(id),
            role => {
                Err(Invalid::new(path, format!("`{name}` has the role `{role}`, not `ground`")))
            }
        }
    }

    fn bases(&self, index: usize, terrain: &Terrain) -> Result<Vec<TerrainId>, Invalid> {
        if terrain.on.is_empty() {
            return Ok(vec![TerrainId(index as u8)]);
        }
        let numbered = terrain.on.iter().enumerate();
        numbered
            .map(|(place, name)| self.ground(&format!("terrain.{index}.on.{place}"), name))
            .collect()
    }

    fn is_early(&self, path: &str, technology: &str) -> Result<bool, Invalid> {
        let all = &self.0.technologies;
        let found = find("technology", technology, all.iter().map(|each| &*each.name));
        found.map(|id| all[usize::from(id)].early).map_err(|message| Invalid::new(path, message))
    }

    fn resource_facts(&self, index: usize, resource: &Resource) -> Result<ResourceFacts, Invalid> {
        let at = |key| format!("resource.{index}.{key}");
        let yields = self.yields(&at("yields"), &resource.yields)?;
        let (early, opening_yields) = match &resource.revealed_by {
            Some(technology) => (self.is_early(&at("revealed_by"), technology)?, Yields::default()),
            None => (true, yields),
        };
        Ok(ResourceFacts {
            on: self.terrains(&at("on"), &resource.on)?,
            opening_yields,
            early_strategic: early && resource.class == Class::Strategic,
        })
    }
}
