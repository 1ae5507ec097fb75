//! What draughts offers a host: its players, its encoding and its editor.

use std::path::PathBuf;

use tablero_core::scene::{Colour, Piece};
use tablero_core::{Budget, Cancel, Game, Message, Meter, Player, Result, Seat};
use tablero_search::coach::Measured;
use tablero_search::coach::material::about_pieces;
use tablero_search::encoding::{Actions, Layout, Observer, Version, board_layout};
use tablero_search::endgame::Progress;
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::textbook::{Plain, Weights};
use tablero_search::{FileFormat, Level, Playable, Solution, Training, WIN, material_value};

use crate::bits::Bits;
use crate::encoding::MEN_AND_KINGS;
use crate::game::{Draughts, State};
use crate::position::Move;
use crate::searches::Searches;

/// What a move that loses one man costs in an open game: where each side starts with more than twelve,
/// and else where kings fly and where they step. These are medians of `benches/reasons.py --piece`.
const CLEAN_MAN_OF_MANY: f64 = 75.0;
const CLEAN_MAN_IF_KINGS_FLY: f64 = 100.0;
const CLEAN_MAN_IF_KINGS_STEP: f64 = 220.0;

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

impl<B: Searches<STRAIGHT>, const STRAIGHT: bool> Playable for Draughts<B, STRAIGHT> {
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
        B::player(level)
    }

    fn estimate(&self, state: &State<B>, mv: Move<B>) -> f64 {
        B::estimate(self, state, mv)
    }

    fn solve(
        &self,
        state: &State<B>,
        past: &[u64],
        budget: &Budget,
    ) -> Option<Result<Solution<Move<B>>>> {
        Some(B::solve(self, state, past, budget))
    }

    fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>> {
        B::make_tables(self, pieces, cancel, progress)
    }

    fn standing(&self, value: f64) -> f64 {
        tablero_search::standing(value, 110.0)
    }

    fn amount(&self, value: f64) -> Option<Message> {
        let man = match self.start().position.me.count() {
            13.. => CLEAN_MAN_OF_MANY,
            _ if self.rules.kings_fly => CLEAN_MAN_IF_KINGS_FLY,
            _ => CLEAN_MAN_IF_KINGS_STEP,
        };
        (!self.is_played_to_lose()).then(|| about_pieces(value / man, true))
    }

    fn measure(&self, state: &State<B>, mv: Move<B>) -> Option<Measured> {
        B::measure(self, state, mv)
    }

    fn lesson(&self) -> Vec<Message> {
        self.rules_in_words()
    }

    fn opening_plies(&self) -> usize {
        self.rules.size / 2
    }

    fn perft(&self, state: &State<B>, depth: u32, meter: &Meter) -> Option<u64> {
        B::perft(self, state, depth, meter)
    }
}
