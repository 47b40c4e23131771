//! Who may call the server, from where, and under which name.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::{Authority, Uri};
use axum::http::{StatusCode, header};

use super::{App, Problem};
use crate::AdminToken;

/// Who may call the server.
pub struct Access {
    /// What a write must carry.
    pub token: AdminToken,
    /// The server's names, beside `localhost` and its IP addresses.
    pub hosts: Vec<HostName>,
    /// The sites whose pages may call it, beside its own.
    pub origins: Vec<Origin>,
}

impl Access {
    /// Whether the header `Host` names this server. A hostile site can point its own name at
    /// this machine, but its pages cannot come from an IP address or `localhost` that way.
    pub(super) fn knows_host(&self, host: &str) -> bool {
        host.parse().is_ok_and(|HostName(name)| {
            name == "localhost"
                || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
                || self.hosts.iter().any(|known| known.0 == name)
        })
    }

    /// Whether a page from `origin` may call the server that it knows as `host`.
    pub(super) fn knows_origin(&self, origin: &str, host: &str) -> bool {
        let own = origin.split_once("://").is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(host));
        own || self.origins.iter().any(|known| known.0 == origin)
    }
}

/// A name by which the server is reached, such as `maps.example.org`. A port does not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostName(String);

impl FromStr for HostName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let authority =
            text.trim().parse::<Authority>().ok().filter(|_| !text.contains(['@', '*']));
        let name = authority.map(|authority| authority.host().to_ascii_lowercase());
        name.map(Self).ok_or("write one name, like maps.example.org")
    }
}

/// A site, as a browser writes it in the header `Origin`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(String);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let uri = text.trim().to_ascii_lowercase().parse::<Uri>().ok();
        let uri = uri.filter(|uri| uri.path() == "/" && !text.contains(['@', '*', '?', '#']));
        let origin = uri.as_ref().and_then(|uri| match (uri.scheme_str()?, uri.port_u16()) {
            (scheme @ "http", Some(80)) | (scheme @ "https", Some(443)) => {
                Some(format!("{scheme}://{}", uri.host()?))
            }
            (scheme, _) => Some(format!("{scheme}://{}", uri.authority()?)),
        });
        origin.map(Self).ok_or("write one site with no path, like https://game.example.org")
    }
}

/// Proof that a request carries the admin token. It is taken before the body is read.
pub(super) struct Admin;

impl FromRequestParts<Arc<App>> for Admin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, token))
                if scheme.eq_ignore_ascii_case("bearer")
                    && app.access.token.matches(token.trim()) =>
            {
                Ok(Self)
            }
            _ => Err(Problem::new(
                StatusCode::UNAUTHORIZED,
                "this needs the admin token, which is in the address that `terrane serve` prints",
            )),
        }
    }
}

/// Whether the request's token is the admin's.
#[utoipa::path(get, path = "/api/admin", security(("admin" = [])), responses((status = 204, description = "It is")))]
pub(super) async fn admin(_: Admin) -> StatusCode {
    StatusCode::NO_CONTENT
}
