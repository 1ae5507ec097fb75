//! Boards of squares.

use anstyle::Ansi256Color;
use tablero::host::msg;
use tablero::scene::{Cell, Piece};

use super::{DIM, MARKED, WOOD, ink, paint, token};
use crate::output::Output;

const LIGHT: u8 = 180;
/// Up to this many columns, a board's key to its square numbers fits beside it.
const KEY_BESIDE: usize = 10;

pub(super) fn draw(
    cells: &[Cell],
    columns: &[String],
    rows: &[String],
    chequered: bool,
    marked: &[String],
) -> Vec<String> {
    let wooden = chequered
        || cells.iter().any(|cell| matches!(cell.pieces[..], [Piece::Man(_) | Piece::King(_)]));
    let find = |x, y| cells.iter().find(|cell| (cell.x, cell.y) == (x, y));
    let square = |cell: Option<&Cell>| {
        let Some(cell) = cell else {
            return paint("   ", Ansi256Color(LIGHT).on(Ansi256Color(LIGHT)));
        };
        let ground =
            if marked.contains(&cell.name) { Some(MARKED) } else { wooden.then_some(WOOD) };
        let empty =
            || paint(" · ", ink(if wooden { LIGHT } else { 244 }).bg_color(ground.map(Into::into)));
        cell.pieces.last().map_or_else(empty, |&piece| token(piece, ground))
    };
    let rule = "───".repeat(columns.len());
    let mut lines = vec![format!("   ┌{rule}┐")];
    for (y, label) in rows.iter().enumerate() {
        lines.push(format!(
            "{label:>2} │{}│",
            (0..columns.len()).map(|x| square(find(x, y))).collect::<String>()
        ));
    }
    lines.push(format!("   └{rule}┘"));
    if columns.iter().any(|label| !label.is_empty()) {
        lines.push(format!(
            "    {}",
            columns.iter().map(|label| format!("{label:^3}")).collect::<String>()
        ));
        return lines;
    }
    for y in 0..rows.len() {
        let key: String = (0..columns.len())
            .map(|x| format!("{:>3}", find(x, y).map_or("", |cell| &cell.name)))
            .collect();
        let key = format!("   {}", paint(key.trim_end(), DIM));
        if columns.len() <= KEY_BESIDE { lines[y + 1] += &key } else { lines.push(key) }
    }
    lines
}

/// A cube's layers, side by side as far as a terminal has room.
pub(super) fn layers(cells: &[Cell], size: usize, marked: &[String], out: Output) -> Vec<String> {
    let columns: Vec<String> =
        (b'a'..).take(size).map(|letter| char::from(letter).to_string()).collect();
    let rows: Vec<String> = (1..=size).rev().map(|row| row.to_string()).collect();
    let width = 3 * size + 5;
    let layer = |layer: usize| {
        let own = cells.iter().filter(|cell| cell.x / size == layer);
        let own: Vec<Cell> = own.map(|cell| Cell { x: cell.x % size, ..cell.clone() }).collect();
        let mut lines = draw(&own, &columns, &rows, false, marked);
        lines[size + 2].push(' ');
        lines.insert(
            0,
            format!("    {:<1$}", out.word(&msg!("title-layer", number = layer + 1)), width - 4),
        );
        lines
    };
    let drawn: Vec<Vec<String>> = (0..size).map(layer).collect();
    let beside = |layers: &[Vec<String>]| {
        (0..size + 4)
            .map(|y| layers.iter().map(|lines| lines[y].as_str()).collect())
            .collect::<Vec<_>>()
    };
    drawn.chunks(80 / width).flat_map(beside).collect()
}
