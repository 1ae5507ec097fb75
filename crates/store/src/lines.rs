//! Reading lines from a source that may never end one.

use std::io::{self, BufRead, Read};

/// The next line without its ending, or `None` at the end of input.
///
/// Of a line longer than `most` bytes, one byte more than that is returned, so that the caller can
/// tell; the rest is left unread.
pub fn read_line(input: &mut impl BufRead, most: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(most as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|byte| *byte == b'\n').is_some() {
        bytes.pop_if(|byte| *byte == b'\r');
    }
    Ok(Some(String::from_utf8(bytes).unwrap_or_else(|error| crate::decode(error.as_bytes()))))
}

/// [`read_line`], but the rest of an overlong line is skipped, so that the next call starts afresh.
pub fn read_whole_line(input: &mut impl BufRead, most: usize) -> io::Result<Option<String>> {
    let line = read_line(input, most)?;
    if line.as_ref().is_some_and(|line| line.len() > most) {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}
