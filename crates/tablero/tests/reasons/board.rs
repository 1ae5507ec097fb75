//! A board as a player sees it: named places with something on them.

use tablero::scene::{Cell, Piece};
use tablero::{Seat, Table};

#[derive(Clone)]
pub struct Board(pub Vec<Cell>);

impl Board {
    pub fn of(table: &Table, seat: Seat) -> Self {
        Self(table.scene(seat).cells)
    }

    pub fn cell(&self, name: &str) -> &Cell {
        self.0.iter().find(|cell| cell.name == name).unwrap_or_else(|| panic!("no cell {name}"))
    }

    pub fn piece(&self, name: &str) -> Option<Piece> {
        self.cell(name).pieces.last().copied()
    }

    pub fn place(&self, name: &str) -> (i32, i32) {
        (self.cell(name).x as i32, self.cell(name).y as i32)
    }

    pub fn holding(&self, test: impl Fn(Option<Piece>) -> bool) -> Vec<String> {
        self.0
            .iter()
            .filter(|cell| test(cell.pieces.last().copied()))
            .map(|cell| cell.name.clone())
            .collect()
    }
}

/// The cells that a move names.
pub fn cells(mv: &str) -> Vec<&str> {
    mv.split(['-', 'x']).collect()
}

/// A position that starts `W:` or `B:`, with the other side to move.
pub fn passed(position: &str) -> String {
    format!("{}{}", if position.starts_with('W') { 'B' } else { 'W' }, &position[1..])
}
