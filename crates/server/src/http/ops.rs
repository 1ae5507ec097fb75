//! The requests of the API, held to the server's limits.

use std::cell::RefCell;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tablero::api::{self, Request, Service};
use tablero::host::error;
use tablero::limits::at_most;
use tablero::{Lang, PlayerSpec};

use super::Shared;
use super::extract::{Body, Language};
use crate::refusal::{Answer, Refusal};
use crate::{App, Checked};

/// A search that is given the longest time gets this much more to hand in its answer.
const MARGIN: Duration = Duration::from_millis(500);

// These are read as any JSON, and then by the library, whose errors name the cause.
#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub(super) struct AnyRequest(#[schemars(with = "Request")] Value);

#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub(super) struct AnyProof(#[schemars(with = "tablero_room::Proof")] Value);

thread_local! {
    /// Each of a pool's threads keeps an analyser from one request to the next.
    static SERVICE: RefCell<Service> = RefCell::default();
}

/// Reads a player, which is always a built-in one, and refuses one that asks for more than `most`.
pub(super) fn player(name: &str, most: Duration) -> tablero::Result<PlayerSpec> {
    let player: PlayerSpec = name.parse()?;
    at_most("time_ms", player.time().unwrap_or_default().as_millis(), most.as_millis())?;
    Ok(player)
}

async fn run(op: &'static str, app: &App, mut json: Value, lang: Lang) -> Answer<String> {
    let most = app.config.max_time;
    json.as_object_mut().map(|fields| fields.insert("op".to_owned(), op.into()));
    let mut request = Request::from_json(json)?;
    at_most("time_ms", request.time_ms.unwrap_or(0).into(), most.as_millis())?;
    request.player.as_deref().map(|name| player(name, most)).transpose()?;
    // Each search has one of the pool's threads, however many it asks for.
    request.threads = Some(request.budget()?.threads.min(1));
    let pool = if api::searches(op) { &app.searches } else { &app.lookups };
    let job = pool.try_run(most + MARGIN, move |cancel| {
        request.cancel = cancel.clone();
        let late = || error!(Limit, "error-too-long", seconds = most.as_secs_f64());
        let mut reply = SERVICE
            .with_borrow_mut(|service| service.answer_json(&request, lang))
            .map_err(|error| if cancel.is_cancelled() { late() } else { error })?;
        request.id.inspect(|id| reply["id"] = id.clone());
        Ok(reply.to_string())
    });
    app.stopping.run_until_cancelled(job).await.ok_or_else(|| error!(Failure, "error-stopping"))?
}

pub(super) async fn answer(
    op: &'static str,
    State(app): Shared,
    Language(lang): Language,
    Body(AnyRequest(json)): Body<AnyRequest>,
) -> Answer<Response> {
    let asked = json["lang"].as_str().and_then(|code| code.parse().ok());
    let reply =
        run(op, &app, json, lang).await.map_err(|refusal| Refusal { lang: asked, ..refusal })?;
    Ok(([(header::CONTENT_TYPE, "application/json")], reply).into_response())
}

pub(super) async fn verify(
    State(app): Shared,
    Body(AnyProof(proof)): Body<AnyProof>,
) -> Answer<Json<Checked>> {
    app.lookups
        .try_run(app.config.max_time, move |_| Ok(Json(crate::verify(&proof.to_string())?)))
        .await
}
