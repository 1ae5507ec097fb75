//! Boards of squares.

use anstyle::Ansi256Color;
use tablero::scene::{Cell, Piece};

use super::{DIM, MARKED, ink, paint, token};

const DARK: u8 = 94;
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
            if marked.contains(&cell.name) { Some(MARKED) } else { wooden.then_some(DARK) };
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
