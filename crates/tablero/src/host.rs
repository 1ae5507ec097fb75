//! What Tablero's own crates share with the library: its way of making messages and errors, of matching
//! typed names and of deriving seeds, and the catalogue's types.
//! It is no part of the interface that releases keep.

use std::hash::Hash;

pub use tablero_core::cpu::check_limit as check_simd_limit;
pub use tablero_core::random::{mix, stream};
pub use tablero_core::text::{fold, nearest, unknown};
pub use tablero_core::{bail, check_seat, error, msg};
pub use tablero_search::Training;
use tablero_search::coach::Measured;

use crate::api::Request;
#[cfg(not(target_family = "wasm"))]
pub use crate::batch::{Batch, values};
use crate::heuristic::Heuristic;
pub use crate::progress::{Activity, Entry, Profile};
pub use crate::puzzles::{Bank, theme_name, theme_task};
pub use crate::replay::{Frame, Remark, frames, remarks};
pub use crate::text::{plain, rounded};
pub use crate::web::{WEB_MODULES, WebModule};
use crate::{Seat, State, catalogue};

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

/// The most that a seat can finish ahead by in the game of `state`.
pub fn widest_margin(state: &State) -> f64 {
    state.node.game().widest_margin()
}

/// Has `request` value the leaves of a textbook search by a function of a state and the searching seat.
pub fn set_heuristic(
    request: &mut Request,
    value: impl Fn(&State, Seat) -> f64 + Send + Sync + 'static,
) {
    request.heuristic = Some(Heuristic::new(value));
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
