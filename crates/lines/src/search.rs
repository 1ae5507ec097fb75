//! How the searches see a line game.

use tablero_core::scene::Piece;
use tablero_core::scene::mark_letter;
use tablero_core::{Aids, Budget, Game, MAX_SEATS, Message, Notation, Player, Result, Turn, msg};
use tablero_search::Training;
use tablero_search::coach::Measured;
use tablero_search::encoding::{COMMON_PLANES, Observer};
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::textbook::Plain;
use tablero_search::{
    Explained, FileFormat, Level, Playable, Score, Searchable, Selectivity, Solution,
};

use crate::board::{Board, Cell, Shape};
use crate::game::{Lines, State, worth};
use crate::shapes::DIRECTIONS;

/// On boards with more cells than this, only those near a mark are searched.
pub(crate) const SMALL_BOARD: usize = 49;

impl Lines {
    /// The cell that the mover must take: to win, or else to stop the next mark from winning.
    fn urgent(&self, state: &State) -> Option<Cell> {
        let mark = self.mark_to_move(state);
        let marks = [mark, (mark + 1) % self.marks]
            .into_iter()
            .filter(|&mark| !self.misere && state.threats[mark] > 0);
        marks.flat_map(|mark| self.completions(state, mark)).next()
    }
}

impl Plain for Lines {}

impl Searchable for Lines {
    const SELECTIVITY: Selectivity =
        Selectivity { full_moves: 4, steepness: 0, margin_per_ply: None, futility_per_ply: None };

    type Judge = ();

    fn judge(&self, _: &State, _: Aids) {}

    fn key(&self, state: &State) -> u64 {
        state.key
    }

    fn verdict(&self, state: &State) -> Option<Score> {
        let line = if self.misere { 1 } else { -1 };
        (self.turn(state) == Turn::Over).then(|| state.completed.map_or(0, |_| line))
    }

    fn evaluate(&self, (): &mut (), state: &State) -> Score {
        let mark = self.mark_to_move(state);
        let mine = state.prospects[mark];
        let theirs = state.prospects[(mark + 1) % self.marks];
        // The mover's lines are a move further on than they look.
        if self.misere { theirs - mine } else { mine + mine / 2 - theirs }.clamp(-10_000, 10_000)
    }

    fn is_forcing(&self, state: &State) -> bool {
        self.urgent(state).is_some()
    }

    fn expand(&self, state: &State, _: i32, moves: &mut Vec<Cell>) -> bool {
        let board = &self.board;
        if let Some(cell) = self.urgent(state) {
            moves.push(cell);
            return true;
        }
        let first = moves.len();
        if board.shape == Shape::Flat
            && board.cells() > SMALL_BOARD
            && !self.gravity
            && !self.misere
        {
            let centre = board.height / 2 * board.width + board.width / 2;
            let matters = |cell: Cell| {
                let near = DIRECTIONS.iter().flat_map(|&direction| {
                    [-2, -1, 1, 2].map(|steps| board.walk(cell, direction, steps))
                });
                cell == centre || near.flatten().any(|near| state.at(near).is_some())
            };
            moves.extend(
                (0..board.cells()).filter(|&cell| state.at(cell).is_none() && matters(cell)),
            );
            if moves.len() > first {
                return moves.len() - first == board.cells() - state.placed;
            }
        }
        self.moves(state, moves);
        true
    }

    fn slot(&self, cell: Cell) -> usize {
        cell
    }

    fn ordering_score(&self, state: &State, cell: Cell) -> i32 {
        let open = self.board.lines_through(cell).filter_map(|line| state.owner(line));
        let gain: i32 = open.map(|(_, count)| 8 * worth(count + 1, self.board.k)).sum();
        if self.misere { -gain } else { gain }
    }

    fn appeal(&self, state: &State, cell: Cell) -> i32 {
        self.beginners_appeal(state, cell)
    }

    fn plies_left(&self, state: &State) -> Option<i32> {
        Some((self.board.cells() - state.placed) as i32)
    }
}

impl Playable for Lines {
    fn training(&self) -> Option<Training> {
        if self.by_columns {
            Some(Training::Book)
        } else {
            self.is_gomoku().then_some(Training::Net)
        }
    }

    fn observe(&self, state: &State, observer: Observer, out: &mut [f32]) {
        let own_mark = self.team(observer.seat);
        let planes = self.marks + COMMON_PLANES;
        let columns = self.board.columns_in_view();
        // An empty cell sets "is a cell" twice, which spares a branch that could not be predicted.
        let mut plane_of = [self.marks; MAX_SEATS + 1];
        for mark in 0..self.marks {
            plane_of[1 + mark] = if mark < own_mark { mark + self.marks } else { mark } - own_mark;
        }
        for (&(x, y), &content) in self.board.places.iter().zip(state.contents()) {
            let out = &mut out[(y * columns + x) * planes..][..planes];
            out[plane_of[usize::from(content)]] = 1.0;
            out[self.marks] = 1.0;
            out[self.marks + 1] = observer.is_mover.into();
        }
    }

    fn action(&self, _: &State, cell: Cell) -> Option<usize> {
        Some(cell)
    }

    fn writes_positions_as_moves(&self) -> bool {
        self.by_columns
    }

    fn palette(&self, _: &State) -> Option<Palette> {
        Some(Palette { pieces: (0..self.marks).map(Piece::Mark).collect(), ..Palette::default() })
    }

    /// Connect Four's positions are the columns played, so one that is set up is of the same m,n,k game.
    fn write_sketch(&self, _: &State, sketch: &Sketch) -> Option<Written> {
        let mark = |cell| match sketch.at(&self.board.name(cell)) {
            &[Piece::Mark(mark), ..] => Some(mark),
            _ => None,
        };
        let Board { width, height, k, .. } = *self.board;
        let as_mnk = || format!("mnk:width={width},height={height},k={k},gravity=true");
        Some(Written { position: self.write_rows(mark), game: self.by_columns.then(as_mnk) })
    }

    fn file_formats(&self) -> &'static [FileFormat] {
        if self.is_gomoku() { &[FileFormat::Psq] } else { &[] }
    }

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        self.best_player(level)
    }

    fn solve(&self, state: &State, _: &[u64], budget: &Budget) -> Option<Result<Solution<Cell>>> {
        (self.marks == 2).then(|| self.solution(state, budget))
    }

    /// An estimate is kept well short of a proof, since it swings with every threat.
    fn standing(&self, value: f64) -> f64 {
        if value.abs() < 1.0 { 0.6 * value } else { value }
    }

    fn measure(&self, state: &State, cell: Cell) -> Option<Measured> {
        Some(self.measured(state, cell))
    }

    fn lesson(&self) -> Vec<Message> {
        let board = &self.board;
        let shape = match board.shape {
            Shape::Flat => {
                msg!("rule-lines-flat", k = board.k, width = board.width, height = board.height)
            }
            Shape::Cube => msg!("rule-lines-cube", k = board.k, lines = board.lines.len()),
            Shape::Polar => msg!("rule-lines-polar"),
        };
        let marks: Vec<String> =
            (0..self.marks).map(|mark| mark_letter(mark).to_string()).collect();
        let lesson = [
            Some(msg!("rule-lines-turns", marks = marks)),
            (self.players > self.marks).then(|| msg!("rule-lines-teams", players = self.players)),
            self.gravity.then(|| msg!("rule-lines-gravity")),
            Some(shape),
            Some(msg!("rule-lines-end", misere = u8::from(self.misere))),
            (board.shape == Shape::Flat && board.k < board.width.max(board.height))
                .then(|| msg!("rule-lines-longer", exact = u8::from(self.exact))),
            Some(msg!("rule-notation", example = self.write_move(&self.start(), board.width / 2))),
        ];
        lesson.into_iter().flatten().collect()
    }

    fn opening_plies(&self) -> usize {
        if self.board.cells() >= 100 {
            2 * self.players + 1
        } else {
            (self.board.cells() / 8).min(self.players)
        }
    }

    fn estimate(&self, state: &State, cell: Cell) -> f64 {
        self.glance(state, cell)
    }
}
