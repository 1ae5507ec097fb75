//! How the tuned search sees draughts.

use tablero_core::{Aids, Meter};
use tablero_nn::Evaluator;
use tablero_search::{SCORE_PER_LOGIT, Score, Searchable, Selectivity, Tuning};

use crate::bits::{Bits, in_line_if_narrow};
use crate::game::{Draughts, PLANES, State};
use crate::position::Move;
use crate::tables::Shelf;

const MAX_ESTIMATE: Score = 9_000;
/// Opening moves this close to the best are all played.
const VARIETY: Score = 6;

const TUNED: Tuning = Tuning {
    aspiration: 8,
    full_moves_at_root: Some(2),
    unhinted_reduction_depth: Some(4),
    probcut_depth: 2,
    probcut_tenths: 3,
    probcut_margin: 8,
    probcut_shortfall: Some(14),
    history_decay_bits: 4,
    answers_threats: false,
    ..Tuning::USUAL
};

/// One thread's means of judging positions.
#[derive(Debug)]
pub struct Judge<const STRAIGHT: bool> {
    net: Option<Evaluator<PLANES>>,
    shelf: Option<Shelf<STRAIGHT>>,
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// Whether it takes the bolder settings. They lose in Turkish, and wide boards have no net to trust.
    const IS_TUNED: bool = !STRAIGHT && B::LAST < u64::BITS;
}

impl<B: Bits, const STRAIGHT: bool> Searchable for Draughts<B, STRAIGHT> {
    const SELECTIVITY: Selectivity = Selectivity {
        full_moves: 1,
        steepness: 0,
        margin_per_ply: Some(if Self::IS_TUNED { 8 } else { 10 }),
        futility_per_ply: None,
    };

    const TUNING: Tuning = if Self::IS_TUNED { TUNED } else { Tuning::USUAL };

    type Judge = Judge<STRAIGHT>;

    fn prepare(&self, root: &State<B>, meter: &Meter) {
        self.make_small_tables(root, meter);
    }

    fn judge(&self, root: &State<B>, aids: Aids) -> Self::Judge {
        Judge {
            net: aids.learned.then(|| self.evaluator(root)).flatten(),
            shelf: aids.tables.then(|| self.shelf(root)).flatten(),
        }
    }

    #[inline(always)]
    fn look_up(&self, judge: &Self::Judge, state: &State<B>) -> Option<Score> {
        self.probe(judge.shelf.as_ref()?, state)
    }

    fn book_moves(&self, state: &State<B>) -> Option<Vec<(Move<B>, Score)>> {
        self.look_up_opening(state)
    }

    fn needs_threats_answered(&self, root: &State<B>, aids: Aids) -> bool {
        !aids.learned || self.evaluator(root).is_none()
    }

    fn variety(&self, state: &State<B>) -> Score {
        if self.is_opening(state) { VARIETY } else { 0 }
    }

    #[inline(always)]
    fn key(&self, state: &State<B>) -> u64 {
        Self::hash(state)
    }

    #[inline(always)]
    fn verdict(&self, state: &State<B>) -> Option<Score> {
        self.result(state)
    }

    #[inline(always)]
    fn evaluate(&self, judge: &mut Self::Judge, state: &State<B>) -> Score {
        in_line_if_narrow::<B, _>(
            #[inline(always)]
            || {
                match &mut judge.net {
                    Some(net) => {
                        let (planes, groundwork) = self.net_input(state);
                        let score = groundwork + net.evaluate(planes, state.seat, SCORE_PER_LOGIT);
                        self.with_exchanges(&state.position, score)
                    }
                    None => self.assess(&state.position, state.seat),
                }
                .clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
            },
        )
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
    fn expand(&self, state: &State<B>, _: i32, moves: &mut Vec<Move<B>>) -> bool {
        self.legal_moves_in_line(&state.position, state.seat, moves);
        true
    }

    #[inline(always)]
    fn slot(&self, mv: Move<B>) -> usize {
        (mv.from.lowest() * 64 + mv.to.lowest()) as usize
    }

    #[inline(always)]
    fn ordering_score(&self, _: &State<B>, mv: Move<B>) -> i32 {
        2048 * mv.taken.count() as i32
    }

    /// A beginner takes as much as it can, and then likes to make a king.
    fn appeal(&self, state: &State<B>, mv: Move<B>) -> i32 {
        let crowns = mv.king && !mv.from.meets(state.position.kings);
        if self.is_played_to_lose() { 0 } else { 2 * mv.taken.count() as i32 + i32::from(crowns) }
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

    fn plies_on_counts(&self, state: &State<B>) -> usize {
        state.clocks.plies_left(&self.rules).into()
    }

    fn counts_key(&self, state: &State<B>) -> u64 {
        state.clocks.key()
    }
}
