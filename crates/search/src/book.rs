//! An opening book: the sound moves of early positions, each with its score.
//!
//! The file is [`HEADER`], and then a line for each position. That has the position, and then a move
//! and its score for each sound move, all with tabs between.

use tablero_core::Notation;

use crate::Score;

/// The first line of a book.
pub const HEADER: &str = "tablero-openings\t1";

/// The line of a book that gives `moves` in `state`.
pub fn entry<G: Notation>(game: &G, state: &G::State, moves: &[(G::Move, Score)]) -> String {
    let mut line = game.write_position(state);
    for &(mv, score) in moves {
        line += &format!("\t{}\t{score}", game.write_move(state, mv));
    }
    line
}

/// What `book` gives in `state`, if it is of this version and has that position.
pub fn look_up<G: Notation>(
    book: &str,
    game: &G,
    state: &G::State,
) -> Option<Vec<(G::Move, Score)>> {
    let mut lines = book.lines();
    lines.next().filter(|&first| first == HEADER)?;
    let start = game.write_position(state) + "\t";
    let mut fields = lines.find_map(|line| line.strip_prefix(&start))?.split('\t');
    let mut moves = Vec::new();
    while let Some(mv) = fields.next() {
        moves.push((game.read_move(state, mv).ok()?, fields.next()?.parse().ok()?));
    }
    Some(moves)
}
