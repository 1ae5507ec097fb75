//! What a move does, on the board and in the line that the search expects.

use tablero_core::{Game, Notation, Seat};

use crate::bits::Bits;
use crate::game::{Draughts, State};
use crate::position::{Move, Position};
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
    /// The other side has no capture after it, and would after this many of the other moves.
    Safe { count: usize } = "draughts-safe",
    /// The man comes to the row before the one that crowns it.
    NearsCrown { square: String } = "draughts-nears_crown",
    /// The piece comes to stand right behind the mover's own on this square.
    Supports { square: String } = "draughts-supports",
    /// The piece comes to stand right in front of the mover's own on this square, which backs it up.
    Backed { square: String } = "draughts-backed",
    /// The mover would have more moves next time than it has now.
    Frees { count: usize, before: usize } = "draughts-frees",
    /// The piece goes to the edge of the board.
    Edge { square: String } = "draughts-edge",
    /// The king ends fewer squares from the nearest opposing piece.
    Approaches { distance: usize } = "draughts-approaches",
}

/// How far into the expected line a claim about it may reach, in plies.
const TRUSTED_PLIES: usize = 10;

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    pub(crate) fn explain(&self, state: &State<B>, line: &[Move<B>]) -> Vec<Reason> {
        let mv = line[0];
        let next = self.play(state, line[0]);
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
            reasons.extend(self.mobility(state, &next));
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
            reasons.extend(self.posture(state, mv, &next).into_iter().take(2));
        }
        reasons
    }

    fn count_moves(&self, position: &Position<B>, seat: Seat) -> usize {
        let mut moves = Vec::new();
        self.legal_moves(position, seat, &mut moves);
        moves.len()
    }

    fn mobility(&self, state: &State<B>, next: &State<B>) -> impl Iterator<Item = Reason> {
        let replies = self.count_moves(&next.position, next.seat);
        let again = next.position.flipped();
        let count = self.count_moves(&again, state.seat);
        let before = self.count_moves(&state.position, state.seat);
        let quiet =
            !self.can_capture(&state.position, state.seat) && !self.can_capture(&again, state.seat);
        let restricts = (1..=3).contains(&replies).then_some(Reason::Restricts { count: replies });
        restricts
            .into_iter()
            .chain((quiet && count > before).then_some(Reason::Frees { count, before }))
    }

    /// What a quiet move does for the mover's position, the weightiest first.
    fn posture(&self, state: &State<B>, mv: Move<B>, next: &State<B>) -> Vec<Reason> {
        let geometry = &self.geometry;
        let square = self.name(mv.to);
        let friends = state.position.me ^ mv.from;
        let around = |seat: Seat| {
            let directions = (0..4)
                .filter(|&direction| direction / 2 == seat && !(STRAIGHT && direction % 2 == 1));
            directions.fold(B::NONE, |all, direction| all | geometry.step(mv.to, direction))
        };
        let friend =
            |seat: Seat| (around(seat) & friends).each().next().map(|friend| self.name(friend));
        let place = |bit: B| {
            self.squares
                .iter()
                .find(|square| square.bit == bit)
                .map_or((0, 0), |square| (square.x, square.y))
        };
        let distance = |from: B| {
            let apart = |foe: B| {
                place(foe).0.abs_diff(place(from).0).max(place(foe).1.abs_diff(place(from).1))
            };
            state.position.foe.each().map(apart).min().unwrap_or(0)
        };
        let enters = |area: B| mv.to.meets(area) && !mv.from.meets(area);
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        let exposes =
            |other: &&Move<B>| self.can_capture(&state.position.after(**other), next.seat);
        let count = moves.iter().filter(exposes).count();
        let by_king = mv.from.meets(state.position.kings);
        let facts = [
            (!by_king && around(state.seat).meets(geometry.far_row[state.seat]))
                .then(|| Reason::NearsCrown { square: square.clone() }),
            enters(self.areas.centre).then(|| Reason::Centre { square: square.clone() }),
            friend(state.seat).map(|square| Reason::Supports { square }),
            (by_king && distance(mv.to) < distance(mv.from))
                .then(|| Reason::Approaches { distance: distance(mv.to) }),
            friend(next.seat).map(|square| Reason::Backed { square }),
            (count > 0 && !exposes(&&mv)).then_some(Reason::Safe { count }),
        ];
        let edge = enters(self.areas.edge).then_some(Reason::Edge { square });
        facts.into_iter().flatten().chain(self.mobility(state, next)).chain(edge).collect()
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
        let [takes, gives] = taken;
        let Position { me, foe, .. } = state.position;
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
        let mut now = *state;
        let mut gain = 0;
        let mut won = None;
        let mut runner = line[0].from & !state.position.kings;
        let mut crowned = None;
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
