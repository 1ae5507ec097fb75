//! `remote:URL`: a player that asks a Tablero server. `URL#PLAYER` names the player there.

use std::time::Duration;

use serde_json::{Value, json};
use tablero::api::Request;
use tablero::host::{bail, error, msg};
use tablero::{Code, Result, Seat, Table};
use ureq::Agent;
use ureq::http::Uri;

use crate::{Allowance, Contestant, Fault};

/// How long a reply is waited for, outside a match.
const PATIENCE: Duration = Duration::from_secs(120);

/// The way to one server.
#[derive(Clone, Debug)]
pub struct Client {
    agent: Agent,
    url: String,
    player: Option<String>,
}

impl Client {
    /// Reads what follows `remote:`.
    pub fn new(text: &str) -> Result<Self> {
        let (url, player) =
            text.split_once('#').map_or((text, None), |(url, player)| (url, Some(player)));
        let url = url.trim().trim_end_matches('/');
        let uri = url.parse::<Uri>().ok().filter(|uri| uri.query().is_none());
        if !uri.is_some_and(|uri| matches!(uri.scheme_str(), Some("http" | "https"))) {
            bail!(BadRequest, "error-url", text = url);
        }
        let agent = Agent::config_builder().http_status_as_error(false).max_redirects(0).build();
        Ok(Self { agent: agent.into(), url: url.to_owned(), player: player.map(str::to_owned) })
    }

    /// The server's reply to `request`, which is put to the player that this client names.
    pub fn ask(&self, request: &Request) -> Result<Value> {
        self.post(request, PATIENCE)
    }

    fn post(&self, request: &Request, patience: Duration) -> Result<Value> {
        let mut body = json!(request);
        body["player"] = json!(self.player);
        let post = self.agent.post(format!("{}/v1/{}", self.url, request.op));
        let reply: Value = (post.config().timeout_global(Some(patience)).build().send_json(body))
            .and_then(|mut response| response.body_mut().read_json())
            .map_err(|cause| {
                error!(Failure, "error-remote", url = self.url.as_str(), cause = cause.to_string())
            })?;
        let Some(refusal) = reply.get("error") else { return Ok(reply) };
        let codes = [
            Code::BadRequest,
            Code::UnknownGame,
            Code::BadPosition,
            Code::IllegalMove,
            Code::Limit,
        ];
        let code =
            codes.into_iter().find(|code| refusal["code"] == code.name()).unwrap_or(Code::Failure);
        Err(code.because(msg!("verbatim", text = refusal["message"].as_str().unwrap_or_default())))
    }

    /// Checks that the server is there and knows the game.
    pub(crate) fn check(&self, table: &Table) -> Result<()> {
        let mut request = Request::new("moves");
        request.game = Some(table.game().to_owned());
        self.ask(&request).map(drop)
    }
}

impl Contestant for Client {
    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> std::result::Result<String, Fault> {
        let record = table.seen_by(Some(seat))?.record();
        let budget = allowance.budget(seat);
        let mut request = Request::new("advise");
        request.game = Some(record.game);
        request.position = record.start;
        request.moves = Some(record.events);
        request.depth = budget.depth;
        request.nodes = budget.nodes;
        request.seed = Some(budget.seed);
        request.time_ms = budget.time.map(|time| time.as_millis() as u64);
        let reply = self.post(&request, allowance.patience(seat));
        let reply = reply.map_err(|error| Fault::Crash(tablero::Lang::En.word(&error.message)))?;
        reply["move"].as_str().map(str::to_owned).ok_or_else(|| Fault::Protocol(reply.to_string()))
    }
}
