//! How the searches see draughts.

use std::path::PathBuf;

use tablero_core::scene::{Colour, Piece};
use tablero_core::{Aids, Budget, Cancel, Game, Message, Meter, Player, Result, Seat};
use tablero_nn::Evaluator;
use tablero_search::coach::Measured;
use tablero_search::coach::material::about_pieces;
use tablero_search::encoding::{Actions, Layout, Observer, Version, board_layout};
use tablero_search::endgame::Progress;
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::textbook::{Plain, Weights};
use tablero_search::{
    Engine, Explained, FileFormat, Learnable, Level, Playable, SCORE_PER_LOGIT, Score, Searchable,
    Selectivity, Solution, Training, WIN, material_value,
};

use crate::bits::Bits;
use crate::encoding::MEN_AND_KINGS;
use crate::game::{Draughts, PLANES, State};
use crate::position::Move;
use crate::tables::Shelf;

const MAX_ESTIMATE: Score = 9_000;
/// Opening moves this close to the best are all played.
const VARIETY: Score = 6;
/// What the nets make of a man won for nothing in the middle game, where each side starts with up to
/// twelve, and with more. These are medians over self-play.
const CLEAN_MAN: [f64; 2] = [120.0, 75.0];

/// One thread's means of judging positions.
#[derive(Debug)]
pub struct Judge<const STRAIGHT: bool> {
    net: Option<Evaluator<PLANES>>,
    shelf: Option<Shelf<STRAIGHT>>,
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    fn material_lead(&self, state: &State<B>, seat: Seat, weights: Weights) -> f64 {
        let position = if seat == state.seat { state.position } else { state.position.flipped() };
        let worth = |side: B| {
            let men = side & !position.kings;
            let edge_kings = side & position.kings & self.areas.edge;
            let other_kings = side & position.kings & !self.areas.edge;
            f64::from(
                weights.man * men.count()
                    + weights.king * other_kings.count()
                    + weights.edge_king * edge_kings.count(),
            )
        };
        worth(position.me) - worth(position.foe)
    }
}

impl<B: Bits, const STRAIGHT: bool> Plain for Draughts<B, STRAIGHT> {
    fn heuristic(&self, state: &State<B>, seat: Seat) -> f64 {
        self.material_lead(state, seat, Weights::USUAL)
    }

    fn win_scale(&self) -> f64 {
        material_value(WIN)
    }
}

impl<B: Bits, const STRAIGHT: bool> Searchable for Draughts<B, STRAIGHT> {
    const SELECTIVITY: Selectivity = Selectivity {
        full_moves: 1,
        steepness: 0,
        margin_per_ply: Some(10),
        futility_per_ply: None,
    };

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
        match &mut judge.net {
            Some(net) => {
                let (planes, groundwork) = self.planes(state);
                groundwork + net.evaluate(planes, state.seat, SCORE_PER_LOGIT)
            }
            None => self.assess(&state.position, state.seat),
        }
        .clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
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
        self.moves(state, moves);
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

impl<B: Bits, const STRAIGHT: bool> Playable for Draughts<B, STRAIGHT> {
    fn training(&self) -> Option<Training> {
        self.rules.name().map(|_| Training::Net)
    }

    fn encoding(&self, _: Version) -> Layout {
        const CAPTURES_THAT_SHARE_BOTH_ENDS: usize = 64;
        board_layout(self, MEN_AND_KINGS, Actions::FromTo { spare: CAPTURES_THAT_SHARE_BOTH_ENDS })
    }

    fn observe(&self, state: &State<B>, observer: Observer, out: &mut [f32]) {
        self.write_planes(state, observer, out);
    }

    fn action(&self, _: &State<B>, mv: Move<B>) -> Option<usize> {
        Some(self.action_by_ends(mv))
    }

    fn weigh(&self, state: &State<B>, seat: Seat, weights: Weights) -> Option<f64> {
        Some(self.material_lead(state, seat, weights))
    }

    fn palette(&self, _: &State<B>) -> Option<Palette> {
        let both = |colour| [Piece::Man(colour), Piece::King(colour)];
        Some(Palette {
            pieces: [Colour::White, Colour::Black].into_iter().flat_map(both).collect(),
            movers: (0..2).map(|seat| Piece::Man(self.colour(seat))).collect(),
            in_hand: None,
        })
    }

    fn write_sketch(&self, _: &State<B>, sketch: &Sketch) -> Option<Written> {
        Some(sketch.men_and_kings(self.colour(sketch.mover)).into())
    }

    fn has_near_side(&self) -> bool {
        true
    }

    fn file_formats(&self) -> &'static [FileFormat] {
        &[FileFormat::Pdn]
    }

    fn with_former_counts(&self) -> Option<Self> {
        self.rules.with_former_counts().map(Self::new)
    }

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(Engine::new(level))
    }

    fn estimate(&self, state: &State<B>, mv: Move<B>) -> f64 {
        self.glance(state, mv)
    }

    fn solve(
        &self,
        state: &State<B>,
        past: &[u64],
        budget: &Budget,
    ) -> Option<Result<Solution<Move<B>>>> {
        Some(tablero_search::solve(self, state, past, budget))
    }

    fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>> {
        self.store_tables(pieces, cancel, progress)
    }

    fn standing(&self, value: f64) -> f64 {
        tablero_search::standing(value, 110.0)
    }

    fn amount(&self, value: f64) -> Option<Message> {
        let man = CLEAN_MAN[usize::from(self.start().position.me.count() > 12)];
        (!self.is_played_to_lose()).then(|| about_pieces(value / man, true))
    }

    fn measure(&self, state: &State<B>, mv: Move<B>) -> Option<Measured> {
        self.measured(state, mv)
    }

    fn lesson(&self) -> Vec<Message> {
        self.rules_in_words()
    }

    fn opening_plies(&self) -> usize {
        self.rules.size / 2
    }

    fn perft(&self, state: &State<B>, depth: u32, meter: &Meter) -> Option<u64> {
        self.count_leaves(state, depth, meter)
    }
}
