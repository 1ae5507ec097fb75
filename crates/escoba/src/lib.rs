//! Escoba: take table cards that make fifteen with the card played.

mod actions;
mod cards;
mod count;
mod deal;
pub mod engine;
mod expert;
mod game;
mod history;
mod notation;
mod observation;
mod players;
mod reasons;
mod rules;
mod stakes;

pub use cards::{Card, Cards};
pub use deal::{Deal, Play};
pub use expert::expert_play;
pub use game::{Escoba, Move, State, View};
pub use rules::Rules;
