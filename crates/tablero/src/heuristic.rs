//! A student's own heuristic for minimax and alpha-beta: weights for the pieces, or any function.

use std::fmt;
use std::sync::Arc;

use tablero_core::{Options, Result, Seat, bail};
use tablero_search::Playable;
use tablero_search::textbook::{self, Algorithm, Textbook, Weights};

use crate::State;
use crate::game_tree::{Link, typed};

/// A board full of such pieces still weighs less than a win.
const MAX_WEIGHT: usize = 10_000;

/// The value of an unfinished game for a seat.
type Function = dyn Fn(&State, Seat) -> f64 + Send + Sync;

/// A function that values the leaves of a textbook search.
#[derive(Clone)]
pub struct Heuristic(Arc<Function>);

impl Heuristic {
    /// `value` is given a state with no history, and the seat that searches.
    pub fn new(value: impl Fn(&State, Seat) -> f64 + Send + Sync + 'static) -> Self {
        Self(Arc::new(value))
    }
}

impl fmt::Debug for Heuristic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Heuristic")
    }
}

/// The options `man`, `king` and `edge_king`, if any is given. Given a king's weight alone, one on the
/// edge has the same.
pub(crate) fn read_weights(options: &mut Options) -> Result<Option<Weights>> {
    let mut weight = |name| -> Result<_> {
        Ok(options.optional(name, 0..=MAX_WEIGHT)?.map(|weight| weight as u32))
    };
    let man = weight("man")?;
    let king = weight("king")?;
    let edge_king = weight("edge_king")?;
    Ok(man.or(king).or(edge_king).map(|_| Weights {
        man: man.unwrap_or(Weights::USUAL.man),
        king: king.unwrap_or(Weights::USUAL.king),
        edge_king: edge_king.or(king).unwrap_or(Weights::USUAL.edge_king),
    }))
}

/// `algorithm` for `game`, with `weights` in place of its own heuristic.
pub(crate) fn weighted<G: Playable>(
    game: &G,
    algorithm: Algorithm,
    weights: Option<Weights>,
) -> Result<Textbook<G>> {
    let Some(weights) = weights else { return Ok(Textbook::new(algorithm)) };
    if game.weigh(&game.start(), 0, weights).is_none() {
        bail!(BadRequest, "error-no-weights");
    }
    let game = game.clone();
    let weigh = move |state: &G::State, seat| game.weigh(state, seat, weights).unwrap_or(0.0);
    Ok(Textbook { algorithm, heuristic: Some(Arc::new(weigh)) })
}

/// A textbook search of any game.
#[derive(Clone)]
pub(crate) struct Method {
    pub(crate) algorithm: Algorithm,
    pub(crate) weights: Option<Weights>,
    /// It outranks the weights.
    pub(crate) own: Option<Heuristic>,
}

impl Method {
    /// The search for the game of `state`, which is a `G`.
    pub(crate) fn textbook<G: Playable>(&self, state: &State) -> Result<Textbook<G>> {
        let game = typed::<G>(state).expect("a node is searched as its own game").game.clone();
        let Some(Heuristic(value)) = self.own.clone() else {
            return weighted(&*game, self.algorithm, self.weights);
        };
        let any_state = state.clone();
        let heuristic: textbook::Heuristic<G> = Arc::new(move |leaf, seat| {
            value(&any_state.begun_at(Link::root(game.clone(), leaf.clone())), seat)
        });
        Ok(Textbook { algorithm: self.algorithm, heuristic: Some(heuristic) })
    }
}
