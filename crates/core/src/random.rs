//! Seeded randomness that is the same on every machine.

use rand::{Rng as _, SeedableRng};

use crate::Game;

/// The generator behind all dice, deals and random choices.
pub type Rng = rand_chacha::ChaCha8Rng;

/// The `stream`th independent generator of a seed.
pub fn stream(seed: u64, stream: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}

/// Folds `word` into the hash `state`: SplitMix64's finaliser, for keys and derived seeds.
#[inline(always)]
pub fn mix(state: u64, word: u64) -> u64 {
    let x = (state ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// Bell-shaped noise with mean 0 and deviation 1, made without platform-dependent functions.
pub fn noise(rng: &mut Rng) -> f32 {
    (rng.random::<f32>() + rng.random::<f32>() + rng.random::<f32>() - 1.5) * 2.0
}

/// Draws what chance does in `state`, where it is chance's turn.
pub fn draw<G: Game>(game: &G, state: &G::State, rng: &mut Rng) -> G::Move {
    let mut chances = Vec::new();
    game.chances(state, &mut chances);
    let mut left: f64 = rng.random();
    let drawn = chances.iter().position(|&(_, probability)| {
        left -= probability;
        left < 0.0
    });
    chances[drawn.unwrap_or(chances.len() - 1)].0
}
