//! One game of self-play, turned into examples.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use tablero_core::Rng;
use tablero_core::random::{noise, stream};
use tablero_nn::Lane;
use tablero_tavli::engine::{Brain, Judge, Odds, Rated, Stakes};
use tablero_tavli::{Board, Roll, Variant};

use crate::Method;

const MAX_TURNS: usize = 600;
/// How much of the next position's error is passed back to this one: TD's λ.
const TRACE: f32 = 0.75;
/// A play that gives up more than this is no guide to the position before it.
const OFF_POLICY: f32 = 0.04;

/// A board that a side has just left, and the odds that it should get.
pub(super) struct Example {
    pub(super) board: Board,
    pub(super) target: Odds,
}

/// Some plays of one roll, and the main net's value for each, for the scout to imitate.
pub(super) type Choice = Vec<(Board, f32)>;

#[derive(Default)]
pub(super) struct Lesson {
    pub(super) examples: Vec<Example>,
    pub(super) choices: Vec<Choice>,
    pub(super) squared_error: f64,
}

struct Turn {
    chosen: Rated,
    on_policy: bool,
    /// What the opponent's next turn says of the chosen position.
    backed_up: Odds,
}

pub(super) fn play(variant: Variant, brain: &Brain, method: Method, seed: u64) -> Lesson {
    let mut rng = stream(seed, 0);
    let mut judge = Judge::new(variant.into(), brain);
    let mut lesson = Lesson::default();
    let mut turns: Vec<Turn> = Vec::new();
    // Some games are sloppy, so that the net also knows the positions that people get into.
    let sloppiness = *[0.005, 0.015, 0.015, 0.03, 0.03, 0.08].choose(&mut rng).unwrap_or(&0.0);
    let mut board = variant.start();
    while variant.outcome(&board).is_none() && turns.len() < MAX_TURNS {
        let plays = judge.rate_all(&board, Roll::throw(&mut rng), Stakes::POINTS);
        if let Some(last) = turns.last_mut() {
            let theirs =
                if method == Method::Td { plays[0].odds } else { expected(&mut judge, &board) };
            last.backed_up = theirs.flipped();
        }
        if plays.len() > 1 && rng.random_ratio(1, if method == Method::Td { 24 } else { 4 }) {
            let (best, rest) = plays.split_at(plays.len().min(5));
            let sample = best.iter().chain(rest.choose_multiple(&mut rng, 5));
            lesson.choices.push(sample.map(|rated| (rated.play.board, rated.value)).collect());
        }
        let chosen = explore(&plays, sloppiness, &mut rng);
        let on_policy = plays[0].value - chosen.value < OFF_POLICY;
        turns.push(Turn { chosen, on_policy, backed_up: chosen.odds });
        board = chosen.play.board.flipped();
    }

    // The last position needs no net. From there backward, each error corrects the target before.
    let mut correction = Odds::default();
    for turn in turns.iter().rev().skip(1) {
        let mut target = turn.backed_up;
        target.add(correction.flipped(), TRACE);
        correction = target;
        correction.add(turn.chosen.odds, -1.0);
        lesson.squared_error += f64::from(correction.value(Stakes::POINTS)).powi(2);
        if !turn.on_policy {
            correction = Odds::default();
        }
        lesson
            .examples
            .push(Example { board: turn.chosen.play.board, target: as_probabilities(target) });
    }
    lesson
}

/// The odds of the side about to roll on `board`.
fn expected(judge: &mut Judge, board: &Board) -> Odds {
    let mut odds = Odds::default();
    for (roll, best) in Roll::ALL.iter().zip(judge.best_plays(board, Stakes::POINTS)) {
        odds.add(best.odds, roll.ways() as f32 / 36.0);
    }
    odds
}

/// Mostly one of the best plays, and now and then any: a search judges the bad ones too.
fn explore(plays: &[Rated], sloppiness: f32, rng: &mut Rng) -> Rated {
    if rng.random_ratio(1, 60) {
        return plays[rng.random_range(0..plays.len())];
    }
    let blurred = plays.iter().take(12).map(|rated| (rated.value + sloppiness * noise(rng), rated));
    *blurred.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(&plays[0], |(_, rated)| rated)
}

/// Corrections can push a chance a little below zero, which cross-entropy would chase for ever.
fn as_probabilities(Odds(Lane(chances)): Odds) -> Odds {
    let chances = chances.map(|chance| chance.max(0.0));
    let total = Lane(chances).sum();
    Odds(Lane(chances.map(|chance| chance / total)))
}
