//! The solver's memory. It starts small enough for the processor's cache, and grows with the search.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tablero_core::cpu::prefetch;

/// What was proven of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bound {
    pub(crate) score: i32,
    /// Whether the true score is at least that; otherwise it is at most that.
    pub(crate) at_least: bool,
}

/// An entry is 47 bits of the scrambled key, and below them its cost and its bound.
/// Scrambling loses nothing and the place gives the other bits, so positions are never confused.
const DATA_BITS: u32 = 17;

/// A table is full after this many nodes for each pair.
const NODES_A_PAIR: u64 = 4;

/// Each pair keeps the dearest entry that fell there, and the latest. An entry is one word, so threads
/// need no lock: a race can lose an entry, but not spoil one.
#[derive(Debug)]
pub(crate) struct Table {
    pairs: Vec<[AtomicU64; 2]>,
    bits: u32,
    most_bits: u32,
}

#[inline(always)]
pub(super) fn scrambled(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
fn cost(entry: u64) -> u64 {
    entry >> 8 & 63
}

impl Table {
    /// A table that may grow to `bytes`, a power of two.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            pairs: bytemuck::zeroed_vec(1 << DATA_BITS),
            bits: DATA_BITS,
            most_bits: (bytes / 16).ilog2(),
        }
    }

    /// The nodes after which it should grow, if it still can.
    pub(crate) fn full_at(&self) -> u64 {
        if self.bits < self.most_bits { NODES_A_PAIR << self.bits } else { u64::MAX }
    }

    /// Grows if a search of `nodes` has filled it.
    pub(crate) fn fit(&mut self, nodes: u64) {
        while nodes >= self.full_at() {
            let bits = (self.bits + 2).min(self.most_bits);
            let larger = Self { pairs: bytemuck::zeroed_vec(1 << bits), bits, ..*self };
            let old = std::mem::replace(self, larger);
            for (place, pair) in old.pairs.into_iter().enumerate() {
                for entry in pair.map(AtomicU64::into_inner).into_iter().filter(|&entry| entry != 0)
                {
                    self.insert((place as u64) << (64 - old.bits) | entry >> DATA_BITS, entry);
                }
            }
        }
    }

    #[inline(always)]
    fn pair(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.pairs[(hash >> (64 - self.bits)) as usize]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(self.pair(scrambled(key)));
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: u64) -> Option<Bound> {
        let hash = scrambled(key);
        let mut entries = self.pair(hash).iter().map(|entry| entry.load(Relaxed));
        let entry =
            entries.find(|&entry| (entry ^ hash << DATA_BITS) >> DATA_BITS == 0 && entry != 0)?;
        Some(Bound { score: (entry & 127) as i32 - 64, at_least: entry & 128 != 0 })
    }

    /// Stores a bound that took `nodes` to prove.
    #[inline(always)]
    pub(crate) fn put(&self, key: u64, bound: Bound, nodes: u64) {
        let hash = scrambled(key);
        let cost = u64::from((nodes | 1).ilog2());
        let data = cost << 8 | u64::from(bound.at_least) << 7 | (bound.score + 64) as u64;
        self.insert(hash, hash << DATA_BITS | data);
    }

    #[inline(always)]
    fn insert(&self, hash: u64, entry: u64) {
        let [dearest, latest] = self.pair(hash);
        let kept = dearest.load(Relaxed);
        if (kept ^ entry) >> DATA_BITS == 0 {
            dearest.store(entry, Relaxed);
        } else if cost(entry) >= cost(kept) {
            dearest.store(entry, Relaxed);
            latest.store(kept, Relaxed);
        } else {
            latest.store(entry, Relaxed);
        }
    }
}
