//! How the searches see morris.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use tablero_core::scene::Piece;
use tablero_core::{
    Aids, Budget, Cancel, DataFile, Game, Message, Meter, Player, Result, Seat, data_file, msg,
};
use tablero_nn::{Evaluator, Quantised};
use tablero_search::Training;
use tablero_search::coach::Measured;
use tablero_search::coach::material::about_pieces;
use tablero_search::encoding::{Actions, Layout, Observer, Version, board_layout, observe_board};
use tablero_search::endgame::{Progress, Tables};
use tablero_search::sketch::{HAND, Palette, Sketch, Written};
use tablero_search::textbook::Plain;
use tablero_search::{
    Engine, Explained, Found, LIKELY_WIN, Learnable, Level, Playable, SCORE_PER_LOGIT, Score,
    Searchable, Selectivity, Solution, Tuning, WIN, material_value,
};

use crate::board::each;
use crate::endgame::{MOST, SMALL, USUAL};
use crate::game::{Morris, Move, PLANES, QUIET_PLIES, State};
use crate::notation::COLOURS;

/// What a move that loses one piece costs in an open game: the median of `benches/reasons.py --piece`.
const CLEAN_PIECE: f64 = 200.0;

/// One thread's means of judging positions.
#[derive(Debug)]
pub struct Judge {
    net: Option<Evaluator<PLANES>>,
    /// The tables, and the most pieces that they hold.
    tables: Option<(&'static Tables<Morris>, u32)>,
}

fn lead(state: &State) -> Score {
    100 * (state.sides[0].count() as Score - state.sides[1].count() as Score)
}

/// The pieces on the board, once there are none in hand.
#[inline(always)]
fn ending(state: &State) -> Option<u32> {
    let [me, foe] = state.sides;
    (me.in_hand + foe.in_hand == 0).then(|| me.count() + foe.count())
}

impl Morris {
    fn is_near_small_table(&self, root: &State) -> bool {
        ending(root).is_some_and(|pieces| pieces <= SMALL + 1)
    }

    /// Freedom to move, and mills that lack one piece.
    #[inline(always)]
    fn shape(&self, state: &State) -> Score {
        let own = state.sides[0].points;
        let empty = self.empty(state);
        let slides: u32 = each(own).map(|from| (self.board.near(from) & empty).count_ones()).sum();
        (9 * slides + 12 * (self.board.gaps(own) & empty).count_ones()) as Score
    }
}

impl Plain for Morris {
    /// A piece is 100, on the board or in hand.
    fn heuristic(&self, state: &State, seat: Seat) -> f64 {
        f64::from(if seat == state.seat { lead(state) } else { -lead(state) })
    }

    fn win_scale(&self) -> f64 {
        material_value(WIN)
    }
}

impl Learnable<PLANES> for Morris {
    const PATIENCE: usize = 40;

    #[inline(always)]
    fn planes(&self, state: &State) -> ([u64; PLANES], Score) {
        let [me, foe] = state.sides;
        let empty = self.empty(state);
        let pair = |mine: u32, theirs: u32| u64::from(mine) | u64::from(theirs) << 32;
        let counts = pair(
            1 << me.count() | 1 << (10 + me.in_hand),
            1 << foe.count() | 1 << (10 + foe.in_hand),
        );
        let gaps = pair(self.board.gaps(me.points) & empty, self.board.gaps(foe.points) & empty);
        ([pair(me.points, foe.points), gaps, counts], lead(state) / 2)
    }

    fn judged_by(&self, net: Arc<Quantised<PLANES>>) -> Self {
        Self { net_in_training: Some(net), ..self.clone() }
    }

    /// As the default does, but compiled here, where the game's other searches are.
    fn search(
        &self,
        engine: &mut Engine,
        state: &State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Found<Move>> {
        engine.search(self, state, past, budget)
    }
}

impl Searchable for Morris {
    const SELECTIVITY: Selectivity = Selectivity {
        full_moves: 1,
        steepness: 0,
        margin_per_ply: Some(8),
        futility_per_ply: None,
    };

    const TUNING: Tuning = Tuning {
        aspiration: 10,
        more_full_moves_in_pv: 1,
        full_moves_at_root: Some(2),
        unhinted_reduction_depth: Some(4),
        probcut_depth: 2,
        history_decay_bits: 4,
        ..Tuning::USUAL
    };

    type Judge = Judge;

    fn prepare(&self, root: &State, meter: &Meter) {
        if let Some(tables) = self
            .tables()
            .filter(|tables| tables.stored_pieces() < SMALL && self.is_near_small_table(root))
        {
            tables.prepare(SMALL, |_| true, meter);
        }
    }

    fn judge(&self, root: &State, aids: Aids) -> Judge {
        static FILE: DataFile = data_file!("morris.safetensors");
        static NET: LazyLock<Arc<Quantised<PLANES>>> =
            LazyLock::new(|| Quantised::embedded(FILE.bytes()));
        let small = if self.is_near_small_table(root) { SMALL } else { 0 };
        Judge {
            // The net has seen only the game with flying.
            net: (aids.learned && self.flying).then(|| {
                Evaluator::new(self.net_in_training.clone().unwrap_or_else(|| NET.clone()))
            }),
            tables: aids
                .tables
                .then(|| self.tables())
                .flatten()
                .map(|tables| (tables, tables.stored_pieces().max(small))),
        }
    }

    #[inline(always)]
    fn look_up(&self, judge: &Judge, state: &State) -> Option<Score> {
        let (tables, _) =
            judge.tables.filter(|&(_, most)| ending(state).is_some_and(|pieces| pieces <= most))?;
        let Some(plies) = tables.get(state)? else { return Some(0) };
        let win = if plies <= QUIET_PLIES.saturating_sub(state.quiet) { WIN } else { LIKELY_WIN }
            - Score::from(plies);
        Some(if plies % 2 == 1 { win } else { -win })
    }

    fn variety(&self, state: &State) -> Score {
        if self.removes() && state.sides[0].in_hand > 7 { 6 } else { 0 }
    }

    #[inline(always)]
    fn key(&self, state: &State) -> u64 {
        state.key()
    }

    #[inline(always)]
    fn verdict(&self, state: &State) -> Option<Score> {
        self.result(state)
    }

    #[inline(always)]
    fn evaluate(&self, judge: &mut Judge, state: &State) -> Score {
        let Some(net) = &mut judge.net else {
            return lead(state) + self.shape(state) - self.shape(&state.passed());
        };
        let (planes, groundwork) = self.planes(state);
        groundwork + net.evaluate(planes, state.seat, SCORE_PER_LOGIT)
    }

    #[inline(always)]
    fn is_forcing(&self, state: &State) -> bool {
        self.closings(state) != 0
    }

    /// Past the horizon, a mill that can be closed is closed.
    #[inline(always)]
    fn expand(&self, state: &State, depth: i32, moves: &mut Vec<Move>) -> bool {
        self.list(state, depth <= 0, moves);
        depth > 0
    }

    #[inline(always)]
    fn slot(&self, mv: Move) -> usize {
        let second =
            if mv.taken == 0 { mv.from.trailing_zeros() } else { 33 + mv.taken.trailing_zeros() };
        (second * 24 + mv.to.trailing_zeros()) as usize
    }

    #[inline(always)]
    fn ordering_score(&self, _: &State, mv: Move) -> i32 {
        if mv.taken == 0 { 0 } else { 3000 }
    }

    fn appeal(&self, _: &State, mv: Move) -> i32 {
        i32::from(mv.taken != 0)
    }

    #[inline(always)]
    fn reversible_plies(&self, state: &State) -> usize {
        state.slides.into()
    }

    fn without_counts(&self, state: &State) -> State {
        State::new(state.sides, state.seat)
    }

    fn plies_free_of_counts(&self, state: &State) -> usize {
        if self.removes() { QUIET_PLIES.saturating_sub(state.quiet).into() } else { usize::MAX }
    }
}

impl Playable for Morris {
    fn training(&self) -> Option<Training> {
        self.removes().then_some(Training::Net)
    }

    fn encoding(&self, _: Version) -> Layout {
        const MEN_AND_HANDS: usize = 4;
        board_layout(self, MEN_AND_HANDS, Actions::ThreeCells)
    }

    fn observe(&self, state: &State, observer: Observer, out: &mut [f32]) {
        const HAND_PLANES: std::ops::Range<usize> = 2..4;
        const FULL_HAND: f32 = 9.0;
        let hands = [observer.seat, 1 - observer.seat]
            .map(|seat| f32::from(state.side(seat).in_hand) / FULL_HAND);
        observe_board(self, state, observer, out, |cell| cell[HAND_PLANES].copy_from_slice(&hands));
    }

    fn palette(&self, state: &State) -> Option<Palette> {
        let hand = |seat: usize| vec![Piece::Man(COLOURS[seat]); state.side(seat).in_hand.into()];
        let in_hand = Some((0..2).flat_map(hand).collect());
        Some(Palette { in_hand, ..Palette::of_movers(COLOURS.map(Piece::Man).into()) })
    }

    fn write_sketch(&self, _: &State, sketch: &Sketch) -> Option<Written> {
        let [white, black] = COLOURS.map(|colour| sketch.count(HAND, Piece::Man(colour)));
        Some(format!("{}:H{white}-{black}", sketch.men_and_kings(COLOURS[sketch.mover])).into())
    }

    fn has_near_side(&self) -> bool {
        true
    }

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(Engine::new(level))
    }

    fn estimate(&self, state: &State, mv: Move) -> f64 {
        self.glance(state, mv)
    }

    fn solve(
        &self,
        state: &State,
        past: &[u64],
        budget: &Budget,
    ) -> Option<Result<Solution<Move>>> {
        Some(tablero_search::solve(self, state, past, budget))
    }

    fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>> {
        self.removes().then(|| {
            Tables::open(self.clone(), MOST).store(
                pieces.unwrap_or(USUAL),
                SMALL..=MOST,
                cancel,
                progress,
            )
        })
    }

    fn standing(&self, value: f64) -> f64 {
        tablero_search::standing(value, 110.0)
    }

    fn amount(&self, value: f64) -> Option<Message> {
        self.removes().then(|| about_pieces(value / CLEAN_PIECE, false))
    }

    fn measure(&self, state: &State, mv: Move) -> Option<Measured> {
        Some(self.measured(state, mv))
    }

    fn lesson(&self) -> Vec<Message> {
        let removes = u8::from(self.removes());
        let example = if self.removes() { "d2, d2-d3, d2-d3xg7" } else { "b2, b2-c3" };
        let lesson = [
            Some(msg!("rule-morris-play", men = self.men)),
            Some(msg!("rule-morris-mill", removes = removes)),
            self.flying.then(|| msg!("rule-morris-flying")),
            Some(msg!("rule-morris-end", removes = removes)),
            Some(msg!("rule-notation", example = example)),
        ];
        lesson.into_iter().flatten().collect()
    }

    fn opening_plies(&self) -> usize {
        if self.removes() { 2 * self.seats() } else { 1 }
    }
}
