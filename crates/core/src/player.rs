//! Whoever chooses moves, and what they say about the choice.

use crate::{Budget, Game, Message, Result};

/// Chooses moves from a seat's view, and so cannot see hidden cards or future dice.
pub trait Player<G: Game>: Send {
    /// Advises the seat to move. `past` has the [`Game::repetition_key`] of each earlier position,
    /// oldest first.
    fn advise(
        &mut self,
        game: &G,
        view: &G::View,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Advice<G::Move>>;

    /// Its advice beside the legal move `mv`, if it has its own way of comparing the two. Otherwise
    /// the position after the move can be searched.
    fn compare(
        &mut self,
        _game: &G,
        _view: &G::View,
        _mv: G::Move,
        _budget: &Budget,
    ) -> Option<Comparison<G::Move>> {
        None
    }
}

/// A move beside the best one.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison<M> {
    /// The best move.
    pub best: Advice<M>,
    /// The value of the move in question, judged as deeply.
    pub value: f64,
    /// That move, and the play that shows what is wrong with it.
    pub line: Vec<M>,
    /// Facts that speak against it.
    pub drawbacks: Vec<Message>,
}

/// A chosen move and the case for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M> {
    /// The move to play.
    pub mv: M,
    /// Its value for the mover in the game's own unit, if the player forms one.
    pub value: Option<f64>,
    /// Whether the value is proven, not estimated.
    pub exact: bool,
    /// Facts that speak for the move, weightiest first.
    pub reasons: Vec<Message>,
    /// The moves that were weighed, best first.
    pub candidates: Vec<(M, f64)>,
    /// The expected course of play, starting with the move.
    pub line: Vec<M>,
    /// How far the search looked.
    pub depth: u32,
    /// How many positions it looked at.
    pub nodes: u64,
    /// The mover's chances, in games that can be won double.
    pub probabilities: Option<Probabilities>,
    /// Half the width of the value's 95% interval, where it was sampled.
    pub margin: Option<f64>,
}

impl<M: Copy> Advice<M> {
    /// Advice that names a move and claims nothing else.
    pub fn bare(mv: M) -> Self {
        Self {
            mv,
            value: None,
            exact: false,
            reasons: Vec::new(),
            candidates: Vec::new(),
            line: vec![mv],
            depth: 0,
            nodes: 0,
            probabilities: None,
            margin: None,
        }
    }

    /// Advice to play the first of `candidates`, which are best first and not empty.
    pub fn ranked(candidates: Vec<(M, f64)>) -> Self {
        let (mv, value) = candidates[0];
        Self { value: Some(value), candidates, ..Self::bare(mv) }
    }
}

/// The chances of a game's outcomes for the mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probabilities {
    /// Any win, doubles included.
    pub win: f64,
    /// A double win.
    pub win_double: f64,
    /// A double loss.
    pub lose_double: f64,
    /// A draw.
    pub draw: f64,
    /// Half the width of the 95% interval of the two doubles together, where they were sampled.
    pub doubles_margin: Option<f64>,
}
