//! The reply to `board`: all that a screen needs to show a game and take a move, with no rules of its own.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use tablero_core::{Message, Seat, Turn};

use super::scene::SceneInfo;
use super::scoring::{MatchScore, Settled};
use super::sketch::{Flaw, Palette};
use crate::{Event, Lang, Table, catalogue};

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
    /// The side that each seat plays for, counted from 0.
    teams: Vec<usize>,
    /// A few words on how each seat stands, such as its pips, in games that have any.
    #[serde(skip_serializing_if = "Option::is_none")]
    holdings: Option<Vec<String>>,
    /// The score, in a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<MatchScore>,
    /// The seat to move, to roll or to be dealt to; null once the game is over.
    to_move: Option<Seat>,
    /// How it ended, in words.
    outcome: Option<String>,
    scene: SceneInfo,
    /// True where the figures of the cards go by their printed numbers, 10 to 12.
    #[serde(skip_serializing_if = "Option::is_none")]
    printed_faces: Option<bool>,
    /// Each way of making each legal move by hand. Cards may be picked in any order.
    ways: Vec<Way>,
    /// The legal moves that are said and not made by hand, such as a double.
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<Vec<Call>>,
    /// The offers to resign for a stake that the seat to move may play.
    #[serde(skip_serializing_if = "Option::is_none")]
    resignations: Option<Vec<Call>>,
    /// The doubling cube, while one is in use.
    #[serde(skip_serializing_if = "Option::is_none")]
    cube: Option<Cube>,
    /// The position with its cube and score as an XGID, in backgammon.
    #[serde(skip_serializing_if = "Option::is_none")]
    xgid: Option<String>,
    /// The cells that the seat to move calls by other names, as when each side has its own numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    aliases: Option<BTreeMap<String, String>>,
    /// The cells that the latest move touched.
    last: Vec<String>,
    /// The rolls or cards that can come, when it is chance's turn.
    chances: Vec<String>,
    /// How to ask for one of them beside a real table.
    prompt: Option<String>,
    /// The cards that the seat has not seen.
    unseen: Option<String>,
    /// All that has happened.
    #[schemars(with = "Vec<Logged>")]
    log: Log,
    /// What a `sketch` may be made of. Only the `board` request gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    palette: Option<Palette>,
    /// What each option is when it is not given, beside those that are. Only the `board` request gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    defaults: Option<BTreeMap<String, String>>,
    /// A number that is the same whenever the position is, unless cards are hidden. Only the `board` request gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<u32>,
    /// Why the request's `sketch`, a draft, is no position. The rest is then of the request's `position`.
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
    /// Why the request's `touched` makes no move, if there is more to say than that it does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    misplay: Option<Misplay>,
}

/// Touches that make no legal move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Misplay {
    /// The rule that they break, in words.
    cause: String,
    /// Where they lead, if their one fault is to pass over a compulsory capture.
    position: Option<String>,
}

/// A game's events in one language, for a host that shows it again and again. Cloning is cheap.
#[derive(Clone, Debug, Default)]
pub struct Log {
    entries: Arc<Vec<Logged>>,
    skipped: usize,
}

impl Log {
    /// Adds what has happened on `table` since the last call. Nothing may have been taken back.
    pub fn catch_up(&mut self, table: &Table, lang: Lang) {
        let logged = |event: &Event| Logged {
            text: event.text.clone(),
            shown: event.shown.as_ref().map(|shown| lang.word(shown)),
            across: event.shown_across.clone(),
            cheer: event.cheer.as_ref().map(|cheer| lang.word(cheer)),
            settled: event.settled.clone().map(|settled| Settled::new(settled.0, settled.1, lang)),
            seat: if let Turn::Seat(seat) = event.turn { Some(seat) } else { None },
            remarks: event.remarks.iter().map(|remark| lang.word(remark)).collect(),
        };
        let news = table.events().iter().skip(self.entries.len());
        Arc::make_mut(&mut self.entries).extend(news.map(logged));
    }

    /// The same without its first `events`.
    #[must_use]
    pub fn skipping(&self, events: usize) -> Self {
        Self { entries: self.entries.clone(), skipped: events }
    }
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries.iter().skip(self.skipped))
    }
}

/// The cells to touch for a move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Way {
    #[serde(rename = "move")]
    mv: String,
    cells: Vec<String>,
}

/// A move that is made with a button.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Call {
    #[serde(rename = "move")]
    mv: String,
    label: String,
}

/// The doubling cube.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Cube {
    value: u16,
    /// The seat that it is beside; null in the middle.
    owner: Option<Seat>,
    /// Whether it waits to be taken or dropped.
    offered: bool,
}

/// A move, a roll or a dealt card.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Logged {
    text: String,
    /// How a list shows it to people, where that differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    shown: Option<String>,
    /// The same in the other side's numbers, where each side has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    across: Option<String>,
    /// The seat that moved; null for chance.
    seat: Option<Seat>,
    /// What is said of it at the table.
    remarks: Vec<String>,
    /// What is called out at it, such as an escoba.
    #[serde(skip_serializing_if = "Option::is_none")]
    cheer: Option<String>,
    /// The game or deal that it ends, if that is played for points.
    #[serde(skip_serializing_if = "Option::is_none")]
    settled: Option<Settled>,
}

impl Board {
    /// `table` from `seat`, with the ways to move if `movable`. The log has every event, so a table with
    /// secrets should first be [`seen_by`](Table::seen_by) that seat.
    pub fn new(table: &Table, seat: Seat, movable: bool, lang: Lang) -> Self {
        let mut log = Log::default();
        log.catch_up(table, lang);
        Self::with_log(table, seat, movable, lang, log)
    }

    /// [`new`](Self::new), with a log that is already made.
    pub fn with_log(table: &Table, seat: Seat, movable: bool, lang: Lang, log: Log) -> Self {
        let turn = table.turn();
        let ways = (movable && matches!(turn, Turn::Seat(_))).then(|| table.node().ways(seat));
        let aliases = (movable && turn != Turn::Over)
            .then(|| BTreeMap::from_iter(table.node().aliases(seat)));
        let buttons = |moves: Vec<(String, Option<Message>)>| {
            let call = |(mv, shown): (String, Option<Message>)| Call {
                label: shown.map_or_else(|| mv.clone(), |shown| lang.word(&shown)),
                mv,
            };
            (ways.is_some() && !moves.is_empty()).then(|| moves.into_iter().map(call).collect())
        };
        let cube = table.node().cube();
        let holdings = |seat| table.node().holdings(seat).map(|holdings| lang.word(&holdings));
        let prompt = matches!(turn, Turn::Chance(_)).then(|| table.chance_prompt(seat)).flatten();
        Self {
            game: table.game().to_owned(),
            position: table.view(seat),
            seat,
            seats: (0..table.seats()).map(|seat| lang.word(&table.seat_name(seat))).collect(),
            teams: (0..table.seats()).map(|seat| table.team(seat)).collect(),
            holdings: (0..table.seats()).map(holdings).collect(),
            score: table.node().match_score().map(MatchScore::from),
            printed_faces: table.rules().has_printed_faces().then_some(true),
            to_move: turn.seat(),
            outcome: (turn == Turn::Over).then(|| lang.word(&table.outcome())),
            scene: SceneInfo::new(table.scene(seat), lang),
            calls: buttons(table.node().calls()),
            resignations: buttons(table.node().resignations()),
            cube: cube.map(|cube| Cube {
                value: cube.value,
                owner: cube.owner,
                offered: cube.is_offered,
            }),
            xgid: table.node().xgid(),
            ways: ways.into_iter().flatten().map(|(mv, cells)| Way { mv, cells }).collect(),
            aliases: aliases.filter(|aliases| !aliases.is_empty()),
            last: table.last_cells(seat),
            chances: table.chances().into_iter().map(|(text, _)| text).collect(),
            prompt: prompt.map(|prompt| lang.word(&prompt)),
            unseen: table.unseen(seat).map(|cards| lang.word(&cards)),
            log,
            palette: None,
            defaults: None,
            key: None,
            flaw: None,
            misplay: None,
        }
    }

    /// Adds what only the `board` request gives.
    pub(super) fn with_extras(
        self,
        table: &Table,
        touched: &[String],
        flaw: Option<&crate::Error>,
        lang: Lang,
    ) -> crate::Result<Self> {
        let options = catalogue::find(table.game())?.options.into_iter();
        let misplay = table.node().misplay(self.seat, touched);
        Ok(Self {
            palette: table.node().palette().map(Palette::from),
            defaults: Some(
                options.map(|option| (option.name.to_owned(), option.default)).collect(),
            ),
            key: (!table.hides_information()).then(|| table.state().key()),
            flaw: flaw.map(|error| Flaw::new(error, lang)),
            misplay: misplay.map(|misplay| Misplay {
                cause: lang.word(&misplay.cause),
                position: misplay.position,
            }),
            ..self
        })
    }
}
