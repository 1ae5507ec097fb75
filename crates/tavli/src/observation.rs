//! A position as an array, for learning agents.

use tablero_search::encoding::Observer;

use crate::board::{BAR, CHECKERS, OFF};
use crate::game::{Phase, State};
use crate::rules::Variant;

const POINTS: usize = 24;
const FACES: usize = 6;
/// For each point: the observer's checkers, the other side's, and whether each is pinned.
const PER_POINT: usize = 4;
/// The two bars, and then the checkers that each side has off.
const SPARE_AT: usize = POINTS * PER_POINT;
const DICE_AT: usize = SPARE_AT + 4;
const VARIANT_AT: usize = DICE_AT + 2 * FACES;
const MOVER_AT: usize = VARIANT_AT + Variant::ALL.len();
pub(crate) const SIZE: usize = MOVER_AT + 1;

pub(crate) fn observe(state: &State, observer: Observer, out: &mut [f32]) {
    let board = if observer.seat == state.seat { state.board } else { state.board.flipped() };
    let share = |checkers: u8| f32::from(checkers) / f32::from(CHECKERS);
    for (point, out) in (1..=POINTS).zip(out.chunks_mut(PER_POINT)) {
        let theirs = state.variant.opposite(point);
        out.copy_from_slice(&[
            share(board.me.count[point]),
            share(board.foe.count[theirs]),
            f32::from(board.me.pinned >> point & 1 == 1),
            f32::from(board.foe.pinned >> theirs & 1 == 1),
        ]);
    }
    let spare =
        [board.me.count[BAR], board.foe.count[BAR], board.me.count[OFF], board.foe.count[OFF]];
    out[SPARE_AT..DICE_AT].copy_from_slice(&spare.map(share));
    if let Phase::Moving(roll) = state.phase {
        out[DICE_AT + usize::from(roll.high) - 1] = 1.0;
        out[DICE_AT + FACES + usize::from(roll.low) - 1] = 1.0;
    }
    out[VARIANT_AT + state.variant as usize] = 1.0;
    out[MOVER_AT] = f32::from(observer.is_mover);
}
