//! Rows of cards.

use tablero::scene::{Cell, Piece};

use super::{BOLD, DIM, ink, paint};

const PER_LINE: usize = 12;
/// Gold, red, blue and green, as the suits are printed.
const SUITS: [u8; 4] = [178, 167, 33, 71];

pub(super) fn draw(
    cells: &[Cell],
    titles: impl Iterator<Item = String>,
    marked: &[String],
) -> Vec<String> {
    let card = |cell: &Cell, line: usize| {
        let (face, style) = match cell.pieces[..] {
            [Piece::Card { suit, .. }] => {
                (format!(" {} ", cell.name), ink(SUITS[usize::from(suit)]).bold())
            }
            _ => ("░░░░".to_owned(), DIM),
        };
        let [top, side, bottom] = if marked.contains(&cell.name) {
            ["╔════╗", "║", "╚════╝"]
        } else {
            ["┌────┐", "│", "└────┘"]
        };
        paint(&[top.to_owned(), format!("{side}{face}{side}"), bottom.to_owned()][line], style)
    };
    let mut lines = Vec::new();
    for (y, title) in titles.enumerate() {
        lines.push(format!("  {}", paint(&title, BOLD)));
        for run in cells.iter().filter(|cell| cell.y == y).collect::<Vec<_>>().chunks(PER_LINE) {
            lines.extend((0..3).map(|line| {
                format!("  {}", run.iter().map(|cell| card(cell, line)).collect::<String>())
            }));
        }
    }
    lines
}
