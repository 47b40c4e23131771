//! The description of the API.

use axum::Json;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};

use super::{Problem, access, documents, library};

#[derive(OpenApi)]
#[openapi(
    info(title = "Terrane"),
    components(schemas(Problem)),
    paths(
        describe,
        access::admin,
        library::catalogue,
        library::history,
        library::save,
        library::restore,
        library::copy,
        documents::upload,
        documents::download,
        documents::thumbnail,
        documents::comparison,
        documents::comparison_picture,
    )
)]
struct Api;

/// This description.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, description = "OpenAPI 3.1")))]
pub(super) async fn describe() -> Json<utoipa::openapi::OpenApi> {
    let mut api = Api::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("admin", bearer);
    let problem = ResponseBuilder::new()
        .description("Why the request failed")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    let paths = api.paths.paths.values_mut();
    for operation in paths.flat_map(|path| [&mut path.get, &mut path.post]).flatten() {
        operation.responses.responses.insert("default".into(), problem.clone().into());
    }
    Json(api)
}
