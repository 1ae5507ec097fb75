//! A game of draughts: its state, and what a move does to it.

use std::ops::Deref;
use std::sync::Arc;

use tablero_core::random::mix;
use tablero_core::{Game, Rng, Scores, Seat, Turn};

use crate::bits::Bits;
use crate::draws::Clocks;
use crate::endgame::Material;
use crate::eval::Areas;
use crate::geometry::{self, Geometry, Square};
use crate::learned::Brain;
use crate::movegen::Generator;
use crate::rules::{Blocked, Rules};

/// Draughts on bitboards of type `B`, along diagonals or, if `STRAIGHT`, along ranks and files.
#[derive(Clone, Debug)]
pub struct Draughts<B, const STRAIGHT: bool = false> {
    pub(crate) generator: Generator<B, STRAIGHT>,
    pub(crate) areas: Areas<B>,
    pub(crate) squares: Arc<[Square<B>]>,
    /// A net in training, which stands in for the embedded one.
    pub(crate) pupil: Option<Arc<Brain>>,
}

/// A game is its generator, with what is needed to name and judge positions added.
impl<B, const STRAIGHT: bool> Deref for Draughts<B, STRAIGHT> {
    type Target = Generator<B, STRAIGHT>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.generator
    }
}

/// The pieces, seen by the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<B> {
    pub(crate) me: B,
    pub(crate) foe: B,
    pub(crate) kings: B,
}

impl<B: Bits> Position<B> {
    #[inline(always)]
    pub(crate) fn flipped(self) -> Self {
        Self { me: self.foe, foe: self.me, kings: self.kings }
    }

    #[inline(always)]
    pub(crate) fn material(&self) -> Material {
        let Self { me, foe, kings } = *self;
        [(me & !kings).count(), (me & kings).count(), (foe & !kings).count(), (foe & kings).count()]
    }

    /// The position after `mv`, seen by the other side.
    #[inline(always)]
    pub(crate) fn after(self, mv: Move<B>) -> Self {
        let king = if mv.king { mv.to } else { B::NONE };
        Self {
            me: self.foe ^ mv.taken,
            foe: self.me ^ mv.from ^ mv.to,
            kings: self.kings & !(mv.from | mv.taken) | king,
        }
    }
}

/// A position, whose turn it is, and the counts toward a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State<B> {
    pub(crate) position: Position<B>,
    pub(crate) seat: Seat,
    pub(crate) clocks: Clocks,
}

/// A step, or a whole chain of captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move<B> {
    pub(crate) from: B,
    pub(crate) to: B,
    pub(crate) taken: B,
    /// Whether the piece ends as a king.
    pub(crate) king: bool,
}

impl<B: Bits> Move<B> {
    /// Whether both lead to the same position, as a round trip does whichever piece makes it.
    #[inline(always)]
    pub(crate) fn same_result(&self, other: &Self) -> bool {
        self.taken == other.taken
            && self.from ^ self.to == other.from ^ other.to
            && (self.king == other.king || self.from != other.from)
    }
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// The game of `rules`. Its board must fit `B`: see [`Rules::is_wide`].
    pub fn new(rules: Rules) -> Self {
        let squares = geometry::squares(&rules, STRAIGHT);
        let (geometry, areas) =
            (Geometry::new(&squares, rules.size), Areas::new(&squares, rules.size));
        Self {
            generator: Generator { rules, geometry },
            areas,
            squares: squares.into(),
            pupil: None,
        }
    }

    pub(crate) fn state(&self, position: Position<B>, seat: Seat) -> State<B> {
        State { position, seat, clocks: Clocks::new(self, &position) }
    }

    /// 1, 0 or -1 for the side to move, once the game is over.
    #[inline(always)]
    pub(crate) fn result(&self, state: &State<B>) -> Option<i32> {
        let Position { me, foe, kings } = state.position;
        if self.can_move(&state.position, state.seat) {
            return state.clocks.is_draw(&self.rules).then_some(0);
        }
        let tally = |side: B| (side.count(), (side & kings).count());
        Some(match self.rules.blocked {
            Blocked::Loses => -1,
            Blocked::Wins => 1,
            Blocked::Count => tally(me).cmp(&tally(foe)) as i32,
        })
    }

    #[inline(always)]
    pub(crate) fn hash(state: &State<B>) -> u64 {
        let Position { me, foe, kings } = state.position;
        // Two independent rounds and a third to join them are quicker than a chain of four.
        let kings =
            kings.digest().wrapping_mul(0xd6e8_feb8_6659_fd93).wrapping_add(state.seat as u64);
        mix(mix(1 << 63, me.digest()) ^ mix(3 << 61, foe.digest()).rotate_left(23), kings)
    }
}

impl<B: Bits, const STRAIGHT: bool> Game for Draughts<B, STRAIGHT> {
    type State = State<B>;
    type View = State<B>;
    type Move = Move<B>;

    fn start(&self) -> State<B> {
        let size = self.rules.size;
        let rows = if STRAIGHT { 1..3 } else { 0..size / 2 - 1 };
        let [me, foe] =
            [0, 1].map(|seat| geometry::area(&self.squares, size, seat, |_, y| rows.contains(&y)));
        self.state(Position { me, foe, kings: B::NONE }, 0)
    }

    fn turn(&self, state: &State<B>) -> Turn {
        if self.result(state).is_some() { Turn::Over } else { Turn::Seat(state.seat) }
    }

    #[inline(always)]
    fn moves(&self, state: &State<B>, moves: &mut Vec<Move<B>>) {
        self.legal_moves(&state.position, state.seat, moves);
    }

    #[inline(always)]
    fn play(&self, state: &State<B>, mv: Move<B>) -> State<B> {
        let position = state.position.after(mv);
        let clocks = state.clocks.after(self, mv, mv.from.meets(state.position.kings), &position);
        State { position, seat: 1 - state.seat, clocks }
    }

    fn scores(&self, state: &State<B>) -> Scores {
        let result = self.result(state).unwrap_or(0);
        (0..2).map(|seat| f64::from(if seat == state.seat { result } else { -result })).collect()
    }

    fn view(&self, state: &State<B>, _: Seat) -> State<B> {
        *state
    }

    fn imagine(&self, view: &State<B>, _: &mut Rng) -> State<B> {
        *view
    }

    fn repetition_key(&self, state: &State<B>) -> Option<u64> {
        Some(Self::hash(state))
    }
}
