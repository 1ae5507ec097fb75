//! How much a search may spend.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use crate::clock::Stopwatch;

/// The limits of one search; it ends at the first that is reached.
///
/// With one thread and no `time`, the same budget gives the same answer on every machine.
#[derive(Clone, Debug)]
pub struct Budget {
    /// Wall time.
    pub time: Option<Duration>,
    /// On a game clock, how much longer than `time` a hard decision may take. An easy one then
    /// ends early, since what it saves is kept.
    pub overtime: Option<Duration>,
    /// Positions looked at.
    pub nodes: Option<u64>,
    /// Plies of look-ahead.
    pub depth: Option<u32>,
    /// Threads to search on.
    pub threads: usize,
    /// Seeds every random choice.
    pub seed: u64,
    /// Whether reasons and other candidates are wanted, or only the move.
    pub explain: bool,
    /// What the player may use besides its search.
    pub aids: Aids,
    /// Ends the search early, with the best move so far.
    pub cancel: Cancel,
}

impl Default for Budget {
    /// No limit, one thread, and explanations.
    fn default() -> Self {
        Self {
            time: None,
            overtime: None,
            nodes: None,
            depth: None,
            threads: 1,
            seed: 0,
            explain: true,
            aids: Aids::default(),
            cancel: Cancel::default(),
        }
    }
}

/// What a player may use besides its search, in the games that have it. By default, all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    /// An opening book, or else a choice by the seed among good opening moves.
    pub book: bool,
    /// Endgame tables.
    pub tables: bool,
    /// The learned evaluation, and not the plain one.
    pub learned: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self { book: true, tables: true, learned: true }
    }
}

impl Budget {
    /// A `share` of its time and nodes, with no overtime.
    pub fn part(&self, share: f64) -> Self {
        let Meter { time, nodes, .. } = self.start().share(share);
        Self { time, nodes, overtime: None, ..self.clone() }
    }

    /// What is left after `nodes` and the time on `meter`.
    pub fn rest(&self, meter: &Meter, nodes: u64) -> Self {
        Self {
            time: self.time.map(|time| time.saturating_sub(meter.elapsed())),
            nodes: self.nodes.map(|all| all.saturating_sub(nodes)),
            ..self.clone()
        }
    }

    /// Starts the clock.
    pub fn start(&self) -> Meter {
        let cancel = self.cancel.clone();
        Meter { started: Stopwatch::start(), time: self.time, nodes: self.nodes, cancel }
    }
}

/// A switch that stops a search from another thread, and shows how far it is. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    nodes: AtomicU64,
}

impl Cancel {
    /// Asks the search to stop.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether a stop was asked for.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Ordering::Relaxed)
    }

    /// The positions that the search's current stage has looked at.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Ordering::Relaxed)
    }
}

/// A budget that is being spent.
#[derive(Clone, Debug)]
pub struct Meter {
    started: Stopwatch,
    time: Option<Duration>,
    nodes: Option<u64>,
    cancel: Cancel,
}

impl Meter {
    /// Whether a search that has looked at `nodes` positions must stop.
    pub fn is_spent(&self, nodes: u64) -> bool {
        if nodes > 0 {
            self.cancel.0.nodes.store(nodes, Ordering::Relaxed);
        }
        self.cancel.is_cancelled()
            || self.nodes.is_some_and(|limit| nodes >= limit)
            || self.time.is_some_and(|limit| self.started.elapsed() >= limit)
    }

    /// Whether a stop was asked for.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// A meter with the same start that is spent at `share` of this one's time and nodes.
    pub fn share(&self, share: f64) -> Self {
        Self {
            time: self.time.map(|time| time.mul_f64(share)),
            nodes: self.nodes.map(|nodes| (nodes as f64 * share) as u64),
            ..self.clone()
        }
    }

    /// A meter with the same start that is also spent at `nodes`.
    pub fn with_at_most(&self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |limit| limit.min(nodes))), ..self.clone() }
    }

    /// The time since the start.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
