//! The Hub protocol for draughts, version 2.

mod answers;
mod client;
mod server;

use std::collections::HashMap;

pub(crate) use client::Client;
pub use server::serve;

use super::numbered::{Board, Jump};

/// The `name=value` arguments of a line. A value may be quoted, and a flag has none.
fn arguments(text: &str) -> HashMap<String, String> {
    let mut words = vec![String::new()];
    let mut quoted = false;
    for letter in text.chars() {
        match (letter, words.last_mut()) {
            ('"', _) => quoted = !quoted,
            (_, Some(word)) if quoted || !letter.is_whitespace() => word.push(letter),
            _ => words.push(String::new()),
        }
    }
    let pair = |word: &String| {
        word.split_once('=').map_or((word.clone(), String::new()), |(name, value)| {
            (name.to_owned(), value.to_owned())
        })
    };
    words.iter().map(pair).collect()
}

fn write_position(board: &Board) -> String {
    format!("{}{}", board.mover.letter(), board.letters('b'))
}

fn write_move(jump: &Jump) -> String {
    let taken: String = jump.taken.iter().map(|square| format!("x{square}")).collect();
    format!("{}{}{}{taken}", jump.from, if taken.is_empty() { '-' } else { 'x' }, jump.to)
}

fn read_move(text: &str) -> Option<Jump> {
    Jump::new(
        &text.split(['-', 'x']).map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?,
    )
}
