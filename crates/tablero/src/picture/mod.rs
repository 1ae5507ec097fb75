//! Scenes and search trees as SVG. A picture carries its own ground and needs no style sheet.

mod boards;
mod cards;
mod points;
pub(crate) mod tree;

use maud::{Markup, html};
use tablero_core::scene::{Colour, Layout, Piece, mark_letter};
use tablero_core::{Scene, msg};

use crate::Lang;
use crate::api::{Shape, Tone};

const PAPER: &str = "#f6f1e6";
const INK: &str = "#2b2620";
const FAINT: &str = "#7a6f5e";
/// The colour of each mark.
const MARKS: [&str; 6] = ["#c8372d", "#1f66b5", "#2b8a3e", "#c77700", "#8a3fb3", "#0f8589"];
const NOTE_HEIGHT: i32 = 20;

type Point = (i32, i32);

fn tone_colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "#12a54a",
        Tone::Bad => "#e5322d",
        Tone::Threat => "#8a3fb3",
        Tone::Note => "#e6a700",
    }
}

/// A board, and where its cells are.
struct Drawing {
    size: Point,
    ground: Markup,
    /// What stands on it, in any order.
    pieces: Vec<Markup>,
    /// Each cell's name and centre.
    places: Vec<(String, Point)>,
    /// The radius of a ring round a cell.
    radius: i32,
}

fn label((x, y): Point, size: i32, colour: &str, text: &str) -> Markup {
    html! { text x=(x) y=(y + size * 7 / 20) font-size=(size) fill=(colour) text-anchor="middle" { (text) } }
}

fn line((x1, y1): Point, (x2, y2): Point, colour: &str, width: i32) -> Markup {
    html! { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) stroke=(colour) stroke-width=(width) stroke-linecap="round" {} }
}

fn disc((x, y): Point, radius: i32, fill: &str, stroke: &str) -> Markup {
    html! { circle cx=(x) cy=(y) r=(radius) fill=(fill) stroke=(stroke) stroke-width="1.5" {} }
}

fn block((x, y): Point, (width, height): Point, fill: &str) -> Markup {
    html! { rect x=(x) y=(y) width=(width) height=(height) fill=(fill) {} }
}

/// A piece's colour, and one that shows on it.
fn colours(colour: Colour) -> [&'static str; 2] {
    if colour == Colour::White { ["#fbf7ee", "#8d8370"] } else { ["#2f2a28", "#a59c94"] }
}

/// A man, king or mark. Marks are told apart by their letters as well as their colours.
fn piece(piece: Piece, at: Point, radius: i32) -> Markup {
    match piece {
        Piece::Man(colour) | Piece::King(colour) => {
            let [fill, trim] = colours(colour);
            html! {
                (disc(at, radius, fill, "#1c1815"))
                @if piece == Piece::King(colour) {
                    path d="M-10 7L-12-6L-5-1L0-10L5-1L12-6L10 7Z" fill="#e3b02f" stroke="#6b4e0b" stroke-linejoin="round"
                        transform=(format!("translate({} {}) scale({:.2})", at.0, at.1, f64::from(radius) / 19.0)) {}
                } @else {
                    (disc(at, radius * 5 / 8, "none", trim))
                }
            }
        }
        Piece::Mark(mark) => html! {
            (disc(at, radius, MARKS[mark], "none"))
            g font-weight="bold" { (label(at, radius * 5 / 4, "#fff", &mark_letter(mark).to_string())) }
        },
        Piece::Card { .. } | Piece::Back => cards::card(piece, at),
    }
}

fn arrow(from: Point, to: Point, colour: &str) -> Markup {
    let dx = f64::from(to.0 - from.0);
    let dy = f64::from(to.1 - from.1);
    let length = dx.hypot(dy).round();
    html! {
        path d=(format!("M9-3H{0}V-9L{length} 0L{0} 9V3H9Z", length - 15.0)) fill=(colour) opacity="0.9" stroke="#fff" stroke-width="0.8"
            transform=(format!("translate({} {}) rotate({:.1})", from.0, from.1, dy.atan2(dx).to_degrees())) {}
    }
}

/// An arrow, or a ring round a cell.
fn shape(drawing: &Drawing, layout: &Layout, shape: &Shape) -> Markup {
    let centre = |name: &String| {
        drawing.places.iter().find(|(place, _)| place == name).map(|&(_, centre)| centre)
    };
    let colour = tone_colour(shape.tone);
    match *shape.cells().filter_map(centre).collect::<Vec<_>>() {
        [from, to] => arrow(from, to, colour),
        [at] if matches!(layout, Layout::Cards { .. }) => {
            cards::outline(at, 3 + 4 * i32::from(shape.tone == Tone::Good), colour)
        }
        [(x, y)] => html! {
            circle cx=(x) cy=(y) r=(drawing.radius) fill="none" stroke=(colour) stroke-width="4" {}
        },
        _ => html! {},
    }
}

fn frame((width, height): Point, title: &str, body: &Markup) -> Markup {
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) } width=(width) height=(height) role="img" font-family="system-ui, sans-serif" {
            title { (title) }
            rect width=(width) height=(height) rx="8" fill=(PAPER) {}
            (body)
        }
    }
}

fn draw(scene: &Scene, lang: Lang) -> Drawing {
    let cells = &scene.cells;
    match &scene.layout {
        Layout::Grid { columns, rows, chequered } => boards::grid(cells, columns, rows, *chequered),
        Layout::Layers { size } => boards::layers(cells, *size, lang),
        Layout::Rings { rings } => boards::rings(cells, *rings),
        Layout::Lattice { size, links } => boards::lattice(cells, *size, links),
        Layout::Star { goals } => boards::star(cells, goals),
        Layout::Points { sides, dice, .. } => points::board(cells, sides, *dice),
        Layout::Cards { rows } => cards::table(cells, rows, lang),
    }
}

/// A scene as parts of an SVG picture, most of which the next position shares.
#[derive(Clone, Debug)]
pub struct Parts {
    /// The whole picture of the bare board.
    pub ground: String,
    /// What goes on it, in any order.
    pub pieces: Vec<String>,
    /// What is drawn over those.
    pub shapes: Vec<String>,
}

pub(crate) fn parts(scene: &Scene, shapes: &[Shape], lang: Lang) -> Parts {
    let drawing = draw(scene, lang);
    Parts {
        ground: frame(drawing.size, &lang.word(&msg!("title-diagram")), &drawing.ground).into(),
        shapes: shapes.iter().map(|drawn| shape(&drawing, &scene.layout, drawn).into()).collect(),
        pieces: drawing.pieces.into_iter().map(String::from).collect(),
    }
}

/// A scene with its notes, and `shapes` drawn over it.
pub(crate) fn scene(scene: &Scene, shapes: &[Shape], lang: Lang) -> Markup {
    let drawing = draw(scene, lang);
    let notes: Vec<String> = scene.notes.iter().map(|note| lang.word(note)).collect();
    let widest = notes.iter().map(|note| 24 + note.chars().count() as i32 * 7).max().unwrap_or(0);
    let width = drawing.size.0.max(widest);
    let height = drawing.size.1;
    let body = html! {
        g transform={ "translate(" ((width - drawing.size.0) / 2) ")" } {
            (drawing.ground)
            @for piece in &drawing.pieces { (piece) }
            @for drawn in shapes { (shape(&drawing, &scene.layout, drawn)) }
        }
        @for (at, note) in (0..).zip(&notes) { (label((width / 2, height + 6 + at * NOTE_HEIGHT), 13, INK, note)) }
    };
    frame(
        (width, height + NOTE_HEIGHT * notes.len() as i32),
        &lang.word(&msg!("title-diagram")),
        &body,
    )
}
