//! What a move does on the board.

use tablero_core::Game;

use crate::board::each;
use crate::game::{Morris, Move, State};

tablero_core::reasons! {
    /// It ends the game in the mover's favour.
    Wins = "morris-wins",
    /// It closes a mill and removes the piece on this point.
    Mill { point: String } = "morris-mill",
    /// The other side could have closed a mill on these points, and now can close none.
    StopsMill { points: Vec<String> } = "morris-stops_mill",
    /// The mover could next close a mill on each of these points.
    DoubleThreat { points: Vec<String> } = "morris-double_threat",
    /// It leaves a mill, and could close one on this point next.
    OpensMill { point: String } = "morris-opens_mill",
    /// The mover could next close a mill on this point.
    Threatens { point: String } = "morris-threatens",
    /// It fills the third point of a line where the other side has two.
    BlocksLine { point: String } = "morris-blocks_line",
    /// The mover now has two on a line whose third point, this one, is free.
    TwoInLine { point: String } = "morris-two_in_line",
    /// The other side's pieces have fewer free points beside them.
    Restricts { count: u32, before: u32 } = "morris-restricts",
    /// The mover's pieces have more free points beside them.
    Frees { count: u32, before: u32 } = "morris-frees",
    /// The piece comes to a point where four lines meet.
    Crossing { point: String } = "morris-crossing",
    /// These pieces stay where they each block a line of the other side's.
    KeepsBlocks { points: Vec<String> } = "morris-keeps_blocks",
    /// It allows no mill, where this many of the other moves would.
    AllowsNoMill { count: usize } = "morris-allows_no_mill",
}

impl Morris {
    /// The ways that the mover's pieces have of sliding to a free point.
    fn room(&self, state: &State) -> u32 {
        each(state.sides[0].points)
            .map(|from| (self.board.near(from) & self.empty(state)).count_ones())
            .sum()
    }

    pub(crate) fn explain(&self, state: &State, mv: Move) -> Vec<Reason> {
        let board = self.board;
        let after = self.play(state, mv);
        let [me, foe] = state.sides;
        if self.has_lost(&after) {
            return vec![Reason::Wins];
        }
        let mut reasons = Vec::new();
        reasons.extend((mv.taken != 0).then(|| Reason::Mill { point: board.name(mv.taken) }));
        let danger = self.closings(&state.passed());
        let safe = self.closings(&after) == 0;
        if danger != 0 && safe {
            reasons.push(Reason::StopsMill { points: board.names(danger) });
        } else if board.closes(foe.points, mv.to) {
            reasons.push(Reason::BlocksLine { point: board.name(mv.to) });
        }
        let new_gaps =
            board.gaps(after.sides[1].points) & self.empty(&after) & !board.gaps(me.points);
        reasons.extend(match self.closings(&after.passed()) {
            0 => each(new_gaps).next().map(|gap| Reason::TwoInLine { point: board.name(gap) }),
            threats if !threats.is_power_of_two() => {
                Some(Reason::DoubleThreat { points: board.names(threats) })
            }
            threat if threat == mv.from && board.closes(me.points, mv.from) => {
                Some(Reason::OpensMill { point: board.name(threat) })
            }
            threat => Some(Reason::Threatens { point: board.name(threat) }),
        });
        if !reasons.is_empty() {
            return reasons;
        }

        let crossing = |point| point != 0 && board.near(point).count_ones() >= 4;
        reasons.extend(
            (crossing(mv.to) && !crossing(mv.from))
                .then(|| Reason::Crossing { point: board.name(mv.to) }),
        );
        let count = self.room(&after);
        let before = self.room(&state.passed());
        reasons.extend((count < before).then_some(Reason::Restricts { count, before }));
        let count = self.room(&after.passed());
        let before = self.room(state);
        reasons.extend((count > before && before > 0).then_some(Reason::Frees { count, before }));
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        let count =
            moves.iter().filter(|&&other| self.closings(&self.play(state, other)) != 0).count();
        let blocks = board.gaps(foe.points) & me.points;
        if safe && count > 0 {
            reasons.push(Reason::AllowsNoMill { count });
        } else if mv.from != 0 && blocks != 0 && blocks & mv.from == 0 {
            reasons.push(Reason::KeepsBlocks { points: board.names(blocks) });
        }
        reasons
    }
}
