//! Reading and writing users' files: any usual encoding in, atomic writes out, and errors that
//! name the file.

mod damage;
mod folders;
mod lines;
mod mapped;
mod stamp;
mod text;

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use tablero_core::{Error, Result, bail, error};

pub use damage::{finish_mending, mend, take_damage};
pub use folders::{cache_folder, data_folder};
pub use lines::{read_line, read_whole_line, text_lines, with_line_feeds};
pub use mapped::Mapped;
pub use stamp::{Stamp, parse_json};
pub use text::{blocks, decode};

/// The largest file that is read whole.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// The error for a file that could not be read.
pub fn cannot_read(path: &Path, cause: impl Display) -> Error {
    error!(BadRequest, "error-read", path = path.display().to_string(), cause = cause.to_string())
}

/// The error for a file that could not be written.
pub fn cannot_write(path: &Path, cause: impl Display) -> Error {
    error!(Failure, "error-write", path = path.display().to_string(), cause = cause.to_string())
}

/// The error for a file whose contents make no sense.
pub fn damaged(path: &Path, cause: impl Display) -> Error {
    error!(
        BadRequest,
        "error-damaged",
        path = path.display().to_string(),
        cause = cause.to_string()
    )
}

/// Reads a whole file of at most [`MAX_FILE_BYTES`].
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let unreadable = |cause| cannot_read(path, cause);
    let mut file = File::open(path).map_err(unreadable)?;
    // Growing by doubling would ask for twice the limit just as it is reached.
    let expected = file
        .metadata()
        .ok()
        .filter(|facts| facts.is_file())
        .map_or(MAX_FILE_BYTES, |facts| facts.len());
    bytes.reserve_exact(expected.min(MAX_FILE_BYTES) as usize);
    (&file).take(MAX_FILE_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    if file.read(&mut [0]).map_err(unreadable)? > 0 {
        bail!(
            Limit,
            "error-file-size",
            path = path.display().to_string(),
            megabytes = MAX_FILE_BYTES >> 20
        );
    }
    Ok(bytes)
}

/// Reads a text file: see [`decode`].
pub fn read_text(path: &Path) -> Result<String> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

/// Replaces the file at `path` in one step, so that a crash leaves the old one or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    write_parts(path, &[bytes])
}

#[cfg(target_family = "wasm")]
fn write_parts(path: &Path, _: &[&[u8]]) -> Result<()> {
    Err(cannot_write(path, std::io::ErrorKind::Unsupported))
}

#[cfg(not(target_family = "wasm"))]
fn write_parts(path: &Path, parts: &[&[u8]]) -> Result<()> {
    let write = || {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        parts.iter().try_for_each(|part| std::io::Write::write_all(&mut file, part))?;
        file.commit()
    };
    write().map_err(|cause| cannot_write(path, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_names_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_atomically(&folder.path().join("no/such.json"), b"x").unwrap_err();
        assert!(error.to_string().contains("such.json"));
    }
}
