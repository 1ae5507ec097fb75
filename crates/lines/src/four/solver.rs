//! Solving Connect Four by null-window searches.
//!
//! A score is 0 for a draw. A win scores one more than the discs that the winner has left, and a
//! loss the negative of that.

use tablero_core::{Budget, Meter};

use super::grid::{Discs, Grid};
use super::search::{Question, Search};
use super::table::Table;
use crate::team::Team;

const TABLE_BYTES: usize = 1 << 27;
/// A question gets more threads only after this many nodes, since most are answered sooner.
const NODES_ALONE: u64 = 20_000;

/// Where a score is known to lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    pub(crate) low: i32,
    pub(crate) high: i32,
    /// A move that scores at least `low`.
    pub(crate) disc: Option<u64>,
}

impl Range {
    pub(crate) const ANY: Self = Self { low: -31, high: 31, disc: None };
}

#[derive(Debug)]
pub(crate) struct Solver {
    grid: Grid,
    table: Table,
    pub(crate) nodes: u64,
    meter: Meter,
    /// The nodes that were searched before the meter was started.
    unmetered: u64,
    threads: usize,
}

impl Solver {
    pub(crate) fn new(grid: Grid) -> Self {
        let table = Table::new(TABLE_BYTES);
        Self { grid, table, nodes: 0, meter: Budget::default().start(), unmetered: 0, threads: 1 }
    }

    /// Makes what follows run on `threads`, and stop when `meter`, which was started at `nodes`, is spent.
    pub(crate) fn limit(&mut self, meter: Meter, nodes: u64, threads: usize) {
        self.meter = meter;
        self.unmetered = nodes;
        self.threads = threads;
    }

    /// Narrows the range of a game that is not over to one outcome or, if `exact`, to one score, as
    /// far as the meter allows.
    pub(crate) fn narrow(&mut self, discs: Discs, mut range: Range, exact: bool) -> Range {
        let grid = self.grid;
        let count = discs.all.count_ones() as i32;
        let threats = [discs.mine, discs.mine ^ discs.all].map(|own| grid.threats(own, discs.all));
        let wins = threats[0] & grid.playable(discs.all);
        if wins != 0 {
            let score = grid.win_at(count);
            return Range { low: score, high: score, disc: Some(wins & wins.wrapping_neg()) };
        }
        range.low = range.low.max(-grid.win_at(count + 1) - 1);
        range.high = range.high.min(grid.win_at(count + 2).max(0));
        while range.low < range.high && (exact || range.low.signum() != range.high.signum()) {
            let Range { low, high, .. } = range;
            // A bar far from a draw is quickly answered, and often settles a lopsided position.
            let middle = (low + high).div_euclid(2);
            let bar = match (low, high) {
                (..=0, 1..) if !exact => 0,
                (..=-1, 0) if !exact => -1,
                _ if middle <= 0 => middle.min(low / 2),
                _ => middle.max(high / 2),
            }
            .clamp(low, high - 1);
            let Some((score, disc)) = self.answer(Question { discs, threats, bar }) else { break };
            if score > bar {
                range.low = score;
                range.disc = Some(disc);
            } else {
                range.high = score;
            }
        }
        range
    }

    /// The search pauses to take on threads, and for the table to grow. It then starts again, and
    /// the table brings it back to where it was.
    fn answer(&mut self, question: Question) -> Option<(i32, u64)> {
        let alone_until = self.nodes + NODES_ALONE;
        loop {
            self.table.fit(self.nodes);
            let is_alone = self.threads > 1 && self.nodes < alone_until;
            let threads = if is_alone { 1 } else { self.threads };
            let pause = self.table.full_at().min(if is_alone { alone_until } else { u64::MAX });
            let team = Team::new(threads, &self.meter, self.nodes - self.unmetered);
            let pause = pause - self.unmetered;
            let answer =
                team.race(|| Search::answer(self.grid, &self.table, &team, pause, question));
            self.nodes = self.unmetered + team.nodes();
            if answer.is_some() || self.meter.is_spent(team.nodes()) {
                return answer;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use tablero_core::random::stream;

    use super::*;

    const GRID: Grid = Grid::STANDARD;

    fn solver(budget: &Budget) -> Solver {
        let mut solver = Solver::new(GRID);
        solver.limit(budget.start(), 0, budget.threads);
        solver
    }

    #[test]
    fn several_threads_find_the_score_that_one_does_and_a_move_that_keeps_it() {
        let mut rng = stream(1, 0);
        let mut shared = 0;
        for threads in (2..=4).cycle().take(40) {
            let position = (0..12).try_fold(Discs::default(), |discs, _| {
                GRID.children(discs).filter(|&next| !GRID.wins_at_once(next)).choose(&mut rng)
            });
            let Some(discs) = position else { continue };
            let mut alone = solver(&Budget::default());
            let wanted = alone.narrow(discs, Range::ANY, true).low;
            shared += usize::from(alone.nodes > 5 * NODES_ALONE);
            let budget = Budget { threads, ..Budget::default() };
            let found = solver(&budget).narrow(discs, Range::ANY, true);
            assert_eq!((found.low, found.high), (wanted, wanted), "{discs:?}");
            if let Some(disc) = found.disc {
                assert_eq!(alone.narrow(discs.after(disc), Range::ANY, true).low, -wanted);
            }
        }
        assert!(shared >= 5, "{shared}");
    }

    #[test]
    fn threads_share_a_limit_on_nodes() {
        const NODES: u64 = 300_000;
        let mut solver = solver(&Budget { threads: 3, nodes: Some(NODES), ..Budget::default() });
        let range = solver.narrow(Discs::default(), Range::ANY, true);
        assert!(range.low < range.high);
        assert!((NODES..NODES + 5_000).contains(&solver.nodes), "{}", solver.nodes);
    }
}
