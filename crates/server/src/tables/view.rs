//! A table as one viewer may see it.

use schemars::JsonSchema;
use serde::Serialize;
use tablero::api::Board;
use tablero::{Ending, Lang, Seat, Turn};

use super::log::Clock;
use super::room::{Offer, Room};
use crate::refusal::Answer;

/// A table as this viewer may see it.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "Table")]
pub(crate) struct View {
    id: String,
    game: String,
    /// Where it began, if not at the game's own start.
    start: Option<String>,
    /// Grows with every change of any kind.
    version: u32,
    /// The moves made so far.
    ply: usize,
    /// Null before the game starts and after it ends.
    to_move: Option<Seat>,
    position: String,
    /// The moves.
    history: Vec<String>,
    /// The moves, rolls and dealt cards, with `?` for a card that the viewer has not seen dealt.
    events: Vec<String>,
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
    /// `rules`, `resignation`, `time` or `agreement`.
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

impl View {
    /// `picture` is the language of the board, if one is wanted.
    pub(crate) fn new(room: &Room, viewer: Option<Seat>, picture: Option<Lang>) -> Answer<Self> {
        // All that follows comes from a table that was never told the others' cards.
        let seen =
            room.table.hides_information().then(|| room.table.seen_by(viewer)).transpose()?;
        let table = seen.as_ref().unwrap_or(&room.table);
        let to_move = table.turn().seat().filter(|_| !room.is_waiting());
        let is_mover = to_move.is_some() && to_move == viewer;
        let sitting = |(seat, sitter): (Seat, &super::log::Sitter)| Sitting {
            player: sitter.player.clone(),
            name: sitter.name.clone(),
            joined: room.joined[seat],
            clock_ms: room.clock(seat).map(|left| left.as_millis() as u64),
        };
        let by = match table.ending() {
            None => "rules",
            Some(Ending::Resignation { .. }) => "resignation",
            Some(Ending::Agreement) => "agreement",
            Some(_) => "time",
        };
        let history: Vec<String> = room.moves().map(|event| event.text.clone()).collect();
        let may_know_moves =
            is_mover || seen.is_none() && to_move.map(Turn::Seat) == Some(table.turn());
        Ok(Self {
            id: room.id.clone(),
            game: table.game().to_owned(),
            start: table.start().map(str::to_owned),
            version: room.version,
            ply: history.len(),
            to_move,
            position: table.view(viewer.unwrap_or(0)),
            history,
            events: table.events().iter().map(|event| event.text.clone()).collect(),
            legal: if may_know_moves { table.legal_moves() } else { Vec::new() },
            result: table.scores().zip(table.winners()).map(|(scores, winners)| Outcome {
                scores,
                winners,
                by,
            }),
            seat: viewer,
            seats: room.setup.seats.iter().enumerate().map(sitting).collect(),
            waiting: room.is_waiting(),
            clock: room.setup.clock,
            timed: room.timed(),
            offer: room.offer.clone(),
            rematch: room.sequel.clone(),
            commitment: room.dice.commitment(),
            board: picture.map(|lang| Board::new(table, viewer.unwrap_or(0), is_mover, lang)),
        })
    }
}
