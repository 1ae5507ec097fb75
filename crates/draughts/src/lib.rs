//! The draughts family, on one move generator driven by a table of rules.

mod areas;
mod bits;
mod capture;
mod draws;
mod encoding;
mod endgame;
mod eval;
mod fen;
mod game;
mod geometry;
mod learned;
mod legal;
mod lesson;
mod movegen;
mod notation;
mod openings;
mod perft;
mod playable;
mod position;
mod reasons;
mod rules;
mod search;
mod searches;
mod tables;

pub use bits::{Bits, Wide};
pub use game::{Draughts, State};
pub use position::Move;
pub use rules::Rules;
pub use searches::Searches;
