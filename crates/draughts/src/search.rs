//! How the searches see draughts.

use tablero_core::{Budget, Game, Message, Meter, Player, Result, Seat};
use tablero_search::textbook::Plain;
use tablero_search::{
    Engine, Level, Playable, Score, Searchable, Selectivity, Solution, WIN, is_proven,
};

use crate::bits::Bits;
use crate::game::{Draughts, Move, State};

/// The value of a won game: more than any lead in material.
const WON: f64 = 10_000.0;

impl<B: Bits, const STRAIGHT: bool> Plain for Draughts<B, STRAIGHT> {
    /// A man is 100, a king on the edge 125, and any other king 150.
    fn heuristic(&self, state: &State<B>, seat: Seat) -> f64 {
        let position = if seat == state.seat { state.position } else { state.position.flipped() };
        let worth = |side: B| {
            let kings = side & position.kings;
            f64::from(
                100 * side.count() + 50 * kings.count() - 25 * (kings & self.areas.edge).count(),
            )
        };
        worth(position.me) - worth(position.foe)
    }

    fn win_scale(&self) -> f64 {
        WON
    }
}

impl<B: Bits, const STRAIGHT: bool> Searchable for Draughts<B, STRAIGHT> {
    const SELECTIVITY: Selectivity = Selectivity { full_moves: 1, margin_per_ply: Some(10) };

    #[inline(always)]
    fn key(&self, state: &State<B>) -> u64 {
        Self::hash(state)
    }

    #[inline(always)]
    fn verdict(&self, state: &State<B>) -> Option<Score> {
        self.result(state)
    }

    #[inline(always)]
    fn evaluate(&self, state: &State<B>) -> Score {
        self.assess(&state.position, state.seat).clamp(-9_000, 9_000)
    }

    #[inline(always)]
    fn is_forcing(&self, state: &State<B>) -> bool {
        self.can_capture(&state.position, state.seat)
    }

    #[inline(always)]
    fn is_threatened(&self, state: &State<B>) -> bool {
        self.can_capture(&state.position.flipped(), 1 - state.seat)
    }

    #[inline(always)]
    fn expand(&self, state: &State<B>, moves: &mut Vec<Move<B>>) -> bool {
        self.moves(state, moves);
        true
    }

    #[inline(always)]
    fn slot(&self, mv: Move<B>) -> usize {
        (mv.from.lowest() * 64 + mv.to.lowest()) as usize
    }

    #[inline(always)]
    fn promise(&self, _: &State<B>, mv: Move<B>) -> i32 {
        2048 * mv.taken.count() as i32
    }

    #[inline(always)]
    fn reversible_plies(&self, state: &State<B>) -> usize {
        state.clocks.quiet.into()
    }

    fn without_counts(&self, state: &State<B>) -> State<B> {
        self.state(state.position, state.seat)
    }

    fn plies_free_of_counts(&self, state: &State<B>) -> usize {
        state.clocks.plies_assured(&self.rules).into()
    }

    fn value(&self, score: Score) -> f64 {
        if is_proven(score) { WON * f64::from(score.signum()) } else { score.into() }
    }

    fn reasons(&self, state: &State<B>, line: &[Move<B>]) -> Vec<Message> {
        self.explain(state, line).into_iter().map(Message::from).collect()
    }
}

impl<B: Bits, const STRAIGHT: bool> Playable for Draughts<B, STRAIGHT> {
    const IS_DRAUGHTS: bool = true;

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(Engine::new(level))
    }

    fn estimate(&self, state: &State<B>, mv: Move<B>) -> f64 {
        let next = self.play(state, mv);
        self.value(-self.result(&next).map_or_else(|| self.evaluate(&next), |result| result * WIN))
    }

    fn solve(&self, state: &State<B>, budget: &Budget) -> Option<Result<Solution<Move<B>>>> {
        Some(tablero_search::solve(self, state, budget))
    }

    fn opening_plies(&self) -> usize {
        self.rules.size / 2
    }

    fn perft(&self, state: &State<B>, depth: u32, meter: &Meter) -> Option<u64> {
        self.count_leaves(state, depth, meter)
    }
}
