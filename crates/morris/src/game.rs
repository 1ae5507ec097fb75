//! The rules.

use std::sync::Arc;

use tablero_core::random::mix;
use tablero_core::{Game, Options, Result, Rng, Scores, Seat, Turn};
use tablero_nn::Quantised;

use crate::board::{Board, NINE, Points, THREE, each};

/// The plies without a removal that draw nine men's morris.
pub(crate) const QUIET_PLIES: u8 = 100;

/// A net's inputs: the pieces, the points that would close a mill, and the counts on the board and in hand.
pub(crate) const PLANES: usize = 3;

/// A game of morris.
#[derive(Clone, Debug)]
pub struct Morris {
    pub(crate) board: &'static Board,
    /// Each side's pieces at the start.
    pub(crate) men: u8,
    /// Whether a side down to three pieces moves to any free point.
    pub(crate) flying: bool,
    /// A net in training, which stands in for the embedded one.
    pub(crate) net_in_training: Option<Arc<Quantised<PLANES>>>,
}

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub(crate) points: Points,
    pub(crate) in_hand: u8,
}

impl Side {
    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        self.points.count_ones() + u32::from(self.in_hand)
    }
}

/// A position, whose turn it is, and the count toward a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// The side to move, and the other.
    pub(crate) sides: [Side; 2],
    pub(crate) seat: Seat,
    /// Plies since a removal, and since a removal or a placing.
    pub(crate) quiet: u8,
    pub(crate) slides: u8,
}

/// A placing or a slide, with any removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// No point, for a placing.
    pub(crate) from: Points,
    pub(crate) to: Points,
    pub(crate) taken: Points,
}

impl State {
    pub(crate) fn new(sides: [Side; 2], seat: Seat) -> Self {
        Self { sides, seat, quiet: 0, slides: 0 }
    }

    /// The same position with the other side to move.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        Self { sides: [self.sides[1], self.sides[0]], seat: 1 - self.seat, ..*self }
    }

    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let [me, foe] =
            self.sides.map(|side| u64::from(side.points) << 4 | u64::from(side.in_hand));
        mix(0, me << 32 | foe << 1 | self.seat as u64)
    }
}

impl Morris {
    /// Three men's morris, where the first mill wins.
    pub fn three() -> Self {
        Self { board: &THREE, men: 3, flying: false, net_in_training: None }
    }

    /// Nine men's morris.
    pub fn nine(options: &mut Options) -> Result<Self> {
        Ok(Self {
            board: &NINE,
            men: 9,
            flying: options.switch_on("flying")?,
            net_in_training: None,
        })
    }

    /// Whether a mill removes a piece. If not, it wins.
    #[inline(always)]
    pub(crate) fn removes(&self) -> bool {
        self.men > 3
    }

    #[inline(always)]
    pub(crate) fn empty(&self, state: &State) -> Points {
        self.board.all & !(state.sides[0].points | state.sides[1].points)
    }

    /// Where a side's piece on `from` may go, were the points free.
    #[inline(always)]
    pub(crate) fn reach(&self, side: Side, from: Points) -> Points {
        if self.flying && side.count() == 3 { self.board.all } else { self.board.near(from) }
    }

    /// Calls `visit` with each placing or slide to one of `targets`, and whether it closes a mill.
    #[inline(always)]
    pub(crate) fn each_step(
        &self,
        side: Side,
        targets: Points,
        mut visit: impl FnMut(Points, Points, bool),
    ) {
        if side.in_hand > 0 {
            return each(targets).for_each(|to| visit(0, to, self.board.closes(side.points, to)));
        }
        for from in each(side.points) {
            for to in each(self.reach(side, from) & targets) {
                visit(from, to, self.board.closes(side.points ^ from, to));
            }
        }
    }

    /// The points where the side to move can close a mill now.
    #[inline(always)]
    pub(crate) fn closings(&self, state: &State) -> Points {
        let gaps = self.board.gaps(state.sides[0].points) & self.empty(state);
        let mut found = 0;
        if gaps != 0 {
            self.each_step(state.sides[0], gaps, |_, to, closes| {
                found |= if closes { to } else { 0 }
            });
        }
        found
    }

    /// The pieces that a mill may remove: those in no mill, or any if all are in one.
    #[inline(always)]
    pub(crate) fn removable(&self, side: Side) -> Points {
        match side.points & !self.board.milled(side.points) {
            _ if !self.removes() => 0,
            0 => side.points,
            loose => loose,
        }
    }

    /// Appends the legal moves, or only those that close a mill.
    #[inline(always)]
    pub(crate) fn list(&self, state: &State, only_mills: bool, moves: &mut Vec<Move>) {
        self.each_step(state.sides[0], self.empty(state), |from, to, closes| {
            match if closes { self.removable(state.sides[1]) } else { 0 } {
                0 if only_mills && !closes => {}
                0 => moves.push(Move { from, to, taken: 0 }),
                prey => moves.extend(each(prey).map(|taken| Move { from, to, taken })),
            }
        });
    }

    #[inline(always)]
    pub(crate) fn has_lost(&self, state: &State) -> bool {
        let [me, foe] = state.sides;
        let empty = self.empty(state);
        let beaten =
            if self.removes() { me.count() < 3 } else { self.board.milled(foe.points) != 0 };
        beaten || me.in_hand == 0 && each(me.points).all(|from| self.reach(me, from) & empty == 0)
    }

    /// -1 or 0 for the side to move, once the game is over.
    #[inline(always)]
    pub(crate) fn result(&self, state: &State) -> Option<i32> {
        if self.has_lost(state) {
            Some(-1)
        } else {
            (self.removes() && state.quiet >= QUIET_PLIES).then_some(0)
        }
    }
}

impl Game for Morris {
    type State = State;
    type View = State;
    type Move = Move;

    fn start(&self) -> State {
        State::new([Side { points: 0, in_hand: self.men }; 2], 0)
    }

    fn turn(&self, state: &State) -> Turn {
        if self.result(state).is_some() { Turn::Over } else { Turn::Seat(state.seat) }
    }

    #[inline(always)]
    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        self.list(state, false, moves);
    }

    #[inline(always)]
    fn play(&self, state: &State, Move { from, to, taken }: Move) -> State {
        let [me, foe] = state.sides;
        let counted = |count: u8, goes_on: bool| if goes_on { count.saturating_add(1) } else { 0 };
        State {
            sides: [
                Side { points: foe.points ^ taken, ..foe },
                Side { points: me.points ^ from ^ to, in_hand: me.in_hand.saturating_sub(1) },
            ],
            seat: 1 - state.seat,
            quiet: counted(state.quiet, taken == 0),
            slides: counted(state.slides, taken == 0 && from != 0),
        }
    }

    fn scores(&self, state: &State) -> Scores {
        let result = self.result(state).unwrap_or(0);
        (0..2).map(|seat| f64::from(if seat == state.seat { result } else { -result })).collect()
    }

    fn view(&self, state: &State, _: Seat) -> State {
        *state
    }

    fn imagine(&self, view: &State, _: &mut Rng) -> State {
        *view
    }

    fn repetition_key(&self, state: &State) -> Option<u64> {
        Some(state.key())
    }
}
