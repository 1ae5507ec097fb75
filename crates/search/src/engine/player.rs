//! The tuned search as a player, at full strength or held to a level.

use rand::Rng as _;
use tablero_core::random::stream;
use tablero_core::{Advice, Aids, Budget, Cancel, Game, Player, Result, error};

use super::root::{self, Found};
use super::table::Table;
use super::worker::Shared;
use super::{Explained, Searchable};
use crate::{Level, Random};

const LEVEL_NODES: [u64; 10] = [16, 36, 80, 180, 400, 1_000, 2_500, 7_000, 20_000, 200_000];
/// The largest error in a level's judgement of a move.
const LEVEL_BLUR: [i32; 10] = [200, 140, 100, 72, 52, 38, 27, 18, 10, 0];
/// The share of its moves that a level plays without looking.
const LEVEL_SLIPS: [f64; 10] = [0.45, 0.25, 0.12, 0.05, 0.015, 0.0, 0.0, 0.0, 0.0, 0.0];

/// The part of its time that a search may spend on making endgame tables.
const TABLES_SHARE: f64 = 0.6;

const MIN_TABLE_BYTES: u64 = 1 << 16;
const MAX_TABLE_BYTES: u64 = 1 << 27;

/// The tuned search. It keeps its transposition table from one move to the next.
#[derive(Debug, Default)]
pub struct Engine {
    level: Option<Level>,
    table: Option<Table>,
    exhaustive: bool,
}

impl Engine {
    /// An engine at full strength, or held to `level`.
    pub fn new(level: Option<Level>) -> Self {
        Self { level, table: None, exhaustive: false }
    }

    /// An engine that prunes nothing on a guess.
    pub(crate) fn exhaustive() -> Self {
        Self { exhaustive: true, ..Self::default() }
    }

    /// Now and then, at a low level, a move played without looking.
    pub fn slip<G: Game>(
        &self,
        game: &G,
        view: &G::View,
        past: &[u64],
        budget: &Budget,
    ) -> Option<Result<Advice<G::Move>>> {
        let slips = stream(budget.seed, u64::MAX).random_bool(self.level?.pick(LEVEL_SLIPS));
        slips.then(|| Random.advise(game, view, past, budget))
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
        let budget =
            Budget { nodes: budget.nodes.into_iter().chain(level_nodes).min(), ..budget.clone() };
        let time = budget.time.map(|time| time + budget.overtime.unwrap_or_default());
        let meter = Budget { time, ..budget.clone() }.start();
        // A level plays the same on every machine, whatever tables are there.
        let aids = Aids { tables: budget.aids.tables && self.level.is_none(), ..budget.aids };
        if aids.tables {
            game.prepare(state, &meter.share(TABLES_SHARE));
        }
        let bytes = table_bytes(&budget, game.plies_left(state));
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
            blur,
            seed: budget.seed,
            aids,
            exhaustive: self.exhaustive,
            done: Cancel::default(),
        };
        Ok(root::search(&shared, state, &budget, &meter))
    }
}

/// A table as large as the search can fill, since a larger one only takes longer to map.
fn table_bytes(budget: &Budget, plies_left: Option<i32>) -> usize {
    let limits = [
        budget.nodes,
        budget.time.map(|time| (time.as_secs_f64() * 8e6) as u64 * budget.threads as u64),
        budget.depth.map(|depth| 4u64.saturating_pow(depth)),
        plies_left.map(|left| 3u64.saturating_pow(left as u32)),
    ];
    let nodes = limits.into_iter().flatten().min().unwrap_or(u64::MAX);
    nodes.saturating_mul(8).clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES).next_power_of_two() as usize
}

impl<G: Explained> Player<G> for Engine {
    fn advise(
        &mut self,
        game: &G,
        state: &G::State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Advice<G::Move>> {
        let searched = |engine: &mut Self| {
            Ok(engine.search(game, state, past, budget)?.advice(game, state, budget))
        };
        self.slip(game, state, past, budget).unwrap_or_else(|| searched(self))
    }
}
