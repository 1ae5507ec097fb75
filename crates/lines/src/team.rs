//! Threads that work on one proof.
//!
//! Each searches the whole tree, and they share what they find. A thread puts off a move that another
//! is in (Weill's ABDADA, 1996), so that by the time it comes to it the answer is known.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, MutexGuard, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashMap};
use tablero_core::Meter;

const BUSY_SLOTS: usize = 1 << 12;
const SHARDS: usize = 64;

/// What the threads of one search have in common, besides their table.
pub(crate) struct Team<'a> {
    threads: usize,
    meter: &'a Meter,
    nodes: AtomicU64,
    is_done: AtomicBool,
    /// The hashes of positions that are being searched. A clash only costs time.
    busy: Vec<AtomicU64>,
}

impl<'a> Team<'a> {
    /// A team that has already spent `nodes` of `meter`.
    pub(crate) fn new(threads: usize, meter: &'a Meter, nodes: u64) -> Self {
        let threads = if cfg!(target_family = "wasm") { 1 } else { threads };
        let slots = if threads > 1 { BUSY_SLOTS } else { 0 };
        let busy = (0..slots).map(|_| AtomicU64::default()).collect();
        Self { threads, meter, nodes: nodes.into(), is_done: false.into(), busy }
    }

    /// Runs `search` on every thread, and gives the first answer. All stop when one ends.
    pub(crate) fn race<T: Send + Sync>(&self, search: impl Fn() -> Option<T> + Sync) -> Option<T> {
        if !self.is_shared() {
            return search();
        }
        let first = OnceLock::new();
        let run = || {
            if let Some(answer) = search() {
                first.get_or_init(|| answer);
            }
            self.is_done.store(true, Relaxed);
        };
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                // If the system has no thread to spare, the search goes on with fewer.
                let _ = std::thread::Builder::new().spawn_scoped(scope, run);
            }
            run();
        });
        first.into_inner()
    }

    #[inline(always)]
    pub(crate) fn is_shared(&self) -> bool {
        !cfg!(target_family = "wasm") && self.threads > 1
    }

    /// The nodes that all have reported.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Counts `nodes` more, and says whether to stop.
    pub(crate) fn report(&self, nodes: u64) -> bool {
        let total = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        self.is_done.load(Relaxed) || self.meter.is_spent(total)
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> Option<&AtomicU64> {
        self.busy.get((hash >> (u64::BITS - BUSY_SLOTS.ilog2())) as usize)
    }

    /// Whether some thread is searching the position with `hash`.
    #[inline(always)]
    pub(crate) fn is_busy(&self, hash: u64) -> bool {
        self.slot(hash).is_some_and(|slot| slot.load(Relaxed) == hash)
    }

    /// Says that this thread has begun, or ended, its search of the position with `hash`.
    #[inline(always)]
    pub(crate) fn set_busy(&self, hash: u64, is_busy: bool) {
        if let Some(slot) = self.slot(hash) {
            slot.store(if is_busy { hash } else { 0 }, Relaxed);
        }
    }
}

/// A map that threads share, in parts with a lock each so that they seldom wait.
pub(crate) struct SharedMap<K, V> {
    shards: Vec<Mutex<FxHashMap<K, V>>>,
}

impl<K: Hash, V> SharedMap<K, V> {
    pub(crate) fn new(threads: usize) -> Self {
        let shards = if threads > 1 { SHARDS } else { 1 };
        Self { shards: (0..shards).map(|_| Mutex::default()).collect() }
    }

    /// A part's share of `entries`.
    pub(crate) fn share_of(&self, entries: usize) -> usize {
        entries / self.shards.len()
    }

    /// The part that `key` belongs in.
    pub(crate) fn shard(&self, key: &K) -> MutexGuard<'_, FxHashMap<K, V>> {
        // The maps place an entry by the two ends of its hash.
        let middle_bits = FxBuildHasher.hash_one(key) >> (u64::BITS / 2);
        let shard = &self.shards[middle_bits as usize & (self.shards.len() - 1)];
        shard.lock().expect("nothing panics while it is held")
    }
}
