//! What happens to every request and response: checks, security headers and the log.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{App, Problem};

/// The longest that a request may take, its upload included.
const PATIENCE: Duration = Duration::from_secs(120);

/// Only the studio's own scripts, Workers and WebAssembly run, and no other site frames it.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// On every response that does not set them itself.
const HEADERS: [(&str, &str); 7] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
    ("vary", "origin"),
];

/// What a page from a known origin is told before its first call.
const PREFLIGHT: [(HeaderName, &str); 3] = [
    (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type, if-none-match"),
    (header::ACCESS_CONTROL_MAX_AGE, "600"),
];

pub(super) async fn guard(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let (began, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let mut response = match admit(&app, &request) {
        Ok(origin) => {
            let mut response = answer(request, next).await;
            let allowed = origin.map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin));
            response.headers_mut().extend(allowed);
            response
        }
        Err(why) => Problem::new(StatusCode::FORBIDDEN, why).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // Headers and queries may hold secrets, so only the path is logged, and that escaped.
    let (path, status, ms) = (uri.path(), response.status().as_u16(), began.elapsed().as_millis());
    if method == Method::GET && status < 400 {
        tracing::debug!(%method, ?path, status, ms);
    } else {
        tracing::info!(%method, ?path, status, ms);
    }
    response
}

/// The request's origin, if it has one, or why it is refused.
fn admit(app: &App, request: &Request) -> Result<Option<HeaderValue>, &'static str> {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| app.access.knows_host(host));
    let host = host.ok_or("the server does not go by this name; add it with --allow-host")?;
    match request.headers().get(header::ORIGIN) {
        Some(origin) if !origin.to_str().is_ok_and(|text| app.access.knows_origin(text, host)) => {
            Err("pages from this origin may not call the server; add it with --allow-origin")
        }
        origin => Ok(origin.cloned()),
    }
}

async fn answer(request: Request, next: Next) -> Response {
    if request.method() == Method::OPTIONS {
        return (StatusCode::NO_CONTENT, PREFLIGHT).into_response();
    }
    match tokio::time::timeout(PATIENCE, next.run(request)).await {
        Ok(response) => Problem::standardise(response).await,
        Err(_) => {
            Problem::new(StatusCode::REQUEST_TIMEOUT, "the request took too long").into_response()
        }
    }
}
