//! How the levels below the top misjudge a play.

use tablero_core::random::{noise, stream};
use tablero_search::Level;

use crate::board::OFF;
use crate::engine::Rated;
use crate::game::State;
use crate::reasons::attacked;

/// How far each level misjudges a play, in points. The top level looks ahead instead.
pub(crate) const LEVEL_ERROR: [f32; 10] =
    [8.0, 1.2, 0.45, 0.25, 0.16, 0.105, 0.068, 0.04, 0.014, 0.0];
/// How many of the best plays each level thinks of. A person who has learnt the game errs among
/// sensible plays, and never considers the rest.
const LEVEL_CANDIDATES: [usize; 10] = [usize::MAX, 40, 20, 12, 8, 6, 5, 4, 3, 1];
/// How much each level dislikes a blot, in units of its error. A child does not see the danger at all.
const LEVEL_FEAR: [f32; 10] = [0.0, 0.15, 0.4, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.0];
/// How much each level likes a hit or a pin, in the same units. The first only races: a game of Portes in
/// which both sides hit whatever they can, and guard nothing, takes a thousand turns.
const LEVEL_ZEAL: [f32; 10] = [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0];
/// How much every level likes to bear a checker off.
const BORNE_OFF: f32 = 1.0;
/// Nobody overlooks the play that wins.
const WIN: f32 = 100.0;

/// Reorders `plays`, which are best first, as `level` sees them: with some error at random, but also
/// too keen to hit and too afraid of blots.
pub(crate) fn misjudge(state: &State, level: Level, seed: u64, plays: &mut [Rated]) {
    let variant = state.variant;
    let mut rng = stream(seed, 0);
    let seeming_value = |rated: &Rated| {
        let after = &rated.play.board;
        let hits = attacked(variant, &state.board, after).count_ones();
        let borne_off = after.me.count[OFF] - state.board.me.count[OFF];
        let blots = variant.blots(&after.me, &after.foe).count_ones()
            * u32::from(variant.in_contact(after));
        let habit = level.pick(LEVEL_ZEAL) * hits as f32 + BORNE_OFF * f32::from(borne_off)
            - level.pick(LEVEL_FEAR) * blots as f32;
        let wins = variant.outcome(after).is_some_and(|points| points > 0);
        let bias = if wins { WIN } else { noise(&mut rng) + habit };
        (rated.value + level.pick(LEVEL_ERROR) * bias, *rated)
    };
    let considered = plays.iter().take(level.pick(LEVEL_CANDIDATES));
    let mut seeming: Vec<(f32, Rated)> = considered.map(seeming_value).collect();
    seeming.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (rated, (_, seen)) in plays.iter_mut().zip(seeming) {
        *rated = seen;
    }
}
