//! Learning Escoba's value net by temporal difference. One net serves every rule set.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use tablero_core::Options;
use tablero_core::random::{noise, stream};
use tablero_escoba::engine::{Forecast, INPUTS, Valuer, net_input, read_net};
use tablero_escoba::{Deal, Rules};
use tablero_nn::{FileError, Lane, Learner, Net, Sparse, write_nets};

use crate::replay::Replay;
use crate::{Method, Trainer};

const BATCH: usize = 512;
/// How much of a seat's next error is passed back to its play before: TD's λ.
const TRACE: f32 = 0.5;

/// The rule sets that are practised, and how often.
const PRACTICE: [(&str, u32); 10] = [
    ("", 22),
    ("capture=forced", 4),
    ("rules=argentina", 3),
    ("sevens=setenta,setenta=pips", 1),
    ("players=3", 2),
    ("players=3,rules=spain", 1),
    ("players=3,rules=argentina", 1),
    ("players=4", 2),
    ("players=4,rules=spain", 1),
    ("players=4,rules=argentina", 1),
];

/// A deal that `seat` has just played in, and the points that each side should expect from it.
struct Example {
    rules: Rules,
    deal: Deal,
    seat: usize,
    target: Forecast,
}

/// A value net in training.
pub struct EscobaTrainer {
    learner: Learner,
    practice: Vec<(Rules, u32)>,
    examples: Replay<Example>,
}

impl EscobaTrainer {
    /// A trainer that knows nothing.
    pub fn new(seed: u64) -> Self {
        let rules = |options| Rules::new(&mut Options::parse(&format!("escoba:{options}"))?.1);
        Self {
            learner: Learner::new(Net::random(INPUTS, &[192, 32, 32], &mut stream(seed, 0))),
            practice: PRACTICE
                .map(|(options, weight)| (rules(options).expect("these options exist"), weight))
                .to_vec(),
            examples: Replay::new(100_000),
        }
    }

    /// One deal of self-play: its examples, and their summed squared error.
    fn play(&self, seed: u64) -> (Vec<Example>, f64) {
        let mut rng = stream(seed, 0);
        let rules = self
            .practice
            .choose_weighted(&mut rng, |&(_, weight)| weight)
            .expect("weights are positive")
            .0;
        let sloppiness = *[0.02, 0.05, 0.1, 0.3].choose(&mut rng).unwrap_or(&0.0);
        // A few deals start with hardly a capture, so that the net also knows crowded tables.
        let idle_turns = if rng.random_ratio(1, 40) { rng.random_range(2..24) } else { 0 };
        let mut valuer = Valuer::new(rules, self.learner.net(), 0);
        let mut deal = Deal::random(&rules, &mut rng);
        // Each play made, and what its seat could have expected from its best play.
        let mut turns: Vec<(Example, Forecast)> = Vec::with_capacity(36);
        while !deal.is_over() {
            let seat = deal.turn();
            let team = rules.team(deal.turn());
            let mut best = (f32::MIN, Forecast::default());
            let mut chosen = (f32::MIN, deal, Forecast::default());
            valuer.each_option(&deal, |play, next, forecast| {
                let margin = forecast.margin(&rules, team);
                let idle = turns.len() < idle_turns && play.taken.is_empty();
                let blurred = margin + sloppiness * noise(&mut rng) + 3.0 * f32::from(idle);
                best = if margin > best.0 { (margin, forecast) } else { best };
                chosen = if blurred > chosen.0 { (blurred, *next, forecast) } else { chosen };
            });
            deal = chosen.1;
            turns.push((Example { rules, deal, seat, target: chosen.2 }, best.1));
            deal.refill(&rules, &mut rng);
        }

        // A seat's target is what it expects at its own next turn, corrected by how that turned out.
        let mut targets = [Forecast(deal.points(&rules).map(f32::from)); 4];
        let mut squares = 0.0;
        for (example, best) in turns.iter_mut().rev() {
            let believed = example.target;
            let target = targets[example.seat];
            let team = rules.team(example.seat);
            squares +=
                f64::from(target.margin(&rules, team) - believed.margin(&rules, team)).powi(2);
            example.target = target;
            targets[example.seat] = Forecast(std::array::from_fn(|side| {
                best.0[side] + TRACE * (target.0[side] - believed.0[side])
            }));
        }
        (
            turns
                .into_iter()
                .map(|(example, _)| example)
                .filter(|example| !example.deal.is_over())
                .collect(),
            squares,
        )
    }
}

impl Trainer for EscobaTrainer {
    fn load(&mut self, weights: &[u8]) -> Result<(), FileError> {
        self.learner = Learner::new(read_net(weights)?);
        Ok(())
    }

    fn weights(&self) -> Vec<u8> {
        write_nets(&[self.learner.net()])
    }

    fn round(&mut self, _: Method, seeds: &[u64], rate: f32) -> f64 {
        let lessons: Vec<_> = seeds.par_iter().map(|&seed| self.play(seed)).collect();
        let mut count = 0;
        let mut squares = 0.0;
        for (examples, squared_error) in lessons {
            count += examples.len();
            squares += squared_error;
            examples.into_iter().for_each(|example| self.examples.push(example));
        }
        let mut rng = stream(seeds[0], 1);
        let mut input = Sparse::default();
        for _ in 0..BATCH {
            let Example { rules, deal, seat, target } = self.examples.sample(&mut rng);
            net_input(rules, deal, *seat, &mut input);
            self.learner.observe(&input, |outputs| {
                let mut slope = Lane::default();
                for steps in 0..rules.teams() {
                    let team = rules.team((seat + steps) % rules.players());
                    slope.0[steps] =
                        outputs.0[steps] - (target.0[team] - f32::from(deal.escobas()[team]));
                }
                slope
            });
        }
        self.learner.step(rate);
        squares / count as f64
    }
}

/// Its name in release 1.
#[doc(hidden)]
pub use self::EscobaTrainer as EscobaPupil;
