//! The lines and symmetries of each shape of board.

use std::collections::BTreeSet;

use crate::board::{Board, Cell, Shape};

/// Along a row, up a column, and the two diagonals.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

const RINGS: usize = 5;
const SECTORS: usize = 8;

impl Board {
    pub(crate) fn rectangle(width: usize, height: usize, k: usize) -> Self {
        let bare = Self::new(Shape::Flat, (width, height), k, Vec::new());
        let line = |cell, direction| {
            (0..k as isize).map(|steps| bare.walk(cell, direction, steps)).collect::<Option<_>>()
        };
        let directions = &DIRECTIONS[..if k == 1 { 1 } else { 4 }];
        let lines = (0..width * height)
            .flat_map(|cell| directions.iter().filter_map(move |&direction| line(cell, direction)));
        Self::new(Shape::Flat, (width, height), k, lines.collect())
    }

    /// Along a line each coordinate stays put, rises or falls.
    pub(crate) fn cube(k: usize) -> Self {
        let ways = k + 2;
        let at = |way: usize, step: usize| {
            if way < k {
                way
            } else if way == k {
                step
            } else {
                k - 1 - step
            }
        };
        let lines: BTreeSet<Vec<Cell>> = (0..ways.pow(3))
            .map(|code| {
                let cell = |step| {
                    at(code % ways, step)
                        + k * at(code / ways % ways, step)
                        + k * k * at(code / ways / ways, step)
                };
                let mut line: Vec<Cell> = (0..k).map(cell).collect();
                line.sort_unstable();
                line
            })
            .filter(|line| line[0] != line[1])
            .collect();
        Self::new(Shape::Cube, (k, k * k), k, lines.into_iter().collect())
    }

    pub(crate) fn polar() -> Self {
        let line = |sector: usize, turn: usize, ring: usize, outward: usize| {
            (0..RINGS)
                .map(|step| (ring + outward * step) * SECTORS + (sector + turn * step) % SECTORS)
                .collect()
        };
        let outward = (0..SECTORS)
            .flat_map(|sector| [0, 1, SECTORS - 1].map(|turn| line(sector, turn, 0, 1)));
        let round = (0..RINGS * SECTORS).map(|cell| line(cell % SECTORS, 1, cell / SECTORS, 0));
        Self::new(Shape::Polar, (SECTORS, RINGS), RINGS, outward.chain(round).collect())
    }

    /// Each way of moving the cells that takes lines to lines, as the place that each cell goes to.
    pub(crate) fn symmetries(&self) -> Vec<Vec<Cell>> {
        let Self { width, height, k, .. } = *self;
        let map = |to: &dyn Fn(usize, usize) -> Cell| {
            (0..self.cells()).map(|cell| to(cell % width, cell / width)).collect::<Vec<_>>()
        };
        let in_cube = |each: &dyn Fn(usize) -> usize| {
            map(&|x, row| each(x) + k * each(row % k) + k * k * each(row / k))
        };
        let mut basic = vec![map(&|x, y| y * width + width - 1 - x)];
        match self.shape {
            Shape::Flat if width == height => basic.push(map(&|x, y| x * width + y)),
            Shape::Flat => basic.push(map(&|x, y| (height - 1 - y) * width + x)),
            Shape::Polar => basic.extend([
                map(&|x, y| (height - 1 - y) * width + x),
                map(&|x, y| y * width + (x + 1) % width),
            ]),
            Shape::Cube => {
                basic.extend([
                    map(&|x, row| row % k + k * x + k * k * (row / k)),
                    map(&|x, row| row + k * k * x),
                ]);
                // A cube of four can also be turned inside out, and have its inner layers swapped.
                if k == 4 {
                    basic.extend([in_cube(&|at| at ^ 1), in_cube(&|at| [0, 2, 1, 3][at])]);
                }
            }
        }
        let mut all = vec![map(&|x, y| y * width + x)];
        let mut next = 0;
        while let Some(known) = all.get(next).cloned() {
            for step in &basic {
                let both: Vec<Cell> = known.iter().map(|&cell| step[cell]).collect();
                if !all.contains(&both) {
                    all.push(both);
                }
            }
            next += 1;
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_board_has_its_lines_and_its_symmetries_keep_them() {
        let boards = [
            (Board::cube(3), 49, 48),
            (Board::cube(4), 76, 192),
            (Board::polar(), 64, 32),
            (Board::rectangle(3, 3, 3), 8, 8),
            (Board::rectangle(7, 6, 4), 69, 4),
        ];
        for (board, lines, symmetries) in boards {
            let moved = |to: &[Cell]| -> BTreeSet<BTreeSet<Cell>> {
                board.lines.iter().map(|line| line.iter().map(|&cell| to[cell]).collect()).collect()
            };
            let all = board.symmetries();
            assert_eq!(
                (moved(&all[0]).len(), board.lines.len(), all.len()),
                (lines, lines, symmetries)
            );
            assert!(all.iter().all(|to| moved(to) == moved(&all[0])));
        }
    }
}
