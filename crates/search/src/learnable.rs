//! Games whose evaluation is a count of material that a net corrects.

use std::sync::Arc;

use tablero_core::{Budget, Result};
use tablero_nn::Quantised;

use crate::{Engine, Found, Score, Searchable};

/// The score that multiplies the odds of winning by `e`. It makes a piece worth about 100.
pub const SCORE_PER_LOGIT: Score = 50;

/// A count of material within this is even.
const EVEN: Score = 50;

/// A game that self-play can teach.
pub trait Learnable<const PLANES: usize>: Searchable {
    /// How many plies that could all be taken back end a game of self-play.
    const PATIENCE: usize;

    /// The net's inputs, and the score that its output is added to.
    fn planes(&self, state: &Self::State) -> ([u64; PLANES], Score);

    /// Whether the side that is behind in `state` can usually hold the draw all the same.
    fn is_held(&self, _state: &Self::State) -> bool {
        false
    }

    /// Whether a game that has stalled in `state` counts as drawn. Otherwise the lead is taken to be
    /// one that a deeper search might still make good.
    fn is_drawish(&self, state: &Self::State) -> bool {
        self.is_held(state) || self.planes(state).1.abs() < EVEN
    }

    /// The same game, judged by a net in training.
    fn judged_by(&self, net: Arc<Quantised<PLANES>>) -> Self;

    /// [`Engine::search`]. A generic game can have this call a copy that its own crate has compiled.
    fn search(
        &self,
        engine: &mut Engine,
        state: &Self::State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Found<Self::Move>> {
        engine.search(self, state, past, budget)
    }
}
