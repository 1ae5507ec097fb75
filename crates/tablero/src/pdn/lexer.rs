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

/// Gives each token with its line. Move numbers and `%` comments are dropped.
pub(super) struct Lexer<'a> {
    rest: &'a str,
    line: usize,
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
    let (mut value, mut letters) = (String::new(), quoted.chars());
    loop {
        let letter = letters.next().filter(|letter| !['\n', '\r'].contains(letter))?;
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

/// The length of the comment that `text` starts with. One that is never closed ends where the next
/// game's tags begin, so that it does not swallow that game.
fn comment(text: &str) -> Option<usize> {
    for (at, mark) in text.match_indices(['}', '[']) {
        if mark == "}" {
            return Some(at + 1);
        }
        if text[..at].ends_with(['\n', '\r']) && tag(&text[at..]).is_some() {
            break;
        }
    }
    None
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
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next token, if the text starts with one, and how much of the text it uses.
    fn scan(text: &'a str) -> (Option<Token<'a>>, usize) {
        let run = |from: usize, test: fn(char) -> bool| {
            text[from..].find(|letter| !test(letter)).map_or(text.len(), |at| from + at)
        };
        let strength = |from| run(from, |letter| "!?".contains(letter));
        let rest_of_line = || run(0, |letter| letter != '\n' && letter != '\r');
        let stray_line = || (Some(Token::Stray(&text[..rest_of_line()])), rest_of_line());
        let digits = run(0, |letter| letter.is_ascii_digit());
        match text.chars().next().unwrap_or(' ') {
            // An old end-of-file mark counts as space, and so do the dots for a move not given.
            letter if letter.is_whitespace() || "\u{feff}\u{1a}.…".contains(letter) => {
                (None, letter.len_utf8() + usize::from(text.starts_with("\r\n")))
            }
            '%' => (None, rest_of_line()),
            '0'..='9' if text[digits..].starts_with('.') => (None, digits),
            '[' => tag(text).map_or_else(stray_line, |(tag, length)| (Some(tag), length)),
            '{' => comment(text).map_or_else(stray_line, |length| {
                (Some(Token::Comment(&text[1..length - 1])), length)
            }),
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
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let (line, (token, length)) = (self.line, Self::scan(self.rest));
            let used;
            (used, self.rest) = self.rest.split_at(length);
            self.line += used.matches(['\n', '\r']).count() - used.matches("\r\n").count();
            if let Some(token) = token {
                return Some((token, line));
            }
        }
        None
    }
}
