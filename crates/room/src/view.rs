//! A table as one viewer may see it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use schemars::JsonSchema;
use serde::Serialize;
use tablero::api::{Board, Log};
use tablero::{Ending, Lang, Record, Result, Seat, Table, Turn};

use crate::offer::Offer;
use crate::room::is_move;
use crate::{Clock, Room, Time};

/// Who looks at a room, and what they want to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// Their seat; none for an onlooker.
    pub seat: Option<Seat>,
    /// The language of the board, if one is wanted.
    pub board: Option<Lang>,
    /// The most events wanted, the latest ones; by default all.
    pub latest: Option<usize>,
}

/// What is kept between views, so that each need only add what has happened since.
#[derive(Default)]
pub(crate) struct Viewers {
    /// Where cards are hidden, each viewer has a table that was never told the others'.
    tables: HashMap<Option<Seat>, Table>,
    logs: HashMap<(Option<Seat>, Lang), Log>,
}

/// `whole` as `seat` has seen it.
fn seen_by<'a>(
    tables: &'a mut HashMap<Option<Seat>, Table>,
    whole: &'a Table,
    seat: Option<Seat>,
) -> Result<&'a Table> {
    if !whole.hides_information() {
        return Ok(whole);
    }
    Ok(match tables.entry(seat) {
        Entry::Vacant(place) => place.insert(whole.seen_by(seat)?),
        Entry::Occupied(place) => {
            let table = place.into_mut();
            table.catch_up(whole, seat)?;
            table
        }
    })
}

/// A table as this viewer may see it.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "Table")]
pub struct View<'a> {
    id: &'a str,
    game: &'a str,
    /// Where it began, if not at the game's own start.
    start: Option<&'a str>,
    /// Grows with every change of any kind.
    version: u32,
    /// The moves made so far.
    ply: usize,
    /// Null before the game starts and after it ends.
    to_move: Option<Seat>,
    position: String,
    /// The moves.
    history: Vec<&'a str>,
    /// The moves, rolls and dealt cards, with `?` for a card that the viewer has not seen dealt.
    events: Vec<&'a str>,
    /// The earlier events that are left out of `events`, `history` and the board's `log`, if any are.
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<usize>,
    /// The legal moves. Where cards are hidden, only the seat to move is told.
    legal: Vec<String>,
    result: Option<Outcome>,
    /// The viewer's seat; null for an onlooker.
    seat: Option<Seat>,
    seats: Vec<Sitting>,
    /// Whether the game waits for someone to join.
    waiting: bool,
    clock: Option<Clock>,
    /// The seat whose clock is running.
    timed: Option<Seat>,
    offer: Option<Offer>,
    /// The table of the rematch, where the same tokens serve.
    rematch: Option<String>,
    /// The SHA-256 of the secret behind the dice and deals.
    commitment: String,
    /// The picture, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
}

/// How a game ended.
#[derive(Debug, Serialize, JsonSchema)]
struct Outcome {
    scores: Vec<f64>,
    /// None in a draw.
    winners: Vec<Seat>,
    /// `rules`, `resignation`, `time`, `forfeit` or `agreement`.
    by: &'static str,
}

/// Who sits at a seat.
#[derive(Debug, Serialize, JsonSchema)]
struct Sitting {
    /// `human`, or a built-in player.
    player: String,
    name: String,
    joined: bool,
    /// Its time left.
    clock_ms: Option<u64>,
}

impl Room {
    /// The room, which its host calls `id`, from one viewpoint.
    pub fn view<'a>(&'a mut self, id: &'a str, from: Viewpoint, now: Time) -> Result<View<'a>> {
        let sitting = |seat: Seat| Sitting {
            player: self.setup.seats[seat].player.clone(),
            name: self.setup.seats[seat].name.clone(),
            joined: self.joined[seat],
            clock_ms: self.time_left(seat, now).map(|left| left.as_millis() as u64),
        };
        let seats = (0..self.table.seats()).map(sitting).collect();
        let waiting = self.is_waiting();
        let timed = self.timed();
        let commitment = self.commitment();

        // All that is said of the game comes from this table, so no field can leak a card.
        let table = seen_by(&mut self.viewers.tables, &self.table, from.seat)?;
        let to_move = table.turn().seat().filter(|_| !waiting);
        let is_mover = to_move.is_some() && to_move == from.seat;
        let is_open_turn =
            !table.hides_information() && to_move.map(Turn::Seat) == Some(table.turn());
        let skipped = table.events().len().saturating_sub(from.latest.unwrap_or(usize::MAX));
        let events = &table.events()[skipped..];
        let board = from.board.map(|lang| {
            let log_of = from.seat.filter(|_| table.hides_information());
            let log = self.viewers.logs.entry((log_of, lang)).or_default();
            log.catch_up(table, lang);
            Board::with_log(table, from.seat.unwrap_or(0), is_mover, lang, log.skipping(skipped))
        });
        Ok(View {
            id,
            game: table.game(),
            start: table.start(),
            version: self.version,
            ply: self.ply,
            to_move,
            position: table.view(from.seat.unwrap_or(0)),
            history: events
                .iter()
                .filter(|event| is_move(event))
                .map(|event| &*event.text)
                .collect(),
            events: events.iter().map(|event| &*event.text).collect(),
            skipped: (skipped > 0).then_some(skipped),
            legal: if is_mover || is_open_turn { table.legal_moves() } else { Vec::new() },
            result: Outcome::of(table),
            seat: from.seat,
            seats,
            waiting,
            clock: self.setup.clock,
            timed,
            offer: self.offer.clone(),
            rematch: self.rematch.clone(),
            commitment,
            board,
        })
    }

    /// The record, which until a game of cards is over has only those that `seat` has seen.
    pub fn record_for(&mut self, seat: Option<Seat>) -> Result<Record> {
        if self.is_over() {
            return Ok(self.record());
        }
        let record = seen_by(&mut self.viewers.tables, &self.table, seat)?.record();
        Ok(self.with_players(record))
    }
}

impl Outcome {
    fn of(table: &Table) -> Option<Self> {
        let by = match table.ending() {
            None => "rules",
            Some(Ending::Resignation { .. }) => "resignation",
            Some(Ending::Agreement) => "agreement",
            Some(Ending::Forfeit { cause, .. }) if cause == "timeout" => "time",
            Some(_) => "forfeit",
        };
        Some(Self { scores: table.scores()?, winners: table.winners()?, by })
    }
}
