//! Depth-first proof-number search.
//!
//! Symmetric openings share their numbers, a search of the attacker's threats ends most won lines
//! early, and the Erdős-Selfridge bound ends most drawn ones.

use tablero_core::random::mix;

use super::blocking::are_harmless;
use super::threats::Threats;
use super::{MAX_CELLS, Marks, Proof, completions, each, gaps, moved};
use crate::board::Cell;
use crate::team::{SharedMap, Team};

const NEVER: u32 = 1 << 30;
/// The most positions remembered for each side to move, at 41 bytes each.
const MAX_ENTRIES: usize = 900_000;
/// Positions with more marks than this are too seldom symmetric to be worth turning.
const SYMMETRIC_MARKS: u32 = 5;
/// How many of the attacker's quiet moves are likely to hold a win, if there is one.
const LIKELY: usize = 16;
/// The leaves that any other attack is taken to need, so that it is tried only when those go badly.
const UNLIKELY: u32 = 3000;
/// A move that another thread is in is taken to be so many times as hard (Kaneko's virtual numbers, 2010).
const CROWDING: u32 = 4;

/// How many leaves must still be settled for the mover to succeed, and to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Numbers {
    success: u32,
    failure: u32,
}

const SUCCEEDS: Numbers = Numbers { success: 0, failure: NEVER };
const FAILS: Numbers = Numbers { success: NEVER, failure: 0 };

impl Numbers {
    fn is_settled(self) -> bool {
        self == SUCCEEDS || self == FAILS
    }
}

/// A move, with the key and the numbers of where it leads.
#[derive(Clone, Copy)]
struct Child {
    cell: Cell,
    key: Marks,
    numbers: Numbers,
}

impl Child {
    fn hash(&self) -> u64 {
        mix(mix(0, self.key.0), self.key.1)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    numbers: Numbers,
    /// The nodes spent on it, so that cheap entries are the first to go.
    spent: u32,
    /// The moves that its survey left.
    moves: u64,
}

/// What is known of each position, by whether the mover attacks.
pub(super) type Known = [SharedMap<Marks, Entry>; 2];

/// One thread's search.
pub(super) struct NumberSearch<'a> {
    lines: &'a [u64],
    symmetries: &'a [Vec<Cell>],
    known: &'a Known,
    team: &'a Team<'a>,
    threats: Threats,
    stopped: bool,
    nodes: u64,
    reported: u64,
}

impl Drop for NumberSearch<'_> {
    fn drop(&mut self) {
        self.report();
    }
}

impl<'a> NumberSearch<'a> {
    pub(super) fn new(
        lines: &'a [u64],
        symmetries: &'a [Vec<Cell>],
        known: &'a Known,
        team: &'a Team<'a>,
    ) -> Self {
        let threats = Threats::new(lines);
        Self { lines, symmetries, known, team, threats, stopped: false, nodes: 0, reported: 0 }
    }

    fn report(&mut self) {
        self.stopped |= self.team.report(self.nodes - self.reported);
        self.reported = self.nodes;
    }

    fn entry(&self, key: Marks, attacking: bool) -> Option<Entry> {
        self.known[usize::from(attacking)].shard(&key).get(&key).copied()
    }

    fn remember(&self, key: Marks, attacking: bool, entry: Entry) {
        let known = &self.known[usize::from(attacking)];
        let most = known.share_of(MAX_ENTRIES);
        let mut known = known.shard(&key);
        let mut cheap = 1;
        while known.len() >= if cheap == 1 { most } else { most / 2 } {
            // Building afresh leaves no gaps, which would make the map grow.
            *known = known.drain().filter(|(_, entry)| entry.spent > cheap).collect();
            cheap *= 2;
        }
        // Another thread may have settled it meanwhile.
        let kept = known.entry(key).or_insert(entry);
        if entry.numbers.is_settled() || !kept.numbers.is_settled() {
            *kept = entry;
        }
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
            [(mine, theirs), (theirs, mine)].map(|marks| gaps(self.lines, marks).collect());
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
            let win = self.threats.win(self.lines, (mine, theirs), u64::MAX);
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
        let Some(menace) = self.threats.win(self.lines, (theirs, mine), u64::MAX) else {
            return cells;
        };
        // Most moves lose to a sequence that is already known, which is quick to check.
        let mut sequences = vec![menace.cells];
        let mut defences = 0;
        for cell in each(cells) {
            self.nodes += 1;
            let mut win = |within| self.threats.win(self.lines, (theirs, mine | 1 << cell), within);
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
        self.report();
        let earlier = self.entry(key, attacking);
        // An entry's moves may be those of the position turned another way.
        let surveyed = earlier.filter(|entry| key == marks && entry.moves != 0);
        let survey =
            surveyed.map_or_else(|| self.survey(marks, attacking), |entry| Ok(entry.moves));
        let found = match survey {
            Ok(moves) => self.deepen(marks, attacking, moves, limits),
            Err(Proof::Succeeds(cell)) => (SUCCEEDS, cell),
            Err(Proof::Fails) => (FAILS, 0),
        };
        let spent =
            earlier.map_or(0, |entry| entry.spent).saturating_add((self.nodes - before) as u32);
        let moves = survey.ok().filter(|_| key == marks).unwrap_or(0);
        self.remember(key, attacking, Entry { numbers: found.0, spent, moves });
        found
    }

    /// Each move that leads somewhere new, likeliest first.
    fn children(&self, (mine, theirs): Marks, attacking: bool, moves: u64) -> Vec<Child> {
        let mut ordering_scores = [0u64; MAX_CELLS];
        let mut threats = 0;
        for line in self.lines {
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
        let mut children: Vec<Child> = Vec::with_capacity(cells.len());
        for cell in cells {
            let key = self.key((theirs, mine | 1 << cell));
            let rank = children.len();
            if children.iter().any(|child| child.key == key) {
                continue;
            }
            // A move far down the order is taken to be that much harder to make good.
            let base = match attacking {
                true if spends(cell) || rank >= LIKELY => UNLIKELY,
                true => 5,
                false => 1,
            };
            let guess = Numbers { success: 1, failure: base + 2 * rank as u32 };
            let numbers = self.entry(key, !attacking).map_or(guess, |entry| entry.numbers);
            children.push(Child { cell, key, numbers });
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
            let Some(likeliest) = children.iter().min_by_key(|child| child.numbers.failure) else {
                return (FAILS, 0);
            };
            let failure =
                children.iter().fold(0, |sum, child| (sum + child.numbers.success).min(NEVER - 1));
            let own = match (likeliest.numbers.failure, failure) {
                (0, _) => SUCCEEDS,
                (_, 0) => FAILS,
                (success, failure) => Numbers { success, failure },
            };
            if own.success >= limits.success
                || own.failure >= limits.failure
                || self.stopped
                || own.failure == NEVER - 1
            {
                return (own, likeliest.cell);
            }
            let (best, second) = self.choose(&children, limits.success);
            let child = children[best];
            // Staying with a move a little after it stops being the best spares much switching.
            let limits = Numbers {
                success: limits.failure - own.failure + child.numbers.success,
                failure: limits.success.min(second + second / 4 + 1),
            };
            self.team.set_busy(child.hash(), true);
            let after = (theirs, mine | 1 << child.cell);
            children[best].numbers = self.search(after, !attacking, limits).0;
            self.team.set_busy(child.hash(), false);
            if self.team.is_shared() {
                for child in children.iter_mut().filter(|child| !child.numbers.is_settled()) {
                    let entry = self.entry(child.key, !attacking);
                    child.numbers = entry.map_or(child.numbers, |entry| entry.numbers);
                }
            }
        }
    }

    /// The place of the easiest move of those that need less than `limit`, and what the next needs.
    fn choose(&self, children: &[Child], limit: u32) -> (usize, u32) {
        let mut best = (0, NEVER);
        let mut second = NEVER;
        for (at, child) in children.iter().enumerate() {
            let needs = child.numbers.failure;
            let is_open = needs < limit;
            let is_crowded = is_open && self.team.is_shared() && self.team.is_busy(child.hash());
            let needs =
                if is_crowded { needs.saturating_mul(CROWDING).min(NEVER - 1) } else { needs };
            if is_open && needs < best.1 {
                second = second.min(best.1);
                best = (at, needs);
            } else {
                second = second.min(needs);
            }
        }
        (best.0, second)
    }
}
