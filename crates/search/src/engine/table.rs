//! The transposition table, shared by threads without locks.
#![allow(unsafe_code)]

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Score, seen_from};

/// What a search of one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) depth: i32,
    /// The best move's place among the position's moves.
    pub(super) best: Option<usize>,
    /// Whether the true score is at least `score`.
    pub(super) at_least: bool,
    /// Whether the true score is at most `score`.
    pub(super) at_most: bool,
}

/// A slot is the key XOR the data, then the data. A write torn between threads fails the check.
type Bucket = [[AtomicU64; 2]; 4];

/// Mapped, not allocated: it comes zeroed and aligned, and costs nothing until it is touched.
#[cfg(not(target_family = "wasm"))]
type Memory = memmap2::MmapMut;

#[cfg(not(target_family = "wasm"))]
fn zeroed(bytes: usize) -> std::io::Result<Memory> {
    let memory = Memory::map_anon(bytes)?;
    // Huge pages only spare address translation, so a refusal does not matter.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

/// WebAssembly cannot map memory.
#[cfg(target_family = "wasm")]
type Memory = Vec<Bucket>;

#[cfg(target_family = "wasm")]
fn zeroed(bytes: usize) -> std::io::Result<Memory> {
    let mut memory = Memory::new();
    memory.try_reserve_exact(bytes / size_of::<Bucket>())?;
    memory.resize_with(bytes / size_of::<Bucket>(), Bucket::default);
    Ok(memory)
}

#[derive(Debug)]
pub(super) struct Table {
    /// What `buckets` points into.
    _memory: Memory,
    buckets: *const Bucket,
    mask: usize,
    age: u8,
}

// SAFETY: `buckets` points into memory which the table owns and which only atomics touch.
unsafe impl Send for Table {}
// SAFETY: as above.
unsafe impl Sync for Table {}

impl Table {
    /// A table of `bytes`, a power of two.
    pub(super) fn new(bytes: usize) -> std::io::Result<Self> {
        let mut memory = zeroed(bytes)?;
        let buckets = memory.as_mut_ptr().cast_const().cast();
        Ok(Self { _memory: memory, buckets, mask: bytes / size_of::<Bucket>() - 1, age: 0 })
    }

    pub(super) fn bytes(&self) -> usize {
        (self.mask + 1) * size_of::<Bucket>()
    }

    /// Marks everything stored so far as the first to be replaced.
    pub(super) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        // SAFETY: the mask keeps the index inside the memory, which is aligned, and any bits are a
        // valid `AtomicU64`.
        unsafe { &*self.buckets.add(key as usize & self.mask) }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        tablero_core::cpu::prefetch(self.bucket(key));
    }

    /// The entry of a position that is `ply` plies from the root.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut slots =
            self.bucket(key).iter().map(|[check, data]| (check.load(Relaxed), data.load(Relaxed)));
        let (_, data) = slots.find(|&(check, data)| check ^ data == key && data != 0)?;
        Some(Entry {
            score: seen_from(Score::from(data as i16), ply as Score),
            best: usize::from((data >> 16) as u16).checked_sub(1),
            depth: i32::from((data >> 32) as u8),
            at_least: data >> 48 & 1 != 0,
            at_most: data >> 49 & 1 != 0,
        })
    }

    /// Stores over the same position, or else the oldest and shallowest of its bucket.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, ply: usize, entry: Entry) {
        let bucket = self.bucket(key);
        let mut victim = &bucket[0];
        let mut least = i32::MAX;
        for slot in bucket {
            let data = slot[1].load(Relaxed);
            let worth = i32::from((data >> 32) as u8)
                + if (data >> 40) as u8 == self.age { 256 } else { 0 };
            if slot[0].load(Relaxed) ^ data == key {
                if worth > 256 + entry.depth + 2 {
                    return;
                }
                victim = slot;
                break;
            }
            if worth < least {
                victim = slot;
                least = worth;
            }
        }
        // The search counts a win's distance from the root, and the table from the position itself.
        let data = u64::from(seen_from(entry.score, -(ply as Score)) as u16)
            | u64::from(entry.best.map_or(0, |best| best + 1) as u16) << 16
            | u64::from(entry.depth as u8) << 32
            | u64::from(self.age) << 40
            | u64::from(entry.at_least) << 48
            | u64::from(entry.at_most) << 49;
        victim[0].store(key ^ data, Relaxed);
        victim[1].store(data, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::WIN;

    #[test]
    fn a_win_keeps_its_distance_when_reached_at_another_ply() {
        let table = Table::new(1 << 12).unwrap();
        let entry =
            Entry { score: WIN - 9, depth: 5, best: Some(300), at_least: true, at_most: false };
        table.put(77, 4, entry);
        assert_eq!(table.get(77, 4), Some(entry));
        assert_eq!(table.get(77, 2).unwrap().score, WIN - 7);
        assert_eq!(table.get(77 + (1 << 40), 4), None);
    }
}
