//! The tuned search: iterative deepening of a principal variation search, on threads that share a
//! transposition table.

mod player;
mod root;
mod table;
mod worker;

use tablero_core::{Game, Message, Notation};

pub use player::Engine;
pub use root::Found;

/// A value for the side to move, in hundredths of the game's unit.
pub type Score = i32;

/// The score of a game already won. A win `n` plies away scores `WIN - n`.
pub const WIN: Score = 30_000;

const MAX_PLY: usize = 200;

/// Whether a score is a forced win or loss, not an estimate.
#[inline(always)]
pub fn is_proven(score: Score) -> bool {
    score.abs() >= WIN - MAX_PLY as Score
}

/// How boldly a game's tree may be pruned.
#[derive(Clone, Copy, Debug)]
pub struct Selectivity {
    /// How many moves at a node are searched to full depth before the rest are reduced.
    pub full_moves: usize,
    /// If a shallow search beats beta by this much for each ply left, the deep one is skipped.
    pub margin_per_ply: Option<Score>,
}

/// A game of two sides that move in turn, with no chance and nothing hidden.
pub trait Searchable: Notation + Game<View = <Self as Game>::State> {
    /// How boldly to prune.
    const SELECTIVITY: Selectivity;

    /// A hash of the position and the side to move. It equals any [`Game::repetition_key`].
    fn key(&self, state: &Self::State) -> u64;

    /// 1, 0 or -1 for the side to move, once the game is over.
    fn verdict(&self, state: &Self::State) -> Option<Score>;

    /// The estimated value of a quiet position, well inside ±20,000.
    fn evaluate(&self, state: &Self::State) -> Score;

    /// Whether the side to move is forced to act, so that the position cannot be evaluated yet.
    fn is_forcing(&self, state: &Self::State) -> bool;

    /// Whether the other side would be forcing if it were to move.
    fn is_threatened(&self, _state: &Self::State) -> bool {
        false
    }

    /// Appends the moves worth searching. Returns whether the rest are certainly no better.
    fn expand(&self, state: &Self::State, moves: &mut Vec<Self::Move>) -> bool {
        self.moves(state, moves);
        true
    }

    /// A number that like moves share, for remembering which have done well.
    fn slot(&self, mv: Self::Move) -> usize;

    /// A guess at a move's merit, from 0 to a few thousand, added to what is remembered of it.
    fn promise(&self, _state: &Self::State, _mv: Self::Move) -> i32 {
        0
    }

    /// How many plies back the position could have occurred before.
    fn reversible_plies(&self, _state: &Self::State) -> usize {
        0
    }

    /// The same position with its counts toward a draw set back.
    fn without_counts(&self, state: &Self::State) -> Self::State {
        state.clone()
    }

    /// How many plies can surely be played before any such count draws the game.
    fn plies_free_of_counts(&self, _state: &Self::State) -> usize {
        usize::MAX
    }

    /// The most plies that the game can still last, if that is bounded.
    fn plies_left(&self, _state: &Self::State) -> Option<i32> {
        None
    }

    /// A score in the unit that advice reports.
    fn value(&self, score: Score) -> f64;

    /// What can be said, in the game's own terms, for the first move of `line`.
    fn reasons(&self, state: &Self::State, line: &[Self::Move]) -> Vec<Message>;
}
