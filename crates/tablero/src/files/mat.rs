//! Jellyfish's `.mat`, the text that backgammon programs and sites export: a column for each player.
//!
//! ```text
//!  Game 1
//!  White : 0                      Black : 0
//!   1) 31: 8/5 6/5                52: 13/8 24/22
//!   2)  Doubles => 2               Takes
//! ```

use tablero_core::error;

use super::Tags;
use super::backgammon::{Action, Transcript};
use crate::limits::{MAX_TAGS, MAX_TEXT_BYTES};

/// A lone entry that starts further right than this is in the second column.
const FIRST_COLUMN: usize = 20;

fn starts_game(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    line.strip_prefix("game").is_some_and(|number| number.trim().parse::<u32>().is_ok())
}

/// What follows a line's move number.
fn after_number(line: &str) -> Option<&str> {
    line.split_once(')')
        .filter(|(number, _)| number.trim().parse::<u32>().is_ok())
        .map(|(_, rest)| rest)
}

fn dice(word: &str) -> Option<(&str, &str)> {
    word.split_once(':')
        .filter(|(dice, _)| dice.len() == 2 && dice.bytes().all(|die| die.is_ascii_digit()))
}

pub(super) fn is_recognised(text: &str) -> bool {
    let rolls = |line: &str| {
        after_number(line)
            .is_some_and(|rest| rest.split_whitespace().any(|word| dice(word).is_some()))
    };
    text.lines().any(starts_game) && text.lines().any(rolls)
}

/// `; [Name "Value"]`
fn tag(line: &str) -> Option<(String, String)> {
    let (name, value) =
        line.trim_start_matches([';', ' ', '\t']).strip_prefix('[')?.split_once('"')?;
    Some((name.trim().to_owned(), value.rsplit_once('"')?.0.to_owned()))
}

/// `One : 0      Two : 3`
fn players(line: &str) -> Option<[String; 2]> {
    let (rest, _) = line.rsplit_once(':')?;
    let (first, second) = rest.match_indices(':').find_map(|(at, _)| {
        let (score, second) = rest[at + 1..].trim_start().split_once(char::is_whitespace)?;
        score.parse::<u32>().ok().map(|_| (&rest[..at], second))
    })?;
    Some([first, second].map(|name| name.trim().to_owned()))
}

/// The entries of one line, each as the column that it starts in and its words.
fn entries(line: &str) -> Vec<(usize, Vec<&str>)> {
    let mut entries: Vec<(usize, Vec<&str>)> = Vec::new();
    let rest = after_number(line).unwrap_or_default();
    for word in rest.split_whitespace() {
        let opens = dice(word).is_some()
            || [
                "doubles", "takes", "drops", "passes", "beavers", "accepts", "rejects", "wins",
                "resigns", "loses",
            ]
            .contains(&word.to_lowercase().as_str());
        match entries.last_mut().filter(|_| !opens) {
            Some((_, words)) => words.push(word),
            None => {
                let before = &line[..word.as_ptr() as usize - line.as_ptr() as usize];
                entries.push((before.len() + 7 * before.matches('\t').count(), vec![word]));
            }
        }
    }
    entries
}

/// `tags` are those that came before `text`.
pub(super) fn games(text: &str, first_line: usize, mut tags: Tags) -> Vec<Transcript> {
    let (mut games, mut end) = (Vec::<Transcript>::new(), 0);
    for (number, line) in (first_line..).zip(text.split_inclusive('\n')) {
        end += line.len();
        if starts_game(line) {
            games.push(Transcript {
                start: end - line.len(),
                tags: tags.clone(),
                ..Transcript::default()
            });
        }
        if line.len() > MAX_TEXT_BYTES {
            let fault = error!(Limit, "error-line-length", line = number, most = MAX_TEXT_BYTES);
            games.last_mut().map(|game| game.fault.get_or_insert(fault));
            continue;
        }
        let line = line.trim_end();
        if let Some((name, value)) = tag(line) {
            tags.retain(|(known, _)| *known != name);
            tags.extend((tags.len() < MAX_TAGS).then_some((name, value)));
        }
        let Some(game) = games.last_mut().filter(|_| !line.trim_start().starts_with(';')) else {
            continue;
        };
        let entries = entries(line);
        if let Some(names) = players(line).filter(|_| entries.is_empty() && game.actions.is_empty())
        {
            game.players = names;
        }
        let goes_on = || {
            text[end..]
                .lines()
                .take_while(|line| !starts_game(line))
                .any(|line| after_number(line).is_some())
        };
        for (place, (column, words)) in entries.iter().enumerate() {
            // Only a game's first line can lack its left entry, and only its last the right one.
            let seat = usize::from(
                place > 0
                    || entries.len() == 1
                        && game.actions.is_empty()
                        && (*column > FIRST_COLUMN || goes_on()),
            );
            match (dice(words[0]), words[0].to_lowercase().as_str()) {
                (Some((dice, glued)), _) => {
                    let legs = [glued].into_iter().chain(words[1..].iter().copied());
                    let play: Vec<&str> = legs
                        .filter(|leg| leg.contains(|letter: char| letter.is_ascii_digit()))
                        .collect();
                    game.actions.push((
                        number,
                        Action::Roll { seat, dice: dice.to_owned(), play: play.join(" ") },
                    ));
                }
                (None, "doubles") => game.actions.push((number, Action::Double { seat })),
                (None, word) if word.chars().all(char::is_alphabetic) => {}
                (None, _) => {
                    _ = game.fault.get_or_insert_with(|| {
                        error!(
                            BadRequest,
                            "error-file-entry",
                            line = number,
                            text = words.join(" ")
                        )
                    })
                }
            }
        }
    }
    games
}
