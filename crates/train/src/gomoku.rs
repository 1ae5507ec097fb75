//! Teaching five in a row what its shapes are worth, to a position and to a move.

use std::sync::Arc;

use rand::seq::SliceRandom;
use rayon::prelude::*;
use tablero_core::random::stream;
use tablero_lines::five::{Five, INPUTS, SCORE_PER_LOGIT, Weights};
use tablero_nn::{FileError, Lane, Learner, Net, Sparse, exp, read_nets, write_nets};
use tablero_search::Searchable;

use crate::selfplay::{self, Settings, Step, share};
use crate::{Method, Trainer};

const SIZE: usize = 15;
const BATCH: usize = 64;

/// The corrections in training. They are few, so each position is learnt from once.
pub struct GomokuTrainer(Learner);

impl Default for GomokuTrainer {
    fn default() -> Self {
        Self(Learner::new(Net::linear(INPUTS)))
    }
}

impl GomokuTrainer {
    /// Adds a position's slopes. The game's own sums stand in for the net's outputs, since they have
    /// the rule of thumb in them.
    fn observe(&mut self, game: &Five, step: &Step<Five>, input: &mut Sparse) {
        let choices = game.choices(&step.state);
        let logit = |score: i32| score as f32 / SCORE_PER_LOGIT as f32;
        let mut counts = vec![0.0; INPUTS];
        choices.iter().flat_map(|choice| &choice.2).for_each(|&index| counts[index] += 1.0);
        input.clear();
        counts
            .iter()
            .enumerate()
            .filter(|(_, count)| **count > 0.0)
            .take(500)
            .for_each(|(index, &count)| input.push(index, count));
        self.0.observe(input, |_| {
            Lane::only(0, share(logit(game.standing(&step.state))) - step.target)
        });

        // In a lost position or under a threat, the move chosen says little about the shapes.
        let Some((_, best)) =
            step.searched.filter(|&(share, _)| share > 0.01 && !game.is_threatened(&step.state))
        else {
            return;
        };
        let total: f32 = choices.iter().map(|choice| exp(logit(choice.1))).sum();
        for (cell, urgency, inputs) in &choices {
            let slope = exp(logit(*urgency)) / total - f32::from(*cell == best);
            input.clear();
            inputs.iter().for_each(|&index| input.push(index, 1.0));
            self.0.observe(input, |_| Lane::only(1, slope));
        }
    }
}

impl Trainer for GomokuTrainer {
    fn load(&mut self, weights: &[u8]) -> Result<(), FileError> {
        let net = read_nets(weights)?.pop().ok_or(FileError::Shape)?;
        Weights::new(&net).map(|_| self.0 = Learner::new(net))
    }

    fn weights(&self) -> Vec<u8> {
        write_nets(&[self.0.net()])
    }

    fn round(&mut self, method: Method, seeds: &[u64], rate: f32) -> f64 {
        let weights = Arc::new(Weights::new(self.0.net()).expect("learning keeps shapes"));
        let game = Five::new(SIZE, SIZE, false, weights);
        let settings = Settings {
            search: Five::search,
            depth: if method == Method::Td { 3 } else { 5 },
            score_per_logit: SCORE_PER_LOGIT,
            patience: 1,
            is_drawish: |_, _| true,
            short_share: 0.0,
        };
        let play = |&seed: &u64| selfplay::play(&game, &settings, seed);
        let mut steps: Vec<_> = seeds.par_iter().flat_map_iter(play).collect();
        // What the evaluation reads out for itself is not for the weights to learn.
        steps.retain(|step| !tablero_search::is_proven(game.evaluate(&mut (), &step.state)));
        steps.shuffle(&mut stream(seeds[0], 1));
        let mut input = Sparse::default();
        for batch in steps.chunks(BATCH) {
            batch.iter().for_each(|step| self.observe(&game, step, &mut input));
            self.0.step(rate);
        }
        steps.iter().map(Step::squared_error).sum::<f64>() / steps.len().max(1) as f64
    }
}

/// Its name in release 1.
#[doc(hidden)]
pub use self::GomokuTrainer as GomokuPupil;
