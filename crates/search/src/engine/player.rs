//! The tuned search as a player, at full strength or held to a level.

use rand::Rng as _;
use tablero_core::random::stream;
use tablero_core::{Advice, Budget, Cancel, Message, Player, Result, error};

use super::root::{self, Found};
use super::table::Table;
use super::worker::Shared;
use super::{Searchable, WIN, is_proven};
use crate::reason::Reason;
use crate::{Level, Random};

const LEVEL_NODES: [u64; 10] = [20, 50, 130, 350, 1_000, 3_500, 13_000, 60_000, 300_000, 2_000_000];
/// The largest error in a level's evaluations.
const LEVEL_BLUR: [i32; 10] = [150, 110, 80, 55, 36, 22, 12, 5, 0, 0];
/// The share of its moves that a level plays without looking.
const LEVEL_SLIPS: [f64; 10] = [0.3, 0.16, 0.08, 0.03, 0.01, 0.0, 0.0, 0.0, 0.0, 0.0];

const MIN_TABLE_BYTES: u64 = 1 << 16;
const MAX_TABLE_BYTES: u64 = 1 << 27;

/// The tuned search. It keeps its transposition table from one move to the next.
#[derive(Debug, Default)]
pub struct Engine {
    level: Option<Level>,
    table: Option<Table>,
}

impl Engine {
    /// An engine at full strength, or held to `level`.
    pub fn new(level: Option<Level>) -> Self {
        Self { level, table: None }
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
        let meter = budget.start();
        let bytes = table_bytes(&budget, game.plies_left(state));
        let table = match self.table.take() {
            Some(table) if table.bytes() >= bytes => table,
            _ => Table::new(bytes)
                .map_err(|cause| error!(Failure, "error-memory", cause = cause.to_string()))?,
        };
        let table = self.table.insert(table);
        table.grow_older();
        let blur = self.level.map_or(0, |level| level.pick(LEVEL_BLUR));
        let shared = Shared { game, table, past, blur, seed: budget.seed, done: Cancel::default() };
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

impl<G: Searchable> Player<G> for Engine {
    fn advise(
        &mut self,
        game: &G,
        state: &G::State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Advice<G::Move>> {
        if self
            .level
            .is_some_and(|level| stream(budget.seed, u64::MAX).random_bool(level.pick(LEVEL_SLIPS)))
        {
            return Random.advise(game, state, past, budget);
        }
        let found = self.search(game, state, past, budget)?;
        let scored = [(found.line[0], found.score)].into_iter().chain(found.others.iter().copied());
        Ok(Advice {
            exact: found.exact,
            reasons: if budget.explain { reasons(game, state, &found) } else { Vec::new() },
            depth: found.depth,
            nodes: found.nodes,
            line: found.line,
            ..Advice::ranked(scored.map(|(mv, score)| (mv, game.value(score))).collect())
        })
    }
}

/// The game's own reasons, then what the search proved or at least measured.
fn reasons<G: Searchable>(game: &G, state: &G::State, found: &Found<G::Move>) -> Vec<Message> {
    let mut legal = Vec::new();
    game.moves(state, &mut legal);
    let mut reasons = game.reasons(state, &found.line);
    let moves = (WIN - found.score.abs() + 1) / 2;
    let lost = |score: i32| score < 0 && is_proven(score);
    let mut add = |reason: Reason| reasons.push(reason.into());
    if legal.len() == 1 {
        add(Reason::OnlyMove);
    }
    match found.score {
        score if score == WIN - 1 => {}
        score if found.exact && is_proven(score) && score > 0 => add(Reason::ForcedWin { moves }),
        score if found.exact && lost(score) => add(Reason::DelaysLoss { moves }),
        0 if found.exact => add(Reason::ProvenDraw),
        _ if legal.len() > 1 => add(Reason::ScoresHighest { depth: found.depth }),
        _ => {}
    }
    let losers = found.others.iter().filter(|&&(_, score)| lost(score));
    let losers: Vec<String> = losers.map(|&(mv, _)| game.write_move(state, mv)).collect();
    if found.sound
        && !lost(found.score)
        && found.score != WIN - 1
        && (1..=8).contains(&losers.len())
    {
        add(Reason::OthersLose { moves: losers });
    }
    reasons
}
