//! Greek tavli (Portes, Plakoto, Fevga, and the match of the three in turn) and backgammon.

mod actions;
pub mod backgammon;
mod board;
mod certain;
mod dice;
pub mod engine;
mod expert;
mod forecast;
mod game;
mod levels;
mod match_play;
mod movegen;
mod notation;
mod observation;
mod players;
mod reasons;
mod rules;
mod thinker;

pub use board::Board;
pub use dice::Roll;
pub use game::{Move, State, Tavli};
pub use movegen::{Play, Steps};
pub use rules::{Rules, Variant};
