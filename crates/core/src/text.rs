//! Forgiving what people type.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Message, msg};

/// Trims `text`, lowers its case, and drops accents and typographic dashes and crosses.
///
/// ```
/// assert_eq!(tablero_core::text::fold(" Πλακωτό 22×15 "), "πλακωτο 22x15");
/// ```
pub fn fold(text: &str) -> String {
    let plain = |c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        'ς' => 'σ',
        other => other,
    };
    let kept = text.nfkd().filter(|&c| !is_combining_mark(c) && c != '\u{feff}');
    kept.flat_map(char::to_lowercase).map(plain).collect::<String>().trim().to_owned()
}

/// Says that `name` is no known thing of its `kind`, and offers the nearest or lists them all.
pub fn unknown(kind: Message, name: &str, known: &[&str]) -> Message {
    match nearest(name, known) {
        Some(near) => msg!("error-unknown-near", kind = kind, name = name, near = near),
        None => msg!("error-unknown", kind = kind, name = name, known = known.join(", ")),
    }
}

/// The word of `known` that `typed` is probably a slip for.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed: String = typed.chars().take(40).collect();
    let (distance, word) =
        known.iter().map(|word| (strsim::osa_distance(&typed, word), *word)).min()?;
    (distance <= word.chars().count().div_ceil(4)).then_some(word)
}
