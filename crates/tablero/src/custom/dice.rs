//! A game of your own with dice, played by expectiminimax.

use std::fmt::{Debug, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use tablero_core::{
    Assessment, Budget, Comparison, Game, Message, Player, Result, Rng, Scores, Seat, Turn,
};
use tablero_search::encoding::{Actions, Layout, Observer, Version};
use tablero_search::textbook::{Algorithm, Plain, Textbook};
use tablero_search::{Level, Playable};

use super::text::{Custom, Written};
use crate::catalogue;
use crate::game_tree::root;

/// The positions that each level may look at.
const LEVEL_NODES: [u64; 10] = [1, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000];

/// A position of a game for two with dice and nothing hidden. A seat may have several turns in a row.
///
/// `Default` is the start, and `Display` and `FromStr` write and read a position. `examples/pig` is a
/// whole one.
pub trait DiceRules:
    Clone + Debug + Default + Display + FromStr<Err: Display> + Send + Sync + 'static
{
    /// A seat's choice, or a roll. `Display` is its notation.
    type Move: Copy + Debug + Display + PartialEq + Send + Sync;

    /// Who acts next: seat 0 or 1, chance for one of them, or nobody.
    fn turn(&self) -> Turn;

    /// The choices of the seat to move: at least one.
    fn moves(&self) -> Vec<Self::Move>;

    /// The rolls that can come when it is chance's turn, each with its probability.
    fn rolls(&self) -> Vec<(Self::Move, f64)>;

    /// The position after a legal move or a roll.
    fn play(&self, mv: Self::Move) -> Self;

    /// The points that seat 0 has won, and so seat 1 lost. Before the end, a guess at them.
    fn value(&self) -> f64;

    /// The position as numbers from 0 to 1, for a learning agent at `seat`. There must always be as many.
    fn observe(&self, _seat: Seat) -> Vec<f32> {
        Vec::new()
    }
}

/// Adds a game with dice to the catalogue, as [`register`](super::register) does one without.
pub fn register_with_dice<R: DiceRules>(name: &'static str) -> Result<()> {
    catalogue::register(name, |_| Ok(root(Custom(WithDice::<R>(PhantomData)))))
}

#[derive(Clone)]
struct WithDice<R>(PhantomData<R>);

type DiceGame<R> = Custom<WithDice<R>>;

fn value_for<R: DiceRules>(state: &R, seat: Seat) -> f64 {
    if seat == 0 { state.value() } else { -state.value() }
}

impl<R: DiceRules> Game for DiceGame<R> {
    type State = R;
    type View = R;
    type Move = R::Move;

    fn start(&self) -> R {
        R::default()
    }

    fn turn(&self, state: &R) -> Turn {
        state.turn()
    }

    fn moves(&self, state: &R, moves: &mut Vec<R::Move>) {
        moves.extend(state.moves());
    }

    fn chances(&self, state: &R, chances: &mut Vec<(R::Move, f64)>) {
        chances.extend(state.rolls());
    }

    fn play(&self, state: &R, mv: R::Move) -> R {
        state.play(mv)
    }

    fn scores(&self, state: &R) -> Scores {
        (0..2).map(|seat| value_for(state, seat)).collect()
    }

    fn view(&self, state: &R, _: Seat) -> R {
        state.clone()
    }

    fn imagine(&self, view: &R, _: &mut Rng) -> R {
        view.clone()
    }
}

impl<R: DiceRules> Written for DiceGame<R> {}

impl<R: DiceRules> Plain for DiceGame<R> {
    fn heuristic(&self, state: &R, seat: Seat) -> f64 {
        value_for(state, seat)
    }
}

impl<R: DiceRules> Playable for DiceGame<R> {
    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(Expectiminimax(level))
    }

    fn estimate(&self, view: &R, mv: R::Move) -> f64 {
        value_for(&view.play(mv), view.turn().seat().unwrap_or(0))
    }

    fn standing(&self, value: f64) -> f64 {
        2.0 * value
    }

    fn lesson(&self) -> Vec<Message> {
        Vec::new()
    }

    fn has_chance(&self) -> bool {
        true
    }

    /// The game's own numbers, and then "I am to move".
    fn encoding(&self, _: Version) -> Layout {
        Layout { shape: vec![R::default().observe(0).len() + 1], actions: Actions::Listed }
    }

    fn observe(&self, view: &R, observer: Observer, out: &mut [f32]) {
        let values = view.observe(observer.seat).into_iter().chain([f32::from(observer.is_mover)]);
        out.iter_mut().zip(values).for_each(|(place, value)| *place = value);
    }
}

/// Cuts nothing, so that every move has a value to be compared by.
struct Expectiminimax(Option<Level>);

impl<G: Plain> Player<G> for Expectiminimax {
    fn advise(
        &mut self,
        game: &G,
        view: &G::View,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<G::Move>> {
        let held = |level: Level| {
            let nodes = level.pick(LEVEL_NODES).min(budget.nodes.unwrap_or(u64::MAX));
            Budget { depth: None, nodes: Some(nodes), ..budget.clone() }
        };
        let budget = self.0.map_or_else(|| budget.clone(), held);
        Textbook::new(Algorithm::Minimax).advise(game, view, past, &budget)
    }

    fn compare(
        &mut self,
        game: &G,
        view: &G::View,
        mv: G::Move,
        budget: &Budget,
    ) -> Option<Comparison<G::Move>> {
        let best = self.advise(game, view, &[], budget).ok()?;
        let (value, kind) = best.listed(mv)?;
        Some(Comparison { best, value, kind, line: vec![mv], drawbacks: Vec::new() })
    }
}
