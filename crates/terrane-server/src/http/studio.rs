//! The studio's files, or a page that says how to get them.

use axum::http::{StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};

use super::Problem;

pub(super) async fn file(uri: Uri) -> Result<Response, Problem> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    #[cfg(feature = "studio")]
    if let Some(response) = embedded::file(path) {
        return Ok(response);
    }
    match path {
        "index.html" => Ok(Html(include_str!("no-studio.html")).into_response()),
        _ => {
            Err(Problem::new(StatusCode::NOT_FOUND, "there is no such path; see /api/openapi.json"))
        }
    }
}

#[cfg(feature = "studio")]
mod embedded {
    use axum::http::header;
    use axum::response::{Html, IntoResponse, Response};

    /// Tells the studio that it has a library, which on a static host it has not.
    const HEAD_END: &str = "<meta name=\"terrane-server\"></head>";

    /// The folder may be missing, so that every feature can be linted and tested without Node.
    #[derive(rust_embed::Embed)]
    #[folder = "../../web/studio/dist"]
    #[allow_missing = true]
    struct Files;

    pub fn file(path: &str) -> Option<Response> {
        let file = Files::get(path)?;
        if path == "index.html" {
            let page = String::from_utf8_lossy(&file.data).replacen("</head>", HEAD_END, 1);
            return Some(Html(page).into_response());
        }
        // The bundler names each asset after its content.
        let cache =
            if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        let headers =
            [(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CACHE_CONTROL, cache)];
        Some((headers, file.data).into_response())
    }
}
