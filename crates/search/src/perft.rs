//! Counting the leaves of a game's tree, to check and time its move generator.

use tablero_core::{Game, Meter, Turn};

/// The positions `depth` plies from `state`, or `None` if `meter` runs out. A roll or a dealt card
/// is a ply like any other, and a finished game has no children.
pub fn perft<G: Game>(game: &G, state: &G::State, depth: u32, meter: &Meter) -> Option<u64> {
    if depth == 0 { Some(1) } else { count(game, state, depth, meter, &mut Vec::new()) }
}

fn count<G: Game>(
    game: &G,
    state: &G::State,
    depth: u32,
    meter: &Meter,
    stack: &mut Vec<G::Move>,
) -> Option<u64> {
    if depth > 2 && meter.is_spent(0) {
        return None;
    }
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
    let leaves = match depth {
        1 => Some(children.len() as u64),
        _ => children
            .map(|at| count(game, &game.play(state, stack[at]), depth - 1, meter, stack))
            .sum(),
    };
    stack.truncate(first);
    leaves
}
