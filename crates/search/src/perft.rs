//! Counting the leaves of a game's tree, to check and time its move generator.

use tablero_core::{Game, Meter, Turn};

/// Leaves counted between two looks at the clock.
const POLL: u64 = 1 << 14;

/// The leaves counted so far, held to a meter.
#[derive(Debug)]
pub struct Tally<'a> {
    meter: &'a Meter,
    leaves: u64,
    until_poll: u64,
}

impl<'a> Tally<'a> {
    /// A tally of none.
    pub fn new(meter: &'a Meter) -> Self {
        Self { meter, leaves: 0, until_poll: 0 }
    }

    /// Adds the `leaves` of a subtree, and returns them unless the meter has run out.
    #[inline(always)]
    pub fn add(&mut self, leaves: u64) -> Option<u64> {
        self.leaves += leaves;
        // A subtree with no leaves takes time too.
        self.until_poll = self.until_poll.saturating_sub(leaves + 1);
        if self.until_poll == 0 {
            self.until_poll = POLL.min(self.leaves / 8);
            // The leaves of the last subtree are an answer, and only further ones would be too many.
            if self.meter.is_spent(self.leaves - leaves) {
                return None;
            }
        }
        Some(leaves)
    }
}

/// The positions `depth` plies from `state`, or `None` if `meter` runs out. A roll or a dealt card
/// is a ply like any other, and a finished game has no children.
pub fn perft<G: Game>(game: &G, state: &G::State, depth: u32, meter: &Meter) -> Option<u64> {
    match depth {
        0 => Some(1),
        _ => count(game, state, depth, &mut Tally::new(meter), &mut Vec::new()),
    }
}

fn count<G: Game>(
    game: &G,
    state: &G::State,
    depth: u32,
    tally: &mut Tally,
    stack: &mut Vec<G::Move>,
) -> Option<u64> {
    let first = stack.len();
    match game.turn(state) {
        Turn::Seat(_) => game.moves(state, stack),
        Turn::Chance(_) => {
            let mut chances = Vec::new();
            game.chances(state, &mut chances);
            stack.extend(chances.iter().map(|&(event, _)| event));
        }
        Turn::Over => {}
    }
    let children = first..stack.len();
    let leaves = if depth == 1 || children.is_empty() {
        tally.add(children.len() as u64)
    } else {
        children.map(|at| count(game, &game.play(state, stack[at]), depth - 1, tally, stack)).sum()
    };
    stack.truncate(first);
    leaves
}
