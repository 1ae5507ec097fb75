//! `remote:URL`: a player that asks a Tablero server, or a bot that answers as one. `URL#PLAYER` names the player there.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tablero::api::Request;
use tablero::host::{bail, error, msg};
use tablero::{Code, Error, Lang, Result, Seat, Table};
use ureq::Agent;
use ureq::http::Uri;

use super::json::Question;
use super::own_name;
use crate::forfeit::{excerpt, note_exchange};
use crate::{Allowance, Aside, Contestant, Evidence, Fault};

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
        self.post(&self.body(request), PATIENCE)
    }

    fn body(&self, request: &Request) -> Value {
        let mut body = json!(request);
        body["player"] = json!(self.player);
        body
    }

    fn post(&self, body: &Value, patience: Duration) -> Result<Value> {
        let op = body["op"].as_str().unwrap_or_default();
        let post = self.agent.post(format!("{}/v1/{op}", self.url));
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
        self.is_bot(table.game()).map(drop)
    }

    /// Whether the server is a bot, which is asked only for its move.
    pub fn is_bot(&self, game: &str) -> Result<bool> {
        let mut request = Request::new("moves");
        request.game = Some(game.to_owned());
        Ok(self.ask(&request)?["bot"] == true)
    }

    pub(crate) fn seated(&self) -> Seated {
        Seated {
            client: self.clone(),
            is_bot: None,
            aside: Aside::default(),
            exchanged: VecDeque::new(),
        }
    }
}

impl Contestant for Client {
    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> std::result::Result<String, Fault> {
        Seated { is_bot: Some(false), ..self.seated() }.choose(table, seat, allowance)
    }
}

/// A server at one seat.
pub(crate) struct Seated {
    client: Client,
    /// Whether it wants the board too. A Tablero server refuses fields that it does not know.
    is_bot: Option<bool>,
    aside: Aside,
    exchanged: VecDeque<String>,
}

fn unreachable(error: Error) -> Fault {
    Fault::Crash(Lang::En.word(&error.message))
}

impl Contestant for Seated {
    fn begin(&mut self, table: &Table, _: Seat, _: &Allowance) -> std::result::Result<(), Fault> {
        if self.is_bot.is_none() {
            self.is_bot = Some(self.client.is_bot(table.game()).map_err(unreachable)?);
        }
        Ok(())
    }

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
        let mut body = self.client.body(&request);
        if self.is_bot == Some(true) {
            body["turn"] = json!(Question::new(table, seat, allowance)?);
        }
        note_exchange(&mut self.exchanged, '>', &body.to_string());
        let patience = allowance.patience(seat);
        let asked = Instant::now();
        let reply = self.client.post(&body, patience).map_err(|error| {
            match asked.elapsed() < patience {
                true => unreachable(error),
                false => Fault::Timeout(format!("waited {} ms for a move", patience.as_millis())),
            }
        })?;
        note_exchange(&mut self.exchanged, '<', &reply.to_string());
        self.aside.name = reply["name"].as_str().and_then(own_name);
        self.aside.reason =
            reply["reason"].as_str().or(reply["reasons"][0]["text"].as_str()).map(excerpt);
        reply["move"].as_str().map(str::to_owned).ok_or_else(|| Fault::Protocol(reply.to_string()))
    }

    fn aside(&self) -> Aside {
        self.aside.clone()
    }

    fn evidence(&mut self) -> Evidence {
        Evidence { exchanged: self.exchanged.drain(..).collect(), ..Evidence::default() }
    }
}
