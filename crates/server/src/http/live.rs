//! A table's view over a WebSocket: at once, and again at each change.

use std::time::Duration;

use aide::NoApi;
use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tablero::host::error;
use tokio::time::{Instant, timeout};

use super::Shared;
use super::extract::Visit;
use super::listen::Peer;
use crate::App;
use crate::refusal::Answer;

/// A client is pinged this often, and dropped if it is silent or does not read for two such spells.
const PING: Duration = Duration::from_secs(25);
/// Clients have nothing to say here, so little room is kept for it.
const MAX_MESSAGE_BYTES: usize = 1024;

pub(super) async fn connect(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    visit: Visit,
    NoApi(upgrade): NoApi<Result<WebSocketUpgrade, WebSocketUpgradeRejection>>,
) -> Answer<Response> {
    visit.viewer(app.tables.lock(&visit.id).await?.room())?;
    let upgrade =
        upgrade.map_err(|_| error!(BadRequest, "error-websocket"))?.protocols(["tablero"]);
    let upgrade = upgrade.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0);
    Ok(upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES).on_upgrade(
        async move |mut socket| {
            let _counted = peer;
            app.stopping.run_until_cancelled(follow(&app, &visit, &mut socket)).await;
            let _ = timeout(Duration::from_secs(1), socket.send(Message::Close(None))).await;
        },
    ))
}

/// The token is checked each time, since joining replaces it.
async fn view(app: &App, visit: &Visit) -> Option<Message> {
    visit.view(&mut app.tables.lock(&visit.id).await.ok()?).ok().map(Message::Text)
}

async fn follow(app: &App, visit: &Visit, socket: &mut WebSocket) -> Option<()> {
    let slot = app.tables.slot(&visit.id).ok()?;
    let mut changes = slot.changes.subscribe();
    let mut heard = Instant::now();
    let mut pings = tokio::time::interval_at(heard + PING, PING);
    changes.mark_changed();
    loop {
        let message = tokio::select! {
            _ = changes.changed() => view(app, visit).await?,
            _ = pings.tick() => (heard.elapsed() < 2 * PING + PING / 2).then(|| Message::Ping(Vec::new().into()))?,
            received = socket.recv() => {
                heard = received?.ok().map(|_| Instant::now())?;
                continue;
            }
        };
        timeout(2 * PING, socket.send(message)).await.ok()?.ok()?;
    }
}
