//! The JSON Schema of each kind of document, derived from the stored types.

use schemars::schema_for;

use super::{BattleLayers, WorldTiles};
use crate::Kind;
use crate::v1::{BattleRecord, Stored, WorldRecord};

/// The JSON Schema (draft 2020-12) of documents of `kind`, as indented text.
pub fn schema(kind: Kind) -> String {
    let (mut schema, title) = match kind {
        Kind::World => (schema_for!(Stored<WorldRecord, WorldTiles>), "Terrane tile world"),
        Kind::Battle => (schema_for!(Stored<BattleRecord, BattleLayers>), "Terrane battle map"),
    };
    schema.insert("title".into(), title.into());
    schema.remove("description");
    if let Some(property) = schema.pointer_mut("/properties/kind") {
        *property = serde_json::json!({ "description": "The kind of map.", "const": kind });
    }
    if let Some(definitions) = schema.get_mut("$defs").and_then(|each| each.as_object_mut()) {
        definitions.remove("Kind");
    }
    serde_json::to_string_pretty(&schema).expect("a schema is plain data") + "\n"
}
