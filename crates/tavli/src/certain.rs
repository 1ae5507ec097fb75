//! Whether a game is lost double whatever the dice, which is what giving it up then costs.
//!
//! Doubt goes to the loser: with contact only a turn each is looked at, and a race is only bounded.

use tablero_core::Seat;

use crate::board::{Board, OFF, Side};
use crate::dice::Roll;
use crate::game::{Phase, State, Tavli};
use crate::rules::Rules;

/// The turns, of both sides together, for which every roll is tried.
const TURNS_SEARCHED: u32 = 2;
/// The highest die, and the last point of the home board.
const SIX: usize = 6;

impl Tavli {
    /// Whether `loser` loses double with any dice, if the other side plays well.
    pub(crate) fn is_lost_double(&self, state: &State, loser: Seat) -> bool {
        let rolls = match state.phase {
            Phase::Moving(roll) => &[roll][..],
            Phase::Rolling => &Roll::ALL,
            Phase::Opening | Phase::Over => return false,
        };
        let loser_moves = state.seat == loser;
        is_lost_double(self.rules(state), &state.board, loser_moves, rolls, TURNS_SEARCHED)
    }
}

/// `board` is seen by the side to move, which gets one of `rolls`.
fn is_lost_double(
    rules: Rules,
    board: &Board,
    loser_moves: bool,
    rolls: &[Roll],
    turns: u32,
) -> bool {
    let for_loser = if loser_moves { *board } else { board.flipped() };
    if let Some(points) = rules.variant.outcome(&for_loser) {
        return points == -2;
    }
    if for_loser.me.count[OFF] > 0 {
        return false;
    }
    if !rules.variant.in_contact(board) {
        let turns_to_save = steps_to_bear_one_off(&for_loser.me).div_ceil(rules.doubles.into());
        let winners_turns = turns_to_save - usize::from(loser_moves);
        if finishes_within(rules, for_loser.flipped(), winners_turns) {
            return true;
        }
    }
    turns > 0
        && rolls.iter().all(|&roll| {
            let mut after = boards_after(rules, board, roll).into_iter();
            let is_lost = |next: Board| {
                is_lost_double(rules, &next.flipped(), !loser_moves, &Roll::ALL, turns - 1)
            };
            if loser_moves { after.all(is_lost) } else { after.any(is_lost) }
        })
}

fn boards_after(rules: Rules, board: &Board, roll: Roll) -> Vec<Board> {
    let mut plays = Vec::new();
    rules.plays(board, roll, &mut plays);
    plays.into_iter().map(|play| play.board).collect()
}

/// The steps that it takes if every die is a six.
fn steps_to_bear_one_off(side: &Side) -> usize {
    let steps_home = |(point, &checkers): (usize, &u8)| {
        usize::from(checkers) * point.saturating_sub(SIX).div_ceil(SIX)
    };
    side.count.iter().enumerate().map(steps_home).sum::<usize>() + 1
}

/// Whether the mover of a race bears off in so many turns with the worst roll each time.
fn finishes_within(rules: Rules, mut board: Board, turns: usize) -> bool {
    let worst = Roll { high: if rules.doubles == 2 { 1 } else { 2 }, low: 1 };
    let progress =
        |board: &Board| (board.me.count[OFF], std::cmp::Reverse(steps_to_bear_one_off(&board.me)));
    (0..turns).any(|_| {
        board =
            boards_after(rules, &board, worst).into_iter().max_by_key(progress).unwrap_or(board);
        rules.variant.outcome(&board).is_some_and(|points| points > 0)
    })
}
