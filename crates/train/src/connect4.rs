//! Making Connect Four's book.

use std::path::Path;

use tablero_core::Result;
use tablero_lines::four::Book;
use tablero_store::{damaged, read_bytes, write_atomically};

/// Makes the book of all positions up to `plies` in the file at `path`, going on from what is there.
/// `report` is told the positions done and their total.
pub fn make_book(path: &Path, plies: usize, report: impl Fn(usize, usize)) -> Result<()> {
    let mut book = match path.exists() {
        true => Book::from_bytes(&read_bytes(path)?)
            .ok_or_else(|| damaged(path, "not a version 1 book"))?,
        false => Book::default(),
    };
    book.fill(plies, |book, done, total| {
        write_atomically(path, &book.to_bytes()).inspect(|()| report(done, total))
    })
}
