//! The routes.

mod assets;
mod connections;
mod extract;
mod guard;
pub(crate) mod listen;
mod live;
pub(crate) mod openapi;
mod ops;
mod tables;

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde_json::json;
use tablero::host::msg;

use self::extract::{Body, Language};
use self::openapi::{Describe, ExportQuery, ViewQuery, about};
use self::tables::Shown;
use crate::App;
use crate::refusal::Refusal;

type Shared = State<Arc<App>>;

const METRICS_TYPE: &str = "application/openmetrics-text";

fn router(app: Arc<App>, guard: Arc<guard::Guard>) -> Router {
    Router::from(routes())
        .route("/", get(assets::serve))
        .route("/app/{*file}", get(assets::serve))
        .fallback(async || not_found())
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, msg!("error-method"))
        })
        .layer(middleware::from_fn_with_state(guard, guard::check))
        .with_state(app)
}

/// The routes that the OpenAPI document describes.
fn routes() -> ApiRouter<Arc<App>> {
    let with_op = |router: ApiRouter<Arc<App>>, &op: &&'static str| {
        let answer = move |app: Shared, lang: Language, body: Body<ops::AnyRequest>| {
            ops::answer(op, app, lang, body)
        };
        let summary = format!("The API's `{op}`");
        let route = post_with(answer, |route| about(route, &summary).replies_as(op));
        router.api_route(&format!("/v1/{op}"), route)
    };
    let document = async || Json(openapi::document()).into_response();
    (tablero::api::OPS.iter().fold(ApiRouter::new(), with_op))
        .api_route(
            "/v1/health",
            get_with(health, |route| about(route, "Whether the server is up").replies_object()),
        )
        .api_route(
            "/openapi.json",
            get_with(document, |route| about(route, "This document").replies_object()),
        )
        .api_route(
            "/metrics",
            get_with(metrics, |route| {
                about(route, "Figures for Prometheus").replies_text(METRICS_TYPE)
            }),
        )
        .api_route(
            "/v1/verify",
            post_with(ops::verify, |route| about(route, "Check a proof of dice and deals")),
        )
        .merge(table_routes())
}

fn table_routes() -> ApiRouter<Arc<App>> {
    let show = get_with(tables::show, |route| {
        let route = about(route, "The table as this viewer may see it");
        route.takes_query::<ViewQuery>().admits_onlookers()
    });
    let show_or_delete = show.delete_with(tables::delete, |route| {
        about(route, "Delete the table, once all who have played there ask to")
    });
    let join = post_with(tables::join, |route| {
        about(route, "Sit down, and get a token that nobody else has seen")
    });
    let play = post_with(tables::play, |route| {
        about(route, "Move; the reply comes once the move is on disk").takes_query::<ViewQuery>()
    });
    let act = post_with(tables::act, |route| {
        about(route, "Resign, or make or answer an offer").takes_query::<ViewQuery>()
    });
    let export = get_with(tables::export, |route| {
        let route = about(route, "The game as a record or as PDN").takes_query::<ExportQuery>();
        route.replies_object().replies_text("text/plain").admits_onlookers()
    });
    let proof = get_with(tables::proof, |route| {
        about(route, "The secret behind a finished game's dice and deals").admits_onlookers()
    });
    let live = get_with(live::connect, |route| {
        let route = about(route, "A WebSocket that sends the table at each change");
        route.takes_query::<ViewQuery>().response::<200, Shown>().admits_onlookers()
    });
    ApiRouter::new()
        .api_route("/v1/tables", post_with(tables::create, |route| about(route, "Make a table")))
        .api_route("/v1/tables/{id}", show_or_delete)
        .api_route("/v1/tables/{id}/join", join)
        .api_route("/v1/tables/{id}/moves", play)
        .api_route("/v1/tables/{id}/actions", act)
        .api_route("/v1/tables/{id}/export", export)
        .api_route("/v1/tables/{id}/proof", proof)
        .api_route("/v1/tables/{id}/live", live)
}

fn not_found() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, msg!("error-no-route"))
}

async fn health() -> Response {
    Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") })).into_response()
}

async fn metrics(State(app): Shared) -> Response {
    app.metrics.tables.set(app.tables.count() as i64);
    app.metrics.searches.set(app.searches.load() as i64);
    let kind = format!("{METRICS_TYPE}; version=1.0.0; charset=utf-8");
    ([(header::CONTENT_TYPE, kind)], app.metrics.text()).into_response()
}
