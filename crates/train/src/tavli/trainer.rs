//! Fitting the main net to self-play targets, and the scout to the main net's choices.

use rayon::prelude::*;
use tablero_core::random::stream;
use tablero_nn::{FileError, Lane, Learner, Scratch, Sparse, softmax};
use tablero_tavli::Variant;
use tablero_tavli::engine::{Brain, allowed_outcomes, net_input, scout_input};

use super::selfplay::{self, Choice, Example};
use crate::replay::Replay;
use crate::{Method, Trainer};

const BATCH: usize = 256;
const SCOUT_BATCH: usize = 48;
/// A play this much worse than another is `e` times less likely to be the scout's choice.
const SCOUT_TEMPERATURE: f32 = 0.02;

/// A brain in training.
pub struct TavliTrainer {
    variant: Variant,
    net: Learner,
    scout: Learner,
    examples: Replay<Example>,
    choices: Replay<Choice>,
    input: Sparse,
}

impl TavliTrainer {
    /// A trainer that knows nothing of `variant`.
    pub fn new(variant: Variant, method: Method, seed: u64) -> Self {
        let [net, scout] =
            Brain::untrained(&mut stream(seed, 0)).nets().map(|net| Learner::new(net.clone()));
        // Early targets go stale fast; later ones are dear, and good for longer.
        let examples = Replay::new(if method == Method::Td { 60_000 } else { 600_000 });
        Self {
            variant,
            net,
            scout,
            examples,
            choices: Replay::new(60_000),
            input: Sparse::default(),
        }
    }

    fn brain(&self) -> Brain {
        Brain::new(self.net.net().clone(), self.scout.net().clone()).expect("learning keeps shapes")
    }

    /// Cross-entropy between the scout's and the main net's preferences among the plays.
    fn teach_scout(
        scout: &mut Learner,
        choice: &Choice,
        input: &mut Sparse,
        scratch: &mut Scratch,
    ) {
        let shares = |scores: Vec<f32>| {
            let top = scores.iter().copied().fold(f32::MIN, f32::max);
            let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
            scores.into_iter().map(move |score| (score - top).exp() / total)
        };
        let score = |(board, _): &(_, f32)| {
            scout_input(board, input);
            scout.net().evaluate(input, scratch).0[0]
        };
        let believed = shares(choice.iter().map(score).collect());
        let wanted = shares(choice.iter().map(|(_, value)| value / SCOUT_TEMPERATURE).collect());
        for (((board, _), believed), wanted) in choice.iter().zip(believed).zip(wanted) {
            if (believed - wanted).abs() > 0.002 {
                scout_input(board, input);
                scout.observe(input, |_| Lane::only(0, believed - wanted));
            }
        }
    }
}

impl Trainer for TavliTrainer {
    fn load(&mut self, weights: &[u8]) -> Result<(), FileError> {
        [self.net, self.scout] =
            Brain::from_bytes(weights)?.nets().map(|net| Learner::new(net.clone()));
        Ok(())
    }

    fn weights(&self) -> Vec<u8> {
        self.brain().to_bytes()
    }

    fn round(&mut self, method: Method, seeds: &[u64], rate: f32) -> f64 {
        let variant = self.variant;
        let brain = self.brain();
        let lessons: Vec<_> =
            seeds.par_iter().map(|&seed| selfplay::play(variant, &brain, method, seed)).collect();
        let mut examples = 0;
        let mut choices = 0;
        let mut squares = 0.0;
        for lesson in lessons {
            examples += lesson.examples.len();
            choices += lesson.choices.len();
            squares += lesson.squared_error;
            lesson.examples.into_iter().for_each(|example| self.examples.push(example));
            lesson.choices.into_iter().for_each(|choice| self.choices.push(choice));
        }

        // Each example is learnt from about this often, but less while there are few to mix.
        let reuse =
            if method == Method::Td { 1 } else { (self.examples.len() / 40_000).clamp(1, 6) };
        let mut rng = stream(seeds[0], 1);
        for _ in 0..(examples * reuse).div_ceil(BATCH) {
            for _ in 0..BATCH {
                let Example { board, target } = self.examples.sample(&mut rng);
                net_input(variant, board, &mut self.input);
                self.net.observe(&self.input, |logits| {
                    let mut slope = softmax(logits, allowed_outcomes(variant, board));
                    slope.add_scaled(&target.0, -slope.sum() / target.0.sum());
                    slope
                });
            }
            self.net.step(rate);
        }
        let mut scratch = Scratch::default();
        for _ in 0..(choices * reuse.min(2)).div_ceil(SCOUT_BATCH) {
            for _ in 0..SCOUT_BATCH {
                Self::teach_scout(
                    &mut self.scout,
                    self.choices.sample(&mut rng),
                    &mut self.input,
                    &mut scratch,
                );
            }
            self.scout.step(rate * 4.0);
        }
        squares / examples.max(1) as f64
    }
}
