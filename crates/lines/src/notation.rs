//! Positions as rows of marks from the top, `X.O/.X./...`, and moves as cells, `b2`.

use tablero_core::scene::{self, Layout, Piece, mark_letter};
use tablero_core::text::fold;
use tablero_core::{Game, Message, Notation, Result, Scene, Seat, bail, error, msg};

use crate::board::{Board, Cell};
use crate::game::{Lines, State};

impl Lines {
    /// Refuses a board that no game could have reached.
    fn validate(&self, state: &State) -> Result<()> {
        let board = &self.board;
        let holding = |mark| (0..board.cells()).filter(move |&cell| state.at(cell) == Some(mark));
        for mark in 0..self.marks {
            let (found, due) =
                (holding(mark).count(), (state.placed + self.marks - 1 - mark) / self.marks);
            if found != due {
                bail!(
                    BadPosition,
                    "error-mark-count",
                    mark = mark_letter(mark).to_string(),
                    found = found,
                    due = due
                );
            }
        }
        let floats =
            |&cell: &Cell| state.at(cell).is_some() && state.at(cell - board.width).is_none();
        if let Some(cell) = (board.width..board.cells()).find(floats).filter(|_| self.gravity) {
            bail!(BadPosition, "error-floating", cell = board.name(cell));
        }
        let full = |line: &&Vec<Cell>| state.owner(line).is_some_and(|(_, count)| count == board.k);
        let made: Vec<_> = board.lines.iter().filter(full).collect();
        let ends_it = |cell: Cell| made.iter().all(|line| line.contains(&cell));
        if !made.is_empty() && !holding((state.placed - 1) % self.marks).any(ends_it) {
            bail!(BadPosition, "error-played-on");
        }
        Ok(())
    }
}

impl Notation for Lines {
    fn read_position(&self, text: &str) -> Result<State> {
        let Board { width, height, .. } = *self.board;
        let text = fold(text).replace(' ', "");
        let rows: Vec<&str> = text.split(['/', '\n']).map(str::trim).collect();
        if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
            bail!(
                BadPosition,
                "error-rows",
                width = width,
                height = height,
                example = self.write_position(&self.start())
            );
        }
        let mut state = self.start();
        for (cell, letter) in rows.iter().rev().flat_map(|row| row.chars()).enumerate() {
            if !matches!(letter, '.' | '-' | '_') {
                let marks = || (0..self.marks).map(mark_letter);
                let mark = marks().position(|mark| mark.eq_ignore_ascii_case(&letter)).ok_or_else(
                    || {
                        error!(
                            BadPosition,
                            "error-mark",
                            text = letter.to_string(),
                            marks = marks().map(String::from).collect::<Vec<_>>()
                        )
                    },
                )?;
                self.place(&mut state, cell, mark);
            }
        }
        self.validate(&state).map(|()| state)
    }

    fn write_position(&self, state: &State) -> String {
        let Board { width, height, .. } = *self.board;
        let row =
            |y| (0..width).map(|x| state.at(y * width + x).map_or('.', mark_letter)).collect();
        (0..height).rev().map(row).collect::<Vec<String>>().join("/")
    }

    fn write_view(&self, view: &State) -> String {
        self.write_position(view)
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Cell> {
        let board = &self.board;
        let typed = fold(text).replace(' ', "");
        // Where marks fall, a column's letter is enough.
        let mut column = (0..board.cells())
            .filter(|cell| {
                self.gravity && typed == Board::column_name(cell % board.width).to_string()
            })
            .peekable();
        if column.peek().is_some() {
            return column
                .find(|&cell| state.at(cell).is_none())
                .ok_or_else(|| error!(IllegalMove, "error-column-full", column = typed.as_str()));
        }
        let Some(cell) = (0..board.cells()).find(|&cell| board.name(cell) == typed) else {
            bail!(IllegalMove, "error-cell", text = text, last = board.name(board.cells() - 1));
        };
        if state.at(cell).is_some() {
            bail!(IllegalMove, "error-cell-taken", cell = typed);
        }
        if !self.is_playable(state, cell) {
            bail!(IllegalMove, "error-floating", cell = typed);
        }
        Ok(cell)
    }

    fn write_move(&self, _: &State, cell: Cell) -> String {
        self.board.name(cell)
    }

    fn scene(&self, state: &State, _: Seat) -> Scene {
        let Board { width, height, .. } = *self.board;
        let cell = |cell| scene::Cell {
            name: self.board.name(cell),
            x: cell % width,
            y: height - 1 - cell / width,
            pieces: state.at(cell).map(Piece::Mark).into_iter().collect(),
        };
        let columns = (0..width).map(|x| Board::column_name(x).to_string()).collect();
        let rows = (1..=height).rev().map(|row| row.to_string()).collect();
        Scene {
            layout: Layout::Grid { columns, rows, chequered: false },
            cells: (0..width * height).map(cell).collect(),
            notes: Vec::new(),
        }
    }

    fn clicks(&self, _: &State, cell: Cell, _: Seat) -> Vec<String> {
        vec![self.board.name(cell)]
    }

    fn seat_name(&self, seat: Seat) -> Message {
        let mark = mark_letter(self.team(seat)).to_string();
        if self.marks == self.players {
            msg!("seat-mark", mark = mark)
        } else {
            msg!("seat-team-mark", mark = mark, number = seat + 1)
        }
    }
}
