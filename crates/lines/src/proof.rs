//! Proving whether one side, the attacker, can force a line on a board of up to 64 cells.
//!
//! This is depth-first proof-number search. Symmetric openings share their numbers, a search of the
//! attacker's threats ends most won lines early, and the Erdős-Selfridge bound ends most drawn ones.

use rustc_hash::{FxHashMap, FxHashSet};
use tablero_core::Meter;

use crate::board::{Board, Cell};

pub(crate) const MAX_CELLS: usize = 64;
const NEVER: u32 = 1 << 30;
/// The most positions remembered for each side to move, at 33 bytes each.
const MAX_ENTRIES: usize = 1_750_000;
/// Positions with more marks than this are too seldom symmetric to be worth turning.
const SYMMETRIC_MARKS: u32 = 6;
/// The most positions that one search of threats looks at.
const MAX_THREATS: usize = 400;
/// The chance that random play completes a line with nothing missing.
const CERTAIN: u64 = 1 << 32;

/// The mover's cells and the other side's.
type Marks = (u64, u64);

/// How many leaves must still be settled for the mover to succeed, and to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Numbers {
    success: u32,
    failure: u32,
}

const SUCCEEDS: Numbers = Numbers { success: 0, failure: NEVER };
const FAILS: Numbers = Numbers { success: NEVER, failure: 0 };

/// What the mover can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    Succeeds(Cell),
    Fails,
}

pub(crate) struct Prover {
    lines: Vec<u64>,
    cells: u64,
    symmetries: Vec<Vec<Cell>>,
    /// By whether the mover attacks: each position's numbers, and the nodes spent on it.
    known: [FxHashMap<Marks, (Numbers, u32)>; 2],
    threatened: FxHashSet<Marks>,
    meter: Meter,
    stopped: bool,
    pub(crate) nodes: u64,
}

fn each(mut cells: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as Cell);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

impl Prover {
    pub(crate) fn new(board: &Board, meter: Meter) -> Self {
        Self {
            lines: board.lines.iter().map(|line| line.iter().map(|cell| 1 << cell).sum()).collect(),
            cells: u64::MAX >> (MAX_CELLS - board.cells()),
            symmetries: board.symmetries(),
            known: Default::default(),
            threatened: FxHashSet::default(),
            meter,
            stopped: false,
            nodes: 0,
        }
    }

    /// Whether the mover can force a line or, if not `attacking`, keep the other side from one. The
    /// game must not be over. `None` if the meter runs out.
    pub(crate) fn prove(&mut self, marks: Marks, attacking: bool) -> Option<Proof> {
        let (numbers, cell) =
            self.search(marks, attacking, Numbers { success: NEVER, failure: NEVER });
        match numbers {
            SUCCEEDS => Some(Proof::Succeeds(cell)),
            FAILS => Some(Proof::Fails),
            _ => None,
        }
    }

    fn key(&self, marks: Marks) -> Marks {
        if (marks.0 | marks.1).count_ones() > SYMMETRIC_MARKS {
            return marks;
        }
        let moved = |to: &[Cell], cells| each(cells).map(|cell| 1 << to[cell]).sum();
        self.symmetries
            .iter()
            .map(|to| (moved(to, marks.0), moved(to, marks.1)))
            .min()
            .unwrap_or(marks)
    }

    /// The cells where one more of `own` completes a line.
    fn completions(&self, own: u64, other: u64) -> u64 {
        let gaps = self.lines.iter().filter(|&line| line & other == 0).map(|line| line & !own);
        gaps.fold(0, |all, gap| all | if gap & gap.wrapping_sub(1) == 0 { gap } else { 0 })
    }

    /// A move that wins by threats that each leave one answer. It must be on one of `allowed`, and
    /// the mover has no line to complete at once.
    fn threaten(&mut self, (mine, theirs): Marks, allowed: u64) -> Option<Cell> {
        if self.threatened.len() > MAX_THREATS || !self.threatened.insert((mine, theirs)) {
            return None;
        }
        let (mut answers, mut threats) = ([0u64; MAX_CELLS], 0);
        for gap in self.lines.iter().filter(|&line| line & theirs == 0).map(|line| line & !mine) {
            if gap.count_ones() == 2 {
                each(gap & allowed).for_each(|cell| answers[cell] |= gap ^ 1 << cell);
                threats |= gap & allowed;
            }
        }
        let fork = each(threats).find(|&cell| !answers[cell].is_power_of_two());
        fork.or_else(|| {
            each(threats).find(|&cell| {
                let next = (mine | 1 << cell, theirs | answers[cell]);
                match self.completions(next.1, next.0) {
                    0 => self.threaten(next, u64::MAX).is_some(),
                    counter => counter.is_power_of_two() && self.threaten(next, counter).is_some(),
                }
            })
        })
    }

    /// The moves worth trying, likeliest first, or else the outcome if it is plain.
    fn survey(&mut self, (mine, theirs): Marks, attacking: bool) -> Result<Vec<Cell>, Proof> {
        if let Some(cell) = each(self.completions(mine, theirs)).next() {
            return Err(Proof::Succeeds(cell));
        }
        let (empty, forced) = (self.cells & !(mine | theirs), self.completions(theirs, mine));
        if forced.count_ones() > 1 {
            return Err(Proof::Fails);
        }
        let (attacker, defender) = if attacking { (mine, theirs) } else { (theirs, mine) };
        // A line's weight is the chance that tossing a coin for each cell gives it to its owner.
        let (mut danger, mut weights) = (0, [(0, 0); MAX_CELLS]);
        for &line in self.lines.iter().filter(|&line| line & attacker == 0 || line & defender == 0)
        {
            let weight = CERTAIN >> (line & empty).count_ones();
            let (attack, defence) = (
                weight * u64::from(line & defender == 0),
                weight * u64::from(line & attacker == 0),
            );
            danger += attack;
            each(line & empty).for_each(|cell| {
                weights[cell] = (weights[cell].0 + attack, weights[cell].1 + defence)
            });
        }
        // By always taking the heaviest cell, a defender to move keeps the sum from ever reaching 1.
        if attacking && 2 * danger < CERTAIN {
            return Err(Proof::Fails);
        }
        if !attacking
            && danger < CERTAIN
            && let Some(cell) = each(empty).max_by_key(|&cell| weights[cell].0)
        {
            return Err(Proof::Succeeds(cell));
        }
        let allowed = if forced == 0 { empty } else { forced };
        self.threatened.clear();
        if let Some(cell) = attacking.then(|| self.threaten((mine, theirs), allowed)).flatten() {
            return Err(Proof::Succeeds(cell));
        }
        // A mark never harms its owner, so a cell on no open line is no better than any other.
        let mut moves: Vec<Cell> = each(allowed).filter(|&cell| weights[cell] != (0, 0)).collect();
        moves.sort_by_key(|&cell| std::cmp::Reverse(2 * weights[cell].0 + weights[cell].1));
        Ok(moves)
    }

    /// Works on a position until one of its numbers reaches its limit. Also gives its best move.
    fn search(&mut self, marks: Marks, attacking: bool, limits: Numbers) -> (Numbers, Cell) {
        let before = self.nodes;
        self.nodes += 1;
        self.stopped |= self.nodes.is_multiple_of(16) && self.meter.is_spent(self.nodes);
        let found = match self.survey(marks, attacking) {
            Ok(moves) => self.deepen(marks, attacking, &moves, limits),
            Err(Proof::Succeeds(cell)) => (SUCCEEDS, cell),
            Err(Proof::Fails) => (FAILS, 0),
        };
        let (key, known) = (self.key(marks), &mut self.known[usize::from(attacking)]);
        let mut cheap = 1;
        while known.len() >= if cheap == 1 { MAX_ENTRIES } else { MAX_ENTRIES / 2 } {
            // Building afresh leaves no gaps, which would make the map grow.
            *known = known.drain().filter(|(_, (_, spent))| *spent > cheap).collect();
            cheap *= 2;
        }
        let spent =
            known.get(&key).map_or(0, |entry| entry.1).saturating_add((self.nodes - before) as u32);
        known.insert(key, (found.0, spent));
        found
    }

    fn deepen(
        &mut self,
        (mine, theirs): Marks,
        attacking: bool,
        moves: &[Cell],
        limits: Numbers,
    ) -> (Numbers, Cell) {
        let mut children: Vec<(Cell, Marks, Numbers)> = Vec::with_capacity(moves.len());
        for &cell in moves {
            let key = self.key((theirs, mine | 1 << cell));
            if children.iter().all(|child| child.1 != key) {
                // A move far down the order is taken to be that much harder to make good.
                let guess = Numbers { success: 1, failure: 1 + 2 * children.len() as u32 };
                children.push((
                    cell,
                    key,
                    self.known[usize::from(!attacking)].get(&key).map_or(guess, |entry| entry.0),
                ));
            }
        }
        loop {
            let Some(best) = (0..children.len()).min_by_key(|&at| children[at].2.failure) else {
                return (FAILS, 0);
            };
            let ((cell, _, child), open) = (
                children[best],
                children.iter().map(|child| child.2).filter(|child| child.success > 0),
            );
            let failure =
                open.map(|child| child.success).fold(0, |sum, more| (sum + more).min(NEVER - 1));
            let own = match (child.failure, failure) {
                (0, _) => SUCCEEDS,
                (_, 0) => FAILS,
                (success, failure) => Numbers { success, failure },
            };
            if own.success >= limits.success
                || own.failure >= limits.failure
                || self.stopped
                || own.failure == NEVER - 1
            {
                return (own, cell);
            }
            let others = children.iter().enumerate().filter(|&(at, _)| at != best);
            let second = others.map(|(_, child)| child.2.failure).min().unwrap_or(NEVER);
            // Staying with a move well after it stops being the best spares most of the switching.
            let limits = Numbers {
                success: limits.failure - own.failure + child.success,
                failure: limits.success.min(second.saturating_mul(2) + 1),
            };
            children[best].2 = self.search((theirs, mine | 1 << cell), !attacking, limits).0;
        }
    }
}
