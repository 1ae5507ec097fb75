//! Games won by making a line: tic-tac-toe and the m,n,k games.

mod board;
mod game;
mod notation;
mod reasons;
mod search;

pub use game::{Lines, State};
