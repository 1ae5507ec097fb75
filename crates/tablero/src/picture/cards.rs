//! The Spanish deck, and a table laid with it.

use maud::{Markup, html};
use tablero_core::Message;
use tablero_core::scene::{Cell, Piece};

use super::{Drawing, Point, label};
use crate::Lang;

const CARD: Point = (56, 84);
/// Cards in a line, before a row goes on to another.
const ACROSS: usize = 7;
/// Oros, copas, espadas and bastos: each one's colour, and its outline in a box of 40.
const SUITS: [(&str, &str); 4] = [
    (
        "#d19a00",
        "M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0M-10 0a10 10 0 1 1 20 0a10 10 0 1 1-20 0M0-8L2-2L8 0L2 2L0 8L-2 2L-8 0L-2-2Z",
    ),
    ("#c8372d", "M-14-17H14Q14 1 3 4V11Q11 13 11 18H-11Q-11 13-3 11V4Q-14 1-14-17Z"),
    ("#1f66b5", "M0-22L4-15V7H11V11H2V17H4V21H-4V17H-2V11H-11V7H-4V-15Z"),
    ("#2b7a35", "M-3 21L-5 2L-10-2L-6-4L-8-14Q0-27 8-14L7-9L11-8L6-3L3 21Z"),
];

pub(super) fn outline((x, y): Point, apart: i32, colour: &str) -> Markup {
    html! { rect x=(x - CARD.0 / 2 - apart) y=(y - CARD.1 / 2 - apart) width=(CARD.0 + 2 * apart) height=(CARD.1 + 2 * apart) rx=(5 + apart) fill="none" stroke=(colour) stroke-width="3" {} }
}

pub(super) fn card(piece: Piece, (x, y): Point) -> Markup {
    let face = |fill: &str| html! { rect x=(x - CARD.0 / 2) y=(y - CARD.1 / 2) width=(CARD.0) height=(CARD.1) rx="5" fill=(fill) stroke="#1c1815" {} };
    let Piece::Card { value, suit } = piece else {
        return html! { (face("#8c2f39")) (outline((x, y), -5, "#e8c9a0")) };
    };
    let (colour, shape) = SUITS[usize::from(suit)];
    let rank = if value < 8 {
        value.to_string()
    } else {
        ["S", "C", "R"][usize::from(value - 8)].to_owned()
    };
    html! {
        (face("#fffdf8"))
        g font-weight="bold" { (label((x - 17, y - 30), 17, colour, &rank)) (label((x + 17, y + 30), 17, colour, &rank)) }
        path d=(shape) fill=(colour) fill-rule="evenodd" transform={ "translate(" (x) " " (y) ")" } {}
    }
}

pub(super) fn table(cells: &[Cell], rows: &[Message], lang: Lang) -> Drawing {
    let pitch = (CARD.0 + 14, CARD.1 + 14);
    let lines =
        |row| cells.iter().filter(|cell| cell.y == row).count().div_ceil(ACROSS).max(1) as i32;
    let top = |row: usize| 14 + (0..row).map(|above| 24 + pitch.1 * lines(above)).sum::<i32>();
    let centre = |cell: &Cell| {
        (
            22 + pitch.0 * (cell.x % ACROSS) as i32 + CARD.0 / 2,
            top(cell.y) + 26 + pitch.1 * (cell.x / ACROSS) as i32 + CARD.1 / 2,
        )
    };
    let size = (30 + pitch.0 * ACROSS as i32, top(rows.len()) + 18);
    let ground = html! {
        rect x="6" y="6" width=(size.0 - 12) height=(size.1 - 18) rx="6" fill="#2d5a46" {}
        @for (row, title) in rows.iter().enumerate() { text x="22" y=(top(row) + 15) font-size="14" fill="#f1ead8" { (lang.word(title)) } }
    };
    Drawing {
        size,
        ground,
        pieces: cells
            .iter()
            .filter_map(|cell| Some(card(*cell.pieces.first()?, centre(cell))))
            .collect(),
        places: cells.iter().map(|cell| (cell.name.clone(), centre(cell))).collect(),
        radius: 0,
    }
}
