//! Reading lines from a source that may never end one.

use std::io::{self, BufRead, BufReader, Read};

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

/// The lines of a transcript or a conversation, in any usual encoding and with any line ends, each as
/// [`read_whole_line`] gives it.
pub fn text_lines<'a>(
    input: impl Read + 'a,
    most: usize,
) -> io::Result<impl Iterator<Item = io::Result<String>> + 'a> {
    let mut input =
        BufReader::new(LineFeeds { input: crate::text::narrowed(input)?, after_return: false });
    Ok(std::iter::from_fn(move || read_whole_line(&mut input, most).transpose()))
}

/// Makes every line end a line feed, without waiting to see what follows a carriage return.
struct LineFeeds<R> {
    input: R,
    after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, mut kept) = (self.input.read(buffer)?, 0);
            for at in 0..count {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_return && byte == b'\n'));
                self.after_return = byte == b'\r';
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_any_way_and_come_in_any_encoding() {
        let text = "πάσο\r\n\r\n7o\r3c\n1b";
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            // The two halves part a carriage return from its line feed.
            let input = bytes[..9].chain(&bytes[9..]);
            let lines: Vec<String> = text_lines(input, 100).unwrap().map(Result::unwrap).collect();
            assert_eq!(lines, ["πάσο", "", "7o", "3c", "1b"]);
        }
    }
}
