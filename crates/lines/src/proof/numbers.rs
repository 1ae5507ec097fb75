//! Depth-first proof-number search.
//!
//! Symmetric openings share their numbers, a search of the attacker's threats ends most won lines
//! early, and the Erdős-Selfridge bound ends most drawn ones.

use rustc_hash::FxHashMap;
use tablero_core::Meter;

use super::blocking::are_harmless;
use super::threats::Threats;
use super::{MAX_CELLS, Marks, Proof, completions, each, gaps, moved};
use crate::board::Cell;

const NEVER: u32 = 1 << 30;
/// The most positions remembered for each side to move, at 41 bytes each.
const MAX_ENTRIES: usize = 900_000;
/// Positions with more marks than this are too seldom symmetric to be worth turning.
const SYMMETRIC_MARKS: u32 = 5;
/// How many of the attacker's quiet moves are likely to hold a win, if there is one.
const LIKELY: usize = 16;
/// The leaves that any other attack is taken to need, so that it is tried only when those go badly.
const UNLIKELY: u32 = 3000;

/// How many leaves must still be settled for the mover to succeed, and to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Numbers {
    success: u32,
    failure: u32,
}

const SUCCEEDS: Numbers = Numbers { success: 0, failure: NEVER };
const FAILS: Numbers = Numbers { success: NEVER, failure: 0 };

#[derive(Clone, Copy)]
struct Entry {
    numbers: Numbers,
    /// The nodes spent on it, so that cheap entries are the first to go.
    spent: u32,
    /// The moves that its survey left.
    moves: u64,
}

pub(super) struct NumberSearch {
    lines: Vec<u64>,
    symmetries: Vec<Vec<Cell>>,
    /// By whether the mover attacks.
    known: [FxHashMap<Marks, Entry>; 2],
    threats: Threats,
    meter: Meter,
    stopped: bool,
    pub(super) nodes: u64,
}

impl NumberSearch {
    pub(super) fn new(lines: Vec<u64>, symmetries: Vec<Vec<Cell>>, meter: Meter) -> Self {
        let threats = Threats::new(&lines);
        let known = Default::default();
        Self { lines, symmetries, known, threats, meter, stopped: false, nodes: 0 }
    }

    /// The outcome, if it is plain without a search.
    pub(super) fn glance(&mut self, marks: Marks, attacking: bool) -> Option<Proof> {
        self.nodes += 1;
        self.survey(marks, attacking).err()
    }

    /// The outcome, unless the meter runs out.
    pub(super) fn prove(&mut self, marks: Marks, attacking: bool) -> Option<Proof> {
        match self.search(marks, attacking, Numbers { success: NEVER, failure: NEVER }) {
            (SUCCEEDS, cell) => Some(Proof::Succeeds(cell)),
            (FAILS, _) => Some(Proof::Fails),
            _ => None,
        }
    }

    fn key(&self, marks: Marks) -> Marks {
        if (marks.0 | marks.1).count_ones() > SYMMETRIC_MARKS {
            return marks;
        }
        let turned = self.symmetries.iter().map(|to| (moved(to, marks.0), moved(to, marks.1)));
        turned.min().unwrap_or(marks)
    }

    /// The moves worth trying, or else the outcome if it is plain.
    fn survey(&mut self, (mine, theirs): Marks, attacking: bool) -> Result<u64, Proof> {
        let [own, other]: [Vec<u64>; 2] =
            [(mine, theirs), (theirs, mine)].map(|marks| gaps(&self.lines, marks).collect());
        let [wins, forced] = [&own, &other].map(|gaps| completions(gaps.iter().copied()));
        if let Some(cell) = each(wins).next() {
            return Err(Proof::Succeeds(cell));
        }
        if forced.count_ones() > 1 || attacking && are_harmless(&own) {
            return Err(Proof::Fails);
        }
        // A mark never harms its owner, so a cell on no open line is no better than any other.
        let open = own.iter().chain(&other).fold(0, |all, gap| all | gap);
        if attacking {
            let win = self.threats.win(&self.lines, (mine, theirs), u64::MAX);
            win.map_or(Ok(if forced == 0 { open } else { forced }), |win| {
                Err(Proof::Succeeds(win.first))
            })
        } else if are_harmless(&other) {
            // Even passing would do, so the first empty cell does.
            Err(Proof::Succeeds((mine | theirs).trailing_ones() as Cell))
        } else {
            Ok(if forced == 0 { self.defences((mine, theirs), open) } else { forced })
        }
    }

    /// Those of `cells` after which the attacker has no win by threats.
    fn defences(&mut self, (mine, theirs): Marks, cells: u64) -> u64 {
        let Some(menace) = self.threats.win(&self.lines, (theirs, mine), u64::MAX) else {
            return cells;
        };
        // Most moves lose to a sequence that is already known, which is quick to check.
        let mut sequences = vec![menace.cells];
        let mut defences = 0;
        for cell in each(cells) {
            self.nodes += 1;
            let mut win =
                |within| self.threats.win(&self.lines, (theirs, mine | 1 << cell), within);
            if !sequences.iter().any(|&known| known >> cell & 1 == 0 && win(known).is_some()) {
                match win(u64::MAX) {
                    Some(win) => sequences.push(win.cells),
                    None => defences |= 1 << cell,
                }
            }
        }
        defences
    }

    /// Works on a position until one of its numbers reaches its limit. Also gives its best move.
    fn search(&mut self, marks: Marks, attacking: bool, limits: Numbers) -> (Numbers, Cell) {
        let before = self.nodes;
        let key = self.key(marks);
        self.nodes += 1;
        self.stopped |= self.meter.is_spent(self.nodes);
        let earlier = self.known[usize::from(attacking)].get(&key).copied();
        // An entry's moves may be those of the position turned another way.
        let surveyed = earlier.filter(|entry| key == marks && entry.moves != 0);
        let survey =
            surveyed.map_or_else(|| self.survey(marks, attacking), |entry| Ok(entry.moves));
        let found = match survey {
            Ok(moves) => self.deepen(marks, attacking, moves, limits),
            Err(Proof::Succeeds(cell)) => (SUCCEEDS, cell),
            Err(Proof::Fails) => (FAILS, 0),
        };
        let known = &mut self.known[usize::from(attacking)];
        let mut cheap = 1;
        while known.len() >= if cheap == 1 { MAX_ENTRIES } else { MAX_ENTRIES / 2 } {
            // Building afresh leaves no gaps, which would make the map grow.
            *known = known.drain().filter(|(_, entry)| entry.spent > cheap).collect();
            cheap *= 2;
        }
        let spent =
            earlier.map_or(0, |entry| entry.spent).saturating_add((self.nodes - before) as u32);
        let moves = survey.ok().filter(|_| key == marks).unwrap_or(0);
        known.insert(key, Entry { numbers: found.0, spent, moves });
        found
    }

    /// Each move that leads somewhere new, likeliest first, with the numbers of where it leads.
    fn children(&self, (mine, theirs): Marks, attacking: bool, moves: u64) -> Vec<(Cell, Numbers)> {
        let mut ordering_scores = [0u64; MAX_CELLS];
        let mut threats = 0;
        for line in &self.lines {
            let [own, other] = [mine, theirs].map(|marks| (line & marks).count_ones());
            let gap = line & moves;
            if other == 0 && own + 2 == line.count_ones() {
                threats |= gap;
            }
            let worth = match (own, other) {
                (_, 0) => 3u64.pow(own),
                (0, _) => 3u64.pow(other - u32::from(attacking)),
                _ => continue,
            };
            each(gap).for_each(|cell| ordering_scores[cell] += worth);
        }
        // A threat that leads to no win by threats only spends a line.
        let spends = |cell: Cell| attacking && !moves.is_power_of_two() && threats >> cell & 1 == 1;
        let mut cells: Vec<Cell> = each(moves).collect();
        cells.sort_by_key(|&cell| (spends(cell), std::cmp::Reverse(ordering_scores[cell])));
        let mut keys = Vec::new();
        let mut children = Vec::with_capacity(cells.len());
        for cell in cells {
            let key = self.key((theirs, mine | 1 << cell));
            let rank = keys.len();
            if keys.contains(&key) {
                continue;
            }
            // A move far down the order is taken to be that much harder to make good.
            let base = match attacking {
                true if spends(cell) || rank >= LIKELY => UNLIKELY,
                true => 5,
                false => 1,
            };
            let guess = Numbers { success: 1, failure: base + 2 * rank as u32 };
            let known = self.known[usize::from(!attacking)].get(&key);
            keys.push(key);
            children.push((cell, known.map_or(guess, |entry| entry.numbers)));
        }
        children
    }

    fn deepen(
        &mut self,
        (mine, theirs): Marks,
        attacking: bool,
        moves: u64,
        limits: Numbers,
    ) -> (Numbers, Cell) {
        let mut children = self.children((mine, theirs), attacking, moves);
        loop {
            let Some(best) = (0..children.len()).min_by_key(|&at| children[at].1.failure) else {
                return (FAILS, 0);
            };
            let (cell, child) = children[best];
            let failure =
                children.iter().fold(0, |sum, (_, child)| (sum + child.success).min(NEVER - 1));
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
            let second = others.map(|(_, child)| child.1.failure).min().unwrap_or(NEVER);
            // Staying with a move a little after it stops being the best spares much switching.
            let limits = Numbers {
                success: limits.failure - own.failure + child.success,
                failure: limits.success.min(second + second / 4 + 1),
            };
            children[best].1 = self.search((theirs, mine | 1 << cell), !attacking, limits).0;
        }
    }
}
