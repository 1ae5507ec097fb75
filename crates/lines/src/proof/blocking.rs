//! Proving that the defender stops every line by blocking alone.
//!
//! The defender's own lines are left out, so a position is only the attacker's gaps, and few moves
//! are tried for the defender. Success is a proof, and failure shows nothing.

use std::cmp::Reverse;

use tablero_core::random::mix;

use super::{MAX_CELLS, completions, each};
use crate::board::Cell;
use crate::team::{SharedMap, Team};

/// The defender's moves that are weighed, and the best of those that are searched.
const WEIGHED: usize = 6;
const SEARCHED: usize = 3;
/// The most positions remembered, at 17 bytes each.
const MAX_ENTRIES: usize = 1_750_000;
const POLL: u64 = 16;
/// The [`weight`] of a gap with no cells.
const CERTAIN: u64 = 1 << 32;
/// No pairing is looked for when the [`bound`] is this high.
const HOPELESS: u64 = 3 * CERTAIN;

/// The symmetries of a position, less the one that moves nothing.
type Symmetries<'a> = [&'a [Cell]];

/// The chance that tossing a coin for each cell gives the attacker all of a gap.
fn weight(gap: u64) -> u64 {
    CERTAIN >> gap.count_ones()
}

/// For each cell, the sum over its gaps.
fn sums(gaps: &[u64], worth: impl Fn(u64) -> u64) -> [u64; MAX_CELLS] {
    let mut sums = [0; MAX_CELLS];
    for &gap in gaps {
        let worth = worth(gap);
        each(gap).for_each(|cell| sums[cell] += worth);
    }
    sums
}

/// The Erdős-Selfridge bound, with the attacker to move: by always taking the heaviest cell, the
/// defender keeps the gaps' weight from rising above what the first move makes it.
fn bound(gaps: &[u64], weights: &[u64; MAX_CELLS]) -> u64 {
    gaps.iter().map(|&gap| weight(gap)).chain(weights.iter().copied().max()).sum()
}

/// Whether the bound alone stops an attacker who is to move.
pub(super) fn are_harmless(gaps: &[u64]) -> bool {
    bound(gaps, &sums(gaps, weight)) < CERTAIN
}

/// The `cells`, likeliest first. Long gaps count for more than they weigh, since they cannot be paired
/// off as cheaply.
fn in_order(gaps: &[u64], cells: u64) -> Vec<Cell> {
    let urgency =
        sums(gaps, |gap| weight(gap) * 4u64.pow(gap.count_ones()) / 3u64.pow(gap.count_ones()));
    let mut cells: Vec<Cell> = each(cells).collect();
    cells.sort_by_key(|&cell| Reverse(urgency[cell]));
    cells
}

/// The gaps once the attacker has `cell`, less any that another lies within.
fn after_attack(gaps: &[u64], cell: Cell) -> Vec<u64> {
    let mut next = Vec::with_capacity(gaps.len());
    next.extend(gaps.iter().filter(|&gap| gap >> cell & 1 == 1).map(|gap| gap ^ 1 << cell));
    let shortened = next.len();
    for &gap in gaps {
        if next[..shortened].iter().all(|short| short & !gap != 0) {
            next.push(gap);
        }
    }
    next
}

/// Drops the gaps of cells that always go together, since the defender answers one with the other.
/// Returns the cells left that are worth taking: those whose gaps are not all on one other cell.
fn simplify(gaps: &mut Vec<u64>) -> u64 {
    loop {
        let mut common = [u64::MAX; MAX_CELLS];
        let mut cells = 0;
        for &gap in gaps.iter() {
            cells |= gap;
            each(gap).for_each(|cell| common[cell] &= gap);
        }
        let mut twins = 0;
        let mut worse = 0;
        for cell in each(cells) {
            for other in each(common[cell] ^ 1 << cell) {
                worse |= 1 << cell;
                twins |= common[other] & 1 << cell;
            }
        }
        if twins == 0 {
            return cells & !worse;
        }
        gaps.retain(|gap| gap & twins == 0);
    }
}

fn fixing<'a>(symmetries: &Symmetries<'a>, cell: Cell) -> Vec<&'a [Cell]> {
    symmetries.iter().copied().filter(|to| to[cell] == cell).collect()
}

fn pairs(gap: u64) -> impl Iterator<Item = (Cell, Cell)> {
    each(gap).flat_map(move |high| each(gap & ((1 << high) - 1)).map(move |low| (high, low)))
}

/// A position that needs a search, with the attacker to move.
struct Open {
    gaps: Vec<u64>,
    /// The moves worth trying.
    cells: u64,
    key: u64,
    bound: u64,
}

/// Whether each position that was searched holds, by its key.
pub(super) type Known = SharedMap<u64, bool>;

/// One thread's search.
pub(super) struct Blocker<'a> {
    known: &'a Known,
    team: &'a Team<'a>,
    /// The weight of the gaps on both of two cells, and all zero between uses.
    shared: Vec<[u64; MAX_CELLS]>,
    stopped: bool,
    unreported: u64,
}

impl Drop for Blocker<'_> {
    fn drop(&mut self) {
        self.team.report(self.unreported);
    }
}

impl<'a> Blocker<'a> {
    pub(super) fn new(known: &'a Known, team: &'a Team<'a>) -> Self {
        let shared = vec![[0; MAX_CELLS]; MAX_CELLS];
        Self { known, team, shared, stopped: false, unreported: 0 }
    }

    /// Whether the attacker, who is to move, is shown to fill none of `gaps`.
    pub(super) fn holds(&mut self, gaps: Vec<u64>, symmetries: &Symmetries) -> bool {
        self.weigh(gaps).map_or_else(|holds| holds, |open| self.search(&open, symmetries))
    }

    /// A move for the defender after which the position [`holds`](Self::holds).
    pub(super) fn answer(&mut self, gaps: &[u64], symmetries: &Symmetries) -> Option<Cell> {
        let cells = match completions(gaps.iter().copied()) {
            0 => gaps.iter().fold(0, |all, gap| all | gap),
            forced => forced,
        };
        let mut answers = Vec::new();
        for cell in in_order(gaps, cells).into_iter().take(WEIGHED) {
            match self.weigh(gaps.iter().copied().filter(|gap| gap >> cell & 1 == 0).collect()) {
                Err(true) => return Some(cell),
                Err(false) => {}
                Ok(open) => answers.push((cell, open)),
            }
        }
        answers.sort_by_key(|(_, open)| open.bound);
        let mut tried = answers.into_iter().take(SEARCHED);
        tried
            .find(|(cell, open)| self.search(open, &fixing(symmetries, *cell)))
            .map(|(cell, _)| cell)
    }

    /// A position with the attacker to move, or else whether it holds, if that needs no search.
    fn weigh(&mut self, mut gaps: Vec<u64>) -> Result<Open, bool> {
        self.unreported += 1;
        if self.unreported == POLL {
            self.stopped |= self.team.report(std::mem::take(&mut self.unreported));
        }
        if self.stopped || completions(gaps.iter().copied()) != 0 {
            return Err(false);
        }
        let cells = simplify(&mut gaps);
        let key = gaps.iter().fold(0, |key: u64, &gap| key.wrapping_add(mix(0, gap)));
        if let Some(&holds) = self.known.shard(&key).get(&key) {
            return Err(holds);
        }
        let bound = self.pair_off(gaps.clone());
        if bound < CERTAIN { Err(true) } else { Ok(Open { gaps, cells, key, bound }) }
    }

    fn search(&mut self, open: &Open, symmetries: &Symmetries) -> bool {
        let mut attacks = in_order(&open.gaps, open.cells);
        attacks.retain(|&cell| symmetries.iter().all(|to| to[cell] >= cell));
        let hash = |cell: Cell| mix(open.key, cell as u64);
        let mut holds = true;
        while holds && !attacks.is_empty() {
            let free = attacks.iter().position(|&cell| !self.team.is_busy(hash(cell)));
            let cell = attacks.remove(free.unwrap_or(0));
            self.team.set_busy(hash(cell), true);
            holds =
                self.answer(&after_attack(&open.gaps, cell), &fixing(symmetries, cell)).is_some();
            self.team.set_busy(hash(cell), false);
        }
        if !self.stopped {
            let mut known = self.known.shard(&open.key);
            if known.len() >= self.known.share_of(MAX_ENTRIES) {
                known.clear();
            }
            known.insert(open.key, holds);
        }
        holds
    }

    /// The least [`bound`] that pairing cells greedily brings. The defender answers one cell of a pair
    /// with the other, which closes the gaps that have both. For the rest, both count as lost.
    fn pair_off(&mut self, mut gaps: Vec<u64>) -> u64 {
        let mut lowest = u64::MAX;
        loop {
            let weights = sums(&gaps, weight);
            lowest = lowest.min(bound(&gaps, &weights));
            if !(CERTAIN..HOPELESS).contains(&lowest) || gaps.contains(&0) {
                return lowest;
            }
            for &gap in &gaps {
                pairs(gap).for_each(|(high, low)| self.shared[high][low] += weight(gap));
            }
            let mut least = f32::INFINITY;
            let mut pair = 0;
            for (high, low) in gaps.iter().copied().flat_map(pairs) {
                let closed = std::mem::take(&mut self.shared[high][low]);
                let lost = (weights[high] + weights[low] - 2 * closed) as f32;
                let closed = closed as f32;
                if lost < least * closed * closed {
                    least = lost / (closed * closed);
                    pair = 1 << high | 1 << low;
                }
            }
            if pair == 0 {
                return lowest;
            }
            gaps.retain(|gap| gap & pair != pair);
            gaps.iter_mut().for_each(|gap| *gap &= !pair);
        }
    }
}
