//! One thread's null-window search of Connect Four.

use tablero_core::cpu::accelerated;

use super::grid::{Discs, Grid, MAX_WIDTH};
use super::table::{Bound, Table, scrambled};
use crate::team::Team;

/// Up to this many discs, a position and its mirror image share an entry.
const MIRRORED_DISCS: i32 = 10;
/// Threads share out the moves of positions with at least this many empty cells.
const SHARED_CELLS: i32 = 22;
const POLL: u64 = 1 << 10;

/// Whether the score of a position is above a bar.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) discs: Discs,
    /// The mover's threats, none of which wins at once, and the other side's.
    pub(super) threats: [u64; 2],
    pub(super) bar: i32,
}

/// A position on the current line that other threads may be searching too.
struct Shared {
    key: u64,
    count: i32,
    bar: i32,
}

#[derive(Clone, Copy, Default)]
struct Child {
    disc: u64,
    /// The mover's threats after it.
    threats: u64,
    rank: i32,
}

pub(super) struct Search<'a> {
    grid: Grid,
    table: &'a Table,
    team: &'a Team<'a>,
    /// It also stops when the team's nodes reach this.
    pause: u64,
    nodes: u64,
    reported: u64,
    stopped: bool,
    /// The discs at the root, and the move that succeeded there.
    root: i32,
    choice: u64,
    line: Vec<Shared>,
    /// The discs and the score of a position on the line that another thread has settled. The search
    /// is stopped until it has come back there.
    settled: Option<(i32, i32)>,
}

impl<'a> Search<'a> {
    /// A score as [`Self::search`] gives it, and a move that reaches it. `None` if it was stopped.
    pub(super) fn answer(
        grid: Grid,
        table: &'a Table,
        team: &'a Team<'a>,
        pause: u64,
        Question { discs, threats, bar }: Question,
    ) -> Option<(i32, u64)> {
        let mut search = Self {
            grid,
            table,
            team,
            pause,
            nodes: 0,
            reported: 0,
            stopped: team.report(0),
            root: discs.all.count_ones() as i32,
            choice: 0,
            line: Vec::new(),
            settled: None,
        };
        let score = match grid {
            Grid::STANDARD => search.search::<true>(discs, threats, bar),
            _ => search.search::<false>(discs, threats, bar),
        };
        team.report(search.nodes - search.reported);
        (!search.stopped).then_some((score, search.choice))
    }

    #[cold]
    fn poll(&mut self) {
        let is_over = self.team.report(self.nodes - self.reported);
        self.reported = self.nodes;
        if is_over || self.team.nodes() >= self.pause {
            self.stopped = true;
            self.settled = None;
        } else if !self.stopped {
            self.settled = self.line.iter().find_map(|&Shared { key, count, bar }| {
                let bound = self.table.get(key).filter(|_| count != self.root)?;
                (bound.at_least == (bound.score > bar)).then_some((count, bound.score))
            });
            self.stopped = self.settled.is_some();
        }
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
        if self.nodes.is_multiple_of(POLL) {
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
        let is_shared = self.team.is_shared() && grid.size() - count >= SHARED_CELLS;
        if is_shared {
            self.line.push(Shared { key: key(discs, count), count, bar });
        }
        for tried in 0..found {
            let hash = |child: &Child| scrambled(discs.after(child.disc).key());
            // The first move usually settles a position, so all threads take that one together.
            let top = match is_shared && tried > 0 {
                true => (tried..found)
                    .max_by_key(|&at| (!self.team.is_busy(hash(&children[at])), children[at].rank)),
                false => (tried..found).max_by_key(|&at| children[at].rank),
            };
            children.swap(tried, top.unwrap_or(tried));
            let child = children[tried];
            disc = child.disc;
            if is_shared {
                self.team.set_busy(hash(&child), true);
            }
            score = score.max(-self.search::<STANDARD>(
                discs.after(disc),
                [theirs & !disc, child.threats],
                -bar - 1,
            ));
            if is_shared {
                self.team.set_busy(hash(&child), false);
            }
            if self.stopped || score > bar {
                break;
            }
        }
        if is_shared {
            self.line.pop();
        }
        if self.stopped {
            let settled = self.settled.take_if(|&mut (discs, _)| discs == count);
            self.stopped = settled.is_none();
            return (settled.map_or(0, |(_, score)| score), 0);
        }
        self.table.put(
            key(discs, count),
            Bound { score, at_least: score > bar },
            self.nodes - before,
        );
        (score, disc)
    }
}
