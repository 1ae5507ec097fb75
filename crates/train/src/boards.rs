//! Teaching draughts or morris its evaluation: a net's correction to the count of material.

use rayon::prelude::*;
use tablero_core::random::stream;
use tablero_nn::{FileError, Lane, Learner, Quantised, Sparse, read_nets, write_nets};
use tablero_search::{Learnable, SCORE_PER_LOGIT};

use crate::replay::Replay;
use crate::selfplay::{self, Settings, share};
use crate::{Method, Trainer};

const KEPT_EXAMPLES: usize = 5_000_000;
/// An example is learnt from once more for every so many that there are to mix it with.
const EXAMPLES_PER_REUSE: usize = 50_000;
/// It keeps about a tenth of the first layer firing.
const FIRING_COST: f32 = 1e-4;

/// How the examples of one [`Method`] are made and learnt.
struct Regimen {
    depth: u32,
    short_share: f64,
    batch: usize,
    /// The most times that an example is learnt from.
    reuse: usize,
}

impl Regimen {
    /// A deeper search makes an example cost a hundred times what learning from it does.
    fn of(method: Method) -> Self {
        match method {
            Method::Td => Self { depth: 2, short_share: 0.0, batch: 512, reuse: 4 },
            Method::Lookahead => Self { depth: 4, short_share: 0.75, batch: 2048, reuse: 24 },
        }
    }
}

#[derive(Clone, Copy)]
struct Example<const PLANES: usize> {
    planes: [u64; PLANES],
    /// The part of the logit that is not the net's.
    groundwork: f32,
    target: f32,
}

/// A game's net in training.
pub struct BoardTrainer<G, const PLANES: usize> {
    game: G,
    net: Learner,
    examples: Replay<Example<PLANES>>,
}

impl<G: Learnable<PLANES>, const PLANES: usize> BoardTrainer<G, PLANES> {
    /// A trainer that knows only how to count material.
    pub fn new(game: G, seed: u64) -> Self {
        let net =
            Learner::new(Quantised::<PLANES>::untrained(&mut stream(seed, 0))).sparse(FIRING_COST);
        Self { game, net, examples: Replay::new(KEPT_EXAMPLES) }
    }
}

impl<G: Learnable<PLANES>, const PLANES: usize> Trainer for BoardTrainer<G, PLANES> {
    fn load(&mut self, weights: &[u8]) -> Result<(), FileError> {
        let net = read_nets(weights)?.pop().ok_or(FileError::Shape)?;
        Quantised::<PLANES>::new(&net).map(|_| self.net = Learner::new(net).sparse(FIRING_COST))
    }

    fn weights(&self) -> Vec<u8> {
        write_nets(&[self.net.net()])
    }

    fn round(&mut self, method: Method, seeds: &[u64], rate: f32) -> f64 {
        let game = self
            .game
            .judged_by(Quantised::new(self.net.net()).expect("learning keeps shapes").into());
        let Regimen { depth, short_share, batch, reuse } = Regimen::of(method);
        let settings = Settings {
            search: G::search,
            depth,
            score_per_logit: SCORE_PER_LOGIT,
            patience: G::PATIENCE,
            is_drawish: G::is_drawish,
            short_share,
        };
        let games: Vec<_> =
            seeds.par_iter().map(|&seed| selfplay::play(&game, &settings, seed)).collect();
        let mut count = 0;
        let mut squares = 0.0;
        for step in games.iter().flatten() {
            let (planes, groundwork) = game.planes(&step.state);
            self.examples.push(Example {
                planes,
                groundwork: groundwork as f32 / SCORE_PER_LOGIT as f32,
                target: step.target,
            });
            count += 1;
            squares += step.squared_error();
        }

        // Each example is learnt from less often while there are few to mix it with.
        let reuse = (self.examples.len() / EXAMPLES_PER_REUSE).clamp(1, reuse);
        let mut rng = stream(seeds[0], 1);
        let mut input = Sparse::default();
        for _ in 0..(count * reuse).div_ceil(batch) {
            // Drawing the batch first lets its cache misses overlap.
            let drawn: Vec<_> = (0..batch).map(|_| *self.examples.sample(&mut rng)).collect();
            for Example { planes, groundwork, target } in drawn {
                Quantised::input(&planes, &mut input);
                self.net.observe(&input, |outputs| {
                    Lane::only(0, share(groundwork + outputs.0[0]) - target)
                });
            }
            self.net.step(rate);
        }
        squares / count.max(1) as f64
    }
}

/// Its name in release 1.
#[doc(hidden)]
pub use self::BoardTrainer as BoardPupil;
