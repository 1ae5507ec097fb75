//! Proving whether one side, the attacker, can force a line on a board of up to 64 cells.
//!
//! A set of cells is a word. A line's *gap* is the cells that its one owner still lacks.

mod blocking;
mod numbers;
mod threats;

use tablero_core::Meter;

use self::blocking::Blocker;
use self::numbers::NumberSearch;
use crate::board::{Board, Cell};

pub(crate) const MAX_CELLS: usize = 64;
/// The part of the budget after which a proof by blocking alone is given up.
const BLOCKING: f64 = 0.8;

/// The mover's cells and the other side's.
type Marks = (u64, u64);

/// What the mover can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    Succeeds(Cell),
    Fails,
}

fn each(mut cells: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as Cell);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// Where a symmetry takes `cells`.
fn moved(to: &[Cell], cells: u64) -> u64 {
    each(cells).map(|cell| 1 << to[cell]).sum()
}

/// The gaps of the `lines` that are still open to `own`.
fn gaps(lines: &[u64], (own, other): Marks) -> impl Iterator<Item = u64> {
    lines.iter().filter(move |&line| line & other == 0).map(move |line| line & !own)
}

/// The cells that fill one of `gaps`.
fn completions(gaps: impl Iterator<Item = u64>) -> u64 {
    gaps.fold(0, |all, gap| all | if gap & gap.wrapping_sub(1) == 0 { gap } else { 0 })
}

pub(crate) struct Prover {
    lines: Vec<u64>,
    symmetries: Vec<Vec<Cell>>,
    blocker: Blocker,
    search: NumberSearch,
}

impl Prover {
    pub(crate) fn new(board: &Board, meter: Meter) -> Self {
        let lines: Vec<u64> =
            board.lines.iter().map(|line| line.iter().map(|cell| 1 << cell).sum()).collect();
        let symmetries = board.symmetries();
        Self {
            blocker: Blocker::new(meter.share(BLOCKING)),
            search: NumberSearch::new(lines.clone(), symmetries.clone(), meter),
            lines,
            symmetries,
        }
    }

    /// The positions looked at so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// Whether the mover can force a line or, if not `attacking`, keep the other side from one. The
    /// game must not be over. `None` if the meter runs out.
    pub(crate) fn prove(&mut self, marks: Marks, attacking: bool) -> Option<Proof> {
        self.search
            .glance(marks, attacking)
            .or_else(|| self.block(marks, attacking))
            .or_else(|| self.search.prove(marks, attacking))
    }

    fn block(&mut self, (mine, theirs): Marks, attacking: bool) -> Option<Proof> {
        let keeps = |to: &&[Cell]| moved(to, mine) == mine && moved(to, theirs) == theirs;
        let symmetries: Vec<_> =
            self.symmetries[1..].iter().map(Vec::as_slice).filter(keeps).collect();
        let marks = if attacking { (mine, theirs) } else { (theirs, mine) };
        let open = gaps(&self.lines, marks).collect();
        self.blocker.nodes = self.search.nodes;
        let proof = match attacking {
            true => self.blocker.holds(open, &symmetries).then_some(Proof::Fails),
            false => self.blocker.answer(&open, &symmetries).map(Proof::Succeeds),
        };
        self.search.nodes = self.blocker.nodes;
        proof
    }
}

#[cfg(test)]
mod tests;
