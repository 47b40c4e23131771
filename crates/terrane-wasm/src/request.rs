//! Requests as JavaScript writes them: the kind, seed, rules and settings in one object.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use terrane::{Kind, Request, Seed};

use crate::fault::{Code, Result, from_json, from_value};

pub(crate) fn kind(name: &str) -> Result<Kind> {
    from_value(name.into())
}

/// The request in `json`, which is an argument of the package's `generate`.
pub(crate) fn read(json: &str) -> Result<Request> {
    let mut fields: Map<String, Value> = from_json(json)?;
    let unnamed = || Code::Options.because("a request needs a kind: \"world\" or \"battle\"");
    let kind = take::<Option<Kind>>(&mut fields, "kind")?.ok_or_else(unnamed)?;
    let seed: Seed = take(&mut fields, "seed")?;
    let rules = take(&mut fields, "rules")?;
    if let Some(side @ Value::Number(_)) = fields.get_mut("size") {
        *side = side.to_string().into();
    }
    let request = match kind {
        Kind::World => Request::world(seed, settings(fields)?),
        Kind::Battle => Request::battle(seed, settings(fields)?),
    };
    under(request, rules)
}

fn take<T: DeserializeOwned>(fields: &mut Map<String, Value>, name: &str) -> Result<T> {
    from_value(fields.remove(name).unwrap_or_default()).map_err(|fault| fault.about(name))
}

fn settings<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T> {
    // Every setting has a default, so reading each alone finds the one to name.
    for (name, value) in &fields {
        from_value::<T>(json!({ name: value })).map_err(|fault| fault.about(name))?;
    }
    from_value(fields.into())
}

pub(crate) fn under(request: Request, rules: Option<String>) -> Result<Request> {
    Ok(match rules {
        Some(toml) => request.with_rules(&toml)?,
        None => request,
    })
}

/// The JSON that [`read`] turns into `request`, given the text of its custom `rules`.
pub(crate) fn write(request: &Request, rules: Option<String>) -> String {
    let mut fields = match &request.plan {
        terrane::Plan::World(settings, _) => json!(settings),
        terrane::Plan::Battle(settings, _) => json!(settings),
    };
    fields["kind"] = json!(request.kind());
    fields["seed"] = json!(request.seed);
    if let Some(toml) = rules {
        fields["rules"] = toml.into();
    }
    fields.to_string()
}

/// What is known of a request's map without generating it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Plan {
    /// In decimal, even if it was given as text.
    seed: String,
    /// The share code. Settings out of range have none.
    code: Option<String>,
    /// In coordinates.
    width: u32,
    /// In coordinates.
    height: u32,
    /// What a world's size recommends.
    recommended_civs: Option<u8>,
}

impl Plan {
    pub fn of(request: &Request) -> Self {
        let (width, height, recommended_civs) = match &request.plan {
            terrane::Plan::World(settings, rules) => {
                let size = rules.file().sizes.of(settings.size, settings.grid);
                (size.width, size.height, Some(size.civs))
            }
            terrane::Plan::Battle(settings, _) => (settings.size.width, settings.size.height, None),
        };
        let (seed, code) = (request.seed.to_string(), request.code().map(|code| code.to_string()));
        Self { seed, code, width, height, recommended_civs }
    }
}

/// A stage of generation that is beginning.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Progress {
    /// Its name.
    pub stage: String,
    /// The stages before it.
    pub done: usize,
    /// All the stages.
    pub total: usize,
}
