//! Portable Draughts Notation 3.0, read as files really are and written as the standard asks.

mod lexer;
mod parse;
mod replay;
mod write;

pub(crate) use parse::games;
pub(crate) use replay::{Replayed, replay};
use tablero_core::Error;
pub(crate) use write::{from_table, write};

/// The `GameType` number of each variant. Portuguese draughts, 28, is Spanish on a turned board.
const GAME_TYPES: [(&str, &str); 9] = [
    ("20", "international"),
    ("21", "english"),
    ("22", "italian"),
    ("23", "pool"),
    ("24", "spanish"),
    ("25", "russian"),
    ("26", "brazilian"),
    ("28", "spanish"),
    ("30", "turkish"),
];

/// A game as it stands in a file, not yet held against any rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Game {
    pub(crate) tags: Vec<(String, String)>,
    body: Vec<Item>,
    /// The result that ended its moves.
    result: Option<String>,
    /// The line that it starts on.
    line: usize,
    /// The first thing in it that could not be parsed.
    fault: Option<Error>,
}

#[derive(Clone, Debug, PartialEq)]
enum Item {
    Move {
        text: String,
        line: usize,
    },
    /// `!?` and the like, or `$7`.
    Annotation(String),
    Comment(String),
    /// Another way to play from before the last move.
    Variation(Vec<Item>),
    /// A new position, between slashes.
    SetUp(String),
}

impl Game {
    fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }
}
