//! How much can be won from Escoba's `best` by a player that is trained against it alone.
//!
//! The responder starts as the shipped net with the last hand solved, and learns by TD(λ) from classic
//! deals against `best`. Before and after, it plays the same pairs of deals. What it wins is a lower
//! bound on what a true best response would. The arguments are the deals to train on and the pairs to
//! measure on.

use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;
use tablero_core::random::{draw, noise, stream};
use tablero_core::{Budget, Game, Options, Rng, Seat, Turn};
use tablero_escoba::engine::{Forecast, Valuer, embedded_net, net_input, solve};
use tablero_escoba::{Deal, Escoba, Move, Play};
use tablero_nn::{Lane, Learner, Net, Sparse};
use tablero_search::Playable;

/// The positions that `best` looks at for a play.
const NODES: u64 = 2_000;
const TRACE: f32 = 0.5;
/// In training the responder misjudges plays by this many points, so that it tries others.
const EXPLORATION: f32 = 0.05;
const DEALS_A_ROUND: u64 = 64;
const STEPS_A_ROUND: usize = 4;
const BATCH: usize = 512;
const FIRST_RATE: f32 = 5e-5;

/// A deal that `seat` has just played in, and the points that each side should expect from it.
#[derive(Clone, Copy)]
struct Example {
    deal: Deal,
    seat: Seat,
    target: Forecast,
}

/// The responder's play, and what it expects of that play and of its best one.
fn respond(
    game: &Escoba,
    net: &Net,
    deal: &Deal,
    blur: f32,
    rng: &mut Rng,
) -> (Play, [Forecast; 2]) {
    let rules = game.rules();
    let mut options = Vec::new();
    if deal.is_last_hand() {
        // With the deck out, the unseen cards are the other hand.
        let mut open = *deal;
        open.guess_hands(rng);
        let solved = |play| (play, Forecast(solve(rules, &open.after(rules, play)).map(f32::from)));
        options.extend(deal.plays(rules).into_iter().map(solved));
        options.shuffle(rng);
    } else {
        let mut valuer = Valuer::new(*rules, net, 0);
        valuer.each_option(deal, |play, _, forecast| options.push((play, forecast)));
    }
    let mut favourite = |blur: f32| {
        let seeming = |&(play, forecast): &(Play, Forecast)| {
            (forecast.margin(rules, deal.turn()) + blur * noise(rng), play, forecast)
        };
        options.iter().map(seeming).max_by(|a, b| a.0.total_cmp(&b.0)).expect("a seat has a play")
    };
    let (_, play, chosen) = favourite(blur);
    let (_, _, ideal) = favourite(0.0);
    (play, [chosen, ideal])
}

/// One deal with the responder in `seat`: its margin, and what it can learn.
fn play_deal(game: &Escoba, net: &Net, seed: u64, seat: Seat, blur: f32) -> (f32, Vec<Example>) {
    let rules = game.rules();
    let mut cards = stream(seed, 0);
    let mut whims = stream(seed, 1);
    let mut best = game.player(None);
    let budget = Budget { nodes: Some(NODES), seed, explain: false, ..Budget::default() };
    let mut state = game.start();
    let mut turns = Vec::new();
    loop {
        let mv = match game.turn(&state) {
            Turn::Over => break,
            Turn::Chance(_) => draw(game, &state, &mut cards),
            Turn::Seat(mover) if mover == seat => {
                let deal = *game.view(&state, seat).deal();
                let (play, [target, ideal]) = respond(game, net, &deal, blur, &mut whims);
                turns.push((Example { deal: deal.after(rules, play), seat, target }, ideal));
                Move::Play(play)
            }
            Turn::Seat(mover) => {
                let advised = best.advise(game, &game.view(&state, mover), &[], &budget);
                advised.expect("`best` has a play").advice.line[0]
            }
        };
        state = game.play(&state, mv);
    }
    let scores = game.scores(&state);
    let mut target = Forecast([scores[0] as f32, scores[1] as f32, 0.0]);
    let margin = target.margin(rules, seat);
    for (example, ideal) in turns.iter_mut().rev() {
        let believed = std::mem::replace(&mut example.target, target);
        let surprise = |side: usize| target.0[side] - believed.0[side];
        target = Forecast(std::array::from_fn(|side| ideal.0[side] + TRACE * surprise(side)));
    }
    let examples = turns.into_iter().map(|(example, _)| example);
    (margin, examples.filter(|example| !example.deal.is_last_hand()).collect())
}

fn train(game: &Escoba, deals: u64) -> Net {
    let mut learner = Learner::new(embedded_net().clone());
    let mut examples = Vec::new();
    let mut rng = stream(0, 0);
    let mut input = Sparse::default();
    for first in (0..deals).step_by(DEALS_A_ROUND as usize) {
        let lesson = |seed| play_deal(game, learner.net(), seed, seed as usize % 2, EXPLORATION).1;
        examples.par_extend((first..first + DEALS_A_ROUND).into_par_iter().flat_map(lesson));
        for _ in 0..STEPS_A_ROUND {
            for &Example { deal, seat, target } in examples.choose_multiple(&mut rng, BATCH) {
                net_input(game.rules(), &deal, seat, &mut input);
                learner.observe(&input, |outputs| {
                    let mut slope = Lane::default();
                    for (output, side) in [seat, 1 - seat].into_iter().enumerate() {
                        let to_come = target.0[side] - f32::from(deal.escobas()[side]);
                        slope.0[output] = outputs.0[output] - to_come;
                    }
                    slope
                });
            }
            learner.step(FIRST_RATE * (1.0 - first as f32 / deals as f32));
        }
    }
    learner.net().clone()
}

/// The responder's mean margin in each of so many pairs of deals, none of which is trained on.
fn margins(game: &Escoba, net: &Net, pairs: u64) -> Vec<f32> {
    let margin = |pair, seat| play_deal(game, net, u64::MAX - pair, seat, 0.0).0;
    (0..pairs).into_par_iter().map(|pair| (margin(pair, 0) + margin(pair, 1)) / 2.0).collect()
}

fn report(name: &str, values: &[f32]) {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0);
    println!("{name}: {mean:+.3} ± {:.3} points a deal", 1.96 * (variance / count).sqrt());
}

fn main() {
    let count = |place, usual| {
        std::env::args().nth(place).map_or(usual, |text| text.parse().expect("a whole number"))
    };
    let deals = count(1, 40_000);
    let pairs = count(2, 4_000);
    let game = Escoba::new(&mut Options::default()).expect("the usual rules");
    report("Untrained", &margins(&game, embedded_net(), pairs));
    report("Trained", &margins(&game, &train(&game, deals), pairs));
}
