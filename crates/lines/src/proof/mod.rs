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
use crate::team::{SharedMap, Team};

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
    blocked: blocking::Known,
    numbers: numbers::Known,
    meter: Meter,
    threads: usize,
    /// The positions looked at so far.
    pub(crate) nodes: u64,
}

impl Prover {
    pub(crate) fn new(board: &Board, meter: Meter, threads: usize) -> Self {
        Self {
            lines: board.lines.iter().map(|line| line.iter().map(|cell| 1 << cell).sum()).collect(),
            symmetries: board.symmetries(),
            blocked: SharedMap::new(threads),
            numbers: [(); 2].map(|()| SharedMap::new(threads)),
            meter,
            threads,
            nodes: 0,
        }
    }

    /// Whether the mover can force a line or, if not `attacking`, keep the other side from one. The
    /// game must not be over. `None` if the meter runs out.
    pub(crate) fn prove(&mut self, marks: Marks, attacking: bool) -> Option<Proof> {
        self.by_numbers(1, |search| search.glance(marks, attacking))
            .or_else(|| self.by_blocking(marks, attacking))
            .or_else(|| self.by_numbers(self.threads, |search| search.prove(marks, attacking)))
    }

    fn by_numbers(
        &mut self,
        threads: usize,
        work: impl Fn(&mut NumberSearch) -> Option<Proof> + Sync,
    ) -> Option<Proof> {
        let team = Team::new(threads, &self.meter, self.nodes);
        let search = || NumberSearch::new(&self.lines, &self.symmetries, &self.numbers, &team);
        let proof = team.race(|| work(&mut search()));
        self.nodes = team.nodes();
        proof
    }

    fn by_blocking(&mut self, (mine, theirs): Marks, attacking: bool) -> Option<Proof> {
        let keeps = |to: &&[Cell]| moved(to, mine) == mine && moved(to, theirs) == theirs;
        let symmetries: Vec<_> =
            self.symmetries[1..].iter().map(Vec::as_slice).filter(keeps).collect();
        let marks = if attacking { (mine, theirs) } else { (theirs, mine) };
        let open: Vec<u64> = gaps(&self.lines, marks).collect();
        let meter = self.meter.share(BLOCKING);
        let team = Team::new(self.threads, &meter, self.nodes);
        let proof = team.race(|| {
            let mut blocker = Blocker::new(&self.blocked, &team);
            match attacking {
                true => blocker.holds(open.clone(), &symmetries).then_some(Proof::Fails),
                false => blocker.answer(&open, &symmetries).map(Proof::Succeeds),
            }
        });
        self.nodes = team.nodes();
        proof
    }
}

#[cfg(test)]
mod tests;
