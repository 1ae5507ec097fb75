//! What a bot is told of a position. All of it is made from the game as the bot's seat has seen it.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use serde_json::{Map, Value, json};
use tablero::host::error;
use tablero::scene::{Cell, Colour, Layout, Piece, Scene};
use tablero::{Lang, Result, Seat, State, Table, Turn, api};

use crate::Allowance;

/// Each cell's name and pieces. Tavli adds `bar` and `off`, and cards lie in `hand` and `table`.
struct Cells(Scene);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Scene { layout, cells, .. } = &self.0;
        let codes = |pieces: &[Piece]| pieces.iter().map(|piece| piece.code()).collect::<Vec<_>>();
        let mut map = serializer.serialize_map(None)?;
        if let Layout::Cards { rows } = layout {
            for (place, row) in [("hand", rows.len() - 1), ("table", rows.len() - 2)] {
                let cards =
                    cells.iter().filter(|cell| cell.y == row).flat_map(|cell| codes(&cell.pieces));
                map.serialize_entry(place, &cards.collect::<Vec<_>>())?;
            }
            return map.end();
        }
        for cell in cells {
            map.serialize_entry(&cell.name, &codes(&cell.pieces))?;
        }
        if let Layout::Points { sides, .. } = layout {
            let bar = sides.map(|side| vec![Piece::Man(side.colour); side.bar.into()]);
            let off = sides.map(|side| vec![Piece::Man(side.colour); side.off.into()]);
            map.serialize_entry("bar", &codes(&bar.concat()))?;
            map.serialize_entry("off", &codes(&off.concat()))?;
        }
        map.end()
    }
}

/// How a game stands.
#[derive(Serialize)]
struct Standing {
    position: String,
    cells: Cells,
    to_move: Option<Seat>,
    /// How far ahead the bot has finished, once the game is over.
    result: Option<f64>,
}

impl Standing {
    fn of(state: &State, seat: Seat) -> Self {
        Self {
            position: state.position(Some(seat)),
            cells: Cells(state.scene(seat)),
            to_move: state.turn().seat(),
            result: state.margins().map(|margins| margins[seat]),
        }
    }
}

/// A move, a roll or a dealt card, and where it leads.
#[derive(Serialize)]
struct Step {
    #[serde(rename = "move")]
    mv: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<f64>,
    #[serde(flatten)]
    after: Standing,
}

/// A position, and all that can happen in it.
#[derive(Serialize)]
struct Outlook {
    #[serde(flatten)]
    now: Standing,
    moves: Vec<Step>,
}

impl Outlook {
    fn of(state: &State, seat: Seat) -> Result<Self> {
        let choice = |index| Step {
            mv: state.move_name(index),
            probability: None,
            after: Standing::of(&state.child(index), seat),
        };
        let chance = |(mv, probability): (String, f64)| {
            let after = Standing::of(&state.play(&mv)?, seat);
            Ok(Step { mv, probability: Some(probability), after })
        };
        let moves = match state.turn() {
            Turn::Chance(_) => state.chances().into_iter().map(chance).collect::<Result<_>>()?,
            _ => (0..state.move_count()).map(choice).collect(),
        };
        Ok(Self { now: Standing::of(state, seat), moves })
    }
}

/// The request for a move.
#[derive(Serialize)]
pub(crate) struct Question {
    game: String,
    seat: Seat,
    time_ms: Option<u64>,
    /// The codes of the bot's own pieces.
    mine: Vec<String>,
    #[serde(flatten)]
    outlook: Outlook,
    history: Vec<String>,
    /// Each cell's column and row, from the top left as the bot sees the board.
    coordinates: Map<String, Value>,
    #[serde(skip)]
    state: State,
}

impl Question {
    pub(crate) fn new(table: &Table, seat: Seat, allowance: &Allowance) -> Result<Self> {
        let seen = table.hides_information().then(|| table.seen_by(Some(seat))).transpose()?;
        let table = seen.as_ref().unwrap_or(table);
        let colour = [Colour::White, Colour::Black]
            .into_iter()
            .find(|colour| colour.name() == table.seat_name(seat));
        let mine = match colour {
            Some(colour) if table.is_draughts() => vec![Piece::Man(colour), Piece::King(colour)],
            Some(colour) => vec![Piece::Man(colour)],
            None if table.hides_information() => Vec::new(),
            None => vec![Piece::Mark(table.team(seat))],
        };
        let cells = if table.hides_information() { Vec::new() } else { table.scene(seat).cells };
        Ok(Self {
            game: table.game().to_owned(),
            seat,
            time_ms: allowance.budget(seat).time.map(|time| time.as_millis() as u64),
            mine: mine.into_iter().map(Piece::code).collect(),
            outlook: Outlook::of(table.state(), seat)?,
            history: table.events().iter().map(|event| event.text.clone()).collect(),
            coordinates: cells
                .into_iter()
                .map(|Cell { name, x, y, .. }| (name, json!([x, y])))
                .collect(),
            state: table.state().clone(),
        })
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a question is plain data")
    }

    /// The state that a bot asks about: a position, or a list of moves from the present one.
    fn asked_state(&self, asked: &Value) -> Result<State> {
        let malformed = || error!(BadRequest, "error-bot-ask");
        match asked {
            Value::String(position) => State::new(&self.game, Some(position)),
            Value::Array(moves) => moves.iter().try_fold(self.state.clone(), |state, mv| {
                state.play(mv.as_str().ok_or_else(malformed)?)
            }),
            _ => Err(malformed()),
        }
    }

    /// The line that answers a bot's `ask`.
    pub(super) fn answer(&self, asked: &Value) -> String {
        match self.asked_state(asked).and_then(|state| Outlook::of(&state, self.seat)) {
            Ok(outlook) => serde_json::to_string(&outlook).expect("an outlook is plain data"),
            Err(error) => api::failure(&error, Lang::En).to_string(),
        }
    }
}
