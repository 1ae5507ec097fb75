//! Reading and writing users' files: any usual encoding in, atomic writes out, and errors that
//! name the file.

mod lines;
mod mapped;
mod stamp;

use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use tablero_core::{Error, Result, bail, error};

pub use lines::{read_line, read_whole_line};
pub use mapped::{Mapped, cache_folder, take_damage};
pub use stamp::Stamp;

/// The largest file that is read whole.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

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
    let name = || path.display().to_string();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| {
            error!(BadRequest, "error-read", path = name(), cause = cause.to_string())
        })?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        bail!(Limit, "error-file-size", path = name(), megabytes = MAX_FILE_BYTES >> 20);
    }
    Ok(bytes)
}

/// Reads a text file: see [`decode`].
pub fn read_text(path: &Path) -> Result<String> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1251 or -1252.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match bytes {
        [0, byte, ..] if *byte != 0 => encoding_rs::UTF_16BE,
        [byte, 0, ..] if *byte != 0 => encoding_rs::UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        // Cyrillic words are runs of high bytes, while Western accents come one or two at a time.
        _ if bytes.windows(3).any(|run| run.iter().all(|&byte| byte >= 0xc0)) => {
            encoding_rs::WINDOWS_1251
        }
        _ => encoding_rs::WINDOWS_1252,
    };
    // A byte order mark overrides the guess.
    encoding.decode(bytes).0.into_owned()
}

/// Replaces the file at `path` in one step, so that a crash leaves the old one or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    write_parts(path, &[bytes])
}

fn write_parts(path: &Path, parts: &[&[u8]]) -> Result<()> {
    let write = || {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.commit()
    };
    write().map_err(|cause| cannot_write(path, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_however_it_was_saved() {
        let utf16: Vec<u8> = "{Πόρτες}".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(&utf16), "{Πόρτες}");
        assert_eq!(decode(&[&[0xff, 0xfe], utf16.as_slice()].concat()), "{Πόρτες}");
        assert_eq!(decode("\u{feff}año".as_bytes()), "año");
        assert_eq!(decode(b"a\xf1o"), "año");
        assert_eq!(decode(b"\xf8\xe0\xf8\xea\xe8"), "шашки");
    }

    #[test]
    fn a_failed_write_names_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_atomically(&folder.path().join("no/such.json"), b"x").unwrap_err();
        assert!(error.to_string().contains("such.json"));
    }
}
