//! Making tables, sitting down, moving, and the other things that a seat may do.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tablero::Table;
use tablero::limits::{MAX_TIME_MS, at_most};
use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Result, bail, error, msg};

use super::Shared;
use super::extract::{Body, Visit};
use crate::fair::{Proof, digest, random_hex};
use crate::refusal::{Answer, Refusal};
use crate::tables::log::{Clock, Deed, HUMAN, Proposal, Setup, Sitter};
use crate::tables::room::Due;
use crate::tables::view::View;

const TOKEN_BYTES: usize = 24;
const MAX_NAME: usize = 40;
const MAX_ENTROPY: usize = 128;

/// A table to be made.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewTable {
    /// The game, with any options.
    game: String,
    /// For each seat, `human` or a built-in player.
    seats: Vec<String>,
    /// Where to start, in games with no hidden cards.
    position: Option<String>,
    clock: Option<Clock>,
    /// Whether to roll and deal nothing until every person has joined.
    #[serde(default)]
    wait: bool,
}

/// A table that was made.
#[derive(Serialize, JsonSchema)]
pub(super) struct Created {
    id: String,
    /// One for each seat; null for a computer.
    tokens: Vec<Option<String>>,
    /// The SHA-256 of the secret behind the dice and deals.
    commitment: String,
}

/// A person who sits down.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Joining {
    /// What the others see, in up to 40 characters.
    name: String,
    /// Up to 128 bytes of the player's own randomness, for all later dice and deals.
    entropy: String,
}

/// A seat that has been taken.
#[derive(Serialize, JsonSchema)]
pub(super) struct Joined {
    seat: usize,
    /// Its new token. The old one, which whoever made the table has seen, no longer serves.
    token: String,
}

/// A move.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Playing {
    #[serde(rename = "move")]
    mv: String,
    /// The table's `ply` before it.
    ply: usize,
}

/// Something other than a move.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Acting {
    action: Action,
}

/// `draw`, `takeback` and `rematch` make an offer or agree to it, and `decline` refuses or withdraws it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Action {
    Resign,
    Draw,
    Takeback,
    Rematch,
    Decline,
}

impl NewTable {
    /// The setup, and the people's tokens.
    fn check(self, most: std::time::Duration) -> Result<(Setup, Vec<Option<String>>)> {
        let mut table = Table::new(&self.game, self.position.as_deref(), 0)?;
        if self.seats.len() != table.seats() {
            bail!(BadRequest, "error-seats", seats = table.seats(), given = self.seats.len());
        }
        if table.hides_information() && self.position.is_some() {
            bail!(BadRequest, "error-hidden-start");
        }
        if let Some(Clock { start_ms, increment_ms }) = self.clock {
            at_most("clock", start_ms.max(increment_ms), MAX_TIME_MS)?;
            if start_ms == 0 {
                bail!(BadRequest, "error-at-least-one", name = "start_ms");
            }
        }
        let (mut seats, mut tokens) = (Vec::new(), Vec::new());
        for player in self.seats.iter().map(|player| fold(player)) {
            if player != HUMAN {
                table.admits(&super::ops::player(&player, most)?)?;
            }
            let token = (player == HUMAN).then(|| random_hex(TOKEN_BYTES));
            seats.push(Sitter { player, name: String::new(), key: token.as_deref().map(digest) });
            tokens.push(token);
        }
        let (game, position) = (table.game().to_owned(), table.start().map(str::to_owned));
        Ok((
            Setup {
                game,
                position,
                seats,
                clock: self.clock,
                wait: self.wait,
                secret: random_hex(32),
            },
            tokens,
        ))
    }
}

pub(super) async fn create(State(app): Shared, Body(new): Body<NewTable>) -> Answer<Json<Created>> {
    let (setup, tokens) = new.check(app.config.max_time)?;
    let locked = app.tables.create(setup).await?;
    Ok(Json(Created {
        id: locked.room().id.clone(),
        tokens,
        commitment: locked.room().dice.commitment(),
    }))
}

pub(super) async fn show(State(app): Shared, visit: Visit) -> Answer<Json<View>> {
    let locked = app.tables.lock(&visit.id).await?;
    visit.view(locked.room(), locked.room().viewer(visit.token())?).map(Json)
}

pub(super) async fn join(
    State(app): Shared,
    visit: Visit,
    Body(Joining { name, entropy }): Body<Joining>,
) -> Answer<Json<Joined>> {
    let locked = app.tables.lock(&visit.id).await?;
    let (seat, token) = (locked.room().seat(visit.token())?, random_hex(TOKEN_BYTES));
    at_most("name", name.chars().count(), MAX_NAME)?;
    at_most("entropy", entropy.len(), MAX_ENTROPY)?;
    let name = name.replace(char::is_control, " ").trim().to_owned();
    locked.commit(Deed::Join { seat, name, entropy, key: digest(&token) }).await?;
    Ok(Json(Joined { seat, token }))
}

pub(super) async fn play(
    State(app): Shared,
    visit: Visit,
    Body(Playing { mv, ply }): Body<Playing>,
) -> Answer<Json<View>> {
    let mut locked = app.tables.lock(&visit.id).await?;
    let seat = locked.room().seat(visit.token())?;
    if let Some(Due::Flag(seat, time)) = locked.room().due()
        && time <= tokio::time::Instant::now()
    {
        locked = locked.commit(Deed::Flag { seat }).await?;
    }
    let (now, spent_ms) = (locked.room().moves().count(), locked.room().spent().as_millis() as u64);
    if ply == now {
        locked = locked.commit(Deed::Move { seat, text: mv, spent_ms }).await?;
    } else if !locked.room().repeats(seat, ply, &mv) {
        return Err(Refusal::conflict(msg!("error-other-ply", ply = ply, now = now)));
    }
    visit.view(locked.room(), Some(seat)).map(Json)
}

pub(super) async fn act(
    State(app): Shared,
    visit: Visit,
    Body(Acting { action }): Body<Acting>,
) -> Answer<Json<View>> {
    let locked = app.tables.lock(&visit.id).await?;
    let seat = locked.room().seat(visit.token())?;
    let deed = match action {
        Action::Resign => Deed::Resign { seat },
        Action::Draw => Deed::Offer { seat, proposal: Proposal::Draw },
        Action::Takeback => Deed::Offer { seat, proposal: Proposal::Takeback },
        Action::Rematch => Deed::Offer { seat, proposal: Proposal::Rematch },
        Action::Decline => Deed::Decline,
    };
    let mut locked = locked.commit(deed).await?;
    if let Some(setup) = locked.room().agreed_rematch() {
        let id = app.tables.create(setup).await?.room().id.clone();
        locked = locked.commit(Deed::Sequel { id }).await?;
    }
    visit.view(locked.room(), Some(seat)).map(Json)
}

/// Until a game of cards is over, its record has only the cards that the viewer has seen.
pub(super) async fn export(State(app): Shared, visit: Visit) -> Answer<impl IntoResponse> {
    let locked = app.tables.lock(&visit.id).await?;
    let (room, viewer) = (locked.room(), locked.room().viewer(visit.token())?);
    let mut record =
        if room.is_over() { room.table.record() } else { room.table.seen_by(viewer)?.record() };
    // A name is no player, and a record's seats are read as players when it is resumed.
    record.seats = room.setup.seats.iter().map(|sitter| sitter.player.clone()).collect();
    let (kind, text) = match visit.query.get("format").map_or("record", String::as_str) {
        "record" => (
            "application/json",
            serde_json::to_string_pretty(&record).map_err(|_| error!(Failure, "error-internal"))?,
        ),
        "pdn" => {
            for (seat, sitter) in record
                .seats
                .iter_mut()
                .zip(&room.setup.seats)
                .filter(|(_, sitter)| !sitter.name.is_empty())
            {
                seat.clone_from(&sitter.name);
            }
            ("text/plain; charset=utf-8", record.to_pdn()?)
        }
        other => {
            return Err(Code::BadRequest
                .because(unknown(msg!("kind-format"), other, &["record", "pdn"]))
                .into());
        }
    };
    Ok(([(header::CONTENT_TYPE, kind)], text))
}

pub(super) async fn proof(State(app): Shared, visit: Visit) -> Answer<Json<Proof>> {
    let locked = app.tables.lock(&visit.id).await?;
    let room = locked.room();
    room.viewer(visit.token())?;
    room.is_over()
        .then(|| Json(room.dice.reveal(&room.table)))
        .ok_or_else(|| Refusal::conflict(msg!("error-proof-early")))
}
