//! The one description of all that crosses the boundary.

pub(crate) mod shapes;

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use strum::VariantArray;
use terrane::{Format, Kind, Picture, battle, world};

use crate::{facts, handle, request, tools};

/// A TypeScript module with the `schema` of every type, the `overlays` of each kind and the file `formats`.
pub fn schema() -> String {
    // What Rust writes has every field, while what it reads may leave out those with defaults.
    let mut written = SchemaSettings::draft2020_12().for_serialize().into_generator();
    written.subschema_for::<facts::Summary>();
    written.subschema_for::<facts::Legend>();
    written.subschema_for::<facts::Report>();
    written.subschema_for::<facts::Tile>();
    written.subschema_for::<facts::Pour>();
    written.subschema_for::<facts::Route>();
    written.subschema_for::<shapes::Analysis>();
    written.subschema_for::<request::Plan>();
    written.subschema_for::<request::Progress>();
    written.subschema_for::<tools::Change>();
    written.subschema_for::<tools::AtlasSummary>();
    written.subschema_for::<tools::TerritoryCell>();
    written.subschema_for::<tools::Extent>();
    written.subschema_for::<tools::Outline>();

    let mut read = SchemaSettings::draft2020_12().into_generator();
    read.subschema_for::<world::Settings>();
    read.subschema_for::<battle::Settings>();
    read.subschema_for::<handle::Picture>();
    read.subschema_for::<terrane::Edit>();
    read.subschema_for::<tools::AtlasRequest>();
    read.subschema_for::<tools::Style>();
    read.subschema_for::<tools::Viewport>();

    let mut definitions = written.take_definitions(true);
    definitions.extend(read.take_definitions(true));
    let mut schema = json!({ "$defs": definitions });
    // Another crate's features can make maps keep their order of insertion.
    schema.sort_all_objects();
    let [world, battle] =
        [Kind::World, Kind::Battle].map(|kind| json!(Picture::overlay_names(kind)));
    let formats = Value::from_iter(Format::VARIANTS.iter().map(|format| format.extension()));
    format!(
        "// Written by `cargo xtask types` from the Rust types.

/** The names of each kind's overlays. */
export const overlays = {{ world: {world}, battle: {battle} }} as const;

/** The extensions of the formats that `save` writes. */
export const formats = {formats} as const;

/** The JSON Schema (draft 2020-12) of every type, by its name. */
export const schema: {{ $defs: Record<string, object> }} = {schema:#};
"
    )
}
