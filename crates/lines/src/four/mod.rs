//! Connect Four, solved: a search for boards that fit one word, and a book for the usual board.

mod book;
mod grid;
mod search;
mod solver;
mod table;

use tablero_core::Budget;
use tablero_search::Solution;

pub use book::Book;
use grid::{Discs, Grid};
use solver::{Range, Solver};

use crate::game::State;

/// The solver of one size of board. What it proves serves the later positions of a game.
#[derive(Debug)]
pub(crate) struct Four {
    grid: Grid,
    solver: Solver,
}

impl Four {
    pub(crate) fn new(width: usize, height: usize) -> Option<Self> {
        Grid::new(width as u32, height as u32).map(|grid| Self { grid, solver: Solver::new(grid) })
    }

    fn discs(&self, state: &State) -> Discs {
        let Grid { width, height, .. } = self.grid;
        let mut discs = Discs::default();
        for cell in 0..width * height {
            let bit = 1 << (cell % width * (height + 1) + cell / width);
            let mark = state.at(cell as usize);
            discs.all |= if mark.is_some() { bit } else { 0 };
            discs.mine |= if mark == Some(state.placed % 2) { bit } else { 0 };
        }
        discs
    }

    /// Proves the outcome within `budget`, and then its length within the `patience` part of it.
    fn work(&mut self, state: &State, budget: &Budget, patience: f64) -> Solution<usize> {
        let grid = self.grid;
        let discs = self.discs(state);
        let meter = budget.start();
        let before = self.solver.nodes;
        let booked =
            (budget.aids.book && grid == Grid::STANDARD).then(|| Book::look_up(discs)).flatten();
        let mut range = booked.unwrap_or(Range::ANY);
        // In a lopsided position the exact score comes sooner than its sign would.
        for (share, exact) in [(patience / 2.0, true), (0.97, false), (patience, true)] {
            if share == 0.0 {
                continue;
            }
            self.solver.limit(meter.share(share), before, budget.threads);
            range = self.solver.narrow(discs, range, exact);
        }

        let outcome = (range.low.signum() == range.high.signum()).then_some(range.low.signum());
        let exact = range.low == range.high;
        // The winner's last disc is the one that leaves it `score - 1` more.
        let count = state.placed as i32;
        let last = |score: i32| {
            (count..grid.size()).find(|&discs| {
                (discs - count) % 2 == i32::from(score < 0) && grid.win_at(discs) == score.abs()
            })
        };
        let cell = |disc: u64| {
            disc.trailing_zeros() % (grid.height + 1) * grid.width + grid.column_of(disc)
        };
        Solution {
            outcome,
            plies: last(range.low)
                .filter(|_| exact && range.low != 0)
                .map(|discs| (discs + 1 - count) as u32),
            mv: range.disc.filter(|_| exact || outcome == Some(1)).map(|disc| cell(disc) as usize),
            nodes: self.solver.nodes - before,
        }
    }

    pub(crate) fn solve(&mut self, state: &State, budget: &Budget) -> Solution<usize> {
        self.work(state, budget, 0.97)
    }

    /// As [`Self::solve`], but any move that wins will do if the quickest is hard to find.
    pub(crate) fn choose(&mut self, state: &State, budget: &Budget) -> Solution<usize> {
        self.work(state, budget, 0.4)
    }

    /// As [`Self::solve`], with nothing spent on the length of the game.
    pub(crate) fn outcome(&mut self, state: &State, budget: &Budget) -> Solution<usize> {
        self.work(state, budget, 0.0)
    }
}
