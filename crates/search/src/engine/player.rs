//! The tuned search as a player, at full strength or held to a level.

use tablero_core::{Advice, Aids, Assessment, Budget, Cancel, Player, Reason, Result, error};

use super::table::Table;
use super::worker::Shared;
use super::{Explained, Found, Repeated, Searchable, root};
use crate::{Level, coach, impulse};

const LEVEL_NODES: [u64; 10] = [16, 36, 80, 180, 400, 1_000, 2_500, 7_000, 20_000, 200_000];
/// The largest error in a level's judgement of a move.
const LEVEL_BLUR: [i32; 10] = [200, 140, 100, 72, 52, 38, 27, 18, 10, 0];

/// The part of its time that a search may spend on making endgame tables.
const TABLES_SHARE: f64 = 0.6;

/// The first depth may take this many nodes, a millisecond or so, even with no time left or at the
/// lowest level: without it a move would overlook the next capture.
const ASSURED_NODES: u64 = 4_000;

const MIN_TABLE_BYTES: u64 = 1 << 16;
const MAX_TABLE_BYTES: u64 = 1 << 27;

/// The tuned search. It keeps its transposition table from one move to the next.
#[derive(Debug, Default)]
pub struct Engine {
    level: Option<Level>,
    table: Option<Table>,
    table_limit: Option<u64>,
    exhaustive: bool,
}

impl Engine {
    /// An engine at full strength, or held to `level`.
    pub fn new(level: Option<Level>) -> Self {
        Self { level, ..Self::default() }
    }

    /// Holds its transposition table to `bytes`.
    pub fn limit_table(&mut self, bytes: u64) {
        self.table_limit = Some(bytes);
    }

    /// An engine that prunes nothing on a guess.
    pub(crate) fn exhaustive() -> Self {
        Self { exhaustive: true, ..Self::default() }
    }

    /// The level that it is held to, if any.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The search that checks a reason. It is at full strength whatever the level, and otherwise has
    /// the use of this engine's table.
    pub fn probe<G: Searchable>(
        &mut self,
        game: &G,
        state: &G::State,
        past: &[u64],
        budget: &Budget,
    ) -> Option<Found<G::Move>> {
        match self.level {
            Some(_) => Self::new(None).search(game, state, past, budget).ok(),
            None => self.search(game, state, past, budget).ok(),
        }
    }

    /// A move from the book. A level has none, and an explanation, a depth or a count of nodes asks for a search.
    fn book_move<G: Searchable>(
        &self,
        game: &G,
        state: &G::State,
        budget: &Budget,
    ) -> Option<Found<G::Move>> {
        let needs_search = budget.explain || budget.depth.is_some() || budget.nodes.is_some();
        if !budget.aids.book || needs_search || self.level.is_some() {
            return None;
        }
        let variety = game.variety(state);
        let noise = |mv| root::move_noise(game, mv, budget.seed, variety);
        let moves = game.book_moves(state)?.into_iter();
        let (mv, score) = moves.max_by_key(|&(mv, score)| score + noise(mv))?;
        Some(Found { score, ..Found::unsearched(mv) })
    }

    /// Searches `state`, where a seat is to move.
    pub fn search<G: Searchable>(
        &mut self,
        game: &G,
        state: &G::State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Found<G::Move>> {
        let level_nodes = self.level.map(|level| level.pick(LEVEL_NODES));
        // Each thread counts its own nodes, so each gets a share of them.
        let thread_nodes = budget.nodes.map(|nodes| nodes / budget.threads.max(1) as u64);
        let nodes = thread_nodes.into_iter().chain(level_nodes).min();
        let budget = Budget { nodes, ..budget.clone() };
        let time = budget.time.map(|time| time + budget.overtime.unwrap_or_default());
        let meter = Budget { time, ..budget.clone() }.start();
        // A level plays the same on every machine, whatever tables are there.
        let aids = Aids { tables: budget.aids.tables && self.level.is_none(), ..budget.aids };
        if aids.tables {
            game.prepare(state, &meter.share(TABLES_SHARE));
        }
        let bytes = table_bytes(&budget, game.plies_left(state), self.table_limit);
        let table = match self.table.take() {
            Some(table) if table.bytes() >= bytes => table,
            _ => Table::new(bytes)
                .map_err(|cause| error!(Failure, "error-memory", cause = cause.to_string()))?,
        };
        let table = self.table.insert(table);
        table.grow_older();
        let blur = self.level.map_or(0, |level| level.pick(LEVEL_BLUR));
        let shared = Shared {
            game,
            table,
            past,
            repeated: Repeated::new(game, state, past),
            assured_nodes: thread_nodes.unwrap_or(u64::MAX).min(ASSURED_NODES),
            blur,
            seed: budget.seed,
            aids,
            exhaustive: self.exhaustive,
            // A level looks too few plies ahead to meet a threat otherwise.
            answers_threats: G::TUNING.answers_threats
                || self.exhaustive
                || self.level.is_some()
                || game.needs_threats_answered(state, aids),
            done: Cancel::default(),
        };
        Ok(root::search(&shared, state, &budget, &meter))
    }
}

/// A table as large as the search can fill, since a larger one only takes longer to map.
fn table_bytes(budget: &Budget, plies_left: Option<i32>, limit: Option<u64>) -> usize {
    let limits = [
        budget.nodes.map(|nodes| nodes.saturating_mul(budget.threads as u64)),
        budget.time.map(|time| (time.as_secs_f64() * 8e6) as u64 * budget.threads as u64),
        budget.depth.map(|depth| 4u64.saturating_pow(depth)),
        plies_left.map(|left| 3u64.saturating_pow(left as u32)),
    ];
    let nodes = limits.into_iter().flatten().min().unwrap_or(u64::MAX);
    let most =
        1 << limit.unwrap_or(MAX_TABLE_BYTES).clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES).ilog2();
    nodes.saturating_mul(8).clamp(MIN_TABLE_BYTES, most).next_power_of_two() as usize
}

impl<G: Explained> Player<G> for Engine {
    fn advise(
        &mut self,
        game: &G,
        state: &G::State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<G::Move>> {
        if let Some(choice) = impulse(self.level, game, state, budget) {
            return Ok(choice);
        }
        let found = match self.book_move(game, state, budget) {
            Some(found) => found,
            None => self.search(game, state, past, budget)?,
        };
        Ok(found.advice(game, state, budget))
    }

    fn explaining_share(&self) -> f64 {
        coach::SHARE
    }

    fn explain(
        &mut self,
        game: &G,
        state: &G::State,
        past: &[u64],
        best: &mut Assessment<G::Move>,
        asked: Option<&Advice<G::Move>>,
        budget: &Budget,
    ) -> Vec<Reason> {
        coach::explain(game, state, past, best, asked, budget, &mut |state, past, budget| {
            self.probe(game, state, past, budget)
        })
    }

    fn limit_table(&mut self, bytes: u64) {
        Engine::limit_table(self, bytes);
    }
}
