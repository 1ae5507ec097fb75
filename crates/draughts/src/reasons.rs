//! What a move does, on the board and in the line that the search expects.

use tablero_core::{Game, Notation};

use crate::bits::Bits;
use crate::game::{Draughts, Move, Position, State};
use crate::rules::Blocked;

tablero_core::reasons! {
    /// It ends the game in the mover's favour.
    Wins = "draughts-wins",
    /// It takes the pieces on these squares.
    Captures { count: u32, squares: Vec<String> } = "draughts-captures",
    /// It makes a king.
    Crowns { square: String } = "draughts-crowns",
    /// In the run of forced captures that it starts, the mover gives fewer pieces than it takes.
    Shot { gives: u32, takes: u32 } = "draughts-shot",
    /// That run is an even trade, and the mover has more pieces.
    TradesAhead { count: u32 } = "draughts-trades_ahead",
    /// That run is an even trade.
    Trades { count: u32 } = "draughts-trades",
    /// Playing to lose: the other side must now capture.
    ForcesCapture = "draughts-forces_capture",
    /// The other side had this capture ready, and now has none.
    Parries { threat: String } = "draughts-parries",
    /// The mover would have this capture next.
    Threatens { threat: String } = "draughts-threatens",
    /// In the expected line the mover is this many pieces better off after this many moves.
    WinsMaterial { count: i32, moves: usize } = "draughts-wins_material",
    /// In the expected line the moved man is crowned on this square.
    Breakthrough { square: String } = "draughts-breakthrough",
    /// The piece enters the centre.
    Centre { square: String } = "draughts-centre",
    /// The other side is left with only this many moves.
    Restricts { count: usize } = "draughts-restricts",
}

/// How far into the expected line a claim about it may reach, in plies.
const TRUSTED_PLIES: usize = 10;

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    pub(crate) fn explain(&self, state: &State<B>, line: &[Move<B>]) -> Vec<Reason> {
        let (mv, next) = (line[0], self.play(state, line[0]));
        if self.result(&next) == Some(-1) {
            return vec![Reason::Wins];
        }
        let mut reasons = Vec::new();
        if mv.taken.any() {
            reasons
                .push(Reason::Captures { count: mv.taken.count(), squares: self.names(mv.taken) });
        }
        let must_capture = self.can_capture(&next.position, next.seat);
        if self.rules.blocked == Blocked::Wins {
            reasons.extend(must_capture.then_some(Reason::ForcesCapture));
            return reasons;
        }
        if mv.king && !mv.from.meets(state.position.kings) {
            reasons.push(Reason::Crowns { square: self.name(mv.to) });
        }
        if must_capture {
            reasons.extend(self.exchange(state, line));
        } else if !mv.taken.any() {
            reasons.extend(self.capture_if_passed(state).map(|threat| Reason::Parries { threat }));
            reasons
                .extend(self.capture_if_passed(&next).map(|threat| Reason::Threatens { threat }));
        }
        if !mv.taken.any() && !reasons.iter().any(|reason| matches!(reason, Reason::Shot { .. })) {
            reasons.extend(self.outlook(state, &line[..line.len().min(TRUSTED_PLIES)]));
        }
        if reasons.is_empty() {
            let mut replies = Vec::new();
            self.moves(&next, &mut replies);
            let enters = mv.to.meets(self.areas.centre) && !mv.from.meets(self.areas.centre);
            reasons.extend(enters.then(|| Reason::Centre { square: self.name(mv.to) }));
            reasons.extend(
                (1..=3)
                    .contains(&replies.len())
                    .then_some(Reason::Restricts { count: replies.len() }),
            );
        }
        reasons
    }

    /// The largest capture that the side not to move would have, were it to move.
    fn capture_if_passed(&self, state: &State<B>) -> Option<String> {
        let passed = State { position: state.position.flipped(), seat: 1 - state.seat, ..*state };
        let mut moves = Vec::new();
        self.moves(&passed, &mut moves);
        let capture =
            moves.into_iter().filter(|mv| mv.taken.any()).max_by_key(|mv| mv.taken.count())?;
        Some(self.write_move(&passed, capture))
    }

    /// The balance of the line for as long as the other side's every move is a capture.
    fn exchange(&self, state: &State<B>, line: &[Move<B>]) -> Option<Reason> {
        let forced = line.iter().enumerate().take_while(|(ply, mv)| ply % 2 == 0 || mv.taken.any());
        let mut taken = [0, 0];
        let mut end = *state;
        for (ply, &mv) in forced {
            taken[ply % 2] += mv.taken.count();
            end = self.play(&end, mv);
        }
        let ([takes, gives], Position { me, foe, .. }) = (taken, state.position);
        match takes.cmp(&gives) {
            _ if gives == 0 || self.can_capture(&end.position, end.seat) => None,
            std::cmp::Ordering::Greater => Some(Reason::Shot { gives, takes }),
            std::cmp::Ordering::Equal if me.count() > foe.count() => {
                Some(Reason::TradesAhead { count: takes })
            }
            std::cmp::Ordering::Equal => Some(Reason::Trades { count: takes }),
            std::cmp::Ordering::Less => None,
        }
    }

    /// Material won by the line's last quiet position, or else the moved man's crowning.
    fn outlook(&self, state: &State<B>, line: &[Move<B>]) -> Option<Reason> {
        let (mut now, mut gain, mut won) = (*state, 0, None);
        let (mut runner, mut crowned) = (line[0].from & !state.position.kings, None);
        for (ply, &mv) in line.iter().enumerate() {
            gain += mv.taken.count() as i32 * if ply % 2 == 0 { 1 } else { -1 };
            if mv.from == runner {
                runner = if mv.king { B::NONE } else { mv.to };
                crowned =
                    (mv.king && ply > 0).then(|| Reason::Breakthrough { square: self.name(mv.to) });
            }
            runner = runner & !mv.taken;
            now = self.play(&now, mv);
            if !self.can_capture(&now.position, now.seat) {
                won =
                    (gain > 0).then_some(Reason::WinsMaterial { count: gain, moves: ply / 2 + 1 });
            }
        }
        won.or(crowned)
    }
}
