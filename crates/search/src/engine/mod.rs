//! The tuned search: iterative deepening of a principal variation search, on threads that share a
//! transposition table.

mod advice;
mod ending;
mod found;
mod player;
mod repeated;
mod root;
mod selectivity;
mod table;
mod worker;

use tablero_core::{Aids, Game, Meter};

pub use advice::Explained;
pub use found::{Candidate, Found};
pub use player::Engine;
pub(crate) use repeated::Repeated;
pub use selectivity::{Selectivity, Tuning};

/// A value for the side to move, in hundredths of the game's unit.
pub type Score = i32;

/// The score of a game already won. A win `n` plies away scores `WIN - n`.
pub const WIN: Score = 30_000;

/// The score of a win that a table promises, but that a count of moves might still draw. It too
/// falls by one for each ply.
pub const LIKELY_WIN: Score = 25_000;

const MAX_PLY: usize = 200;
/// The furthest win: a whole line, and then a table's longest.
const MAX_DISTANCE: Score = 1_000;

/// Whether a score is a forced win or loss, not an estimate.
#[inline(always)]
pub fn is_proven(score: Score) -> bool {
    score.abs() >= WIN - MAX_DISTANCE
}

/// The score of a position, as seen from `plies` before it: a win is then further away.
#[inline(always)]
fn seen_from(score: Score, plies: Score) -> Score {
    if score.abs() >= LIKELY_WIN - MAX_DISTANCE { score - score.signum() * plies } else { score }
}

/// The same win or loss, as far off, but as no proof.
#[inline(always)]
fn likely(score: Score) -> Score {
    if is_proven(score) { score - score.signum() * (WIN - LIKELY_WIN) } else { score }
}

/// What a score is worth if some moves were not tried: a loss is then no proof.
#[inline(always)]
fn unproven(score: Score) -> Score {
    if score < 0 { likely(score) } else { score }
}

/// The plies to a proven or likely win or loss.
#[inline(always)]
fn distance(score: Score) -> Score {
    (if is_proven(score) { WIN } else { LIKELY_WIN }) - score.abs()
}

/// A score as advice reports it where a piece is 100. A proven win is 10,000, above any estimate.
pub fn material_value(score: Score) -> f64 {
    f64::from(if is_proven(score) { 10_000 * score.signum() } else { score.clamp(-9_000, 9_000) })
}

/// The standing of a `value` when a lead of `half` is worth half a win.
pub fn standing(value: f64, half: f64) -> f64 {
    value / (value * value + 3.0 * half * half).sqrt()
}

/// A game of two sides that move in turn, with no chance and nothing hidden.
pub trait Searchable: Game<View = <Self as Game>::State> {
    /// How boldly to prune.
    const SELECTIVITY: Selectivity;

    /// The search's finer settings.
    const TUNING: Tuning = Tuning::USUAL;

    /// What one thread needs to evaluate positions and look them up.
    type Judge: Send;

    /// Makes ready, within `meter`, the small tables that a search from `root` will reach.
    fn prepare(&self, _root: &Self::State, _meter: &Meter) {}

    /// A judge for a search from `root`.
    fn judge(&self, root: &Self::State, aids: Aids) -> Self::Judge;

    /// The score that an endgame table gives, counting a win's distance from `state`.
    fn look_up(&self, _judge: &Self::Judge, _state: &Self::State) -> Option<Score> {
        None
    }

    /// The sound moves that an opening book gives, each with its score.
    fn book_moves(&self, _state: &Self::State) -> Option<Vec<(Self::Move, Score)>> {
        None
    }

    /// Whether a search from `root` lacks the evaluation that lets [`Tuning::answers_threats`] be off.
    fn needs_threats_answered(&self, _root: &Self::State, aids: Aids) -> bool {
        !aids.learned
    }

    /// How much worse than the best a move may look and still be chosen, so that openings vary.
    fn variety(&self, _state: &Self::State) -> Score {
        0
    }

    /// A hash of the position and the side to move. It equals any [`Game::repetition_key`].
    fn key(&self, state: &Self::State) -> u64;

    /// 1, 0 or -1 for the side to move, once the game is over.
    fn verdict(&self, state: &Self::State) -> Option<Score>;

    /// The estimated value of a quiet position, well inside ±20,000.
    fn evaluate(&self, judge: &mut Self::Judge, state: &Self::State) -> Score;

    /// Whether the side to move is forced to act, so that the position cannot be evaluated yet.
    fn is_forcing(&self, state: &Self::State) -> bool;

    /// Whether the other side would be forcing if it were to move.
    fn is_threatened(&self, _state: &Self::State) -> bool {
        false
    }

    /// Appends the moves worth searching with `depth` plies left, in an order that does not depend on
    /// it. Returns whether the rest are certainly no better.
    fn expand(&self, state: &Self::State, _depth: i32, moves: &mut Vec<Self::Move>) -> bool {
        self.moves(state, moves);
        true
    }

    /// A number that like moves share, for remembering which have done well.
    fn slot(&self, mv: Self::Move) -> usize;

    /// A guess at a move's merit, from 0 to a few thousand, added to what is remembered of it.
    fn ordering_score(&self, _state: &Self::State, _mv: Self::Move) -> i32 {
        0
    }

    /// How natural a move looks to a beginner, who does not think of the reply. Moves that look alike
    /// must have the same appeal, so that a weak level varies its play.
    fn appeal(&self, _state: &Self::State, _mv: Self::Move) -> i32 {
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

    /// The plies left on the counts that are running now. Others may start later.
    fn plies_on_counts(&self, state: &Self::State) -> usize {
        self.plies_free_of_counts(state)
    }

    /// A number that tells apart the states of one position whose counts differ.
    fn counts_key(&self, state: &Self::State) -> u64 {
        self.plies_on_counts(state) as u64
    }

    /// The most plies that the game can still last, if that is bounded.
    fn plies_left(&self, _state: &Self::State) -> Option<i32> {
        None
    }
}
