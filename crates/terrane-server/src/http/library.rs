//! `/api/library`: the catalogue, histories and saves.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use terrane::atlas::Resources;
use utoipa::ToSchema;

use super::access::Admin;
use super::{App, Problem};
use crate::library::{Catalogue, Change, Entry, Key, Version};

type Answer<T> = Result<Json<T>, Problem>;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/library", get(catalogue))
        .route("/api/library/history/{key}", get(history))
        .route("/api/library/save", post(save))
        .route("/api/library/restore", post(restore))
        .route("/api/library/copy", post(copy))
}

/// The latest version of every slot and loose map.
#[utoipa::path(get, path = "/api/library", responses((status = 200, description = "The catalogue", body = Catalogue)))]
async fn catalogue(State(app): State<Arc<App>>) -> Answer<Catalogue> {
    app.blocking(|library| library.catalogue()).await.map(Json)
}

/// Every version of a slot or loose map.
#[utoipa::path(
    get, path = "/api/library/history/{key}",
    params(("key" = String, Path, description = "Such as 12-base, 12-elves or map-3")),
    responses((status = 200, description = "Newest first", body = [Version])),
)]
async fn history(State(app): State<Arc<App>>, Path(key): Path<Key>) -> Answer<Vec<Version>> {
    app.blocking(move |library| library.history(&key)).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Save {
    changes: Vec<Change>,
    /// One line for the history.
    #[serde(default)]
    note: String,
}

/// Save one or more maps, all or none.
///
/// Upload each document first. Status 409 says that a change started from a version that is no
/// longer the latest.
#[utoipa::path(
    post, path = "/api/library/save", request_body = Save, security(("admin" = [])),
    responses((status = 200, description = "What each change left", body = [Entry])),
)]
async fn save(_: Admin, State(app): State<Arc<App>>, Json(save): Json<Save>) -> Answer<Vec<Entry>> {
    app.blocking(move |library| library.save(&save.changes, &save.note)).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Restore {
    #[schema(value_type = String)]
    key: Key,
    /// The version to bring back.
    version: u32,
    /// The latest version that the author saw.
    from: u32,
}

/// Bring an old version back, as a new one.
#[utoipa::path(
    post, path = "/api/library/restore", request_body = Restore, security(("admin" = [])),
    responses((status = 200, description = "The new version", body = Entry)),
)]
async fn restore(
    _: Admin,
    State(app): State<Arc<App>>,
    Json(body): Json<Restore>,
) -> Answer<Entry> {
    app.blocking(move |library| library.restore(&body.key, body.version, body.from)).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CopyBases {
    /// By key, the version that the author saw of every slot of the territories to copy in.
    #[schema(value_type = BTreeMap<String, u32>)]
    from: BTreeMap<Key, u32>,
    /// Leave the resources as they are, and change only the owner and the source's fluid.
    #[serde(default)]
    plain: bool,
}

/// Copy bases to their factions' slots, all or none.
#[utoipa::path(
    post, path = "/api/library/copy", request_body = CopyBases, security(("admin" = [])),
    responses((status = 200, description = "Every slot of those territories", body = [Entry])),
)]
async fn copy(
    _: Admin,
    State(app): State<Arc<App>>,
    Json(body): Json<CopyBases>,
) -> Answer<Vec<Entry>> {
    let resources = if body.plain { Resources::Plain } else { Resources::Specialised };
    app.blocking(move |library| library.copy_bases(&body.from, resources)).await.map(Json)
}
