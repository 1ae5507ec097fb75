//! What a move does on the board.

use tablero_core::Game;
use tablero_core::scene::mark_letter;

use crate::board::Cell;
use crate::game::{Lines, Mark, State};

tablero_core::reasons! {
    /// It completes this line.
    Wins { cells: Vec<String> } = "lines-wins",
    /// That mark would have completed a line here.
    Blocks { mark: String } = "lines-blocks",
    /// It threatens to win on each of these cells.
    Fork { cells: Vec<String> } = "lines-fork",
    /// It threatens to win on this cell.
    Threatens { cell: String } = "lines-threatens",
    /// The next mark would have made two threats here.
    StopsFork { mark: String } = "lines-stops_fork",
    /// The cell is on this many lines that the mover can still complete.
    OpenLines { count: usize } = "lines-open_lines",
    /// Misère: these cells would have completed a line, and this one does not.
    AvoidsLine { cells: Vec<String> } = "lines-avoids_line",
}

impl Lines {
    pub(crate) fn explain(&self, state: &State, cell: Cell) -> Vec<Reason> {
        let names =
            |cells: &[Cell]| cells.iter().map(|&cell| self.board.name(cell)).collect::<Vec<_>>();
        let threats = |state: &State, mark: Mark| {
            let mut cells: Vec<Cell> = self.completions(state, mark).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        let (mark, after) = (self.mark_to_move(state), self.play(state, cell));
        if self.misere {
            let fatal = threats(state, mark);
            let avoided = after.completed.is_none() && !fatal.is_empty();
            return avoided
                .then(|| Reason::AvoidsLine { cells: names(&fatal) })
                .into_iter()
                .collect();
        }
        let own_lines =
            || self.board.lines_through(cell).filter_map(|line| Some((line, after.owner(line)?.1)));
        if let Some((line, _)) = own_lines().find(|&(_, count)| count == self.board.k) {
            return vec![Reason::Wins { cells: names(line) }];
        }

        let blocked =
            (0..self.marks).filter(|&other| other != mark && threats(state, other).contains(&cell));
        let mut reasons: Vec<Reason> =
            blocked.map(|other| Reason::Blocks { mark: mark_letter(other).into() }).collect();
        match threats(&after, mark).as_slice() {
            [] => {}
            [one] => reasons.push(Reason::Threatens { cell: self.board.name(*one) }),
            several => reasons.push(Reason::Fork { cells: names(several) }),
        }
        let (next, mut theirs) = ((mark + 1) % self.marks, state.clone());
        self.place(&mut theirs, cell, next);
        if theirs.completed.is_none()
            && threats(state, next).is_empty()
            && threats(&theirs, next).len() > 1
        {
            reasons.push(Reason::StopsFork { mark: mark_letter(next).into() });
        }
        let count = own_lines().count();
        if reasons.is_empty() && count > 0 {
            reasons.push(Reason::OpenLines { count });
        }
        reasons
    }
}
