//! Reading lines from a source that may never end one.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use tablero_core::{Result, error};

fn read_bytes(input: &mut impl BufRead, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if input.take(most as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|byte| *byte == b'\n').is_some() {
        bytes.pop_if(|byte| *byte == b'\r');
    }
    Ok(Some(bytes))
}

/// [`read_bytes`], but the rest of an overlong line is skipped, so that the next call starts afresh.
fn read_all_bytes(input: &mut impl BufRead, most: usize) -> io::Result<Option<Vec<u8>>> {
    let line = read_bytes(input, most)?;
    if line.as_ref().is_some_and(|line| line.len() > most) {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}

fn lossy(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The next line of a protocol without its ending, or `None` at the end of input. Whatever is not
/// UTF-8 becomes U+FFFD.
///
/// Of a line longer than `most` bytes, one byte more than that is returned, so that the caller can
/// tell; the rest is left unread.
pub fn read_line(input: &mut impl BufRead, most: usize) -> io::Result<Option<String>> {
    Ok(read_bytes(input, most)?.map(lossy))
}

/// [`read_line`], but the rest of an overlong line is skipped, so that the next call starts afresh.
pub fn read_whole_line(input: &mut impl BufRead, most: usize) -> io::Result<Option<String>> {
    Ok(read_all_bytes(input, most)?.map(lossy))
}

/// `input` with each of its line ends, a lone carriage return included, as a line feed.
pub fn with_line_feeds(input: impl Read) -> impl BufRead {
    BufReader::new(LineFeeds { input, after_return: false })
}

/// Typed or piped lines, cut as [`read_whole_line`] cuts them. They are UTF-8 unless a byte order mark
/// says otherwise. A line is too short to guess an encoding from, so one that is not is refused.
pub fn text_lines<'a>(
    input: impl Read + 'a,
    most: usize,
) -> io::Result<impl Iterator<Item = io::Result<Result<String>>> + 'a> {
    // The decoder would wait for three bytes to look for a mark, and a typed line may have two.
    let mut input = BufReader::new(input);
    let marked = Encoding::for_bom(input.fill_buf()?).map(|(encoding, _)| encoding);
    let mut input = with_line_feeds(match marked {
        None => Box::new(input) as Box<dyn Read>,
        _ => {
            Box::new(DecodeReaderBytesBuilder::new().encoding(marked).strip_bom(true).build(input))
        }
    });
    let text = move |bytes: Vec<u8>| match bytes.len() > most {
        // The cut may be inside a character, and the length is the fault to report.
        true => Ok(lossy(bytes)),
        false => String::from_utf8(bytes).map_err(|_| error!(BadRequest, "error-not-utf8")),
    };
    Ok(std::iter::from_fn(move || {
        read_all_bytes(&mut input, most).map(|line| line.map(text)).transpose()
    }))
}

/// Makes every line end a line feed, without waiting to see what follows a carriage return.
struct LineFeeds<R> {
    input: R,
    after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.input.read(buffer)?;
            let mut kept = 0;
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
    fn lines_end_in_any_way_and_obey_a_byte_order_mark() {
        let text = "πάσο\r\n\r\n7o\r3c\n1b";
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            // The two halves part a carriage return from its line feed.
            let input = bytes[..9].chain(&bytes[9..]);
            let lines: Vec<String> =
                text_lines(input, 100).unwrap().map(|line| line.unwrap().unwrap()).collect();
            assert_eq!(lines, ["πάσο", "", "7o", "3c", "1b"]);
        }
    }

    #[test]
    fn a_typed_line_in_another_encoding_is_refused_and_the_next_is_read() {
        let typed = encoding_rs::WINDOWS_1253.encode("ναι\nb2\n").0;
        let lines: Vec<_> = text_lines(&typed[..], 100).unwrap().map(io::Result::unwrap).collect();
        assert_eq!(lines, [Err(error!(BadRequest, "error-not-utf8")), Ok("b2".to_owned())]);
    }
}
