//! The positional ideas, measured once a move's forced captures are over.

use std::sync::LazyLock;

use tablero_core::{Game, Notation, Shape, Tone};
use tablero_search::coach::{Idea, Measure, Measured, Weights};

use super::terrain::Terrain;
use crate::bits::Bits;
use crate::game::{Draughts, State};
use crate::position::{Move, Position};
use crate::searches::Searches;

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::embedded(include_str!("../../data/ideas.json")));

const BACK_ROW: Idea = Idea::more("draughts-back_row", "draughts-leaves_back_row");
const CENTRE: Idea = Idea::more("draughts-holds_centre", "draughts-cedes_centre");
const SIDE: Idea = Idea::less("draughts-avoids_side", "draughts-at_side");
const OUTPOST: Idea = Idea::more("draughts-outpost", "draughts-no_outpost");
const LOOSE: Idea = Idea::less("draughts-backs_men", "draughts-loose_man");
const ISOLATED: Idea = Idea::less("draughts-connected", "draughts-isolates");
const COLUMN: Idea = Idea::more("draughts-formation", "draughts-no_formation");
const CORNER: Idea = Idea::less("draughts-develops", "draughts-undeveloped");
const WINGS: Idea = Idea::less("draughts-balances_wings", "draughts-lopsided");
const SAFE_MOVES: Idea = Idea::more("draughts-safe_moves", "draughts-few_safe_moves");
const CRAMPS: Idea = Idea::less("draughts-cramps", "draughts-eases");
const LOCKS: Idea = Idea::more("draughts-wing_lock", "draughts-no_wing_lock");
const LOCKED: Idea = Idea::less("draughts-avoids_lock", "draughts-locked_wing");
const TEMPO: Idea = Idea::more("draughts-gains_tempo", "draughts-loses_tempo");
const RESERVE: Idea = Idea::less("draughts-saves_tempo", "draughts-spends_tempo").minor();
const OPPOSITION: Idea = Idea::more("draughts-opposition", "draughts-no_opposition");
const RUNAWAY: Idea = Idea::more("draughts-runaway", "draughts-no_runaway").striking();
const THEIR_RUNAWAY: Idea = Idea::less("draughts-stops_runaway", "draughts-allows_runaway");
const HEADWAY: Idea = Idea::less("draughts-heads_for_king", "draughts-slow_to_king");
const THEIR_BACK_ROW: Idea = Idea::less("draughts-opens_back_row", "draughts-spares_back_row");
const THEIR_CENTRE: Idea = Idea::less("draughts-clears_centre", "draughts-leaves_centre");
const SIMPLIFIES: Idea = Idea::less("draughts-simplifies", "draughts-no_trade");
const KEEPS_PIECES: Idea = Idea::more("draughts-keeps_pieces", "draughts-trades_behind");
const KING_AT_EDGE: Idea = Idea::less("draughts-active_king", "draughts-passive_king");
const LONG_DIAGONAL: Idea = Idea::more("draughts-long_diagonal", "draughts-no_long_diagonal");
const PURSUIT: Idea = Idea::less("draughts-closes_in", "draughts-stays_away");

/// With more pieces than this on the board, the opposition changes hands too often to count.
const OPPOSITION_PIECES: u32 = 8;
/// Wings that differ by no more men than this are in balance.
const BALANCED: i32 = 2;

impl<B: Searches<STRAIGHT>, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    pub(crate) fn measured(&self, state: &State<B>, mv: Move<B>) -> Option<Measured> {
        let (captures, lost) = self.exchange(&state.position.after(mv), 1 - state.seat)?;
        let line = [vec![mv], captures].concat();
        let mut end = *state;
        let mut exchange = Vec::new();
        for &mv in &line {
            exchange.push(self.write_move(&end, mv));
            end = self.play(&end, mv);
        }
        exchange.retain(|_| line.len() > 1);
        let is_to_move = end.seat == state.seat;
        let position = if is_to_move { end.position } else { end.position.flipped() };
        let own = Terrain { game: self, position, seat: state.seat };
        let measures = [own.placing(), own.mobility(), own.timing(is_to_move), own.ending()];
        Some(Measured {
            weights: &WEIGHTS,
            // The sizes of `checkers` have English rules.
            table: format!("{}/{}", self.rules.name().unwrap_or("english"), self.phase(state)),
            material: mv.taken.count() as i32 - lost,
            exchange,
            measures: measures.concat(),
        })
    }
}

impl<B: Bits, const STRAIGHT: bool> Terrain<'_, B, STRAIGHT> {
    fn at(&self, idea: Idea, squares: B) -> Measure {
        idea.at(self.game.names(squares))
    }

    /// The men on the back row, less its corner, while the other side has men to keep out.
    fn back_row(&self) -> B {
        let guards = self.men() & self.area(|place| place.1 == 0 && !self.is_at_side(place));
        if self.theirs().men().any() { guards } else { B::NONE }
    }

    /// Where the men stand.
    fn placing(&self) -> Vec<Measure> {
        let men = self.men();
        let theirs = self.theirs();
        let half = self.size() / 2;
        let at_side = self.area(|place| self.is_at_side(place) && place.1 > 1);
        let forward = self.area(|place| !self.is_at_side(place) && place.1 >= half - 1);
        let corner = self.area(|place| self.is_at_side(place) && place.1 == 0);
        let on_left = (men & self.area(|(x, _)| x < half)).count() as i32;
        let on_right = men.count() as i32 - on_left;
        let imbalance = (on_left - on_right).abs();
        vec![
            self.at(BACK_ROW, self.back_row()),
            self.at(CENTRE, men & self.centre()),
            self.at(SIDE, men & at_side),
            self.at(OUTPOST, self.outposts()),
            self.at(LOOSE, men & forward & !self.backed()),
            self.at(ISOLATED, self.isolated()).when(men.count() > 2),
            self.at(COLUMN, self.column_heads()).when(!STRAIGHT),
            self.at(CORNER, men & corner),
            WINGS
                .counting(imbalance)
                .worth(imbalance.max(BALANCED))
                .with("left", on_left)
                .with("right", on_right),
            self.at(THEIR_BACK_ROW, theirs.back_row()).when(men.any()),
            self.at(THEIR_CENTRE, theirs.men() & theirs.centre()),
        ]
    }

    /// What each side can still play without loss.
    fn mobility(&self) -> Vec<Measure> {
        let sides = [(*self, SAFE_MOVES, LOCKED), (self.theirs(), CRAMPS, LOCKS)];
        let measures = sides.map(|(side, moves_idea, lock_idea)| {
            let safe = side.safe_moves();
            let applies = safe.is_some();
            let safe = safe.unwrap_or_default();
            let arrow = |mv: &Move<B>| {
                Shape::arrow(self.game.name(mv.from), self.game.name(mv.to), Tone::Note)
            };
            // The last few moves matter far more than the tenth.
            let worth = (safe.len() as f64).sqrt();
            let moves = moves_idea.counting(safe.len()).worth(worth).drawn(safe.iter().map(arrow));
            [moves.when(applies), self.at(lock_idea, side.locked(&safe)).when(applies)]
        });
        measures.concat()
    }

    /// What an exchange changes.
    fn timing(&self, is_to_move: bool) -> Vec<Measure> {
        let Position { me, foe, kings } = self.position;
        let tempo = self.development() - self.theirs().development();
        let pieces = (me | foe).count();
        let is_level = me.count() == foe.count();
        let has_opposition = self.has_opposition(is_to_move);
        let opposition_counts = is_level
            && !STRAIGHT
            && pieces <= OPPOSITION_PIECES
            && !(self.game.rules.kings_fly && kings.any());
        vec![
            TEMPO.counting(tempo).when(is_level && !kings.any()),
            RESERVE.counting(tempo).when(is_level && !kings.any()),
            OPPOSITION.counting(has_opposition).when(opposition_counts),
            SIMPLIFIES.counting(foe.count()).when(me.count() > foe.count()),
            KEEPS_PIECES.counting(me.count()).when(me.count() < foe.count()),
        ]
    }

    /// The way to a king, and what kings do.
    fn ending(&self) -> Vec<Measure> {
        let Position { me, foe, .. } = self.position;
        let last_row = self.size() - 1;
        let front_row = self.places(self.men()).iter().map(|&(_, y)| y).max();
        let leaders = self.men() & self.area(|(_, y)| Some(y) == front_row);
        let kings_fly = self.game.rules.kings_fly;
        let areas = &self.game.areas;
        vec![
            self.at(RUNAWAY, self.runaways()),
            self.at(THEIR_RUNAWAY, self.theirs().runaways()),
            HEADWAY
                .counting(last_row - front_row.unwrap_or(0))
                .marking(self.game.names(leaders))
                .when(front_row >= Some(self.size() / 2)),
            self.at(KING_AT_EDGE, self.kings() & areas.edge).when(!kings_fly && self.kings().any()),
            self.at(LONG_DIAGONAL, self.kings() & areas.long_diagonal).when(kings_fly && !STRAIGHT),
            PURSUIT
                .counting(self.king_distance())
                .marking(self.game.names(self.kings()))
                .when(!kings_fly && self.kings().any() && me.count() >= foe.count()),
        ]
    }
}
