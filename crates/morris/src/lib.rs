//! Three men's and nine men's morris: pieces are placed, and then slid along the lines.

mod board;
mod endgame;
mod game;
mod notation;
mod reasons;
mod search;

pub use game::{Morris, Move, State};
