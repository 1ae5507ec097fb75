//! A game of draughts: its state, and what a move does to it.

use std::ops::Deref;
use std::sync::Arc;

use tablero_core::random::mix;
use tablero_core::{Game, Rng, Scores, Seat, Turn};
use tablero_nn::Quantised;

use crate::areas::Areas;
use crate::bits::{Bits, in_line_if_narrow};
use crate::draws::Clocks;
use crate::geometry::{self, Geometry, Square};
use crate::movegen::Generator;
use crate::position::{Move, Position};
use crate::rules::{Blocked, Rules};

/// Each side's men and kings, and how many there are of each.
pub(crate) const PLANES: usize = 5;

pub(crate) type Net = Quantised<PLANES>;

/// Draughts on bitboards of type `B`, along diagonals or, if `STRAIGHT`, along ranks and files.
#[derive(Clone, Debug)]
pub struct Draughts<B, const STRAIGHT: bool = false> {
    pub(crate) generator: Generator<B, STRAIGHT>,
    pub(crate) areas: Areas<B>,
    pub(crate) squares: Arc<[Square<B>]>,
    /// For each bit, its place among the squares.
    pub(crate) places: Arc<[u8]>,
    /// A net in training, which stands in for the embedded one.
    pub(crate) net_in_training: Option<Arc<Net>>,
}

/// A game is its generator, with what is needed to name and judge positions added.
impl<B, const STRAIGHT: bool> Deref for Draughts<B, STRAIGHT> {
    type Target = Generator<B, STRAIGHT>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.generator
    }
}

/// A position, whose turn it is, and the counts toward a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State<B> {
    pub(crate) position: Position<B>,
    pub(crate) seat: Seat,
    pub(crate) clocks: Clocks,
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// The game of `rules`. Its board must fit `B`: see [`Rules::is_wide`].
    pub fn new(rules: Rules) -> Self {
        let squares = geometry::squares::<B>(&rules, STRAIGHT);
        let geometry = Geometry::new(&squares, rules.size);
        let areas = Areas::new(&squares, rules.size);
        let mut places = vec![0; B::LAST as usize + 1];
        for (square, place) in squares.iter().zip(0..=u8::MAX) {
            places[square.bit.lowest() as usize] = place;
        }
        Self {
            places: places.into(),
            generator: Generator { rules, geometry },
            areas,
            squares: squares.into(),
            net_in_training: None,
        }
    }

    pub(crate) fn state(&self, position: Position<B>, seat: Seat) -> State<B> {
        State { position, seat, clocks: Clocks::new(&self.rules, &self.areas, &position) }
    }

    pub(crate) fn is_played_to_lose(&self) -> bool {
        self.rules.blocked == Blocked::Wins
    }

    /// 1, 0 or -1 for the side to move, once the game is over.
    #[inline(always)]
    pub(crate) fn result(&self, state: &State<B>) -> Option<i32> {
        in_line_if_narrow::<B, _>(
            #[inline(always)]
            || {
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
            },
        )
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
        in_line_if_narrow::<B, _>(
            #[inline(always)]
            || {
                let position = state.position.after(mv);
                let by_king = mv.from.meets(state.position.kings);
                let clocks =
                    state.clocks.after(&self.generator, &self.areas, mv, by_king, &position);
                State { position, seat: 1 - state.seat, clocks }
            },
        )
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
