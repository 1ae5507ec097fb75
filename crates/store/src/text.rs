//! Turning bytes into text, whole or a block at a time.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

const BLOCK_BYTES: u64 = 1 << 18;

/// UTF-16 with no byte order mark, which shows in the zero half of a first Latin letter.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0, 1..=255, ..] => Some(UTF_16BE),
        [1..=255, 0, ..] => Some(UTF_16LE),
        _ => None,
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or else the likeliest older encoding.
pub fn decode(bytes: &[u8]) -> String {
    let unicode = unmarked_utf16(bytes).or(str::from_utf8(bytes).is_ok().then_some(UTF_8));
    let guess = || {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(bytes, true);
        detector.guess(None, false)
    };
    // A byte order mark overrides the guess.
    unicode.unwrap_or_else(guess).decode(bytes).0.into_owned()
}

/// `input` with any UTF-16 as UTF-8, and with no byte order mark. It waits only for the first bytes that
/// come, so it serves a conversation too.
pub(crate) fn narrowed<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut input = BufReader::new(input);
    let start = input.fill_buf()?;
    Ok(match Encoding::for_bom(start).map(|(marked, _)| marked).or(unmarked_utf16(start)) {
        None => Box::new(input),
        known => {
            Box::new(DecodeReaderBytesBuilder::new().encoding(known).strip_bom(true).build(input))
        }
    })
}

/// The text of `input` in blocks, decoded as by [`decode`], for input of any size.
pub fn blocks<'a>(
    input: impl Read + 'a,
) -> io::Result<impl Iterator<Item = io::Result<String>> + 'a> {
    let mut input = narrowed(input)?;
    let mut rest = Vec::new();
    Ok(std::iter::from_fn(move || {
        let mut block = std::mem::take(&mut rest);
        match input.by_ref().take(BLOCK_BYTES).read_to_end(&mut block) {
            Err(cause) => return Some(Err(cause)),
            Ok(0) => {}
            // A block ends neither inside a character nor between a carriage return and a line feed.
            Ok(_) => {
                let last = block.iter().rposition(|&byte| byte.is_ascii() && byte != b'\r');
                rest = block.split_off(last.map_or(block.len(), |last| last + 1));
            }
        }
        (!block.is_empty())
            .then(|| Ok(String::from_utf8(block).unwrap_or_else(|other| decode(other.as_bytes()))))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_however_it_was_saved() {
        let utf16 =
            |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let older = |encoding: &'static Encoding, text: &'static str| {
            (encoding.encode(text).0.into_owned(), text)
        };
        for (bytes, text) in [
            (utf16("{Πόρτες}"), "{Πόρτες}"),
            (utf16("\u{feff}{Πόρτες}"), "{Πόρτες}"),
            ("\u{feff}año".into(), "año"),
            older(encoding_rs::WINDOWS_1252, "[Event \"Campeón del año\"]"),
            older(encoding_rs::WINDOWS_1251, "[Event \"Русские шашки\"]"),
            older(encoding_rs::WINDOWS_1253, "[Event \"Πρωτάθλημα ντάμας\"]"),
        ] {
            assert_eq!(decode(&bytes), text);
            assert_eq!(blocks(&bytes[..]).unwrap().map(Result::unwrap).collect::<String>(), text);
        }
    }

    #[test]
    fn blocks_split_no_character_and_no_line_end() {
        let text = "τάβλι\r\n".repeat(100_000);
        let blocks: Vec<String> = blocks(text.as_bytes()).unwrap().map(Result::unwrap).collect();
        assert!(blocks.len() > 3 && blocks.iter().all(|block| block.ends_with('\n')));
        assert!(blocks.concat() == text);
    }
}
