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

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde_json::{Value, json};
use tablero::host::msg;

use crate::App;
use crate::refusal::Refusal;

type Shared = State<Arc<App>>;

fn router(app: Arc<App>, guard: Arc<guard::Guard>) -> Router {
    let with_op = |router: Router<Arc<App>>, &op: &&'static str| {
        router.route(
            &format!("/v1/{op}"),
            post(move |app, lang, body| ops::answer(op, app, lang, body)),
        )
    };
    (tablero::api::OPS.iter().fold(Router::new(), with_op))
        .route("/v1/health", get(health))
        .route("/v1/verify", post(ops::verify))
        .route("/v1/tables", post(tables::create))
        .route("/v1/tables/{id}", get(tables::show).delete(tables::delete))
        .route("/v1/tables/{id}/join", post(tables::join))
        .route("/v1/tables/{id}/moves", post(tables::play))
        .route("/v1/tables/{id}/actions", post(tables::act))
        .route("/v1/tables/{id}/export", get(tables::export))
        .route("/v1/tables/{id}/proof", get(tables::proof))
        .route("/v1/tables/{id}/live", get(live::connect))
        .route("/openapi.json", get(async || Json(openapi::document())))
        .route("/metrics", get(metrics))
        .route("/", get(assets::serve))
        .route("/app/{*file}", get(assets::serve))
        .fallback(async || not_found())
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, msg!("error-method"))
        })
        .layer(middleware::from_fn_with_state(guard, guard::check))
        .with_state(app)
}

fn not_found() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, msg!("error-no-route"))
}

async fn health() -> Json<Value> {
    Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") }))
}

async fn metrics(State(app): Shared) -> impl IntoResponse {
    app.metrics.tables.set(app.tables.count() as i64);
    app.metrics.searches.set(app.searches.load() as i64);
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        app.metrics.text(),
    )
}
