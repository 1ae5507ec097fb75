//! The tavli board.

use maud::{Markup, html};
use tablero_core::scene::{Cell, Piece, Spare};

use super::{Drawing, FAINT, INK, Point, block, colours, disc, label, piece};

const POINT: i32 = 34;
const RADIUS: i32 = 15;
/// The playing surface's top left corner, and its height.
const CORNER: Point = (18, 30);
const HEIGHT: i32 = 360;
/// Checkers drawn on a point. The last shows the count of a taller stack.
const STACK: usize = 5;

/// The middle of a column. Column 6 is the bar, and column 13 the tray.
fn across(column: i32) -> i32 {
    CORNER.0 + POINT * column + POINT / 2 + if column == 13 { 10 } else { 0 }
}

/// The place of a stack's checker, counted from the top edge in row 0 and from the bottom in row 1.
fn stacked(column: i32, row: usize, height: usize) -> Point {
    let inward = RADIUS + 1 + 2 * RADIUS * height.min(STACK - 1) as i32;
    (across(column), CORNER.1 + if row == 0 { inward } else { HEIGHT - inward })
}

fn stack(column: i32, row: usize, pieces: &[Piece]) -> Markup {
    html! {
        @for (height, &checker) in pieces.iter().enumerate().take(STACK) { (piece(checker, stacked(column, row, height), RADIUS)) }
        @if let (Some(&top @ Piece::Man(colour)), true) = (pieces.last(), pieces.len() > STACK) {
            (disc(stacked(column, row, STACK), RADIUS - 3, colours(colour)[0], "none"))
            g font-weight="bold" {
                (label(stacked(column, row, STACK), 15, colours(colour.other())[0], &pieces.iter().filter(|&&other| other == top).count().to_string()))
            }
        }
    }
}

fn die(face: u8, (x, y): Point) -> Markup {
    let pips =
        [(face % 2 == 1, (0, 0)), (face > 1, (7, -7)), (face > 3, (7, 7)), (face == 6, (7, 0))];
    html! {
        rect x=(x - 14) y=(y - 14) width="28" height="28" rx="5" fill="#fff" stroke=(INK) {}
        @for (_, (dx, dy)) in pips.into_iter().filter(|pip| pip.0) { @for sign in [1, -1] { (disc((x + sign * dx, y + sign * dy), 3, INK, "none")) } }
    }
}

/// `sides` has the viewer's side, at the bottom, and then the other.
pub(super) fn board(cells: &[Cell], sides: &[Spare; 2], dice: Option<[u8; 2]>) -> Drawing {
    let column = |cell: &Cell| cell.x as i32 + i32::from(cell.x >= 6);
    let ground = html! {
        (block((CORNER.0 - 8, CORNER.1 - 8), (14 * POINT + 26, HEIGHT + 16), "#5d4022"))
        @for (first, width) in [(0, 6), (7, 6), (13, 1)] { (block((across(first) - POINT / 2, CORNER.1), (width * POINT, HEIGHT), "#e3c592")) }
        @for cell in cells {
            @let (x, edge, inward) = (across(column(cell)), CORNER.1 + HEIGHT * cell.y as i32, 1 - 2 * cell.y as i32);
            path d=(format!("M{} {edge}h{POINT}L{x} {}Z", x - POINT / 2, edge + inward * 150)) fill=(["#a5462f", "#7d8a5a"][(cell.x + cell.y) % 2]) {}
            (label((x, edge - inward * 19), 12, FAINT, &cell.name))
        }
    };
    let spare = |(side, row): (&Spare, usize)| {
        html! {
            (stack(6, 1 - row, &vec![Piece::Man(side.colour); side.bar.into()]))
            @for off in 0..i32::from(side.off) {
                @let y = CORNER.1 + if row == 0 { 2 + 11 * off } else { HEIGHT - 11 - 11 * off };
                rect x=(across(13) - RADIUS) y=(y) width=(2 * RADIUS) height="9" rx="2" fill=(colours(side.colour)[0]) stroke=(INK) {}
            }
        }
    };
    let stacks = cells.iter().map(|cell| stack(column(cell), cell.y, &cell.pieces));
    let dice = dice.into_iter().flatten().zip([9, 10]);
    let dice = dice.map(|(face, column)| die(face, (across(column), CORNER.1 + HEIGHT / 2)));
    let pieces = stacks.chain(sides.iter().zip([1, 0]).map(spare)).chain(dice);
    let top = |cell: &Cell| {
        (cell.name.clone(), stacked(column(cell), cell.y, cell.pieces.len().saturating_sub(1)))
    };
    let apart = [("bar", 6), ("off", 13)]
        .map(|(name, column)| (name.to_owned(), (across(column), CORNER.1 + HEIGHT / 2)));
    Drawing {
        size: (14 * POINT + 46, HEIGHT + 64),
        ground,
        pieces: pieces.filter(|piece| !piece.0.is_empty()).collect(),
        places: cells.iter().map(top).chain(apart).collect(),
        radius: RADIUS,
    }
}
