//! Portable Draughts Notation 3.0, read as files really are and written as the standard asks.

mod infer;
mod layout;
mod lexer;
mod parse;
mod replay;
mod tree;
mod variant;
mod write;

use std::cmp::Ordering;

pub(crate) use infer::Inference;
pub(crate) use parse::games;
pub(crate) use replay::Replayed;
use tablero_core::{Error, Result, bail};
pub(crate) use tree::{grow, write_tree};
pub(crate) use write::{from_table, write};

use crate::Table;

/// What parts the squares of a capture.
const CAPTURE_SIGNS: [char; 4] = ['x', 'X', ':', '×'];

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

/// What a review has to say of a move of the main line.
pub(crate) struct Note<'a> {
    pub(crate) ply: usize,
    /// Added unless the move has one.
    pub(crate) mark: &'a str,
    pub(crate) comment: String,
    pub(crate) better: &'a [String],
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
    /// The main line's moves.
    fn moves(&self) -> impl Iterator<Item = &str> {
        self.body.iter().filter_map(|item| match item {
            Item::Move { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// Whether its squares are written `c3`, not `22`. `None` if it names no square.
    fn is_algebraic(&self) -> Option<bool> {
        match self.moves().next() {
            Some(first) => Some(first.starts_with(|letter: char| letter.is_ascii_alphabetic())),
            None => self.tag("FEN").map(|fen| fen.contains(['a', 'c', 'd', 'e', 'f', 'g', 'h'])),
        }
    }

    /// Who plays each seat, given the tags that name the seats' `colours`.
    pub(crate) fn players(&self, colours: [&str; 2]) -> Vec<String> {
        let tags = colours.into_iter().zip(["P1", "P2"]);
        let player = |(colour, place)| self.tag(colour).or(self.tag(place)).unwrap_or_default();
        tags.map(player).map(str::to_owned).collect()
    }

    /// How the side that moves first did against the other, if the game has a result.
    pub(crate) fn first_seats_result(&self) -> Option<Ordering> {
        let stated = [self.tag("Result"), self.result.as_deref()].into_iter().flatten();
        let (first, second) =
            stated.filter(|&result| result != "0-0").find_map(|result| result.split_once('-'))?;
        match (first.parse::<u8>(), second.parse::<u8>()) {
            (Ok(first), Ok(second)) => Some(first.cmp(&second)),
            _ => (first == second).then_some(Ordering::Equal),
        }
    }

    /// The main line's comments, each with the number of moves before it.
    pub(crate) fn comments(&self) -> Vec<(usize, String)> {
        let mut moves = 0;
        let mut comments = Vec::new();
        for item in &self.body {
            match item {
                Item::Move { .. } => moves += 1,
                Item::Comment(text) => comments.push((moves, text.clone())),
                _ => {}
            }
        }
        comments
    }

    /// Adds `notes`, which are in order of play.
    pub(crate) fn annotate(&mut self, notes: Vec<Note>) {
        let mut notes = notes.into_iter().peekable();
        let mut items = std::mem::take(&mut self.body).into_iter().peekable();
        let mut plies = 0..;
        while let Some(item) = items.next() {
            let ply = matches!(item, Item::Move { .. }).then(|| plies.next()).flatten();
            self.body.push(item);
            let Some(note) = notes.next_if(|note| Some(note.ply) == ply) else { continue };
            let is_mark = |item: &Item| matches!(item, Item::Annotation(_));
            if !items.peek().is_some_and(is_mark) {
                self.body.push(Item::Annotation(note.mark.to_owned()));
            }
            self.body.extend(std::iter::from_fn(|| items.next_if(is_mark)));
            let better = note.better.iter().map(|text| Item::Move { text: text.clone(), line: 0 });
            self.body.extend([Item::Comment(note.comment), Item::Variation(better.collect())]);
        }
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }
}
