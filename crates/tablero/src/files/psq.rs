//! Piskvork's `.psq`: a line with the board's size, a line for each stone, and then the players.
//!
//! ```text
//! Piskvorky 15x15, 11:11, 0
//! 8,8,0
//! 9,8,120
//! first.zip
//! second.zip
//! -1
//! ```
//!
//! A stone is its column and row, counted from 1 at the top left, and the milliseconds that it took.

use tablero_core::{Result, bail, error};

use super::{Filed, Reading, in_line};
use crate::Table;

const HEADER: &str = "piskvorky";
/// Rules that a tournament's file may name after the players, and that are not played here.
const OTHER_RULES: [&str; 2] = ["renju", "caro"];

/// A line that is not blank, with its number.
type Line<'a> = (usize, &'a str);

/// The lines from the header on.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    lines.skip_while(|(_, line)| size(line).is_none())
}

pub(super) fn is_recognised(text: &str) -> bool {
    lines(text).next().is_some()
}

fn size(header: &str) -> Option<(usize, usize)> {
    let (word, rest) = header.split_at_checked(HEADER.len())?;
    let (width, height) = rest.split(',').next()?.split_once(['x', 'X'])?;
    word.eq_ignore_ascii_case(HEADER)
        .then_some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    line.split(',').map(|number| number.trim().parse().ok()).collect()
}

/// `forced` may name the rule, as in `gomoku:size=15,rule=exact`.
pub(super) fn replay(text: &str, forced: Option<&str>) -> Reading {
    let lines: Vec<Line> = lines(text).collect();
    let Some((width, height)) = lines.first().and_then(|(_, header)| size(header)) else {
        return (Vec::new(), Err(error!(BadRequest, "error-no-games")));
    };
    let is_stone = |(_, line): &Line| numbers(line).is_some_and(|numbers| numbers.len() > 1);
    // A damaged line among the stones is not taken for a player's name.
    let (stones, trailer) = lines[1..].split_at(lines.iter().rposition(is_stone).unwrap_or(0));
    let names =
        trailer.iter().map(|(_, line)| *line).take_while(|line| line.parse::<i64>().is_err());
    let players: Vec<String> = names.take(2).map(str::to_owned).collect();
    let tags =
        (1..).zip(&players).map(|(seat, name)| (format!("Seat{seat}"), name.clone())).collect();

    let filed = is_exact(&trailer[players.len()..], forced).and_then(|exact| {
        let game = |exact| match (width == height, exact) {
            (true, false) => format!("gomoku:size={width}"),
            (true, true) => format!("gomoku:size={width},rule=exact"),
            (false, _) => format!("mnk:width={width},height={height},k=5"),
        };
        // The header has no rule, but a game that goes on after six in a row was not freestyle.
        let inferred =
            |_| play(&game(true), stones, &players).map(|filed| Filed { inferred: true, ..filed });
        play(&game(exact), stones, &players).or_else(inferred)
    });
    (tags, filed)
}

fn is_exact(remarks: &[Line], forced: Option<&str>) -> Result<bool> {
    let mut exact = forced.is_some_and(|game| game.contains("exact"));
    for &(number, remark) in remarks {
        let lower = remark.to_lowercase();
        if let Some(rule) = OTHER_RULES.into_iter().find(|rule| lower.contains(rule)) {
            bail!(UnknownGame, "error-file-variant", line = number, text = rule);
        }
        exact |= lower.contains("standard");
    }
    Ok(exact)
}

fn play(game: &str, stones: &[Line], players: &[String]) -> Result<Filed> {
    let mut table = Table::new(game, None, 0)?;
    let cells = table.scene(0).cells;
    for &(number, line) in stones {
        let place = numbers(line).unwrap_or_default();
        let cell = cells.iter().find(|cell| place.starts_with(&[cell.x + 1, cell.y + 1]));
        let cell =
            cell.ok_or_else(|| error!(BadRequest, "error-file-entry", line = number, text = line))?;
        table.play(&cell.name).map_err(|cause| in_line(cause, number, line))?;
    }
    Ok(Filed::of(&table, players.to_vec()))
}
