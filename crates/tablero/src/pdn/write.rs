//! Writing a game as PDN.

use tablero_core::Result;

use super::variant::GAME_TYPES;
use super::{CAPTURE_SIGNS, Game, Item, Replayed, admit, colours};
use crate::Table;

const WIDTH: usize = 80;

/// The game on `table`, played by `seats`.
pub(crate) fn from_table(table: &Table, seats: &[String]) -> Result<(Game, Replayed)> {
    admit(table)?;
    let mut again = Table::new(table.game(), table.start(), 0)?;
    let mut game = Game::default();
    let mut replayed = Replayed::at(&again);
    let colours = colours(table.game())?;
    game.tags.extend(
        colours.into_iter().zip(seats).map(|(colour, player)| (colour.to_owned(), player.clone())),
    );
    // A result gives the first player's points first, and International counts two for a win.
    let results = if table.game() == "international" {
        ["2-0", "0-2", "1-1"]
    } else {
        ["1-0", "0-1", "1/2-1/2"]
    };
    let result =
        table.winners().map_or("*", |winners| results[winners.first().copied().unwrap_or(2)]);
    game.tags.push(("Result".to_owned(), result.to_owned()));
    for event in table.events() {
        replayed.play(&mut again, &event.text)?;
        game.body.push(Item::Move { text: event.text.clone(), line: 0 });
    }
    Ok((game, Replayed { end: again.position(), ..replayed }))
}

/// The game with its comments, annotations and variations. The tags that say what is played, and
/// from where, are written afresh, and so is the main line.
pub(crate) fn write(game: &Game, replayed: &Replayed) -> String {
    let renewed = |name: &str| {
        ["GameType", "Variant", "FEN", "SetUp"].iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    let mut tags: Vec<(&str, &str)> = game
        .tags
        .iter()
        .filter(|(name, _)| !renewed(name))
        .map(|(name, value)| (name.as_str(), value.as_str()))
        .collect();
    if game.tag("Result").is_none() {
        tags.extend(
            game.result.as_deref().filter(|result| *result != "*").map(|result| ("Result", result)),
        );
    }
    // Poddavki and `checkers` have no number, so a tag of our own names them.
    tags.push(
        GAME_TYPES
            .iter()
            .find(|(_, name)| *name == replayed.game)
            .map_or(("Variant", &replayed.game), |(number, _)| ("GameType", number)),
    );
    if !Table::new(&replayed.game, None, 0).is_ok_and(|table| table.position() == replayed.start) {
        tags.push(("FEN", &replayed.start));
    }
    let quoted = |value: &str| {
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
    };
    let mut text: String =
        tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", quoted(value))).collect();

    let mut main_line = replayed.moves.iter().map(|(_, shortest)| shortest.as_str());
    let mut words = Vec::new();
    // PDN 3.0 gives Russian draughts its own sign for a capture.
    let sign = if replayed.game == "russian" { ":" } else { "x" };
    let first_ply = usize::from(!replayed.first_side_starts);
    write_line(&game.body, first_ply, &mut main_line, sign, &mut words);
    let mut width = WIDTH;
    for word in words.iter().map(String::as_str).chain(["*"]) {
        // A line that began with a bracket would look like a tag.
        let fits = width + 1 + word.chars().count() <= WIDTH || word.starts_with('[');
        width = word.chars().count() + if fits { width + 1 } else { 0 };
        text += if fits { " " } else { "\n" };
        text += word;
    }
    text + "\n\n"
}

/// Appends the words of a line of play that starts at `ply`, taking its moves from `moves` if that has any.
fn write_line(
    items: &[Item],
    mut ply: usize,
    moves: &mut dyn Iterator<Item = &str>,
    capture_sign: &str,
    words: &mut Vec<String>,
) {
    let mut interrupted = true;
    for item in items {
        match (item, words.last_mut()) {
            (Item::Move { text, .. }, _) => {
                let number = match (ply % 2, interrupted) {
                    (0, _) => format!("{}. ", ply / 2 + 1),
                    (_, true) => format!("{}... ", ply / 2 + 1),
                    _ => String::new(),
                };
                words.push(
                    number + &moves.next().unwrap_or(text).replace(CAPTURE_SIGNS, capture_sign),
                );
                ply += 1;
                interrupted = false;
            }
            (Item::Annotation(text), Some(last)) if !text.starts_with('$') && !interrupted => {
                *last += text
            }
            (Item::Annotation(text), _) => words.push(text.clone()),
            (Item::Comment(text), _) => {
                words.extend(
                    format!("{{{}}}", text.replace(char::is_control, " "))
                        .split(' ')
                        .map(str::to_owned),
                );
                interrupted = true;
            }
            (Item::Variation(items), _) => {
                words.push("(".to_owned());
                let (setups, rest) = items.split_at(
                    items.iter().take_while(|item| matches!(item, Item::SetUp(_))).count(),
                );
                words.extend(setups.iter().filter_map(|item| {
                    if let Item::SetUp(fen) = item { Some(format!("/{fen}/")) } else { None }
                }));
                write_line(
                    rest,
                    ply.saturating_sub(1),
                    &mut std::iter::empty(),
                    capture_sign,
                    words,
                );
                words.push(")".to_owned());
                interrupted = true;
            }
            // The main line's is now the FEN tag.
            (Item::SetUp(_), _) => {}
        }
    }
}
