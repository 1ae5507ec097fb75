//! The rules.

use tablero_core::{Game, MAX_SEATS, Options, Result, Rng, Scores, Seat, Turn};

use crate::star::{Hole, Holes, REACH, STAR, Star, each, has};

/// A game of Chinese checkers.
#[derive(Clone, Debug)]
pub struct Halma {
    pub(crate) star: &'static Star,
    /// The arm that each seat starts in.
    pub(crate) homes: &'static [usize],
    /// The moves each after which the game is stopped.
    pub(crate) limit: usize,
    /// In a search of more than two seats, the one that it is for. All the others then share one
    /// turn, which any of them may take.
    pub(crate) hero: Option<Seat>,
}

/// The pegs, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) pegs: [Holes; MAX_SEATS],
    pub(crate) seat: Seat,
    pub(crate) plies: usize,
}

/// A step or a chain of hops, by its ends. With both the same, it is the pass of a seat that is shut in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) from: Hole,
    pub(crate) to: Hole,
}

pub(crate) const PASS: Move = Move { from: 0, to: 0 };

impl State {
    #[inline(always)]
    pub(crate) fn all(&self) -> Holes {
        self.pegs.iter().fold(0, |all, pegs| all | pegs)
    }

    #[inline(always)]
    pub(crate) fn owner(&self, hole: Hole) -> Option<Seat> {
        self.pegs.iter().position(|&pegs| has(pegs, hole))
    }
}

impl Halma {
    /// The game for 2, 3, 4 or 6.
    pub fn new(options: &mut Options) -> Result<Self> {
        let tables: [(&str, &[usize]); 4] =
            [("2", &[0, 3]), ("3", &[0, 2, 4]), ("4", &[0, 1, 3, 4]), ("6", &[0, 1, 2, 3, 4, 5])];
        let homes = options.choice("players", &tables, tables[0].1)?;
        Ok(Self { star: &STAR, homes, limit: options.number("limit", 1..=1000, 150)?, hero: None })
    }

    #[inline(always)]
    pub(crate) fn goal(&self, seat: Seat) -> Holes {
        self.star.arms[(self.homes[seat] + 3) % 6]
    }

    /// The rows from a hole to the tip that `seat` is bound for.
    #[inline(always)]
    pub(crate) fn rows_to_go(&self, seat: Seat, hole: Hole) -> i32 {
        REACH + self.star.toward[usize::from(hole)][self.homes[seat]]
    }

    /// The rows that a seat's pegs have left, until they fill the goal.
    pub(crate) fn way_to_go(&self, state: &State, seat: Seat) -> i32 {
        let rows = |pegs| each(pegs).map(|hole| self.rows_to_go(seat, hole)).sum::<i32>();
        rows(state.pegs[seat]) - rows(self.goal(seat))
    }

    /// Once the game is over, its winner: none if the limit finds the leaders level.
    #[inline(always)]
    pub(crate) fn outcome(&self, state: &State) -> Option<Option<Seat>> {
        let all = state.all();
        let seats = 0..self.seats();
        if let Some(winner) = seats
            .clone()
            .find(|&seat| self.goal(seat) & !all == 0 && self.goal(seat) & state.pegs[seat] != 0)
        {
            return Some(Some(winner));
        }
        (state.plies >= self.limit * self.seats()).then(|| {
            let least = seats.clone().map(|seat| self.way_to_go(state, seat)).min();
            let mut leaders = seats.filter(|&seat| Some(self.way_to_go(state, seat)) == least);
            leaders.next().filter(|_| leaders.next().is_none())
        })
    }

    /// Calls `visit` with each move of `seat`'s pegs.
    #[inline(always)]
    pub(crate) fn each_move(&self, state: &State, seat: Seat, mut visit: impl FnMut(Move)) {
        let all = state.all();
        for from in each(state.pegs[seat]) {
            each(self.star.destinations(from, all)).for_each(|to| visit(Move { from, to }));
        }
    }
}

impl Game for Halma {
    type State = State;
    type View = State;
    type Move = Move;

    #[inline(always)]
    fn seats(&self) -> usize {
        self.homes.len()
    }

    fn start(&self) -> State {
        State {
            pegs: std::array::from_fn(|seat| {
                self.homes.get(seat).map_or(0, |&arm| self.star.arms[arm])
            }),
            seat: 0,
            plies: 0,
        }
    }

    fn turn(&self, state: &State) -> Turn {
        if self.outcome(state).is_some() { Turn::Over } else { Turn::Seat(state.seat) }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        let first = moves.len();
        self.each_move(state, state.seat, |mv| moves.push(mv));
        if moves.len() == first {
            moves.push(PASS);
        }
    }

    #[inline(always)]
    fn play(&self, state: &State, Move { from, to }: Move) -> State {
        let turns =
            if self.hero.is_some_and(|hero| hero != state.seat) { self.seats() - 1 } else { 1 };
        let pegs =
            state.pegs.map(|pegs| if has(pegs, from) { pegs ^ 1 << from ^ 1 << to } else { pegs });
        State { pegs, seat: (state.seat + turns) % self.seats(), plies: state.plies + turns }
    }

    fn scores(&self, state: &State) -> Scores {
        let winner = self.outcome(state).flatten();
        (0..self.seats())
            .map(|seat| winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 }))
            .collect()
    }

    fn view(&self, state: &State, _: Seat) -> State {
        *state
    }

    fn imagine(&self, view: &State, _: &mut Rng) -> State {
        *view
    }
}
