//! Playing a position out many times, with the luck of each roll taken out of the result.

use rayon::prelude::*;
use tablero_core::Budget;
use tablero_core::random::stream;

use super::bearoff;
use super::brain::Brain;
use super::judge::Judge;
use super::odds::{Odds, Stakes};
use crate::board::Board;
use crate::dice::Roll;
use crate::rules::Rules;

/// A game still going after this many turns is scored by the net.
const MAX_TURNS: usize = 1000;

/// The mean of a position's trials.
#[derive(Clone, Copy, Debug)]
pub struct Rollout {
    /// The odds of the side that has just moved.
    pub odds: Odds,
    /// Their worth at the stakes.
    pub value: f32,
    /// Half the width of the value's 95% interval.
    pub margin: f32,
    /// The same for the chance that either side wins double.
    pub doubles_margin: f32,
    /// Positions looked at.
    pub nodes: u64,
}

/// Plays on from `board`, which a side has just left, up to `trials` times (and at least twice).
///
/// Trial `n` has the same dice for every board, so close plays are compared on equal terms.
pub fn roll_out(
    rules: Rules,
    brain: &Brain,
    board: &Board,
    stakes: Stakes,
    trials: usize,
    budget: &Budget,
) -> Rollout {
    let meter = budget.start();
    let threads = budget.threads.max(1);
    let work = |first: usize| {
        let mut judge = Judge::new(rules, brain);
        let mut results = Vec::new();
        for number in (first..trials.max(2)).step_by(threads) {
            if number >= 2 && meter.is_spent(judge.nodes() * threads as u64) {
                break;
            }
            results.push(trial(&mut judge, rules, *board, stakes, budget.seed, number));
        }
        (results, judge.nodes())
    };
    let shares: Vec<_> =
        if threads == 1 { vec![work(0)] } else { (0..threads).into_par_iter().map(work).collect() };
    let results = || shares.iter().flat_map(|(results, _)| results);
    let trials = results().count();
    let mut odds = Odds::default();
    results().for_each(|&result| odds.add(result, 1.0 / trials as f32));
    let margin = |worth: Stakes| {
        let squares = results().map(|result| (result.value(worth) - odds.value(worth)).powi(2));
        1.96 * (squares.sum::<f32>() / (trials - 1) as f32 / trials as f32).sqrt()
    };
    let doubles_margin = margin(Stakes::new(|points| f32::from(points.abs() == 2)));
    let nodes = shares.iter().map(|(_, nodes)| nodes).sum();
    Rollout { odds, value: odds.value(stakes), margin: margin(stakes), doubles_margin, nodes }
}

/// One game's result less its luck: how far each roll's best play beat the mean of all 21. Luck
/// averages zero whatever the net's errors, so taking it out adds no bias.
fn trial(
    judge: &mut Judge,
    rules: Rules,
    mut board: Board,
    mut stakes: Stakes,
    seed: u64,
    number: usize,
) -> Odds {
    let mut rng = stream(seed, number as u64);
    let known = |board: &Board| {
        rules.variant.outcome(board).map(Odds::certain).or_else(|| bearoff::odds(rules, board))
    };
    // Both of these are for the side that has just moved.
    let mut luck = Odds::default();
    let mut last = known(&board).unwrap_or_default();
    let mut turns = 0;
    while known(&board).is_none() && turns < MAX_TURNS {
        stakes = stakes.flipped();
        luck = luck.flipped();
        turns += 1;
        let plays = judge.best_plays(&board.flipped(), stakes);
        let thrown = plays[Roll::throw(&mut rng).index()];
        luck.add(thrown.odds, 1.0);
        Roll::ALL
            .iter()
            .zip(&plays)
            .for_each(|(roll, best)| luck.add(best.odds, roll.ways() as f32 / -36.0));
        board = thrown.play.board;
        last = thrown.odds;
    }
    last.add(luck, -1.0);
    if turns % 2 == 0 { last } else { last.flipped() }
}
