//! Solving Connect Four by null-window searches.
//!
//! A score is 0 for a draw. A win scores one more than the discs that the winner has left, and a
//! loss the negative of that.

use tablero_core::Meter;
use tablero_core::cpu::accelerated;

use super::grid::{Discs, Grid, MAX_WIDTH};
use super::table::{Bound, Table};

/// Up to this many discs, a position and its mirror image share an entry.
const MIRRORED_DISCS: i32 = 10;
const TABLE_BYTES: usize = 1 << 27;
const POLL: u64 = 1 << 10;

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
    next_poll: u64,
    /// With the nodes that were searched before it began.
    meter: Option<(Meter, u64)>,
    stopped: bool,
    /// The discs at the root, and the move that succeeded there.
    root: i32,
    choice: u64,
}

#[derive(Clone, Copy, Default)]
struct Child {
    disc: u64,
    /// The mover's threats after it.
    threats: u64,
    rank: i32,
}

impl Solver {
    pub(crate) fn new(grid: Grid) -> Self {
        Self {
            grid,
            table: Table::new(TABLE_BYTES),
            nodes: 0,
            next_poll: 0,
            meter: None,
            stopped: false,
            root: 0,
            choice: 0,
        }
    }

    /// Makes what follows stop when `meter`, which was started at `nodes`, is spent.
    pub(crate) fn limit(&mut self, meter: Meter, nodes: u64) {
        self.meter = Some((meter, nodes));
        self.stopped = false;
        self.next_poll = 0;
    }

    /// Narrows the range of a game that is not over to one outcome or, if `exact`, to one score, as
    /// far as the meter allows.
    pub(crate) fn narrow(&mut self, discs: Discs, mut range: Range, exact: bool) -> Range {
        let grid = self.grid;
        self.root = discs.all.count_ones() as i32;
        let threats = [discs.mine, discs.mine ^ discs.all].map(|own| grid.threats(own, discs.all));
        let wins = threats[0] & grid.playable(discs.all);
        if wins != 0 {
            let score = grid.win_at(self.root);
            return Range { low: score, high: score, disc: Some(wins & wins.wrapping_neg()) };
        }
        range.low = range.low.max(-grid.win_at(self.root + 1) - 1);
        range.high = range.high.min(grid.win_at(self.root + 2).max(0));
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
            let score = match grid {
                Grid::STANDARD => self.search::<true>(discs, threats, bar),
                _ => self.search::<false>(discs, threats, bar),
            };
            if self.stopped {
                break;
            } else if score > bar {
                range.low = score;
                range.disc = Some(self.choice);
            } else {
                range.high = score;
            }
        }
        range
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = self.nodes + POLL;
        self.table.fit(self.nodes);
        self.stopped |=
            self.meter.as_ref().is_some_and(|(meter, before)| meter.is_spent(self.nodes - before));
    }

    /// A score on the same side of `bar` as the true one and no further from it: above, or else at
    /// most `bar`. `threats` are the mover's, who cannot win at once, and the other side's.
    #[inline(always)]
    fn search<const STANDARD: bool>(&mut self, discs: Discs, threats: [u64; 2], bar: i32) -> i32 {
        accelerated(
            #[inline(always)]
            || {
                let (score, disc) = self.node::<STANDARD>(discs, threats, bar);
                // The root is the last to return.
                self.choice = disc;
                score
            },
        )
    }

    #[inline(always)]
    fn node<const STANDARD: bool>(
        &mut self,
        discs: Discs,
        [own, theirs]: [u64; 2],
        bar: i32,
    ) -> (i32, u64) {
        let grid = if STANDARD { Grid::STANDARD } else { self.grid };
        let count = discs.all.count_ones() as i32;
        let playable = grid.playable(discs.all);
        let forced = playable & theirs;
        let lowest = |cells: u64| cells & cells.wrapping_neg();
        let urgent = if forced != 0 { forced } else { playable };
        let moves = urgent & !(theirs >> 1);
        if moves == 0 || forced != lowest(forced) {
            return (-grid.win_at(count + 1), lowest(urgent));
        }
        let worst = -grid.win_at(count + 3).max(0);
        let best = grid.win_at(count + 2).max(0);
        if worst > bar || best <= bar {
            return (if worst > bar { worst } else { best }, lowest(moves));
        }
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        let key = |discs: Discs, count: i32| {
            if count <= MIRRORED_DISCS {
                discs.key().min(grid.mirrored(discs.key()))
            } else {
                discs.key()
            }
        };
        let has_choice = moves != lowest(moves);
        if has_choice
            && count != self.root
            && let Some(Bound { score, at_least }) = self.table.get(key(discs, count))
            && at_least == (score > bar)
        {
            return (score, 0);
        }

        // The rows that fall to the mover if both sides only answer each other.
        let own_rows = if (grid.size() - count) % 2 == 1 { grid.answers } else { !grid.answers };
        let mut children = [Child::default(); MAX_WIDTH];
        let mut found = 0;
        let mut rest = moves;
        while rest != 0 {
            let disc = lowest(rest);
            rest ^= disc;
            let next = discs.after(disc);
            let threats = grid.threats(discs.mine | disc, discs.all | disc);
            self.table.prefetch(key(next, count + 1));
            let now = threats & grid.playable(next.all);
            if now != lowest(now) || now & threats >> 1 != 0 {
                return (best, disc);
            }
            if let Some(score) = grid.by_answering(next, threats).filter(|&score| score > bar) {
                return (score, disc);
            }
            let live = threats & !grid.over(theirs & !own_rows) & !now;
            let rank = 24 * threats.count_ones() as i32
                + 26 * (live & own_rows).count_ones() as i32
                - 8 * live.count_ones() as i32
                - 2 * (2 * grid.column_of(disc) as i32 + 1 - grid.width as i32).abs()
                - 30 * i32::from(own & disc << 1 != 0)
                + 10 * i32::from(threats & threats >> 1 != 0);
            children[found] = Child { disc, threats, rank };
            found += 1;
        }
        if !has_choice {
            return (
                -self.search::<STANDARD>(
                    discs.after(moves),
                    [theirs & !moves, children[0].threats],
                    -bar - 1,
                ),
                moves,
            );
        }
        for child in &children[..found] {
            if let Some(Bound { score, at_least: false }) =
                self.table.get(key(discs.after(child.disc), count + 1))
                && -score > bar
            {
                return (-score, child.disc);
            }
        }

        let before = self.nodes;
        let mut score = worst;
        let mut disc = 0;
        for tried in 0..found {
            let top = (tried..found).max_by_key(|&at| children[at].rank).unwrap_or(tried);
            children.swap(tried, top);
            let child = children[tried];
            disc = child.disc;
            score = score.max(-self.search::<STANDARD>(
                discs.after(disc),
                [theirs & !disc, child.threats],
                -bar - 1,
            ));
            if self.stopped {
                return (0, 0);
            }
            if score > bar {
                break;
            }
        }
        self.table.put(
            key(discs, count),
            Bound { score, at_least: score > bar },
            self.nodes - before,
        );
        (score, disc)
    }
}
