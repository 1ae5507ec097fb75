//! Plays as numbers that always mean the same, for learning agents.
//!
//! A play is told by the place that each die is played from, in the mover's own numbers: 25 for the
//! bar, and 0 for a die that is not played.

use tablero_search::encoding::ActionParts;

use crate::board::BAR;
use crate::game::{Move, Phase, State};

const SOURCES: usize = BAR + 1;
const MOST_STEPS: usize = 4;
/// Those of two different dice come first, and so does the pass.
const OF_TWO_DICE: usize = SOURCES * SOURCES;
/// A double's four sources have no order.
const OF_A_DOUBLE: usize = choose(SOURCES + MOST_STEPS - 1, MOST_STEPS);
pub(crate) const COUNT: usize = OF_TWO_DICE + OF_A_DOUBLE;
/// The parts of an action: the source of the high die, that of the low die, and those of a double.
pub(crate) const PARTS: usize = 3 * SOURCES;

/// The binomial coefficient.
const fn choose(n: usize, k: usize) -> usize {
    match k {
        0 => 1,
        _ if n < k => 0,
        _ => choose(n - 1, k - 1) * n / k,
    }
}

/// What the `nth` lowest source adds to a double's number, by the combinatorial number system.
const RANKS: [[usize; SOURCES]; MOST_STEPS] = {
    let mut ranks = [[0; SOURCES]; MOST_STEPS];
    let mut at = 0;
    while at < MOST_STEPS * SOURCES {
        let nth = at / SOURCES;
        let source = at % SOURCES;
        ranks[nth][source] = choose(source + nth, nth + 1);
        at += 1;
    }
    ranks
};

fn of_a_double(mut sources: [usize; MOST_STEPS]) -> usize {
    sources.sort_unstable();
    OF_TWO_DICE + RANKS.iter().zip(sources).map(|(ranks, source)| ranks[source]).sum::<usize>()
}

/// The number of a play in `state`.
pub(crate) fn number(state: &State, mv: Move) -> Option<usize> {
    let (Phase::Moving(roll), Move::Play(steps)) = (state.phase, mv) else { return None };
    if roll.is_double() {
        let mut sources = [0; MOST_STEPS];
        sources.iter_mut().zip(steps.iter()).for_each(|(source, (from, _))| *source = from);
        return Some(if sources[0] == 0 { 0 } else { of_a_double(sources) });
    }
    let source = |die| steps.iter().find(|step| step.1 == die).map_or(0, |(from, _)| from);
    Some(source(roll.high) * SOURCES + source(roll.low))
}

/// The parts of every play, with room for so many `calls` after them, each of which is a part of its own.
pub(crate) fn parts(calls: usize) -> ActionParts {
    let mut parts = ActionParts::new(COUNT + calls, PARTS + calls);
    for action in 0..OF_TWO_DICE {
        parts.add(action, action / SOURCES);
        parts.add(action, SOURCES + action % SOURCES);
    }
    let digits = |number: usize| [0, 1, 2, 3].map(|place| number / SOURCES.pow(place) % SOURCES);
    for sources in (0..SOURCES.pow(4)).map(digits).filter(|sources| sources.is_sorted()) {
        let action = of_a_double(sources);
        sources.into_iter().for_each(|source| parts.add(action, 2 * SOURCES + source));
    }
    (0..calls).for_each(|call| parts.add(COUNT + call, PARTS + call));
    parts
}
