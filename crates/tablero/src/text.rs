//! Making text and numbers fit to show.

/// A user's text with a space for each character that a terminal would obey or XML refuse.
pub fn plain(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), " ")
}

/// To three decimals, with no sign on a zero.
pub fn rounded(value: f64) -> f64 {
    (value * 1e3).round() / 1e3 + 0.0
}
