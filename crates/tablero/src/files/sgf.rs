//! SGF for backgammon, `GM[6]`. A play is `;B[52lqac]`: the dice, then each step as two letters.

use tablero_core::error;

use super::backgammon::{Action, Transcript};

pub(super) fn is_recognised(text: &str) -> bool {
    let opens = |(at, _): (usize, &str)| text[at + 1..].trim_start().starts_with(';');
    text.match_indices('(').any(opens) && text.to_uppercase().contains("GM[")
}

/// A property's line, its name and one of its values.
type Property = (usize, String, String);

/// The first byte, the properties on the main line, and whether it is closed.
type Tree = (usize, Vec<Property>, bool);

/// The words of `RU` that say how the cube is used. Any other names a variation.
const CUBE_RULES: [&str; 6] = ["crawford", "crawfordgame", "jacoby", "nocube", "beavers", ""];

/// No property that is read has a longer name.
const MAX_NAME: usize = 3;

fn trees(text: &str, first_line: usize) -> Vec<Tree> {
    let mut trees = Vec::<Tree>::new();
    let mut letters = text.chars();
    let mut depth = 0usize;
    let mut line = first_line;
    let mut name = String::new();
    let mut named = false;
    let mut on_main_line = false;
    while let Some(letter) = letters.next() {
        match (letter, trees.last_mut()) {
            ('\n', _) => line += 1,
            ('(', _) if depth == 0 && letters.as_str().trim_start().starts_with(';') => {
                trees.push((text.len() - letters.as_str().len() - 1, Vec::new(), false));
                depth = 1;
                on_main_line = true;
            }
            (_, None) => {}
            _ if depth == 0 => {}
            ('(', _) => depth += 1,
            // The first variation is the main line, so it ends at the first closing bracket.
            (')', Some((.., closed))) => {
                (depth, on_main_line, *closed) = (depth - 1, false, depth == 1)
            }
            ('[', Some((_, properties, _))) => {
                let mut value = String::new();
                while let Some(letter) = letters.next().filter(|&letter| letter != ']') {
                    value.extend(if letter == '\\' { letters.next() } else { Some(letter) });
                }
                properties.extend(on_main_line.then(|| {
                    (line, name.clone(), value.split_whitespace().collect::<Vec<_>>().join(" "))
                }));
                line += value.matches('\n').count();
                named = true;
            }
            _ if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut named) {
                    name.clear();
                }
                name.extend((name.len() < MAX_NAME).then_some(letter.to_ascii_uppercase()));
            }
            _ => {}
        }
    }
    trees
}

/// A play in the mover's own numbers. Black travels from `a` to `x`; `y` is the bar and `z` is off.
fn play(seat: usize, letters: &str) -> Option<String> {
    let place = |letter: u8| match letter {
        b'y' => Some(25),
        b'z' => Some(0),
        b'a'..=b'x' => Some(if seat == 1 { b'y' - letter } else { letter - b'a' + 1 }),
        _ => None,
    };
    let leg = |leg: &[u8]| Some(format!("{}/{}", place(leg[0])?, place(*leg.get(1)?)?));
    Some(letters.as_bytes().chunks(2).map(leg).collect::<Option<Vec<_>>>()?.join(" "))
}

fn transcript((start, properties, closed): Tree) -> Transcript {
    let mut game = Transcript::default();
    let mut faults = Vec::new();
    for (line, name, value) in &properties {
        let typed = value.to_lowercase().replace(' ', "");
        let seat = usize::from(name.ends_with('B'));
        let unclear = || {
            error!(BadRequest, "error-file-entry", line = *line, text = format!("{name}[{value}]"))
        };
        match (name.as_str(), typed.as_str()) {
            ("GM", "6") | ("W" | "B", "take" | "drop") => {}
            ("GM", _) => faults.push(error!(UnknownGame, "error-sgf-game", text = value.as_str())),
            ("AW" | "AB" | "AE", _) => {
                faults.push(error!(BadRequest, "error-sgf-set-up", line = *line))
            }
            ("RU", _) => {
                let mut rules = value.split(':').map(str::trim);
                let variation =
                    rules.find(|rule| !CUBE_RULES.contains(&rule.to_lowercase().as_str()));
                game.variation = variation.map(|variation| (*line, variation.to_owned()));
            }
            ("PW" | "PB", _) => game.players[seat].clone_from(value),
            ("C", _) => game.actions.push((*line, Action::Comment(value.clone()))),
            ("W" | "B", "double") => game.actions.push((*line, Action::Double { seat })),
            ("W" | "B", _) => {
                let parts = typed
                    .split_at_checked(2)
                    .filter(|(dice, _)| dice.bytes().all(|die| die.is_ascii_digit()));
                match parts
                    .and_then(|(dice, letters)| Some((dice.to_owned(), play(seat, letters)?)))
                {
                    Some((dice, play)) => {
                        game.actions.push((*line, Action::Roll { seat, dice, play }))
                    }
                    None => faults.push(unclear()),
                }
            }
            ("EV" | "DT" | "RE" | "PC", _) => {
                let tag = [("EV", "Event"), ("DT", "Date"), ("RE", "Result"), ("PC", "Site")]
                    .into_iter()
                    .find(|pair| pair.0 == name);
                game.tags.extend(tag.map(|(_, tag)| (tag.to_owned(), value.clone())));
            }
            _ => {}
        }
    }
    let cut_short = (!closed).then(|| {
        error!(BadRequest, "error-sgf-unclosed", line = properties.last().map_or(1, |last| last.0))
    });
    Transcript { start, fault: cut_short.or(faults.into_iter().next()), ..game }
}

pub(super) fn games(text: &str, first_line: usize) -> Vec<Transcript> {
    trees(text, first_line).into_iter().map(transcript).collect()
}
