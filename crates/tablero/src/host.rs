//! What Tablero's own crates share with the library: its way of making messages and errors, of matching
//! typed names and of deriving seeds, and the catalogue's types.
//! It is no part of the interface that releases keep.

use std::hash::Hash;

pub use tablero_core::random::{mix, stream};
pub use tablero_core::text::{fold, nearest, unknown};
pub use tablero_core::{bail, check_seat, error, msg};
pub use tablero_search::Training;
use tablero_search::coach::Measured;

pub use crate::progress::{Activity, Entry, Profile};
pub use crate::puzzles::{Bank, theme_name, theme_task};
pub use crate::web::{WEB_MODULES, WebModule};
use crate::{State, catalogue};

/// The catalogue's names.
pub fn game_names() -> Vec<&'static str> {
    catalogue::names()
}

/// What can be learnt or worked out for the game of `state`.
pub fn training(state: &State) -> Option<Training> {
    state.node.game().training()
}

/// How the legal move `mv` does by each of its game's own ideas, if the game has any.
pub fn measure(state: &State, mv: &str) -> Option<Measured> {
    state.node.measure(mv)
}

/// A value of the game of `state`, on the scale that all games share.
pub fn standing(state: &State, value: f64) -> f64 {
    state.node.game().standing(value)
}

/// Whether seats hold secrets in the game of `state`.
pub fn hides_information(state: &State) -> bool {
    state.node.game().hides_information()
}

/// What is equal for two states just when they are one position of one game, however it was reached.
pub fn identity(state: &State) -> impl Eq + Hash {
    (state.game(), state.node.identity())
}

/// The rules of `state`, if they are a `G`.
pub fn typed_game<G: Clone + 'static>(state: &State) -> Option<G> {
    (state.node.game() as &dyn std::any::Any).downcast_ref().cloned()
}
