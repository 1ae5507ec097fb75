//! Large tables in the user's cache. They are mapped, not read, so each block has its own checksum
//! and is checked when first used.
//!
//! A file is [`MAGIC`], the data's length as eight bytes, a CRC-32 for each block, and the data.
#![allow(unsafe_code)]

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::Mmap;
use tablero_core::Result;

use crate::damage::report;
use crate::{cannot_write, damaged, write_parts};

const MAGIC: &[u8] = b"tablero-table-1\n";
const HEADER: usize = MAGIC.len() + 8;
const BLOCK: usize = 1 << 14;

/// A file's name is in its checksums, so that one table cannot pass for another.
fn checksum(path: &Path, block: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
    hasher.update(block);
    hasher.finalize().to_le_bytes()
}

/// A table of bytes in a file.
#[derive(Debug)]
pub struct Mapped {
    path: PathBuf,
    file: Mmap,
    checked: Box<[AtomicBool]>,
    broken: AtomicBool,
}

impl Mapped {
    /// Writes `data` atomically, making its folder if need be.
    pub fn write(path: &Path, data: &[u8]) -> Result<()> {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, cause))?;
        let sums: Vec<u8> = data.chunks(BLOCK).flat_map(|block| checksum(path, block)).collect();
        write_parts(path, &[MAGIC, &(data.len() as u64).to_le_bytes(), &sums, data])
    }

    /// Opens a table of `len` bytes. `None` if there is no such file, or it is [damaged](crate::take_damage).
    pub fn open(path: &Path, len: usize) -> Option<Self> {
        // SAFETY: tables are replaced by renaming and never changed in place, so the mapping stays
        // as it is. Any bytes are valid.
        let file = unsafe { Mmap::map(&File::open(path).ok()?) }.ok()?;
        let blocks = len.div_ceil(BLOCK);
        let header = [MAGIC, &(len as u64).to_le_bytes()].concat();
        if !file.starts_with(&header) || file.len() != HEADER + 4 * blocks + len {
            report(damaged(path, "wrong header or length"));
            return None;
        }
        let checked = (0..blocks).map(|_| AtomicBool::new(false)).collect();
        Some(Self { path: path.to_owned(), file, checked, broken: AtomicBool::new(false) })
    }

    #[inline(always)]
    fn data(&self) -> &[u8] {
        &self.file[HEADER + 4 * self.checked.len()..]
    }

    /// The byte at `index`, unless its block is damaged.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<u8> {
        (self.checked[index / BLOCK].load(Relaxed) || self.check(index / BLOCK))
            .then(|| self.data()[index])
    }

    /// Whether every block is sound.
    pub fn is_whole(&self) -> bool {
        (0..self.checked.len()).all(|block| self.check(block))
    }

    #[cold]
    fn check(&self, block: usize) -> bool {
        if self.broken.load(Relaxed) {
            return false;
        }
        let bytes = self.data().chunks(BLOCK).nth(block).unwrap_or_default();
        let sound = self.file[HEADER + 4 * block..].starts_with(&checksum(&self.path, bytes));
        self.checked[block].store(sound, Relaxed);
        if !sound && !self.broken.swap(true, Relaxed) {
            report(damaged(&self.path, "wrong checksum"));
        }
        sound
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_reads_back_and_damage_is_named_not_used() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/a.bin");
        let data = vec![7; 2 * BLOCK + 5];
        Mapped::write(&path, &data).unwrap();
        assert!(Mapped::open(&path, data.len()).unwrap().is_whole());

        let mut bytes = std::fs::read(&path).unwrap();
        std::fs::write(path.with_file_name("renamed.bin"), &bytes).unwrap();
        assert_eq!(
            Mapped::open(&path.with_file_name("renamed.bin"), data.len()).unwrap().get(0),
            None
        );
        *bytes.last_mut().unwrap() ^= 1;
        std::fs::write(&path, &bytes).unwrap();
        let table = Mapped::open(&path, data.len()).unwrap();
        assert_eq!((table.get(BLOCK), table.get(2 * BLOCK)), (Some(7), None));
        assert!(Mapped::open(&path, data.len() + 1).is_none());
        let named: Vec<String> = crate::take_damage().iter().map(ToString::to_string).collect();
        assert!(named.len() == 3 && named[1].contains("a.bin"), "{named:?}");
    }
}
