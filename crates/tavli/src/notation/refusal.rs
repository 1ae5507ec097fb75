//! Naming the rule that a typed play breaks.

use tablero_core::{Error, error};

use super::moves::{Leg, place_name, write_play};
use crate::board::{BAR, HOME, OFF, START_QUARTER};
use crate::game::{Phase, State, Tavli};
use crate::rules::Variant;

pub(super) fn refusal(game: &Tavli, state: &State, mut legs: Vec<Leg>) -> Error {
    let variant = state.variant;
    let plays = game.plays(state);
    let example = write_play(variant, plays[0].steps);
    if plays[0].steps.iter().next().is_none() {
        return error!(IllegalMove, "error-must-pass");
    }
    let open = variant.open(&state.board);
    let mut me = state.board.me;
    legs.sort_by(|a, b| b.cmp(a));
    for &(from, to) in &legs {
        return match () {
            () if from <= to => error!(IllegalMove, "error-backward"),
            () if me.count[from] == 0 => {
                error!(IllegalMove, "error-no-checker", point = place_name(from))
            }
            () if me.count[BAR] > 0 && from != BAR => error!(IllegalMove, "error-enter-first"),
            () if me.pinned >> from & 1 == 1 => error!(IllegalMove, "error-pinned", point = from),
            () if to != OFF && open >> to & 1 == 0 => {
                error!(IllegalMove, "error-closed-point", point = to)
            }
            () => {
                me.count[from] -= 1;
                me.count[to] += 1;
                if to != OFF || me.with(1) & !HOME == 0 && me.pinned == 0 {
                    continue;
                }
                error!(IllegalMove, "error-not-home")
            }
        };
    }
    let pips = state.board.me.pips() - me.pips();
    if variant == Variant::Fevga {
        let none_passed = me.checkers_on(!0 << 12) == 15;
        if none_passed && me.count[24] < 14 {
            return error!(IllegalMove, "error-first-checker");
        }
        if me.with(1) & START_QUARTER == START_QUARTER {
            return error!(IllegalMove, "error-start-quarter");
        }
        let mut physical = Vec::new();
        if let Phase::Moving(roll) = state.phase {
            game.rules(state).plays_ignoring_walls(&state.board, roll, &mut physical);
        }
        if physical.iter().any(|play| play.board.me == me) {
            return error!(IllegalMove, "error-walled-in");
        }
    }
    if plays.iter().all(|play| state.board.me.pips() - play.board.me.pips() > pips) {
        return error!(IllegalMove, "error-use-the-dice", example = example);
    }
    error!(IllegalMove, "error-other-dice", example = example)
}
