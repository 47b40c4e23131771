//! `/api/documents`: content by fingerprint, which never changes.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Query, Request, State};
use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use terrane::render::Image;
use terrane::{Document, Format, Limit};
use utoipa::{IntoParams, ToSchema};

use super::access::Admin;
use super::{App, Problem};
use crate::Error;
use crate::compare::Comparison;
use crate::library::Summary;

/// The most bytes in an upload: any native file fits.
const UPLOAD_BYTES: u64 = Limit::Packed.bytes();
/// The most pixels along a picture's side.
const MOST_PIXELS: u32 = 1024;

/// A new release may draw or write the same map otherwise, so this is a day and not for ever.
const CACHED: (HeaderName, &str) = (header::CACHE_CONTROL, "max-age=86400");

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/documents", post(upload).layer(DefaultBodyLimit::max(UPLOAD_BYTES as usize)))
        .route("/api/documents/{fingerprint}", get(download))
        .route("/api/documents/{fingerprint}/thumbnail", get(thumbnail))
        .route("/api/documents/{fingerprint}/since/{old}", get(comparison))
        .route("/api/documents/{fingerprint}/since/{old}/picture", get(comparison_picture))
}

/// Validate, check and store a `.terrane` or JSON document, for a save to refer to.
#[utoipa::path(
    post, path = "/api/documents", security(("admin" = [])),
    request_body(content(("application/octet-stream"), ("application/json"))),
    responses((status = 200, description = "Stored, even if it fails its check", body = Summary)),
)]
async fn upload(
    _: Admin,
    State(app): State<Arc<App>>,
    request: Request,
) -> Result<Json<Summary>, Problem> {
    let declared = request.headers().get(header::CONTENT_LENGTH);
    if declared.and_then(|length| length.to_str().ok()?.parse().ok()) > Some(UPLOAD_BYTES) {
        let message = format!("an upload has at most {} MiB", UPLOAD_BYTES >> 20);
        return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    let body = Bytes::from_request(request, &()).await;
    let body = body.map_err(|refusal| Problem::new(refusal.status(), refusal.body_text()))?;
    let read = move || Document::from_bytes(&body).map_err(Error::refused);
    app.blocking(move |library| library.upload(&read()?)).await.map(Json)
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum FileFormat {
    #[default]
    Terrane,
    Json,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Download {
    /// `terrane` if left out.
    #[serde(default)]
    #[param(inline)]
    format: FileFormat,
}

/// A stored document.
#[utoipa::path(
    get, path = "/api/documents/{fingerprint}", params(("fingerprint" = String, Path), Download),
    responses((status = 200, description = "The file", content(("application/octet-stream"), ("application/json")))),
)]
async fn download(
    State(app): State<Arc<App>>,
    Path(fingerprint): Path<String>,
    Query(Download { format }): Query<Download>,
) -> Result<Response, Problem> {
    let read = app.blocking(move |library| {
        let (kind, format, bytes) = match format {
            FileFormat::Terrane => {
                ("application/octet-stream", Format::Native, library.bytes(&fingerprint)?)
            }
            FileFormat::Json => (
                "application/json",
                Format::Json,
                library.document(&fingerprint)?.to_bytes(Format::Json)?,
            ),
        };
        // The fingerprint was found, so it is hexadecimal: no user's text enters a header.
        let name = format!("attachment; filename=\"{fingerprint:.12}.{}\"", format.extension());
        let headers = [CACHED, (header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &name)];
        Ok((headers, bytes).into_response())
    });
    read.await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Size {
    /// Along the longer side; 256 if left out.
    #[param(minimum = 1, maximum = 1024)]
    pixels: Option<u32>,
}

impl Size {
    fn pixels(&self) -> Result<u32, Error> {
        match self.pixels.unwrap_or(256) {
            pixels @ 1..=MOST_PIXELS => Ok(pixels),
            _ => Err(Error::Refused(format!("a picture has 1 to {MOST_PIXELS} pixels a side"))),
        }
    }
}

fn png(image: &Image) -> Result<Response, Error> {
    let bytes = image.to_png().map_err(terrane::Error::from)?;
    Ok(([CACHED, (header::CONTENT_TYPE, "image/png")], bytes).into_response())
}

/// A small picture of a stored document, drawn from its own cells.
#[utoipa::path(
    get, path = "/api/documents/{fingerprint}/thumbnail", params(("fingerprint" = String, Path), Size),
    responses((status = 200, description = "The picture", content_type = "image/png")),
)]
async fn thumbnail(
    State(app): State<Arc<App>>,
    Path(fingerprint): Path<String>,
    Query(size): Query<Size>,
) -> Result<Response, Problem> {
    let pixels = size.pixels()?;
    app.blocking(move |library| png(&library.document(&fingerprint)?.minimap(pixels, pixels)?))
        .await
}

/// What differs between two stored documents.
#[utoipa::path(
    get, path = "/api/documents/{fingerprint}/since/{old}",
    params(("fingerprint" = String, Path), ("old" = String, Path)),
    responses((status = 200, description = "The differences", body = Comparison)),
)]
async fn comparison(
    State(app): State<Arc<App>>,
    Path((new, old)): Path<(String, String)>,
) -> Result<Json<Comparison>, Problem> {
    app.blocking(move |library| {
        Ok(Json(Comparison::of(&library.document(&old)?, &library.document(&new)?)))
    })
    .await
}

/// A thumbnail on which the cells that differ from another document's are marked.
#[utoipa::path(
    get, path = "/api/documents/{fingerprint}/since/{old}/picture",
    params(("fingerprint" = String, Path), ("old" = String, Path), Size),
    responses((status = 200, description = "The picture", content_type = "image/png")),
)]
async fn comparison_picture(
    State(app): State<Arc<App>>,
    Path((new, old)): Path<(String, String)>,
    Query(size): Query<Size>,
) -> Result<Response, Problem> {
    let pixels = size.pixels()?;
    let draw = app.blocking(move |library| {
        let (old, new) = (library.document(&old)?, library.document(&new)?);
        png(&Comparison::of(&old, &new).picture(&new, pixels)?)
    });
    draw.await
}
