//! The draughts family, on one move generator driven by a table of rules.

mod bits;
mod capture;
mod draws;
mod endgame;
mod eval;
mod fen;
mod game;
mod geometry;
mod learned;
mod lesson;
mod movegen;
mod notation;
mod perft;
mod reasons;
mod rules;
mod search;
mod tables;

pub use bits::{Bits, Wide};
pub use game::{Draughts, Move, State};
pub use rules::Rules;
