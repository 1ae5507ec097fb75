//! Threat-space search: wins in which every move leaves the other side one answer.

use tablero_core::random::mix;

use super::{MAX_CELLS, Marks, completions, each, gaps};
use crate::board::Cell;

/// The most positions whose threats one search tries.
const EFFORT: u32 = 200;
const REMEMBERED: usize = 1 << 14;

/// A win by threats.
#[derive(Clone, Copy)]
pub(super) struct Sequence {
    pub(super) first: Cell,
    /// Every cell that the attacker threatens from.
    pub(super) cells: u64,
}

pub(super) struct Threats {
    /// For each cell, the lines that it is on.
    through: Vec<Vec<u64>>,
    /// The hashes of positions with no win. A clash only misses a win, so they can be short.
    barren: Vec<u64>,
    /// The attacker's gaps of two cells, for each position of the sequence in turn.
    twos: Vec<u64>,
    effort: u32,
}

impl Threats {
    pub(super) fn new(lines: &[u64]) -> Self {
        let on = |cell| lines.iter().copied().filter(|line| line >> cell & 1 == 1).collect();
        let through = (0..MAX_CELLS).map(on).collect();
        Self { through, barren: vec![0; REMEMBERED], twos: Vec::new(), effort: 0 }
    }

    /// A win for the mover, who has no line to complete at once and keeps `within` some cells unless
    /// forced. It may miss one.
    pub(super) fn win(&mut self, lines: &[u64], marks: Marks, within: u64) -> Option<Sequence> {
        self.twos.clear();
        self.twos.extend(gaps(lines, marks).filter(|gap| gap.count_ones() == 2));
        self.effort = EFFORT;
        self.search(marks, 0, completions(gaps(lines, (marks.1, marks.0))), within)
    }

    /// This position's `twos` start at `from`, and `forced` is where the other side would win.
    fn search(&mut self, marks: Marks, from: usize, forced: u64, within: u64) -> Option<Sequence> {
        if forced & forced.wrapping_sub(1) != 0 {
            return None;
        }
        let allowed = if forced == 0 { within } else { forced };
        let end = self.twos.len();
        let twos = &self.twos[from..];
        let mut threats = 0;
        for &gap in twos {
            let forks = |cell: &Cell| twos.iter().any(|&two| two != gap && two >> cell & 1 == 1);
            if let Some(first) = each(gap & threats).find(forks) {
                return Some(Sequence { first, cells: 1 << first });
            }
            threats |= gap & allowed;
        }
        let hash = [marks.0, marks.1, within].into_iter().fold(0, mix);
        if threats == 0 || self.effort == 0 || self.barren[hash as usize % REMEMBERED] == hash {
            return None;
        }
        self.effort -= 1;
        // The newest gaps come first, since a win builds each threat on the last.
        for at in (from..end).rev() {
            let gap = self.twos[at];
            for first in each(gap & allowed) {
                let answer = gap ^ 1 << first;
                let next = (marks.0 | 1 << first, marks.1 | answer);
                for earlier in from..end {
                    self.twos.extend(Some(self.twos[earlier]).filter(|two| two & gap == 0));
                }
                let made = gaps(&self.through[first], next).filter(|gap| gap.count_ones() == 2);
                self.twos.extend(made);
                let lines = &self.through[answer.trailing_zeros() as Cell];
                let counter = completions(gaps(lines, (next.1, next.0)));
                let rest = self.search(next, end, counter, within);
                self.twos.truncate(end);
                if let Some(rest) = rest {
                    return Some(Sequence { first, cells: rest.cells | 1 << first });
                }
            }
        }
        if self.effort > 0 {
            self.barren[hash as usize % REMEMBERED] = hash;
        }
        None
    }
}
