//! The tavli board.

use tablero::scene::Cell;

use super::{BOLD, MARKED, ink, paint, token};

/// Checkers drawn on a point. The last place shows the count of a taller stack.
const HEIGHT: usize = 5;
const WOOD: [u8; 2] = [94, 137];

pub(super) fn draw(cells: &[Cell], marked: &[String]) -> Vec<String> {
    let across = |y: usize, edge: &str, each: &dyn Fn(&Cell) -> String| {
        let mut row: Vec<&Cell> = cells.iter().filter(|cell| cell.y == y).collect();
        row.sort_by_key(|cell| cell.x);
        let quarters: Vec<String> = row
            .chunks(6)
            .map(|quarter| quarter.iter().map(|cell| each(cell)).collect::<Vec<_>>().join(" "))
            .collect();
        format!("  {edge} {} {edge}", quarters.join(&format!(" {edge} {edge} ")))
    };
    let names = |y| {
        across(y, " ", &|cell| {
            paint(
                &format!("{:^3}", cell.name),
                if marked.contains(&cell.name) { BOLD.underline() } else { BOLD },
            )
        })
    };
    let level = |y: usize, height: usize| {
        across(y, "│", &|cell| {
            let ground = if marked.contains(&cell.name) { MARKED } else { WOOD[(cell.x + y) % 2] };
            let on_wood =
                |text: &str, colour| paint(text, ink(colour).bg_color(Some(ground.into())));
            match cell.pieces.get(height) {
                // A pinned checker at the bottom is not one of the stack.
                Some(top) if height + 1 == HEIGHT && cell.pieces.len() > HEIGHT => on_wood(
                    &format!("×{:<2}", cell.pieces.iter().filter(|piece| *piece == top).count()),
                    229,
                ),
                Some(&piece) => token(piece, Some(ground)),
                None => on_wood(" · ", 180),
            }
        })
    };
    let rule =
        |[left, middle, right]: [&str; 3]| format!("  {left}{0}{middle}{0}{right}", "─".repeat(25));
    let mut lines = vec![names(0), rule(["┌", "┬─┬", "┐"])];
    lines.extend((0..HEIGHT).map(|height| level(0, height)));
    lines.push(across(0, "│", &|_| "   ".to_owned()));
    lines.extend((0..HEIGHT).rev().map(|height| level(1, height)));
    lines.extend([rule(["└", "┴─┴", "┘"]), names(1)]);
    lines
}
