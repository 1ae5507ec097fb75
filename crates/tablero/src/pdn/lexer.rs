//! Splitting PDN into tokens. Whatever fits none is a token too, so that reading can go on.

const RESULTS: [&str; 9] = ["*", "1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1", "0-0"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Move(&'a str),
    Annotation(&'a str),
    Comment(&'a str),
    SetUp(&'a str),
    Open,
    Close,
    Result(&'a str),
    Stray(&'a str),
}

/// Gives each token with its line and its first byte. Move numbers and `%` comments are dropped.
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    /// No comment that opens before this byte is closed.
    unclosed_until: usize,
}

/// A tag at the start of `text`, and its length. Its value may hold quotes, escaped or not.
fn tag(text: &str) -> Option<(Token<'_>, usize)> {
    let inner = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let name =
        &inner[..inner.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')?];
    let quoted = inner[name.len()..]
        .trim_start_matches([' ', '\t'])
        .strip_prefix(['"', '“'])
        .filter(|_| !name.is_empty())?;
    let mut value = String::new();
    let mut letters = quoted.chars();
    loop {
        let letter = letters.next().filter(|letter| *letter != '\n')?;
        let after = letters.as_str().trim_start_matches([' ', '\t']);
        match letter {
            '"' | '”' if after.starts_with(']') => {
                return Some((Token::Tag(name, value), text.len() - after.len() + 1));
            }
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.extend(letters.next()),
            other => value.push(other),
        }
    }
}

/// The length of the comment that `text` starts with, or else how far it is known not to be closed. The
/// search ends where the next game's tags begin, so that a comment does not swallow that game.
fn comment(text: &str) -> Result<usize, usize> {
    for (at, mark) in text.match_indices(['}', '[']) {
        if mark == "}" {
            return Ok(at + 1);
        }
        if text[..at].ends_with('\n') && tag(&text[at..]).is_some() {
            return Err(at);
        }
    }
    Err(text.len())
}

fn is_move(word: &str) -> bool {
    let shaped =
        word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-:×–".contains(letter));
    let squares = word
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .count();
    shaped && squares >= 2 && word.ends_with(|last: char| last.is_ascii_digit())
}

/// The length of the word that `text` starts with. Spaces beside a move's separator do not end it.
fn word(text: &str) -> usize {
    let end = |from: usize| {
        text[from..]
            .find(|letter: char| letter.is_whitespace() || "{}()[]!?$%*.".contains(letter))
            .map_or(text.len(), |at| from + at)
    };
    let mut length = end(0).max(text.chars().next().map_or(0, char::len_utf8));
    loop {
        let next = text[length..].trim_start_matches(' ');
        let joined = text[..length].ends_with(['-', 'x', ':']) || next.starts_with(['-', 'x', ':']);
        match end(text.len() - next.len()) {
            further if joined && further > text.len() - next.len() => length = further,
            _ => return length,
        }
    }
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        Self { text, at: 0, line, unclosed_until: 0 }
    }

    /// The next token, if the text starts with one, and how much of the text it uses.
    fn scan(&mut self) -> (Option<Token<'a>>, usize) {
        let text = &self.text[self.at..];
        let run = |from: usize, test: fn(char) -> bool| {
            text[from..].find(|letter| !test(letter)).map_or(text.len(), |at| from + at)
        };
        let strength = |from| run(from, |letter| "!?".contains(letter));
        let rest_of_line = || run(0, |letter| letter != '\n');
        let stray_line = || (Some(Token::Stray(&text[..rest_of_line()])), rest_of_line());
        let digits = run(0, |letter| letter.is_ascii_digit());
        match text.chars().next().unwrap_or(' ') {
            // An old end-of-file mark counts as space, and so do the dots for a move not given.
            letter if letter.is_whitespace() || "\u{1a}.…".contains(letter) => {
                (None, letter.len_utf8())
            }
            '%' => (None, rest_of_line()),
            '0'..='9' if text[digits..].starts_with('.') => (None, digits),
            '[' => tag(text).map_or_else(stray_line, |(tag, length)| (Some(tag), length)),
            '{' if self.at < self.unclosed_until => stray_line(),
            '{' => match comment(text) {
                Ok(length) => (Some(Token::Comment(&text[1..length - 1])), length),
                Err(searched) => {
                    self.unclosed_until = self.at + searched;
                    stray_line()
                }
            },
            '/' => text[1..]
                .find(['/', '\n'])
                .filter(|&at| text[1 + at..].starts_with('/'))
                .map_or_else(stray_line, |at| (Some(Token::SetUp(&text[1..=at])), at + 2)),
            '(' if strength(1) > 1 && text[strength(1)..].starts_with(')') => {
                (Some(Token::Annotation(&text[..=strength(1)])), strength(1) + 1)
            }
            '(' => (Some(Token::Open), 1),
            ')' => (Some(Token::Close), 1),
            '*' => (Some(Token::Result("*")), 1),
            '!' | '?' => (Some(Token::Annotation(&text[..strength(0)])), strength(0)),
            '$' if text[1..].starts_with(|letter: char| letter.is_ascii_digit()) => {
                let length = run(1, |letter| letter.is_ascii_digit());
                (Some(Token::Annotation(&text[..length])), length)
            }
            _ => {
                let word = &text[..word(text)];
                let kind = if RESULTS.contains(&word) {
                    Token::Result
                } else if is_move(&word.replace(' ', "")) {
                    Token::Move
                } else {
                    Token::Stray
                };
                (Some(kind(word)), word.len())
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token<'a>, usize, usize);

    fn next(&mut self) -> Option<Self::Item> {
        while self.at < self.text.len() {
            let line = self.line;
            let start = self.at;
            let (token, length) = self.scan();
            self.at += length;
            self.line += self.text[start..self.at].matches('\n').count();
            if let Some(token) = token {
                return Some((token, line, start));
            }
        }
        None
    }
}
