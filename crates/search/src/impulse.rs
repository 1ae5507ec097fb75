//! How the weak levels err: they make a move that looks natural, and do not look at the reply.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use tablero_core::random::{mix, stream};
use tablero_core::{Advice, Assessment, Budget};

use crate::claim::Claim;
use crate::{Level, Searchable};

/// The share of its moves that each level plays on impulse.
const LEVEL_IMPULSES: [f64; 10] = [1.0, 0.55, 0.3, 0.15, 0.06, 0.015, 0.0, 0.0, 0.0, 0.0];
/// Apart from the streams that a search's threads use.
const STREAM: u64 = u64::MAX;

/// The move of a `level` that does not think this time: a win if there is one, and otherwise any of
/// those with most [appeal](Searchable::appeal). `None` if it does think.
pub fn impulse<G: Searchable>(
    level: Option<Level>,
    game: &G,
    state: &G::State,
    budget: &Budget,
) -> Option<Assessment<G::Move>> {
    // With the position in it, one seed serves a whole game.
    let mut rng = stream(mix(budget.seed, game.key(state)), STREAM);
    if !rng.random_bool(level?.pick(LEVEL_IMPULSES)) {
        return None;
    }
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    let attraction = |mv: G::Move| {
        let result = -game.verdict(&game.play(state, mv)).unwrap_or(0);
        (result, game.appeal(state, mv))
    };
    let greatest = moves.iter().map(|&mv| attraction(mv)).max()?;
    moves.retain(|&mv| attraction(mv) == greatest);
    let mv = *moves.choose(&mut rng)?;
    Some(Advice { reasons: vec![Claim::AtRandom.into()], ..Advice::bare(mv) }.into())
}
