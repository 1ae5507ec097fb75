//! What a move does for the race.

use tablero_core::{Game, Notation, Seat};

use crate::game::{Halma, Move, PASS, State};
use crate::star::{each, has};

tablero_core::reasons! {
    /// It ends the game in the mover's favour.
    Wins = "halma-wins",
    /// It gains this many rows, and needs this many hops.
    Ladder { rows: i32, hops: usize } = "halma-ladder",
    /// It gains this many rows by a step or one hop.
    Advances { rows: i32 } = "halma-advances",
    /// It brings one more peg into the goal, which makes this many.
    Arrives { count: u32 } = "halma-arrives",
    /// No peg of the mover's was further back, and it goes forward.
    BringsUpRear = "halma-brings_up_rear",
    /// The mover would have this move next, which gains this many rows and was not there before.
    BuildsLadder { mv: String, rows: i32 } = "halma-builds_ladder",
    /// The next seat's best gain in rows falls from `before` to `rows`.
    BlocksLadder { side: tablero_core::Message, before: i32, rows: i32 } = "halma-blocks_ladder",
    /// It goes sideways, and nearer the line between the mover's two tips.
    Centres = "halma-centres",
}

impl Halma {
    fn rows_gained(&self, seat: Seat, mv: Move) -> i32 {
        self.rows_to_go(seat, mv.from) - self.rows_to_go(seat, mv.to)
    }

    /// The move of `seat`'s that gains most rows, among those that `counts`.
    fn longest(&self, state: &State, seat: Seat, counts: impl Fn(Move) -> bool) -> (Move, i32) {
        let mut best = (PASS, 0);
        self.each_move(state, seat, |mv| {
            if self.rows_gained(seat, mv) > best.1 && counts(mv) {
                best = (mv, self.rows_gained(seat, mv));
            }
        });
        best
    }

    pub(crate) fn explain(&self, state: &State, mv: Move) -> Vec<Reason> {
        let seat = state.seat;
        let after = self.play(state, mv);
        if self.outcome(&after) == Some(Some(seat)) {
            return vec![Reason::Wins];
        }
        let rows = self.rows_gained(seat, mv);
        let hops = self.star.route(mv.from, mv.to, state.all()).len() - 1;
        let mut reasons = Vec::new();
        if rows > 0 {
            reasons.push(if hops > 1 {
                Reason::Ladder { rows, hops }
            } else {
                Reason::Advances { rows }
            });
            let last = each(state.pegs[seat])
                .all(|hole| self.rows_to_go(seat, hole) <= self.rows_to_go(seat, mv.from));
            reasons.extend(last.then_some(Reason::BringsUpRear));
        }
        if has(self.goal(seat), mv.to) && !has(self.goal(seat), mv.from) {
            reasons
                .push(Reason::Arrives { count: (after.pegs[seat] & self.goal(seat)).count_ones() });
        }
        let is_new = |next: Move| {
            !has(state.pegs[seat], next.from)
                || !has(self.star.destinations(next.from, state.all()), next.to)
        };
        let (next, gain) = self.longest(&after, seat, is_new);
        if gain >= if rows > 0 { 4 } else { 2 } {
            reasons.push(Reason::BuildsLadder { mv: self.write_move(&after, next), rows: gain });
        }
        let [before, left] =
            [state, &after].map(|state| self.longest(state, after.seat, |_| true).1);
        if left + 2 <= before {
            reasons.push(Reason::BlocksLadder {
                side: self.seat_name(after.seat),
                before,
                rows: left,
            });
        }
        let aside = |hole| {
            let toward = self.star.toward[usize::from(hole)];
            (toward[(self.homes[seat] + 1) % 6] - toward[(self.homes[seat] + 5) % 6]).abs()
        };
        reasons.extend((rows == 0 && aside(mv.to) < aside(mv.from)).then_some(Reason::Centres));
        reasons
    }
}
