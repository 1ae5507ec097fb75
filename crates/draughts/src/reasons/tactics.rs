//! What happens by force: shots, kings, threats and blockades.

use tablero_core::{Choice, Game, Message, Reason, Tone, msg};
use tablero_search::coach::material::Tactics;
use tablero_search::coach::{Balance, Inquiry, Ledger, Material};
use tablero_search::{Explained, Score, material_value};

use crate::game::{Draughts, State};
use crate::position::Move;
use crate::searches::Searches;

tablero_core::claims! {
    /// It ends the game in the mover's favour.
    Wins = "draughts-wins",
    /// It takes the pieces on these squares.
    Captures { count: u32, squares: Vec<String> } = "draughts-captures",
    /// There is a choice of captures, and no other move.
    MustCapture = "draughts-must_capture",
    /// It makes a king.
    Crowns { square: String } = "draughts-crowns",
    /// In the run of forced captures that it starts, the mover gives fewer pieces than it takes.
    Shot { gives: u32, takes: u32 } = "draughts-shot",
    /// That run ends with a king for the mover.
    KingShot { gives: u32, takes: u32, square: String } = "draughts-king_shot",
    /// That run is an even trade, and the mover may be `ahead` in pieces.
    Trades { count: u32, ahead: u8 } = "draughts-trades",
    /// In its line the mover makes a king within so many moves.
    MakesKing { square: String, moves: usize } = "draughts-makes_king",
    /// In its line the other side does.
    AllowsKing { square: String, moves: usize } = "draughts-allows_king",
    /// Its line ends after so many moves with the other side's pieces unable to move.
    Blockade { moves: usize } = "draughts-blockade",
    /// Playing to lose: the other side must now capture.
    ForcesCapture = "draughts-forces_capture",
}

/// The longest line that is named for ending in a blockade.
const BLOCKADE_PLIES: usize = 15;
/// The same for making a king. Further off, both sides' men get through as a matter of course.
const KING_PLIES: usize = 14;

/// The kings that a line has made for the side that starts it, less those for the other.
fn kings_ahead(balance: &Balance) -> i32 {
    balance.kings[0].max(0) - balance.kings[1].max(0)
}

impl<B: Searches<STRAIGHT>, const STRAIGHT: bool> Material for Draughts<B, STRAIGHT> {
    fn pieces(&self, state: &State<B>) -> [u32; 2] {
        [state.position.me.count(), state.position.foe.count()]
    }

    fn kings(&self, state: &State<B>) -> [u32; 2] {
        let [_, mine, _, theirs] = state.position.material();
        [mine, theirs]
    }

    fn captured(&self, mv: Move<B>) -> Vec<String> {
        self.names(mv.taken)
    }

    fn pieces_in_words(&self, count: i32, has_kings: bool) -> Message {
        if has_kings {
            msg!("amount-pieces", count = count, game = "draughts")
        } else {
            msg!("amount-men", count = count)
        }
    }
}

impl<B: Searches<STRAIGHT>, const STRAIGHT: bool> Explained for Draughts<B, STRAIGHT> {
    fn value(&self, score: Score) -> f64 {
        material_value(score)
    }

    fn passed(&self, state: &State<B>) -> Option<State<B>> {
        let may_pass = !self.can_capture(&state.position, state.seat);
        may_pass.then(|| self.state(state.position.flipped(), 1 - state.seat))
    }

    fn merits(&self, inquiry: &Inquiry<Self>) -> Vec<Reason> {
        let mv = inquiry.better.mv();
        if self.result(&inquiry.after(&[mv])) == Some(-1) {
            return vec![Claim::Wins.stated().marking(self.names(mv.to), Tone::Good)];
        }
        if self.is_played_to_lose() {
            return self.forces_capture(inquiry).into_iter().collect();
        }
        let tactics = Tactics::new(inquiry);
        let gain = self
            .at_once(inquiry, &tactics)
            .or_else(|| self.in_the_line(inquiry, &tactics))
            .or_else(|| self.blockade(inquiry));
        let defence = || tactics.meets_threat().filter(|&(_, separates)| separates);
        let merit = gain.or_else(|| tactics.loan()).or_else(|| Some(defence()?.0));
        let crowns = || {
            let (square, _) = self.crowning(inquiry.state, &[mv], 0)?;
            let reason =
                Claim::Crowns { square: square.clone() }.stated().marking([square], Tone::Good);
            inquiry
                .worse
                .iter()
                .all(|worse| self.crowning(inquiry.state, &[worse.mv()], 0).is_none())
                .then_some(reason)
        };
        merit.or_else(crowns).into_iter().collect()
    }

    fn faults(&self, inquiry: &Inquiry<Self>) -> Vec<Reason> {
        let Some(worse) = inquiry.worse.as_ref().filter(|_| !self.is_played_to_lose()) else {
            return Vec::new();
        };
        let tactics = Tactics::new(inquiry);
        let king = tactics.loss(kings_ahead).filter(|king| king.plies <= KING_PLIES);
        let allows_king =
            king.or_else(|| self.king_race(inquiry, &tactics, false)).and_then(|balance| {
                let (square, moves) =
                    self.crowning(inquiry.state, &worse.line[..balance.plies], 1)?;
                let reason = Claim::AllowsKing { square: square.clone(), moves }.stated();
                Some(tactics.shown_by_worse(reason, &balance).marking([square], Tone::Threat))
            });
        let mut faults: Vec<Reason> =
            tactics.loses_material().into_iter().chain(allows_king).collect();
        if faults.is_empty() && tactics.gain(Balance::net).is_none() {
            faults.extend(tactics.comes_out_behind());
        }
        faults
    }

    fn asides(&self, inquiry: &Inquiry<Self>) -> Vec<Reason> {
        if self.is_played_to_lose() || inquiry.better.exact {
            return Vec::new();
        }
        let tactics = Tactics::new(inquiry);
        let is_trade = |own: &Balance| own.only_forces && own.net() == 0 && own.takes > 0;
        let rival_trades = tactics.worse.as_ref().is_some_and(|worse| is_trade(&worse.at(0)));
        let [pieces, their_pieces] = self.pieces(inquiry.state);
        let ahead = u8::from(pieces > their_pieces);
        let trade = tactics
            .better
            .first()
            .filter(|own| is_trade(own) && !rival_trades && !inquiry.better.mv().taken.any())
            .map(|own| {
                tactics.shown_by_better(Claim::Trades { count: own.takes, ahead }.stated(), &own)
            });
        let threat = tactics.gain(Balance::net).is_none().then(|| tactics.makes_threat()).flatten();
        let is_open = inquiry.choice == Choice::Open;
        let plan = is_open.then(|| self.plan(inquiry, &tactics));
        // A threat that the rival meets too is no reason to prefer either, but it is what the move is for.
        let defence = tactics.meets_threat().filter(|&(_, separates)| !separates);
        let defence = defence.map(|(reason, _)| reason).filter(|_| inquiry.worse.is_some());
        let duty = self.must_capture(inquiry).filter(|_| is_open);
        [duty, tactics.sacrifice(), defence, threat, trade, plan].into_iter().flatten().collect()
    }
}

impl<B: Searches<STRAIGHT>, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    fn must_capture(&self, inquiry: &Inquiry<Self>) -> Option<Reason> {
        let mut legal = Vec::new();
        self.moves(inquiry.state, &mut legal);
        let taken = self.names(inquiry.better.mv().taken);
        let reason = Claim::MustCapture.stated().marking(taken, Tone::Good);
        legal.iter().all(|mv| mv.taken.any()).then_some(reason)
    }

    fn forces_capture(&self, inquiry: &Inquiry<Self>) -> Option<Reason> {
        let forces = |mv| {
            let next = inquiry.after(&[mv]);
            self.can_capture(&next.position, next.seat)
        };
        let mv = inquiry.better.mv();
        let separates =
            forces(mv) && inquiry.worse.as_ref().is_none_or(|worse| !forces(worse.mv()));
        separates.then(|| Claim::ForcesCapture.stated().marking(self.names(mv.to), Tone::Note))
    }

    /// Where a man of the side that moves `second` (1) or first (0) is last crowned in `line`, and in
    /// which of its moves.
    fn crowning(
        &self,
        state: &State<B>,
        line: &[Move<B>],
        second: usize,
    ) -> Option<(String, usize)> {
        let mut position = state.position;
        let mut crowned = None;
        for (ply, &mv) in line.iter().enumerate() {
            if ply % 2 == second && mv.king && !mv.from.meets(position.kings) {
                crowned = Some((self.name(mv.to), ply / 2 + 1));
            }
            position = position.after(mv);
        }
        crowned
    }

    /// What the move and the captures that it forces bring, beyond what the rival's do.
    fn at_once(&self, inquiry: &Inquiry<Self>, tactics: &Tactics<Self>) -> Option<Reason> {
        let mv = inquiry.better.mv();
        let pays = |own: &Balance| own.net() > 0 || own.kings[0] > 0;
        let outcome = |ledger: &Ledger| ledger.forced().find(pays).or(ledger.first());
        let own = outcome(&tactics.better).filter(|own| own.only_forces)?;
        let rivals = tactics.worse.as_ref().map(|worse| outcome(worse).unwrap_or_default());
        let Balance { gives, takes, .. } = own;
        let keeps_it = tactics.better.at(own.plies + 4).net() >= own.net();
        let wins_more = keeps_it && rivals.is_none_or(|rivals| own.net() > rivals.net());
        let takes_more = wins_more && rivals.is_none_or(|rivals| takes > rivals.takes);
        let king = self.crowning(inquiry.state, &inquiry.better.line[..own.plies], 0);
        let king =
            king.filter(|_| own.kings[0] > rivals.map_or(0, |rivals| rivals.kings[0]).max(0));
        let reason = match king {
            _ if wins_more && gives > 0 && takes > gives => Claim::Shot { gives, takes }.stated(),
            Some((square, _)) if gives > 0 => {
                let claim = Claim::KingShot { gives, takes, square: square.clone() };
                claim.stated().marking([square], Tone::Good)
            }
            _ if mv.taken.any() && (rivals.is_none() || takes_more && gives == 0) => {
                let squares = self.names(mv.taken);
                let claim = Claim::Captures { count: mv.taken.count(), squares: squares.clone() };
                return Some(claim.stated().marking(squares, Tone::Good));
            }
            Some((square, 1)) => {
                let claim = Claim::Crowns { square: square.clone() };
                return Some(claim.stated().marking([square], Tone::Good));
            }
            _ => return None,
        };
        Some(tactics.shown_by_better(reason, &own))
    }

    /// The first lasting gain of the expected line: pieces, or a king.
    fn in_the_line(&self, inquiry: &Inquiry<Self>, tactics: &Tactics<Self>) -> Option<Reason> {
        let pieces = tactics.gain(Balance::net);
        let king = tactics.gain(kings_ahead).filter(|king| king.plies <= KING_PLIES);
        let king = king.or_else(|| self.king_race(inquiry, tactics, true));
        // Where other moves do as well, the king was coming anyway.
        let king = king.filter(|_| inquiry.choice != Choice::Open);
        // A king that costs pieces and leaves the mover behind is no breakthrough.
        let king = king.filter(|king| king.net() >= 0 || inquiry.better.value >= 0.0);
        // In a forced win the pieces fall in the end anyway, and the king is how it is done.
        let comes_first = |king: &Balance| pieces.is_none_or(|won| king.plies < won.plies);
        let Some(balance) = king.filter(|king| comes_first(king) || inquiry.better.wins()) else {
            return pieces.map(|balance| tactics.wins_material(&balance));
        };
        let (square, moves) =
            self.crowning(inquiry.state, &inquiry.better.line[..balance.plies], 0)?;
        let reason = Claim::MakesKing { square: square.clone(), moves }.stated();
        Some(tactics.shown_by_better(reason, &balance).marking([square], Tone::Good))
    }

    /// Where the mover is first to a king in the better line and not in the worse, if it `wins` the
    /// race. Otherwise, where the other side is first in the worse line and not in the better.
    fn king_race(
        &self,
        inquiry: &Inquiry<Self>,
        tactics: &Tactics<Self>,
        wins: bool,
    ) -> Option<Balance> {
        let first_king = |ledger: &Ledger| {
            let crowned = (1..=KING_PLIES)
                .map(|plies| ledger.at(plies))
                .find(|own| own.kings.iter().any(|&made| made > 0));
            crowned.filter(|own| kings_ahead(own) == if wins { 1 } else { -1 })
        };
        let [better, worse] = [&tactics.better, tactics.worse.as_ref()?].map(first_king);
        let (own, other) = if wins { (better, worse) } else { (worse, better) };
        own.filter(|_| {
            other.is_none() && inquiry.is_mistake() && !inquiry.state.position.kings.any()
        })
    }

    fn blockade(&self, inquiry: &Inquiry<Self>) -> Option<Reason> {
        let line = &inquiry.better.line;
        let end = inquiry.after(line);
        let is_blocked = end.seat != inquiry.seat
            && end.position.me.any()
            && self.result(&end) == Some(-1)
            && line.len() <= BLOCKADE_PLIES;
        let reason = Claim::Blockade { moves: line.len().div_ceil(2) }.stated();
        let shapes = inquiry.drawn(inquiry.state, line, [Tone::Good, Tone::Note]);
        (is_blocked && inquiry.better.wins())
            .then(|| reason.drawn(shapes).along(inquiry.written(line)))
    }
}
