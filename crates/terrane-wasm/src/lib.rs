//! The WebAssembly inside the npm package `terrane`, whose TypeScript is its only caller.
//!
//! Structured values cross the boundary as JSON text, and a refusal is thrown as the JSON of a
//! [`Fault`]. `web/package/wasm/*.d.ts` declare these exports.

mod facts;
mod fault;
mod handle;
mod request;
#[cfg(feature = "schema")]
mod schema;
#[cfg(feature = "tools")]
mod tools;

use terrane::{Request, ShareCode};
use wasm_bindgen::prelude::*;

pub use fault::Fault;
use fault::{Result, to_json};
#[cfg(feature = "schema")]
pub use schema::schema;

/// The built-in rules of a kind of map.
#[wasm_bindgen]
pub fn template(kind: &str) -> Result<String> {
    Ok(terrane::template(request::kind(kind)?).into())
}

/// The legend of a kind's built-in rules, or of custom ones.
#[wasm_bindgen]
pub fn legend(kind: &str, rules: Option<String>) -> Result<String> {
    let usual = match request::kind(kind)? {
        terrane::Kind::World => Request::world(0, Default::default()),
        terrane::Kind::Battle => Request::battle(0, Default::default()),
    };
    Ok(to_json(&match request::under(usual, rules)?.plan {
        terrane::Plan::World(_, rules) => facts::Legend::of_world(&rules),
        terrane::Plan::Battle(_, rules) => facts::Legend::of_battle(&rules),
    }))
}

/// What is known of a request's map without generating it.
#[wasm_bindgen]
pub fn plan(request: &str) -> Result<String> {
    Ok(to_json(&request::Plan::of(&request::read(request)?)))
}

/// The request of a share code.
#[wasm_bindgen]
pub fn decode(code: &str, rules: Option<String>) -> Result<String> {
    let code: ShareCode = code.parse().map_err(terrane::Error::from)?;
    Ok(request::write(&code.request(rules.as_deref())?, rules))
}
