//! How the searches see the race. More than two seats use best-reply search: between two of the
//! searcher's moves, only the other seat that can do most gets a turn. That reaches several of its
//! own moves deep, where a turn for everyone would not reach the second.

use std::cmp::Reverse;
use std::sync::LazyLock;

use tablero_core::random::mix;
use tablero_core::scene::{Piece, mark_letter};
use tablero_core::{
    Advice, Aids, Assessment, Budget, Choice, Game, Message, Player, Reason, Result, Seat,
    ValueKind, msg,
};
use tablero_search::coach::{self, Inquiry};
use tablero_search::encoding::{Actions, Layout, Version, board_layout};
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::textbook::Plain;
use tablero_search::{
    Engine, Explained, Level, Playable, Score, Searchable, Selectivity, impulse, is_proven,
    material_value,
};

use crate::game::{Halma, Move, PASS, State};
use crate::star::{HOLES, Hole, REACH, STAR, each};

/// What a step toward the goal is worth.
const STEP: Score = 25;

/// For each home arm, what it costs to have a peg on each hole: the steps to the far tip, and more
/// for lagging behind or straying from the middle, where the ladders are.
static COSTS: LazyLock<[[Score; HOLES]; 6]> = LazyLock::new(|| {
    std::array::from_fn(|arm| {
        std::array::from_fn(|hole| {
            let toward = |turn: usize| STAR.toward[hole][(arm + turn) % 6];
            let rows = REACH + toward(0);
            let aside = (toward(1) - toward(5)).abs();
            let steps = rows + (aside - rows).max(0) / 2;
            STEP * steps + 3 * steps * steps / 4 + if steps > 3 { 10 + 2 * aside } else { 0 }
        })
    })
});

impl Halma {
    #[inline(always)]
    fn cost(&self, seat: Seat, hole: Hole) -> Score {
        COSTS[self.homes[seat]][usize::from(hole)]
    }

    #[inline(always)]
    fn gain(&self, seat: Seat, mv: Move) -> Score {
        self.cost(seat, mv.from) - self.cost(seat, mv.to)
    }

    /// The seat whose view the scores take, and 1 if it is to move or else -1.
    #[inline(always)]
    fn viewpoint(&self, state: &State) -> (Seat, Score) {
        let hero = self.hero.unwrap_or(state.seat);
        (hero, if hero == state.seat { 1 } else { -1 })
    }

    fn for_search(&self, state: &State) -> Self {
        Self { hero: (self.seats() > 2).then_some(state.seat), ..self.clone() }
    }
}

impl Plain for Halma {
    /// 100 for each row that the seat's pegs are ahead of the nearest rival's.
    fn heuristic(&self, state: &State, seat: Seat) -> f64 {
        let rival = (0..self.seats())
            .filter(|&other| other != seat)
            .map(|other| self.way_to_go(state, other))
            .min();
        f64::from(100 * (rival.unwrap_or(0) - self.way_to_go(state, seat)))
    }

    fn win_scale(&self) -> f64 {
        100_000.0
    }
}

impl Searchable for Halma {
    const SELECTIVITY: Selectivity =
        Selectivity { full_moves: 3, steepness: 0, margin_per_ply: None, futility_per_ply: None };

    type Judge = ();

    fn judge(&self, _: &State, _: Aids) {}

    #[inline(always)]
    fn key(&self, state: &State) -> u64 {
        let words =
            state.pegs[..self.seats()].iter().flat_map(|&pegs| [pegs as u64, (pegs >> 64) as u64]);
        words.fold((8 * state.plies + self.hero.unwrap_or(7)) as u64, |key, word| {
            mix(key.rotate_left(17), word)
        })
    }

    #[inline(always)]
    fn verdict(&self, state: &State) -> Option<Score> {
        let (hero, sign) = self.viewpoint(state);
        Some(self.outcome(state)?.map_or(0, |winner| if winner == hero { sign } else { -sign }))
    }

    #[inline(always)]
    fn evaluate(&self, (): &mut (), state: &State) -> Score {
        let (hero, sign) = self.viewpoint(state);
        let cost = |seat| each(state.pegs[seat]).map(|hole| self.cost(seat, hole)).sum::<Score>();
        let others: Score = (0..self.seats()).filter(|&seat| seat != hero).map(cost).sum();
        // Being to move is worth half of a usual move.
        sign * (others / (self.seats() as Score - 1) - cost(hero)) + 2 * STEP
    }

    fn is_forcing(&self, _: &State) -> bool {
        false
    }

    /// Only the moves that gain most are tried, and more of them the further there is to look.
    #[inline(always)]
    fn expand(&self, state: &State, depth: i32, moves: &mut Vec<Move>) -> bool {
        let (hero, sign) = self.viewpoint(state);
        let first = moves.len();
        for seat in (0..self.seats()).filter(|&seat| (seat == hero) == (sign > 0)) {
            self.each_move(state, seat, |mv| moves.push(mv));
        }
        let found = moves.len() - first;
        let wanted = (3 * depth.max(1) as usize).min(24);
        moves[first..].sort_by_cached_key(|&mv| Reverse(self.ordering_score(state, mv)));
        moves.truncate(first + wanted);
        moves.extend((found == 0).then_some(PASS));
        found <= wanted && self.hero.is_none()
    }

    #[inline(always)]
    fn slot(&self, mv: Move) -> usize {
        usize::from(mv.from) * 33 + usize::from(mv.to)
    }

    #[inline(always)]
    fn ordering_score(&self, state: &State, mv: Move) -> i32 {
        state.owner(mv.from).map_or(0, |seat| 20 * self.gain(seat, mv))
    }

    /// A beginner never goes back, and overlooks the jumps.
    fn appeal(&self, state: &State, mv: Move) -> i32 {
        let rows = self.rows_to_go(state.seat, mv.from) - self.rows_to_go(state.seat, mv.to);
        i32::from(rows == 0 || rows == 1)
    }
}

impl Explained for Halma {
    /// Hundredths of a step.
    fn value(&self, score: Score) -> f64 {
        material_value(if is_proven(score) {
            score
        } else {
            (score * (100 / STEP)).clamp(-9_000, 9_000)
        })
    }

    fn merits(&self, inquiry: &Inquiry<Self>) -> Vec<Reason> {
        self.achievements(inquiry, true)
    }

    fn faults(&self, inquiry: &Inquiry<Self>) -> Vec<Reason> {
        self.allows_ladder(inquiry).into_iter().collect()
    }

    fn asides(&self, inquiry: &Inquiry<Self>) -> Vec<Reason> {
        if inquiry.choice == Choice::Open { self.achievements(inquiry, false) } else { Vec::new() }
    }
}

struct Racer(Engine);

impl Player<Halma> for Racer {
    fn advise(
        &mut self,
        game: &Halma,
        state: &State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<Move>> {
        if let Some(choice) = impulse(self.0.level(), game, state, budget) {
            return Ok(choice);
        }
        let mut found = self.0.search(&game.for_search(state), state, past, budget)?;
        if game.seats() > 2 {
            // The search's turns are not the game's, so neither its line nor its proofs hold.
            found.line.truncate(1);
            found.exact &= game.outcome(&game.play(state, found.line[0])).is_some();
            for other in &mut found.others {
                other.score = other.score.clamp(-9_000, 9_000);
                other.kind = ValueKind::Estimate;
            }
            found.score = if found.exact { found.score } else { found.score.clamp(-9_000, 9_000) };
        }
        Ok(found.advice(game, state, budget))
    }

    /// A race has no forced lines, so nothing more is searched.
    fn explain(
        &mut self,
        game: &Halma,
        state: &State,
        past: &[u64],
        best: &mut Assessment<Move>,
        asked: Option<&Advice<Move>>,
        budget: &Budget,
    ) -> Vec<Reason> {
        coach::explain(game, state, past, best, asked, budget, &mut |_, _, _| None)
    }

    fn limit_table(&mut self, bytes: u64) {
        self.0.limit_table(bytes);
    }
}

impl Playable for Halma {
    fn encoding(&self, _: Version) -> Layout {
        board_layout(self, self.seats(), Actions::FromTo { spare: 0 })
    }

    fn palette(&self, _: &State) -> Option<Palette> {
        Some(Palette::of_movers((0..self.seats()).map(Piece::Mark).collect()))
    }

    fn write_sketch(&self, _: &State, sketch: &Sketch) -> Option<Written> {
        let side = |seat| {
            let holes: Vec<&str> = sketch.cells_with(Piece::Mark(seat)).collect();
            format!(":{}{}", mark_letter(seat), holes.join(","))
        };
        let sides: String = (0..self.seats()).map(side).collect();
        Some(format!("{}{sides}", mark_letter(sketch.mover)).into())
    }

    fn has_near_side(&self) -> bool {
        true
    }

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(Racer(Engine::new(level)))
    }

    fn estimate(&self, state: &State, mv: Move) -> f64 {
        self.for_search(state).glance(state, mv)
    }

    fn standing(&self, value: f64) -> f64 {
        tablero_search::standing(value, 1000.0)
    }

    fn lesson(&self) -> Vec<Message> {
        vec![
            msg!("rule-halma-start", players = self.seats()),
            msg!("rule-halma-move"),
            msg!("rule-halma-end", limit = self.limit),
            msg!("rule-notation", example = "d1-e5"),
        ]
    }

    fn opening_plies(&self) -> usize {
        2 * self.seats()
    }
}
