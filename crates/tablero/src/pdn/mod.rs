//! Portable Draughts Notation 3.0, read as files really are and written as the standard asks.

mod lexer;
mod parse;
mod replay;
mod write;

pub(crate) use parse::games;
pub(crate) use replay::{Replayed, replay};
use tablero_core::{Error, Result, bail};
pub(crate) use write::{from_table, write};

use crate::Table;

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
    /// The byte and the line that it starts at.
    pub(crate) start: usize,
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

/// Refuses a game that PDN cannot hold.
pub(crate) fn admit(table: &Table) -> Result<()> {
    if !table.is_draughts() {
        bail!(BadRequest, "error-pdn-draughts-only", game = table.game());
    }
    Ok(())
}

/// The tags that name the players of a variant's two seats.
pub(crate) fn colours(game: &str) -> Result<[&'static str; 2]> {
    Ok(if Table::new(game, None, 0)?.position().starts_with('W') {
        ["White", "Black"]
    } else {
        ["Black", "White"]
    })
}

impl Game {
    /// The places in the body of the main line's moves.
    fn moves(&self) -> impl Iterator<Item = usize> {
        (0..self.body.len()).filter(|&at| matches!(self.body[at], Item::Move { .. }))
    }

    /// The main line's comments, each with the number of moves before it.
    pub(crate) fn comments(&self) -> Vec<(usize, String)> {
        let (mut moves, mut comments) = (0, Vec::new());
        for item in &self.body {
            match item {
                Item::Move { .. } => moves += 1,
                Item::Comment(text) => comments.push((moves, text.clone())),
                _ => {}
            }
        }
        comments
    }

    /// Adds a comment and a `better` line to a move of the main line, and a `mark` unless it has one.
    pub(crate) fn annotate(&mut self, ply: usize, mark: &str, comment: String, better: &[String]) {
        let Some(at) = self.moves().nth(ply) else { return };
        let marks = self.body[at + 1..]
            .iter()
            .take_while(|item| matches!(item, Item::Annotation(_)))
            .count();
        let variation = Item::Variation(
            better.iter().map(|text| Item::Move { text: text.clone(), line: 0 }).collect(),
        );
        let mark = (marks == 0).then(|| Item::Annotation(mark.to_owned()));
        self.body.splice(
            at + 1 + marks..at + 1 + marks,
            mark.into_iter().chain([Item::Comment(comment), variation]),
        );
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }
}
