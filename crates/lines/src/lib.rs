//! Games won by making a line: tic-tac-toe and the m,n,k games, gomoku, Connect Four, and lines in a
//! cube and on a polar board.
//!
//! One set of rules serves them all. [`four`] and [`five`] are quicker searches for two of them.

mod beginner;
mod board;
pub mod five;
pub mod four;
mod game;
mod notation;
mod players;
mod proof;
mod reasons;
mod search;
mod shapes;
mod team;

pub use game::{Lines, State};
