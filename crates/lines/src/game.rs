//! The rules.

use std::sync::Arc;

use arrayvec::ArrayVec;
use tablero_core::random::mix;
use tablero_core::{Game, MAX_SEATS, Options, Result, Rng, Scores, Seat, Turn, bail};

use crate::board::{Board, Cell, MAX_SIDE, Shape};

/// A mark's number: 0 for X, 1 for O, and so on.
pub(crate) type Mark = usize;

/// Connect Four's longest side: a column is one digit.
const MAX_COLUMNS: usize = 9;

/// A game of placing marks until some make a line.
#[derive(Clone, Debug)]
pub struct Lines {
    pub(crate) board: Arc<Board>,
    pub(crate) misere: bool,
    pub(crate) gravity: bool,
    /// Whether a run longer than a line is no win.
    pub(crate) exact: bool,
    /// Whether moves and positions are written as columns.
    pub(crate) by_columns: bool,
    pub(crate) players: usize,
    pub(crate) marks: usize,
}

/// The marks on the board, with running totals for the search.
#[derive(Clone, Debug)]
pub struct State {
    /// 0 where empty, and otherwise one more than the mark.
    cells: [u8; MAX_SIDE * MAX_SIDE],
    pub(crate) placed: usize,
    /// The columns played, where positions are written so.
    pub(crate) columns: ArrayVec<u8, { MAX_COLUMNS * MAX_COLUMNS }>,
    /// The mark that has made a line.
    pub(crate) completed: Option<Mark>,
    pub(crate) key: u64,
    /// For each mark, the lines that it lacks one cell of.
    pub(crate) threats: [u16; MAX_SEATS],
    /// For each mark, the summed [`worth`] of the lines that only it is on.
    pub(crate) prospects: [i32; MAX_SEATS],
}

impl State {
    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Option<Mark> {
        usize::from(self.cells[cell]).checked_sub(1)
    }

    /// Each cell's mark plus one, or 0 where it is empty.
    pub(crate) fn contents(&self) -> &[u8] {
        &self.cells
    }

    /// A bit for each of the first `count` cells, up to 64, that is empty.
    fn empty_among_first(&self, count: usize) -> u64 {
        self.cells[..count].iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == 0))
    }

    /// The same marks with the next one to move. The board then counts as full one move early.
    pub(crate) fn passed(&self) -> Self {
        Self { placed: self.placed + 1, key: !self.key, ..self.clone() }
    }

    /// The only mark on `line` and how often it is there; `Some((None, 0))` if the line is empty,
    /// and `None` if it is shared.
    #[inline]
    pub(crate) fn owner(&self, line: &[Cell]) -> Option<(Option<Mark>, usize)> {
        let mut present = 0u32;
        let mut count = 0;
        for &cell in line {
            present |= 1 << self.cells[cell];
            count += usize::from(self.cells[cell] != 0);
        }
        let present = present >> 1;
        (present & present.wrapping_sub(1) == 0)
            .then(|| (present.checked_ilog2().map(|mark| mark as Mark), count))
    }
}

/// What a line is worth to the only mark on it, which has `count` of its `k` cells.
#[inline]
pub(crate) fn worth(count: usize, k: usize) -> i32 {
    if count == 0 { 0 } else { [400, 90, 30, 6].get(k - count).copied().unwrap_or(1) }
}

impl Lines {
    fn plain(board: Board) -> Self {
        Self {
            board: Arc::new(board),
            misere: false,
            gravity: false,
            exact: false,
            by_columns: false,
            players: 2,
            marks: 2,
        }
    }

    /// Three in a row on three by three.
    pub fn tictactoe() -> Self {
        Self::plain(Board::rectangle(3, 3, 3))
    }

    /// Five in a row on a square.
    pub fn gomoku(options: &mut Options) -> Result<Self> {
        let size = options.number("size", 5..=MAX_SIDE, 10)?;
        let exact = options.choice("rule", &[("freestyle", false), ("exact", true)], false)?;
        Ok(Self { exact, ..Self::plain(Board::rectangle(size, size, 5)) })
    }

    /// Four in a row where the discs fall.
    pub fn connect4(options: &mut Options) -> Result<Self> {
        let width = options.number("width", 4..=MAX_COLUMNS, 7)?;
        let height = options.number("height", 4..=MAX_COLUMNS, 6)?;
        Ok(Self {
            gravity: true,
            by_columns: true,
            ..Self::plain(Board::rectangle(width, height, 4))
        })
    }

    /// Whether it is five in a row for two on a flat board, under any name.
    pub(crate) fn is_gomoku(&self) -> bool {
        let is_plain = self.board.shape == Shape::Flat && !self.gravity && !self.misere;
        is_plain && self.players == 2 && self.board.k == 5
    }

    /// A line right through a cube of `k`, from 2 to 7.
    pub fn cube(k: usize) -> Self {
        Self::plain(Board::cube(k))
    }

    /// Five in a row on five rings of eight sectors.
    pub fn polar() -> Self {
        Self::plain(Board::polar())
    }

    /// `k` in a row on any rectangle.
    pub fn mnk(options: &mut Options) -> Result<Self> {
        let width = options.number("width", 1..=MAX_SIDE, 3)?;
        let height = options.number("height", 1..=MAX_SIDE, 3)?;
        let k = options.number("k", 1..=MAX_SIDE, 3)?;
        let misere = options.switch("misere")?;
        let gravity = options.switch("gravity")?;
        let players = options.number("players", 2..=MAX_SEATS, 2)?;
        let marks = options.number("marks", 2..=MAX_SEATS, players)?;
        if k > width.max(height) {
            bail!(BadRequest, "error-line-too-long", k = k, width = width, height = height);
        }
        if players % marks != 0 {
            bail!(BadRequest, "error-uneven-teams", players = players, marks = marks);
        }
        Ok(Self {
            misere,
            gravity,
            players,
            marks,
            ..Self::plain(Board::rectangle(width, height, k))
        })
    }

    /// Whether `line` would win for `mark`, which under the exact rule must not run on past it.
    #[inline]
    pub(crate) fn counts(&self, state: &State, line: &[Cell], mark: Mark) -> bool {
        !self.exact || self.board.beyond(line).all(|cell| state.at(cell) != Some(mark))
    }

    #[inline]
    pub(crate) fn mark_to_move(&self, state: &State) -> Mark {
        state.placed % self.marks
    }

    #[inline]
    pub(crate) fn is_playable(&self, state: &State, cell: Cell) -> bool {
        let supported =
            || cell.checked_sub(self.board.width).is_none_or(|below| state.at(below).is_some());
        state.at(cell).is_none() && (!self.gravity || supported())
    }

    /// Puts a mark on an empty cell, whoever's turn it is.
    pub(crate) fn place(&self, state: &mut State, cell: Cell, mark: Mark) {
        let k = self.board.k;
        for line in self.board.lines_through(cell) {
            let Some((owner, count)) = state.owner(line) else { continue };
            if let Some(owner) = owner {
                state.prospects[owner] -= worth(count, k);
                state.threats[owner] -= u16::from(count + 1 == k);
            }
            if owner.is_none_or(|owner| owner == mark) {
                state.prospects[mark] += worth(count + 1, k);
                state.threats[mark] += u16::from(count + 2 == k);
                if count + 1 == k && self.counts(state, line, mark) {
                    state.completed = Some(mark);
                }
            }
        }
        state.cells[cell] = mark as u8 + 1;
        state.placed += 1;
        state.key ^= mix(0, (cell * MAX_SEATS + mark) as u64);
    }

    /// The cells where `mark` could complete a line if it were to move. One may come up twice.
    pub(crate) fn completions(&self, state: &State, mark: Mark) -> impl Iterator<Item = Cell> {
        let all_but_one = Some((Some(mark), self.board.k - 1));
        let lines = self.board.lines.iter().filter(move |line| state.owner(line) == all_but_one);
        let gaps = lines
            .take(state.threats[mark].into())
            .filter(move |line| self.counts(state, line, mark))
            .flatten();
        gaps.copied().filter(|&cell| self.is_playable(state, cell))
    }
}

impl Game for Lines {
    type State = State;
    type View = State;
    type Move = Cell;

    fn seats(&self) -> usize {
        self.players
    }

    fn team(&self, seat: Seat) -> usize {
        seat % self.marks
    }

    fn start(&self) -> State {
        State {
            cells: [0; _],
            placed: 0,
            columns: ArrayVec::new(),
            completed: None,
            key: 1,
            threats: [0; _],
            prospects: [0; _],
        }
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        let over = state.completed.is_some() || state.placed == self.board.cells();
        if over { Turn::Over } else { Turn::Seat(state.placed % self.players) }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Cell>) {
        let cells = self.board.cells();
        if cells > u64::BITS as usize {
            return moves.extend((0..cells).filter(|&cell| self.is_playable(state, cell)));
        }
        // A board that fits a word needs no branch for each cell.
        let empty = state.empty_among_first(cells);
        let above_an_empty = if self.gravity { empty << self.board.width } else { 0 };
        let mut playable = empty & !above_an_empty;
        while playable != 0 {
            moves.push(playable.trailing_zeros() as Cell);
            playable &= playable - 1;
        }
    }

    fn play(&self, state: &State, cell: Cell) -> State {
        let mut next = state.clone();
        self.place(&mut next, cell, self.mark_to_move(state));
        next.columns.extend(self.by_columns.then_some((cell % self.board.width) as u8));
        next
    }

    fn scores(&self, state: &State) -> Scores {
        let score = |seat, mark| if (self.team(seat) == mark) != self.misere { 1.0 } else { -1.0 };
        (0..self.players)
            .map(|seat| state.completed.map_or(0.0, |mark| score(seat, mark)))
            .collect()
    }

    fn view(&self, state: &State, _: Seat) -> State {
        state.clone()
    }

    fn imagine(&self, view: &State, _: &mut Rng) -> State {
        view.clone()
    }
}
