//! Games whose evaluation is a count of material that a net corrects.

use std::sync::Arc;

use tablero_nn::Quantised;

use crate::{Score, Searchable};

/// The score that multiplies the odds of winning by `e`. It makes a piece worth about 100.
pub const SCORE_PER_LOGIT: Score = 50;

/// A game that self-play can teach.
pub trait Learnable<const PLANES: usize>: Searchable {
    /// How many plies that could all be taken back end a game of self-play.
    const PATIENCE: usize;

    /// The net's inputs, and the score that its output is added to.
    fn planes(&self, state: &Self::State) -> ([u64; PLANES], Score);

    /// The same game, judged by a net in training.
    fn judged_by(&self, net: Arc<Quantised<PLANES>>) -> Self;
}
