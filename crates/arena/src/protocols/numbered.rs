//! Draughts as Hub and DXP see it: a letter for each numbered square, and a move as its two ends
//! and the squares that it captures, in any order.

use tablero::host::{bail, error};
use tablero::scene::{Cell, Colour, Piece};
use tablero::{Result, Table, Turn};

/// A move by square numbers, with the captured ones in rising order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) taken: Vec<usize>,
}

impl Jump {
    /// From the start, the end, and then the captured squares.
    pub(crate) fn new(numbers: &[usize]) -> Option<Self> {
        let [from, to, taken @ ..] = numbers else { return None };
        let mut taken = taken.to_vec();
        taken.sort_unstable();
        Some(Self { from: *from, to: *to, taken })
    }
}

/// A draughts board at one moment. A draughts scene lists its cells in order of number.
pub(crate) struct Board {
    cells: Vec<Cell>,
    pub(crate) mover: Colour,
}

impl Board {
    /// The board on `table`, if its game is one of draughts.
    pub(crate) fn of(table: &Table) -> Result<Self> {
        let scene = table.scene(0);
        let position = table.position();
        if !table.is_draughts() {
            bail!(BadRequest, "error-draughts-only", game = table.game());
        }
        Ok(Self {
            cells: scene.cells,
            mover: if position.starts_with('W') { Colour::White } else { Colour::Black },
        })
    }

    /// The colour that `seat` plays on `table`, whose board this is.
    pub(crate) fn colour(&self, table: &Table, seat: usize) -> Colour {
        if table.turn() == Turn::Seat(seat) { self.mover } else { self.mover.other() }
    }

    /// `e` for an empty square, `w` and `black` for men, and their capitals for kings.
    pub(crate) fn letters(&self, black: char) -> String {
        let man = |colour: &Colour| if *colour == Colour::White { 'w' } else { black };
        let letter = |cell: &Cell| match cell.pieces.first() {
            Some(Piece::Man(colour)) => man(colour),
            Some(Piece::King(colour)) => man(colour).to_ascii_uppercase(),
            _ => 'e',
        };
        self.cells.iter().map(letter).collect()
    }

    /// The FEN of a mover's letter followed by [`Self::letters`], with `b` or `z` for Black.
    pub(crate) fn fen(&self, text: &str) -> Result<String> {
        let letters: Vec<char> = text.chars().collect();
        let sound = letters.len() == self.cells.len() + 1
            && letters.iter().all(|letter| "ewWbBzZ".contains(*letter));
        if !sound {
            bail!(BadPosition, "error-engine-position", squares = self.cells.len());
        }
        let list = |side: &str| {
            let own =
                letters.iter().enumerate().skip(1).filter(|(_, letter)| side.contains(**letter));
            own.map(|(number, letter)| {
                format!("{}{number}", if letter.is_uppercase() { "K" } else { "" })
            })
            .collect::<Vec<_>>()
            .join(",")
        };
        Ok(format!(
            "{}:W{}:B{}",
            if "wW".contains(letters[0]) { 'W' } else { 'B' },
            list("wW"),
            list("bBzZ")
        ))
    }

    /// What a move in our notation does on this board.
    pub(crate) fn jump(&self, mv: &str) -> Jump {
        let path: Vec<usize> = mv
            .split(['-', 'x'])
            .filter_map(|name| self.cells.iter().position(|cell| cell.name == name))
            .collect();
        let at = |index: usize| (self.cells[index].x as isize, self.cells[index].y as isize);
        let crosses = |index: usize, leg: &[usize]| {
            let (x, y) = at(leg[0]);
            let (dx, dy) = (at(leg[1]).0 - at(leg[0]).0, at(leg[1]).1 - at(leg[0]).1);
            (1..dx.abs().max(dy.abs()))
                .any(|step| at(index) == (x + step * dx.signum(), y + step * dy.signum()))
        };
        let opposing = |index: &usize| matches!(self.cells[*index].pieces[..], [Piece::Man(colour) | Piece::King(colour)] if colour != self.mover);
        let taken = (0..self.cells.len())
            .filter(opposing)
            .filter(|&index| path.windows(2).any(|leg| crosses(index, leg)));
        Jump {
            from: path[0] + 1,
            to: path[path.len() - 1] + 1,
            taken: taken.map(|index| index + 1).collect(),
        }
    }
}

/// The legal move on `table` that does what `jump` says, in our notation.
pub(crate) fn find(table: &Table, jump: &Jump) -> Result<String> {
    let board = Board::of(table)?;
    // A round trip is the same move whichever piece makes it.
    let same = |other: Jump| {
        other == *jump
            || other.from == other.to && jump.from == jump.to && other.taken == jump.taken
    };
    let squares = || [&[jump.from, jump.to], jump.taken.as_slice()].concat();
    table
        .legal_moves()
        .into_iter()
        .find(|mv| same(board.jump(mv)))
        .ok_or_else(|| error!(IllegalMove, "error-engine-move", squares = squares()))
}

/// Follows a game move by move, since a move's captures can be read only on the board before it.
pub(crate) struct Follower {
    table: Table,
}

impl Follower {
    /// Follows `table` from where it now stands.
    pub(crate) fn new(table: &Table) -> Result<Self> {
        table.record().replay().map(|table| Self { table })
    }

    /// The moves played on `table` since the last call.
    pub(crate) fn catch_up(&mut self, table: &Table) -> Result<Vec<Jump>> {
        let new = table.events().iter().skip(self.table.events().len());
        new.map(|event| {
            let board = Board::of(&self.table)?;
            Ok(board.jump(&self.table.play(&event.text)?.text))
        })
        .collect()
    }
}
