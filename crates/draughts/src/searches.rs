//! The searches, compiled here for each kind of board.
//!
//! Generic code is compiled again in every crate that names its types, at that crate's level of
//! optimisation. These entry points are not generic, so what they reach is compiled once.

use std::path::PathBuf;

use tablero_core::{Budget, Cancel, Meter, Player, Result};
use tablero_search::coach::Measured;
use tablero_search::endgame::Progress;
use tablero_search::{Engine, Explained, Found, Level, Solution};

use crate::bits::{Bits, Wide};
use crate::game::{Draughts, State};
use crate::position::Move;

/// A word that the searches are compiled for. Each function does what its namesake in `Playable` or
/// `Engine` does.
#[allow(missing_docs)]
pub trait Searches<const STRAIGHT: bool>: Bits {
    fn player(level: Option<Level>) -> Box<dyn Player<Draughts<Self, STRAIGHT>>>;
    fn estimate(game: &Draughts<Self, STRAIGHT>, state: &State<Self>, mv: Move<Self>) -> f64;
    fn measure(
        game: &Draughts<Self, STRAIGHT>,
        state: &State<Self>,
        mv: Move<Self>,
    ) -> Option<Measured>;
    fn solve(
        game: &Draughts<Self, STRAIGHT>,
        state: &State<Self>,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Solution<Move<Self>>>;
    fn perft(
        game: &Draughts<Self, STRAIGHT>,
        state: &State<Self>,
        depth: u32,
        meter: &Meter,
    ) -> Option<u64>;
    fn make_tables(
        game: &Draughts<Self, STRAIGHT>,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>>;
    fn search(
        game: &Draughts<Self, STRAIGHT>,
        engine: &mut Engine,
        state: &State<Self>,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Found<Move<Self>>>;
}

macro_rules! compile_searches {
    ($word:ty, $straight:literal) => {
        impl Searches<$straight> for $word {
            fn player(level: Option<Level>) -> Box<dyn Player<Draughts<Self, $straight>>> {
                Box::new(Engine::new(level))
            }

            fn estimate(
                game: &Draughts<Self, $straight>,
                state: &State<Self>,
                mv: Move<Self>,
            ) -> f64 {
                game.glance(state, mv)
            }

            fn measure(
                game: &Draughts<Self, $straight>,
                state: &State<Self>,
                mv: Move<Self>,
            ) -> Option<Measured> {
                game.measured(state, mv)
            }

            fn solve(
                game: &Draughts<Self, $straight>,
                state: &State<Self>,
                past: &[u64],
                budget: &Budget,
            ) -> Result<Solution<Move<Self>>> {
                tablero_search::solve(game, state, past, budget)
            }

            fn perft(
                game: &Draughts<Self, $straight>,
                state: &State<Self>,
                depth: u32,
                meter: &Meter,
            ) -> Option<u64> {
                game.count_leaves(state, depth, meter)
            }

            fn make_tables(
                game: &Draughts<Self, $straight>,
                pieces: Option<u32>,
                cancel: &Cancel,
                progress: Progress,
            ) -> Option<Result<PathBuf>> {
                game.store_tables(pieces, cancel, progress)
            }

            fn search(
                game: &Draughts<Self, $straight>,
                engine: &mut Engine,
                state: &State<Self>,
                past: &[u64],
                budget: &Budget,
            ) -> Result<Found<Move<Self>>> {
                engine.search(game, state, past, budget)
            }
        }
    };
}

compile_searches!(u64, false);
compile_searches!(u64, true);
compile_searches!(Wide, false);
