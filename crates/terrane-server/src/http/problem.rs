//! The one shape of every error.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Error;
use crate::library::Entry;

/// The most bytes kept of the framework's own explanation.
const EXPLANATION_BYTES: usize = 4096;

/// Why a request failed.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Problem {
    #[serde(skip)]
    status: StatusCode,
    /// For people.
    message: String,
    /// With status 409: the latest version of each entry that has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflicts: Option<Vec<Entry>>,
}

impl Problem {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), conflicts: None }
    }

    /// The server's own fault. The cause may name its files, so it goes only to the log.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(cause = ?cause.to_string());
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; its log says why")
    }

    /// Turns the framework's refusals, which are plain text, into problems.
    pub async fn standardise(response: Response) -> Response {
        let status = response.status();
        let kind = response.headers().get(header::CONTENT_TYPE);
        if !status.is_client_error() || kind.is_some_and(|kind| kind == "application/json") {
            return response;
        }
        let text = axum::body::to_bytes(response.into_body(), EXPLANATION_BYTES).await;
        let text = text.ok().filter(|text| !text.is_empty());
        let message = text.map_or(status.to_string(), |text| String::from_utf8_lossy(&text).into());
        Self::new(status, message).into_response()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        match error {
            Error::Refused(_) => Self::new(StatusCode::UNPROCESSABLE_ENTITY, message),
            Error::Missing(_) => Self::new(StatusCode::NOT_FOUND, message),
            Error::Conflict(newer) => {
                Self { conflicts: Some(newer), ..Self::new(StatusCode::CONFLICT, message) }
            }
            _ => Self::internal(message),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(&self)).into_response();
        if self.status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
