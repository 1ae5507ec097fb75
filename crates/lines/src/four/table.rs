//! The solver's memory. It starts small enough for the processor's cache, and grows with the search.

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

/// Each pair keeps the dearest entry that fell there, and the latest.
#[derive(Debug)]
pub(crate) struct Table {
    pairs: Vec<[u64; 2]>,
    bits: u32,
    most_bits: u32,
}

#[inline(always)]
fn scrambled(key: u64) -> u64 {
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
            pairs: vec![[0; 2]; 1 << DATA_BITS],
            bits: DATA_BITS,
            most_bits: (bytes / 16).ilog2(),
        }
    }

    /// Grows if a search of `nodes` has filled it.
    pub(crate) fn fit(&mut self, nodes: u64) {
        if self.bits < self.most_bits && nodes >> self.bits >= 4 {
            let bits = (self.bits + 2).min(self.most_bits);
            let old =
                std::mem::replace(self, Self { pairs: vec![[0; 2]; 1 << bits], bits, ..*self });
            for (place, pair) in old.pairs.iter().enumerate() {
                for &entry in pair.iter().filter(|&&entry| entry != 0) {
                    self.insert((place as u64) << (64 - old.bits) | entry >> DATA_BITS, entry);
                }
            }
        }
    }

    #[inline(always)]
    fn pair(&self, hash: u64) -> &[u64; 2] {
        &self.pairs[(hash >> (64 - self.bits)) as usize]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(self.pair(scrambled(key)));
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: u64) -> Option<Bound> {
        let hash = scrambled(key);
        let entry = *self
            .pair(hash)
            .iter()
            .find(|&&entry| (entry ^ hash << DATA_BITS) >> DATA_BITS == 0 && entry != 0)?;
        Some(Bound { score: (entry & 127) as i32 - 64, at_least: entry & 128 != 0 })
    }

    /// Stores a bound that took `nodes` to prove.
    #[inline(always)]
    pub(crate) fn put(&mut self, key: u64, bound: Bound, nodes: u64) {
        let hash = scrambled(key);
        let cost = u64::from((nodes | 1).ilog2());
        let data = cost << 8 | u64::from(bound.at_least) << 7 | (bound.score + 64) as u64;
        self.insert(hash, hash << DATA_BITS | data);
    }

    #[inline(always)]
    fn insert(&mut self, hash: u64, entry: u64) {
        let pair = &mut self.pairs[(hash >> (64 - self.bits)) as usize];
        if (pair[0] ^ entry) >> DATA_BITS == 0 {
            pair[0] = entry;
        } else if cost(entry) >= cost(pair[0]) {
            *pair = [entry, pair[0]];
        } else {
            pair[1] = entry;
        }
    }
}
