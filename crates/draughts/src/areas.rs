//! The parts of a board that count for something.

use tablero_search::Score;

use crate::bits::Bits;
use crate::geometry::{Square, area};
use crate::rules::Rules;

/// The parts of the board that the evaluations tell apart. Pairs are by seat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Areas<B> {
    pub(crate) edge: B,
    pub(crate) centre: B,
    /// From corner to corner.
    pub(crate) long_diagonal: B,
    /// The back row, less its corner.
    pub(crate) guard: [B; 2],
    /// Bit `n` of how far each square's row is from the back row.
    pub(crate) advance: [[B; 4]; 2],
    /// The left half, to weigh against the right.
    pub(crate) left: B,
    /// The men that a side starts with.
    pub(crate) men: Score,
}

impl<B: Bits> Areas<B> {
    pub(crate) fn new(squares: &[Square<B>], size: usize) -> Self {
        let inside = |at: usize, margin: usize| (margin..size - margin).contains(&at);
        Self {
            edge: area(squares, size, 0, |x, y| !inside(x, 1) || !inside(y, 1)),
            centre: area(squares, size, 0, |x, y| inside(x, size / 4) && inside(y, size / 4)),
            // Only one of the board's two has playing squares.
            long_diagonal: area(squares, size, 0, |x, y| x == y || x + y == size - 1),
            guard: [0, 1].map(|seat| area(squares, size, seat, |x, y| y == 0 && inside(x, 1))),
            advance: [0, 1].map(|seat| {
                [0, 1, 2, 3].map(|bit| area(squares, size, seat, |_, y| y >> bit & 1 == 1))
            }),
            left: area(squares, size, 0, |x, _| x < size / 2),
            men: Rules::men(size, false) as Score,
        }
    }
}
