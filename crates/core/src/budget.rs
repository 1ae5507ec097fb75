//! How much a search may spend.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The limits of one search; it ends at the first that is reached.
///
/// With one thread and no `time`, the same budget gives the same answer on every machine.
#[derive(Clone, Debug)]
pub struct Budget {
    /// Wall time.
    pub time: Option<Duration>,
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
    /// Ends the search early, with the best move so far.
    pub cancel: Cancel,
}

impl Default for Budget {
    /// No limit, one thread, and explanations.
    fn default() -> Self {
        let cancel = Cancel::default();
        Self { time: None, nodes: None, depth: None, threads: 1, seed: 0, explain: true, cancel }
    }
}

impl Budget {
    /// Starts the clock.
    pub fn start(&self) -> Meter {
        let cancel = self.cancel.clone();
        Meter { started: Instant::now(), time: self.time, nodes: self.nodes, cancel }
    }
}

/// A switch that stops a search from another thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the search to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether a stop was asked for.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A budget that is being spent.
#[derive(Clone, Debug)]
pub struct Meter {
    started: Instant,
    time: Option<Duration>,
    nodes: Option<u64>,
    cancel: Cancel,
}

impl Meter {
    /// Whether a search that has looked at `nodes` positions must stop.
    pub fn is_spent(&self, nodes: u64) -> bool {
        self.cancel.is_cancelled()
            || self.nodes.is_some_and(|limit| nodes >= limit)
            || self.time.is_some_and(|limit| self.started.elapsed() >= limit)
    }

    /// A meter with the same start that is spent at `share` of this one's time and nodes.
    pub fn share(&self, share: f64) -> Self {
        Self {
            time: self.time.map(|time| time.mul_f64(share)),
            nodes: self.nodes.map(|nodes| (nodes as f64 * share) as u64),
            ..self.clone()
        }
    }

    /// The time since the start.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
