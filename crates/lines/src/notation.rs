//! Positions as rows of marks from the top, `X.O/.X./...`, and moves as cells, `b2`. A cube's layers
//! are parted by `|`, and its cells end in their layer, `b2-1`. Connect Four is the columns played.
//!
//! After `setup:` the marks need not be as many as turns would make them. Their total says who moves.

use tablero_core::scene::{self, Layout, Piece, mark_letter};
use tablero_core::text::fold;
use tablero_core::{Arg, Game, Message, Notation, Result, Scene, Seat, bail, error, msg};

use crate::board::{Board, Cell, Shape};
use crate::game::{Lines, Mark, State};

const SET_UP: &str = "setup:";

impl Lines {
    /// The numbers of the rows as they are written: from the top, and in a cube layer by layer.
    fn written_rows(&self) -> Vec<usize> {
        let Board { shape, height, k, .. } = *self.board;
        let layer = if shape == Shape::Cube { k } else { height };
        (0..height).map(|row| row / layer * layer + layer - 1 - row % layer).collect()
    }

    /// The board with the mark that each cell has, row by row and layer by layer.
    pub(crate) fn write_rows(&self, mark: impl Fn(Cell) -> Option<usize>) -> String {
        let Board { shape, width, height, k, .. } = *self.board;
        let row = |y| (0..width).map(|x| mark(y * width + x).map_or('.', mark_letter)).collect();
        let rows: Vec<String> = self.written_rows().into_iter().map(row).collect();
        let layers = rows.chunks(if shape == Shape::Cube { k } else { height });
        layers.map(|rows| rows.join("/")).collect::<Vec<_>>().join("|")
    }

    fn read_columns(&self, text: &str) -> Result<State> {
        let mut state = self.start();
        for (ply, column) in
            text.chars().filter(|letter| !letter.is_whitespace() && *letter != ',').enumerate()
        {
            if state.completed.is_some() {
                bail!(BadPosition, "error-played-on");
            }
            let cell = self.read_move(&state, &column.to_string());
            let cell = cell.map_err(|cause| {
                error!(BadPosition, "error-columns", ply = ply + 1, cause = cause.message)
            })?;
            state = self.play(&state, cell);
        }
        Ok(state)
    }

    /// The lowest free cell of the column with this letter or number.
    fn read_column(&self, state: &State, typed: &str) -> Option<Result<Cell>> {
        let board = &self.board;
        let column = (0..board.width).find(|&x| {
            typed == Board::column_name(x).to_string() || typed == (x + 1).to_string()
        })?;
        let free =
            (column..board.cells()).step_by(board.width).find(|&cell| state.at(cell).is_none());
        Some(free.ok_or_else(|| error!(IllegalMove, "error-column-full", column = typed)))
    }

    /// The first mark that is not as often on the board as turns would put it: how often it is, and
    /// should be.
    fn miscounted(&self, state: &State) -> Option<(Mark, usize, usize)> {
        (0..self.marks).find_map(|mark| {
            let found =
                (0..self.board.cells()).filter(|&cell| state.at(cell) == Some(mark)).count();
            let due = (state.placed + self.marks - 1 - mark) / self.marks;
            (found != due).then_some((mark, found, due))
        })
    }

    /// Refuses a board that no game could have reached, and says whether it has a line.
    fn validate(&self, state: &State, is_set_up: bool) -> Result<bool> {
        let board = &self.board;
        let holding = |mark| (0..board.cells()).filter(move |&cell| state.at(cell) == Some(mark));
        let floats =
            |&cell: &Cell| state.at(cell).is_some() && state.at(cell - board.width).is_none();
        if let Some(cell) = (board.width..board.cells()).find(floats).filter(|_| self.gravity) {
            bail!(BadPosition, "error-floating", cell = board.name(cell));
        }
        if let Some((mark, found, due)) = self.miscounted(state).filter(|_| !is_set_up) {
            let mark = mark_letter(mark).to_string();
            bail!(BadPosition, "error-mark-count", mark = mark, found = found, due = due);
        }
        let full = |line: &&Vec<Cell>| matches!(state.owner(line), Some((Some(mark), count)) if count == board.k && self.counts(state, line, mark));
        let made: Vec<_> = board.lines.iter().filter(full).collect();
        let ends_it = |cell: Cell| made.iter().all(|line| line.contains(&cell));
        if !made.is_empty() && !holding((state.placed - 1) % self.marks).any(ends_it) {
            bail!(BadPosition, "error-played-on");
        }
        Ok(!made.is_empty())
    }
}

impl Notation for Lines {
    fn read_position(&self, text: &str) -> Result<State> {
        if self.by_columns {
            return self.read_columns(text);
        }
        let Board { width, height, .. } = *self.board;
        let text = fold(text).replace(' ', "");
        let is_set_up = text.starts_with(SET_UP);
        let rows: Vec<&str> =
            text.trim_start_matches(SET_UP).split(['/', '|', '\n']).map(str::trim).collect();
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
        let cells = self.written_rows().into_iter().flat_map(|row| row * width..(row + 1) * width);
        for (cell, letter) in cells.zip(rows.iter().flat_map(|row| row.chars())) {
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
        // Under the exact rule, a run looks like a line until its last mark is read.
        let made = self.validate(&state, is_set_up)?;
        state.completed = made.then(|| (state.placed - 1) % self.marks);
        Ok(state)
    }

    fn write_position(&self, state: &State) -> String {
        if self.by_columns {
            return state.columns.iter().map(|&column| char::from(b'1' + column)).collect();
        }
        let prefix = if self.miscounted(state).is_some() { SET_UP } else { "" };
        prefix.to_owned() + &self.write_rows(|cell| state.at(cell))
    }

    fn write_view(&self, view: &State) -> String {
        self.write_position(view)
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Cell> {
        let board = &self.board;
        let typed = fold(text).replace(' ', "");
        if let Some(cell) = self.gravity.then(|| self.read_column(state, &typed)).flatten() {
            return cell;
        }
        let bare = |name: &str| {
            if board.shape == Shape::Cube {
                name.replace(['-', '.', ',', ':', '/'], "")
            } else {
                name.to_owned()
            }
        };
        let Some(cell) = (0..board.cells()).find(|&cell| bare(&board.name(cell)) == bare(&typed))
        else {
            if self.by_columns {
                bail!(IllegalMove, "error-column", text = text, last = board.width);
            }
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
        if self.by_columns {
            (cell % self.board.width + 1).to_string()
        } else {
            self.board.name(cell)
        }
    }

    fn scene(&self, state: &State, _: Seat) -> Scene {
        let Board { shape, width, height, k, .. } = *self.board;
        let cell = |cell: Cell| {
            let (x, y) = self.board.places[cell];
            scene::Cell {
                name: self.board.name(cell),
                x,
                y,
                pieces: state.at(cell).map(Piece::Mark).into_iter().collect(),
            }
        };
        let column = |x: usize| {
            if self.by_columns { (x + 1).to_string() } else { Board::column_name(x).to_string() }
        };
        let layout = match shape {
            Shape::Flat => Layout::Grid {
                columns: (0..width).map(column).collect(),
                rows: (1..=height).rev().map(|row| row.to_string()).collect(),
                chequered: false,
            },
            Shape::Cube => Layout::Layers { size: k },
            Shape::Polar => Layout::Rings { rings: height },
        };
        Scene { layout, cells: (0..width * height).map(cell).collect(), notes: Vec::new() }
    }

    fn clicks(&self, _: &State, cell: Cell, _: Seat) -> Vec<String> {
        vec![self.board.name(cell)]
    }

    fn spoken(&self, state: &State, cell: Cell) -> Arg {
        let name = self.write_move(state, cell);
        if self.by_columns { msg!("spoken-column", name = name).into() } else { name.into() }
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
