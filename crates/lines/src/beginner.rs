//! How a beginner sees a line game: it follows the other side about, and builds nothing of its own.

use crate::board::{Cell, Shape};
use crate::game::{Lines, State};
use crate::shapes::DIRECTIONS;

/// A block outweighs nearness, and that outweighs the length of any line.
const BLOCKS: i32 = 1 << 11;
const IS_NEAR: i32 = 1 << 10;
/// So many marks of one line catch anyone's eye. Fewer do only along a row.
const PLAIN_THREAT: usize = 3;

impl Lines {
    pub(crate) fn beginners_appeal(&self, state: &State, cell: Cell) -> i32 {
        let own = self.mark_to_move(state);
        let next = (own + 1) % self.marks;
        let all_but_one = self.board.k - 1;
        let lines = || self.board.lines_through(cell);
        let is_noticed = |line: &[Cell]| {
            all_but_one >= PLAIN_THREAT || line.windows(2).all(|pair| pair[0] + 1 == pair[1])
        };
        let blocks = !self.misere
            && lines().any(|line| {
                state.owner(line) == Some((Some(next), all_but_one)) && is_noticed(line)
            });
        let own_lines = lines().filter_map(|line| state.owner(line));
        let own_lines = own_lines.filter(|&(mark, _)| mark == Some(own));
        let longest_extended = own_lines.map(|(_, count)| count as i32).max().unwrap_or(0);
        BLOCKS * i32::from(blocks) + IS_NEAR * i32::from(self.is_near_the_play(state, cell))
            - longest_extended
    }

    /// Whether `cell` is beside another side's mark, or on an empty board beside the centre.
    fn is_near_the_play(&self, state: &State, cell: Cell) -> bool {
        let board = &self.board;
        if board.shape != Shape::Flat {
            return true;
        }
        let own = self.mark_to_move(state);
        let centre = board.height / 2 * board.width + board.width / 2;
        let mut neighbours = (DIRECTIONS.iter())
            .flat_map(|&direction| [-1, 0, 1].map(|steps| board.walk(cell, direction, steps)))
            .flatten();
        neighbours.any(|near| match state.at(near) {
            Some(mark) => mark != own,
            None => state.placed == 0 && near == centre,
        })
    }
}
