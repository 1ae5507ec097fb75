//! How the searches see a line game.

use tablero_core::{Budget, Game, Message, Player, Result, Turn};
use tablero_search::textbook::Plain;
use tablero_search::{
    Engine, Level, Mcts, Playable, Score, Searchable, Selectivity, Solution, WIN, is_proven,
};

use crate::board::Cell;
use crate::game::{Lines, State, worth};

/// On boards with more cells than this, only those near a mark are searched.
const SMALL_BOARD: usize = 49;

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
    const SELECTIVITY: Selectivity = Selectivity { full_moves: 4, margin_per_ply: None };

    fn key(&self, state: &State) -> u64 {
        state.key
    }

    fn verdict(&self, state: &State) -> Option<Score> {
        let line = if self.misere { 1 } else { -1 };
        (self.turn(state) == Turn::Over).then(|| state.completed.map_or(0, |_| line))
    }

    fn evaluate(&self, state: &State) -> Score {
        let mark = self.mark_to_move(state);
        let (mine, theirs) = (state.prospects[mark], state.prospects[(mark + 1) % self.marks]);
        // The mover's lines are a move further on than they look.
        if self.misere { theirs - mine } else { mine + mine / 2 - theirs }.clamp(-10_000, 10_000)
    }

    fn is_forcing(&self, state: &State) -> bool {
        self.urgent(state).is_some()
    }

    fn expand(&self, state: &State, moves: &mut Vec<Cell>) -> bool {
        let board = &self.board;
        if let Some(cell) = self.urgent(state) {
            moves.push(cell);
            return true;
        }
        let first = moves.len();
        if board.cells() > SMALL_BOARD && !self.gravity && !self.misere {
            let centre = board.height / 2 * board.width + board.width / 2;
            let matters = |cell: Cell| {
                cell == centre || board.near[cell].iter().any(|&near| state.at(near).is_some())
            };
            moves.extend(
                (0..board.cells()).filter(|&cell| state.at(cell).is_none() && matters(cell)),
            );
            return moves.len() - first == board.cells() - state.placed;
        }
        self.moves(state, moves);
        true
    }

    fn slot(&self, cell: Cell) -> usize {
        cell
    }

    fn promise(&self, state: &State, cell: Cell) -> i32 {
        let open = self.board.lines_through(cell).filter_map(|line| state.owner(line));
        let gain: i32 = open.map(|(_, count)| 8 * worth(count + 1, self.board.k)).sum();
        if self.misere { -gain } else { gain }
    }

    fn plies_left(&self, state: &State) -> Option<i32> {
        Some((self.board.cells() - state.placed) as i32)
    }

    fn value(&self, score: Score) -> f64 {
        f64::from(if is_proven(score) { score.signum() } else { score })
            / if is_proven(score) { 1.0 } else { f64::from(score.abs() + 300) }
    }

    fn reasons(&self, state: &State, line: &[Cell]) -> Vec<Message> {
        self.explain(state, line[0]).into_iter().map(Message::from).collect()
    }
}

impl Playable for Lines {
    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        if self.marks == 2 { Box::new(Engine::new(level)) } else { Box::new(Mcts(level)) }
    }

    fn solve(&self, state: &State, budget: &Budget) -> Option<Result<Solution<Cell>>> {
        (self.marks == 2).then(|| tablero_search::solve(self, state, budget))
    }

    fn opening_plies(&self) -> usize {
        (self.board.cells() / 8).min(self.players)
    }

    fn estimate(&self, state: &State, cell: Cell) -> f64 {
        let next = self.play(state, cell);
        self.value(
            -self.verdict(&next).map_or_else(|| self.evaluate(&next), |verdict| verdict * WIN),
        )
    }
}
