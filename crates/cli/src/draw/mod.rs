//! Scenes as text. Colour only adds to what the characters already say.

mod cards;
mod grid;
mod lattice;
mod points;

use anstyle::{Ansi256Color, Style};
use tablero::Scene;
use tablero::scene::{Colour, Layout, Piece, mark_letter};

use crate::output::Output;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// The ground of a cell that the last or advised move touches.
const MARKED: u8 = 143;
/// The ground on which both white and black men show.
const WOOD: u8 = 94;

fn ink(colour: u8) -> Style {
    Ansi256Color(colour).on_default()
}

fn paint(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// A piece in three characters.
fn token(piece: Piece, ground: Option<u8>) -> String {
    let (text, colour) = match piece {
        Piece::Mark(mark) => (
            format!(" {} ", mark_letter(mark)),
            if ground.is_some() { 16 } else { [203, 39, 77, 214, 171, 44][mark] },
        ),
        Piece::Man(Colour::White) => ("(w)".to_owned(), 231),
        Piece::Man(Colour::Black) => ("(b)".to_owned(), 16),
        Piece::King(Colour::White) => ("[W]".to_owned(), 231),
        Piece::King(Colour::Black) => ("[B]".to_owned(), 16),
        Piece::Card { .. } | Piece::Back => ("[ ]".to_owned(), 245),
    };
    paint(&text, ink(colour).bold().bg_color(ground.map(Into::into)))
}

/// The board and its notes, with the cells named in `marked` picked out.
pub fn scene(scene: &Scene, marked: &[String], out: Output) -> String {
    let mut lines = vec![String::new()];
    lines.extend(match &scene.layout {
        Layout::Grid { columns, rows, chequered } => {
            grid::draw(&scene.cells, columns, rows, *chequered, marked)
        }
        Layout::Layers { size } => grid::layers(&scene.cells, *size, marked, out),
        Layout::Rings { rings } => lattice::rings(&scene.cells, *rings, marked),
        Layout::Lattice { size, links } => lattice::points(&scene.cells, *size, links, marked),
        Layout::Star { .. } => lattice::star(&scene.cells, marked),
        Layout::Points { .. } => points::draw(&scene.cells, marked),
        Layout::Cards { rows } => {
            cards::draw(&scene.cells, rows.iter().map(|title| out.word(title)), marked)
        }
    });
    lines.extend(scene.notes.iter().map(|note| format!("  {}", out.word(note))));
    lines.join("\n")
}
