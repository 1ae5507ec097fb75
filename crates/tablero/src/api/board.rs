//! The reply to `board`: all that a screen needs to show a game and take a move, with no rules of its own.

use schemars::JsonSchema;
use serde::Serialize;
use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Result, Seat, Turn, check_seat, msg};

use super::Request;
use super::answer::set_up;
use super::scene::SceneInfo;
use crate::{Event, Lang, Table};

/// A game as one seat's screen shows it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Board {
    /// The game, with the options that are not at their defaults.
    game: String,
    /// The position as `seat` sees it.
    position: String,
    /// Whose view this is.
    seat: Seat,
    /// What each seat is called.
    seats: Vec<String>,
    /// The seat to move, to roll or to be dealt to; null once the game is over.
    to_move: Option<Seat>,
    /// How it ended, in words.
    outcome: Option<String>,
    scene: SceneInfo,
    /// Each way of making each legal move by hand. Cards may be picked in any order.
    ways: Vec<Way>,
    /// The cells that the latest move touched.
    last: Vec<String>,
    /// The rolls or cards that can come, when it is chance's turn.
    chances: Vec<String>,
    /// How to ask for one of them beside a real table.
    prompt: Option<String>,
    /// The cards that the seat has not seen.
    unseen: Option<String>,
    /// All that has happened.
    log: Vec<Logged>,
}

/// The cells to touch for a move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Way {
    #[serde(rename = "move")]
    mv: String,
    cells: Vec<String>,
}

/// A move, a roll or a dealt card.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Logged {
    text: String,
    /// The seat that moved; null for chance.
    seat: Option<Seat>,
    /// What is said of it at the table.
    remarks: Vec<String>,
}

impl Board {
    /// `table` from `seat`, with the ways to move if `movable`. The log has every event, so a table with
    /// secrets should first be [`seen_by`](Table::seen_by) that seat.
    pub fn new(table: &Table, seat: Seat, movable: bool, lang: Lang) -> Self {
        let turn = table.turn();
        let ways = (movable && matches!(turn, Turn::Seat(_))).then(|| table.referee.ways(seat));
        let logged = |event: &Event| Logged {
            text: event.text.clone(),
            seat: if let Turn::Seat(seat) = event.turn { Some(seat) } else { None },
            remarks: event.remarks.iter().map(|remark| lang.word(remark)).collect(),
        };
        let prompt = matches!(turn, Turn::Chance(_)).then(|| table.chance_prompt(seat)).flatten();
        Self {
            game: table.game().to_owned(),
            position: table.view(seat),
            seat,
            seats: (0..table.seats()).map(|seat| lang.word(&table.seat_name(seat))).collect(),
            to_move: turn.seat(),
            outcome: (turn == Turn::Over).then(|| lang.word(&table.outcome())),
            scene: SceneInfo::new(table.scene(seat), lang),
            ways: ways.into_iter().flatten().map(|(mv, cells)| Way { mv, cells }).collect(),
            last: table.last_cells(seat),
            chances: table.chances().into_iter().map(|(text, _)| text).collect(),
            prompt: prompt.map(|prompt| lang.word(&prompt)),
            unseen: table.unseen(seat).map(|cards| lang.word(&cards)),
            log: table.events().iter().map(logged).collect(),
        }
    }
}

pub(super) fn answer(request: &Request, lang: Lang) -> Result<Board> {
    let mut table = set_up(request)?;
    request.seat.map_or(Ok(()), |seat| check_seat(seat, table.seats()))?;
    match request.chance.as_deref().map(fold).as_deref() {
        None => {}
        Some("draw") => _ = table.roll_and_deal(),
        Some("unseen") => {
            while matches!(table.turn(), Turn::Chance(_))
                && table.chance_prompt(request.seat.unwrap_or(0)).is_none()
            {
                table.play("?")?;
            }
        }
        Some(other) => {
            return Err(Code::BadRequest.because(unknown(
                msg!("kind-option"),
                other,
                &["draw", "unseen"],
            )));
        }
    }
    // A typed position of cards is one seat's view, and the others' hands are not known.
    let knows = |seat: &Seat| table.hides_information() && table.view(*seat) == table.position();
    let seat = request.seat.or_else(|| (0..table.seats()).find(knows));
    Ok(Board::new(&table, seat.unwrap_or(0), true, lang))
}
