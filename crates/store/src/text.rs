//! Turning a file's bytes into text, whole or a block at a time. Its encoding is chosen once.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

const BLOCK_BYTES: u64 = 1 << 18;

/// The encoding of a file that has `block` in it.
fn encoding_of(block: &[u8], is_last: bool) -> &'static Encoding {
    // The detector takes its sample for a whole file, so it must not end inside a character.
    let whole_pairs = block.chunks_exact(2).rposition(|pair| pair[1].is_ascii());
    let length = whole_pairs.filter(|_| !is_last).map_or(block.len(), |pair| 2 * pair + 2);
    let label = disarm::api::detect_encoding(&block[..length]).label;
    Encoding::for_label(label.as_bytes()).unwrap_or(UTF_8)
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or else the likeliest older encoding.
pub fn decode(bytes: &[u8]) -> String {
    blocks(bytes).map_while(Result::ok).collect()
}

/// The text of `input` in blocks, decoded as by [`decode`], for input of any size.
pub fn blocks(mut input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut decoder: Option<Decoder> = None;
    let mut held_return = false;
    let mut finished = false;
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        match (!finished).then(|| input.by_ref().take(BLOCK_BYTES).read_to_end(&mut bytes))? {
            Ok(count) => finished = (count as u64) < BLOCK_BYTES,
            Err(cause) => return Some(Err(cause)),
        }
        // Plain ASCII reads the same in every encoding but UTF-16, so it leaves the choice open.
        if decoder.is_none() && (!bytes.is_ascii() || bytes.contains(&0)) {
            decoder = Some(encoding_of(&bytes, finished).new_decoder());
        }
        let mut text = String::with_capacity(3 * bytes.len() + 8);
        text.extend(held_return.then_some('\r'));
        match &mut decoder {
            Some(decoder) => _ = decoder.decode_to_string(&bytes, &mut text, finished),
            None => text += &String::from_utf8_lossy(&bytes),
        }
        // A block does not end between a carriage return and its line feed.
        held_return = !finished && text.ends_with('\r');
        text.truncate(text.len() - usize::from(held_return));
        Some(Ok(text))
    })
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
        let swapped =
            |bytes: Vec<u8>| bytes.chunks(2).flat_map(|pair| [pair[1], pair[0]]).collect();
        for (bytes, text) in [
            (utf16("[Event \"Πόρτες\"]"), "[Event \"Πόρτες\"]"),
            (utf16("1. 32-28 20-25 2. 34-29"), "1. 32-28 20-25 2. 34-29"),
            (swapped(utf16("[Event \"año\"]")), "[Event \"año\"]"),
            (utf16("\u{feff}{Πόρτες}"), "{Πόρτες}"),
            ("\u{feff}año".into(), "año"),
            ("año".into(), "año"),
            older(encoding_rs::WINDOWS_1252, "[Event \"Campeón del año\"]"),
            older(encoding_rs::WINDOWS_1251, "[Event \"Русские шашки\"]"),
            older(encoding_rs::WINDOWS_1253, "[Event \"Πρωτάθλημα ντάμας\"]"),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn a_file_has_one_encoding_however_long_it_is() {
        // The short word alone would pass for Windows-1252.
        let filler = "1. 11-15 *\n".repeat(40_000);
        let text = format!("{filler}{{Πρωτάθλημα ντάμας}}{filler}{{ναι}}");
        assert!(decode(&encoding_rs::WINDOWS_1253.encode(&text).0) == text);
    }

    #[test]
    fn blocks_split_no_character_and_no_line_end() {
        let text = "τάβλι!\r\n".repeat(300_000);
        let blocks: Vec<String> = blocks(text.as_bytes()).map(Result::unwrap).collect();
        assert!(blocks.len() > 13 && !blocks.iter().any(|block| block.ends_with('\r')));
        assert!(blocks.concat() == text);
    }
}
