//! SGF for backgammon, `GM[6]`. A play is `;B[52lqac]`: the dice, then each step as two letters.

use tablero_core::{Seat, error};

use super::{Action, Branch, SetUp, Terms, Transcript};

pub(crate) fn is_recognised(text: &str) -> bool {
    let opens = |(at, _): (usize, &str)| text[at + 1..].trim_start().starts_with(';');
    text.match_indices('(').any(opens) && text.to_uppercase().contains("GM[")
}

/// A property's line, its name and one of its values.
type Property = (usize, String, String);

/// One game as it is written.
struct Tree {
    /// Its first byte.
    start: usize,
    /// Each run of properties between forks, with the run that it goes on from.
    runs: Vec<(Option<usize>, Vec<Property>)>,
    /// How many of the first runs make up the main line, once that has ended.
    main_runs: Option<usize>,
    is_closed: bool,
}

/// The properties that judge a play, with their values and the signs that they stand for.
pub(super) const MARKS: [(&str, &str, &str); 6] = [
    ("TE", "1", "!"),
    ("TE", "2", "!!"),
    ("BM", "1", "?"),
    ("BM", "2", "??"),
    ("IT", "", "!?"),
    ("DO", "", "?!"),
];

/// The words of `RU` that say how the cube is used. Any other names a variation.
const CUBE_RULES: [&str; 6] = ["crawford", "crawfordgame", "jacoby", "nocube", "beavers", ""];

/// No property that is read has a longer name.
const MAX_NAME: usize = 3;

fn trees(text: &str, first_line: usize) -> Vec<Tree> {
    let mut trees = Vec::<Tree>::new();
    let mut letters = text.chars();
    // The runs that are open, outermost first.
    let mut open: Vec<usize> = Vec::new();
    let mut line = first_line;
    let mut name = String::new();
    let mut named = false;
    while let Some(letter) = letters.next() {
        match (letter, trees.last_mut().zip(open.last().copied())) {
            ('\n', _) => line += 1,
            ('(', None) if letters.as_str().trim_start().starts_with(';') => {
                let start = text.len() - letters.as_str().len() - 1;
                let runs = vec![(None, Vec::new())];
                trees.push(Tree { start, runs, main_runs: None, is_closed: false });
                open.push(0);
            }
            (_, None) => {}
            ('(', Some((tree, run))) => {
                open.push(tree.runs.len());
                tree.runs.push((Some(run), Vec::new()));
            }
            // The first variation is the main line, so it ends at the first closing bracket.
            (')', Some((tree, _))) => {
                open.pop();
                tree.main_runs.get_or_insert(tree.runs.len());
                tree.is_closed = open.is_empty();
            }
            ('[', Some((tree, run))) => {
                let mut value = String::new();
                while let Some(letter) = letters.next().filter(|&letter| letter != ']') {
                    value.extend(if letter == '\\' { letters.next() } else { Some(letter) });
                }
                let words = value.split_whitespace().collect::<Vec<_>>().join(" ");
                tree.runs[run].1.push((line, name.clone(), words));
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

/// A letter as one of `seat`'s own points. Black travels from `a` to `x`; `y` is the bar and `z` is off.
fn point(seat: Seat, letter: u8) -> Option<u8> {
    match letter {
        b'y' => Some(25),
        b'z' => Some(0),
        b'a'..=b'x' => Some(if seat == 1 { b'y' - letter } else { letter - b'a' + 1 }),
        _ => None,
    }
}

/// A roll and its play, in the mover's own numbers.
fn roll(seat: Seat, value: &str) -> Option<Action> {
    let (dice, letters) = value.split_at_checked(2)?;
    let leg = |leg: &[u8]| Some(format!("{}/{}", point(seat, leg[0])?, point(seat, *leg.get(1)?)?));
    let play = letters.as_bytes().chunks(2).map(leg).collect::<Option<Vec<_>>>()?.join(" ");
    let are_digits = dice.bytes().all(|die| die.is_ascii_digit());
    are_digits.then(|| Action::Roll { seat, dice: dice.to_owned(), play })
}

/// `w` or `b`, as the first letter of `value`.
fn seat_named(value: &str) -> Option<Seat> {
    ["w", "b"].iter().position(|letter| value.starts_with(letter))
}

/// `w+2r`
fn result(value: &str) -> Option<Action> {
    let (_, rest) = value.split_once('+')?;
    let points = rest.trim_end_matches(char::is_alphabetic).parse().unwrap_or(1);
    Some(Action::Win { seat: seat_named(value)?, points })
}

impl SetUp {
    /// Takes one property. A checker is added on a letter, or on each of a range such as `a:y`.
    /// `AE` clears places of the usual start, and without it the board is taken to be empty.
    fn read(&mut self, name: &str, value: &str) -> Option<()> {
        const USUAL: [(usize, u8); 4] = [(24, 2), (13, 5), (8, 3), (6, 5)];
        let letters = match *value.as_bytes() {
            [first, b':', last] => first..=last,
            [letter] => letter..=letter,
            _ => return None,
        };
        let sides = self.checkers.get_or_insert_with(|| {
            let mut side = [0; 26];
            USUAL.iter().filter(|_| name == "AE").for_each(|&(point, count)| side[point] = count);
            [side; 2]
        });
        for letter in letters.filter(|&letter| letter != b'z') {
            for (seat, side) in sides.iter_mut().enumerate() {
                let count = &mut side[usize::from(point(seat, letter)?)];
                match (name, seat) {
                    ("AE", _) => *count = 0,
                    ("AW", 0) | ("AB", 1) => *count = count.saturating_add(1),
                    _ => {}
                }
            }
        }
        Some(())
    }
}

impl Terms {
    /// One value of `MI`, such as `length:7`.
    fn read_match_info(&mut self, value: &str) {
        let Some((name, Ok(number))) =
            value.split_once(':').map(|(name, text)| (name, text.parse()))
        else {
            return;
        };
        match name {
            "length" => self.length = number,
            "ws" => self.score[0] = number,
            "bs" => self.score[1] = number,
            _ => {}
        }
    }

    /// The value of `RU`, in lower case.
    fn read_rules(&mut self, value: &str) {
        let has = |rule: &str| value.split(':').any(|named| named == rule);
        self.is_crawford_game = Some(has("crawfordgame"));
        self.lacks_crawford_rule = !has("crawford") && !has("crawfordgame");
        self.jacoby = has("jacoby");
        self.is_cubeless = has("nocube");
    }
}

fn transcript(Tree { start, runs, main_runs, is_closed }: Tree) -> Transcript {
    let main_line = || runs.iter().take(main_runs.unwrap_or(runs.len())).flat_map(|(_, run)| run);
    let game = read_line(main_line());
    let last_line = main_line().last().map_or(1, |last| last.0);
    let cut_short =
        (!is_closed).then(|| error!(BadRequest, "error-sgf-unclosed", line = last_line));
    let branch = |(parent, run): &(Option<usize>, Vec<Property>)| Branch {
        parent: *parent,
        actions: read_line(run.iter()).actions.into_iter().map(|(_, action)| action).collect(),
    };
    let branches = runs.iter().map(branch).collect();
    Transcript { start, branches, fault: cut_short.or(game.fault.clone()), ..game }
}

fn read_line<'a>(properties: impl Iterator<Item = &'a Property>) -> Transcript {
    let mut on_roll = None;
    let mut game = Transcript::default();
    game.terms.read_rules("");
    let mut has_begun = false;
    let mut faults = Vec::new();
    for (line, name, value) in properties {
        let typed = value.to_lowercase().replace(' ', "");
        let seat = usize::from(name.ends_with('B'));
        let unclear = || {
            error!(BadRequest, "error-file-entry", line = *line, text = format!("{name}[{value}]"))
        };
        has_begun |= name == "W" || name == "B";
        match (name.as_str(), typed.as_str()) {
            ("GM", "6") => {}
            ("GM", _) => faults.push(error!(UnknownGame, "error-sgf-game", text = value.as_str())),
            ("AW" | "AB" | "AE", _) if has_begun => {
                faults.push(error!(BadRequest, "error-sgf-set-up", line = *line))
            }
            ("AW" | "AB" | "AE", _) => {
                faults.extend(game.set_up.read(name, &typed).is_none().then(unclear))
            }
            ("PL", _) => {
                on_roll = seat_named(&typed);
                game.set_up.on_roll = if has_begun { game.set_up.on_roll } else { on_roll };
            }
            ("DI", _) => {
                let shown = on_roll.map(|seat| Action::Dice { seat, dice: typed.clone() });
                game.actions.extend(shown.map(|shown| (*line, shown)));
                game.set_up.dice = if has_begun { game.set_up.dice } else { Some(typed) };
            }
            ("CV", _) if !has_begun => game.set_up.cube = Some(typed),
            ("CP" | "CO", _) if !has_begun && typed.len() == 1 => {
                game.set_up.owner = seat_named(&typed)
            }
            ("MI", _) => game.terms.read_match_info(&typed),
            ("RU", _) => {
                game.terms.read_rules(&typed);
                let mut rules = value.split(':').map(str::trim);
                let variation =
                    rules.find(|rule| !CUBE_RULES.contains(&rule.to_lowercase().as_str()));
                game.variation = variation.map(|variation| (*line, variation.to_owned()));
            }
            ("PW" | "PB", _) => game.players[seat].clone_from(value),
            ("C", _) => game.actions.push((*line, Action::Comment(value.clone()))),
            ("W" | "B", "double") => game.actions.push((*line, Action::Double { seat })),
            ("W" | "B", "take") => game.actions.push((*line, Action::Take)),
            ("W" | "B", "drop") => game.actions.push((*line, Action::Drop)),
            ("W" | "B", _) => match roll(seat, &typed) {
                Some(roll) => game.actions.push((*line, roll)),
                None => {
                    faults.push(unclear());
                    // In a variation this is no fault, and the text is kept.
                    game.actions.push((*line, Action::Comment(format!("{name}[{value}]"))));
                }
            },
            ("EV" | "DT" | "RE" | "PC", _) => {
                let tag = [("EV", "Event"), ("DT", "Date"), ("RE", "Result"), ("PC", "Site")]
                    .into_iter()
                    .find(|pair| pair.0 == name);
                game.actions
                    .extend(result(&typed).filter(|_| name == "RE").map(|win| (*line, win)));
                game.tags.extend(tag.map(|(_, tag)| (tag.to_owned(), value.clone())));
            }
            _ => {
                let mark = MARKS.iter().find(|mark| mark.0 == name && mark.1 == typed);
                game.actions.extend(mark.map(|mark| (*line, Action::Mark(mark.2))));
            }
        }
    }
    Transcript { fault: faults.into_iter().next(), ..game }
}

pub(crate) fn games(text: &str, first_line: usize) -> Vec<Transcript> {
    trees(text, first_line).into_iter().map(transcript).collect()
}
