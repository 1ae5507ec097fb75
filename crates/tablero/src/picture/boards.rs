//! Boards with a piece to a cell.

use std::f64::consts::TAU;

use maud::{Markup, html};
use tablero_core::msg;
use tablero_core::scene::{Cell, Piece};

use super::{Drawing, FAINT, INK, MARKS, Point, block, disc, label, line, piece};
use crate::Lang;

const SQUARE: i32 = 44;
const MARGIN: i32 = 26;
const DARK: &str = "#9a6b43";
const LIGHT: &str = "#ecd5a9";
const RULED: &str = "#b9ab90";

/// The board `ground`, with each cell's piece at its `centre`.
fn with_pieces(
    size: Point,
    ground: Markup,
    cells: &[Cell],
    radius: i32,
    centre: impl Fn(&Cell) -> Point,
) -> Drawing {
    Drawing {
        size,
        ground,
        pieces: cells
            .iter()
            .filter_map(|cell| Some(piece(*cell.pieces.last()?, centre(cell), radius)))
            .collect(),
        places: cells.iter().map(|cell| (cell.name.clone(), centre(cell))).collect(),
        radius: radius + 2,
    }
}

fn letters(count: usize) -> Vec<String> {
    (b'a'..).take(count).map(|letter| char::from(letter).to_string()).collect()
}

fn numbers_down(count: usize) -> Vec<String> {
    (1..=count).rev().map(|number| number.to_string()).collect()
}

/// The labels below and to the left of squares `pitch` apart, whose top left corner is at `corner`.
fn coordinates(corner: Point, pitch: i32, columns: &[String], rows: &[String]) -> Markup {
    html! {
        @for (x, name) in (0..).zip(columns) { (label((corner.0 + pitch * x + pitch / 2, corner.1 + pitch * rows.len() as i32 + 13), 13, FAINT, name)) }
        @for (y, name) in (0..).zip(rows) { (label((corner.0 - 13, corner.1 + pitch * y + pitch / 2), 13, FAINT, name)) }
    }
}

/// Plain squares with lines between, and their labels.
fn ruled(corner: Point, fill: &str, columns: &[String], rows: &[String]) -> Markup {
    let width = SQUARE * columns.len() as i32;
    let height = SQUARE * rows.len() as i32;
    html! {
        (block(corner, (width, height), fill))
        @for x in (corner.0..=corner.0 + width).step_by(SQUARE as usize) { (line((x, corner.1), (x, corner.1 + height), RULED, 1)) }
        @for y in (corner.1..=corner.1 + height).step_by(SQUARE as usize) { (line((corner.0, y), (corner.0 + width, y), RULED, 1)) }
        (coordinates(corner, SQUARE, columns, rows))
    }
}

pub(super) fn grid(
    cells: &[Cell],
    columns: &[String],
    rows: &[String],
    chequered: bool,
) -> Drawing {
    let corner = |cell: &Cell| (MARGIN + SQUARE * cell.x as i32, MARGIN + SQUARE * cell.y as i32);
    let wooden = chequered
        || cells.iter().any(|cell| matches!(cell.pieces[..], [Piece::Man(_) | Piece::King(_)]));
    let ground = html! {
        (ruled((MARGIN, MARGIN), if wooden { LIGHT } else { "#fffdf8" }, columns, rows))
        @for cell in cells.iter().filter(|_| chequered) {
            (block(corner(cell), (SQUARE, SQUARE), DARK))
            @if columns[0].is_empty() { text x=(corner(cell).0 + 1) y=(corner(cell).1 + 9) font-size="9" fill="#fff3dc" { (cell.name) } }
        }
    };
    let size =
        (2 * MARGIN + SQUARE * columns.len() as i32, 2 * MARGIN + SQUARE * rows.len() as i32);
    with_pieces(size, ground, cells, 16, |cell| {
        (corner(cell).0 + SQUARE / 2, corner(cell).1 + SQUARE / 2)
    })
}

pub(super) fn layers(cells: &[Cell], size: usize, lang: Lang) -> Drawing {
    let across = if size == 4 { 2 } else { size.min(3) };
    let side = SQUARE * size as i32;
    let corner = |layer: usize| {
        (MARGIN + (layer % across) as i32 * (side + 36), 34 + (layer / across) as i32 * (side + 56))
    };
    let ground = html! { @for layer in 0..size {
        (label((corner(layer).0 + side / 2, corner(layer).1 - 14), 14, INK, &lang.word(&msg!("title-layer", number = layer + 1))))
        (ruled(corner(layer), "#fffdf8", &letters(size), &numbers_down(size)))
    } };
    let centre = |cell: &Cell| {
        let (x, y) = corner(cell.x / size);
        (x + SQUARE * (cell.x % size) as i32 + SQUARE / 2, y + SQUARE * cell.y as i32 + SQUARE / 2)
    };
    with_pieces(
        (corner(across - 1).0 + side + 16, corner(size - 1).1 + side + 30),
        ground,
        cells,
        16,
        centre,
    )
}

pub(super) fn rings(cells: &[Cell], rings: usize) -> Drawing {
    let hub = 30;
    let pitch = 36;
    let rim = hub + pitch * rings as i32;
    let middle = rim + MARGIN;
    let at = |sector: f64, radius: i32| {
        let (sine, cosine) = (sector * TAU / 8.0).sin_cos();
        (
            middle + (sine * f64::from(radius)).round() as i32,
            middle - (cosine * f64::from(radius)).round() as i32,
        )
    };
    let centre = |cell: &Cell| at(cell.x as f64, hub + pitch * cell.y as i32 + pitch / 2);
    let ground = html! {
        @for ring in (0..=rings as i32).rev() { (disc((middle, middle), hub + pitch * ring, if ring == 0 { RULED } else { "#fffdf8" }, RULED)) }
        @for sector in 0..8 { (line(at(f64::from(sector) + 0.5, hub), at(f64::from(sector) + 0.5, rim), RULED, 1)) }
        @for cell in cells { (label(centre(cell), 11, FAINT, &cell.name)) }
    };
    with_pieces((2 * middle, 2 * middle), ground, cells, 14, centre)
}

pub(super) fn lattice(cells: &[Cell], size: usize, links: &[[usize; 2]]) -> Drawing {
    let pitch = if size > 3 { 52 } else { 90 };
    let centre = |cell: &Cell| {
        (MARGIN + pitch * cell.x as i32 + pitch / 2, MARGIN + pitch * cell.y as i32 + pitch / 2)
    };
    let side = pitch * size as i32;
    let ground = html! {
        (block((MARGIN, MARGIN), (side, side), "#dcb77f"))
        (coordinates((MARGIN, MARGIN), pitch, &letters(size), &numbers_down(size)))
        @for &[a, b] in links { (line(centre(&cells[a]), centre(&cells[b]), "#5d4022", 3)) }
        @for cell in cells { (disc(centre(cell), 6, "#5d4022", "none")) }
    };
    with_pieces((side + 2 * MARGIN, side + 2 * MARGIN), ground, cells, 18, centre)
}

pub(super) fn star(cells: &[Cell], goals: &[Vec<usize>]) -> Drawing {
    let centre = |cell: &Cell| (48 + 16 * cell.x as i32, 38 + 28 * cell.y as i32);
    let ground = html! {
        @for triangle in ["M240 6L462 390H18Z", "M240 518L462 134H18Z"] { path d=(triangle) fill=(LIGHT) {} }
        @for (at, cell) in cells.iter().enumerate() {
            (disc(centre(cell), 12, "#fffaf0", goals.iter().position(|goal| goal.contains(&at)).map_or(RULED, |seat| MARKS[seat])))
            (label(centre(cell), 9, FAINT, &cell.name))
        }
    };
    with_pieces((480, 530), ground, cells, 13, centre)
}
