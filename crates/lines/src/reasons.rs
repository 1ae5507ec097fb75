//! What a move does on the board, and in the line that the search expects.

use tablero_core::scene::mark_letter;
use tablero_core::{Game, Notation};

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
    /// In these moves, each of the mover's is a threat and each answer stops one, until the last wins.
    Forcing { moves: Vec<String> } = "lines-forcing",
    /// The mover could not make a fork, and now could on this cell.
    PreparesFork { cell: String } = "lines-prepares_fork",
    /// The next mark could have made a fork on this cell, and now can make none.
    StopsFork { mark: String, cell: String } = "lines-stops_fork",
    /// Where marks fall: the mover now completes a line on this cell, once it can be played.
    LaterThreat { cell: String } = "lines-later_threat",
    /// Where marks fall: a mark on any of these cells would let the next one win on top of it.
    AvoidsUnder { cells: Vec<String> } = "lines-avoids_under",
    /// The cell is on this many lines that the mover can still complete.
    OpenLines { count: usize } = "lines-open_lines",
    /// It closes this many lines that the next mark had begun.
    SpoilsLines { mark: String, count: usize } = "lines-spoils_lines",
    /// Misère: these cells would have completed a line, and this one does not.
    AvoidsLine { cells: Vec<String> } = "lines-avoids_line",
    /// Misère: after it, this many cells are safe for the mover and this many for the next mark.
    SafeCells { mine: usize, theirs: usize } = "lines-safe_cells",
}

impl Lines {
    fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.board.name(cell)).collect()
    }

    fn threats(&self, state: &State, mark: Mark) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.completions(state, mark).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn with(&self, state: &State, cell: Cell, mark: Mark) -> State {
        let mut next = state.clone();
        self.place(&mut next, cell, mark);
        next
    }

    /// A cell where `mark`, which has no threat yet, would make two.
    fn fork(&self, state: &State, mark: Mark) -> Option<Cell> {
        (0..self.board.cells()).filter(|&cell| self.is_playable(state, cell)).find(|&cell| {
            let next = self.with(state, cell, mark);
            next.threats[mark] > 1 && self.threats(&next, mark).len() > 1
        })
    }

    pub(crate) fn explain(&self, state: &State, line: &[Cell]) -> Vec<Reason> {
        let cell = line[0];
        let mark = self.mark_to_move(state);
        let after = self.play(state, cell);
        let next = (mark + 1) % self.marks;
        if self.misere {
            return self.explain_misere(state, &after);
        }
        let own_lines =
            || self.board.lines_through(cell).filter_map(|line| Some((line, after.owner(line)?.1)));
        if let Some((line, _)) = own_lines()
            .find(|&(line, count)| count == self.board.k && self.counts(&after, line, mark))
        {
            return vec![Reason::Wins { cells: self.names(line) }];
        }
        let letter = |mark| mark_letter(mark).to_string();
        let blocked = (0..self.marks)
            .filter(|&other| other != mark && self.threats(state, other).contains(&cell));
        let mut reasons: Vec<Reason> =
            blocked.map(|other| Reason::Blocks { mark: letter(other) }).collect();
        match self.threats(&after, mark).as_slice() {
            [] if self.threats(state, mark).is_empty() && self.fork(state, mark).is_none() => {
                reasons.extend(
                    self.fork(&after, mark)
                        .map(|cell| Reason::PreparesFork { cell: self.board.name(cell) }),
                );
            }
            [] => {}
            [one] => {
                reasons.push(Reason::Threatens { cell: self.board.name(*one) });
                reasons.extend(self.forcing(state, line));
            }
            several => reasons.push(Reason::Fork { cells: self.names(several) }),
        }
        if [state, &after].iter().all(|state| self.threats(state, next).is_empty())
            && let Some(fork) = self.fork(state, next).filter(|_| self.fork(&after, next).is_none())
        {
            reasons.push(Reason::StopsFork { mark: letter(next), cell: self.board.name(fork) });
        }
        if self.gravity {
            reasons.extend(self.explain_falling(state, &after, cell));
        }
        if reasons.is_empty() {
            let begun =
                |line: &&[Cell]| state.owner(line).is_some_and(|(owner, _)| owner == Some(next));
            let count = own_lines().count();
            let spoilt = self.board.lines_through(cell).filter(begun).count();
            reasons.extend((count > 0).then_some(Reason::OpenLines { count }));
            reasons.extend(
                (spoilt > 0).then(|| Reason::SpoilsLines { mark: letter(next), count: spoilt }),
            );
        }
        reasons
    }

    /// The line, if it is threats and forced answers all the way to a win.
    fn forcing(&self, state: &State, line: &[Cell]) -> Option<Reason> {
        let mark = self.mark_to_move(state);
        let mut now = state.clone();
        let mut moves = Vec::new();
        while self.marks == 2 && now.completed.is_none() {
            let win = self.threats(&now, mark).first().copied();
            let cell = line.get(moves.len()).copied();
            let cell = match self.mark_to_move(&now) == mark {
                true => win.or(cell)?,
                false => cell
                    .filter(|cell| self.threats(&now, mark).contains(cell))
                    .or(win)
                    .filter(|_| self.threats(&now, 1 - mark).is_empty())?,
            };
            moves.push(self.write_move(&now, self.is_playable(&now, cell).then_some(cell)?));
            now = self.play(&now, cell);
        }
        (now.completed == Some(mark)).then_some(Reason::Forcing { moves })
    }

    fn explain_falling(
        &self,
        state: &State,
        after: &State,
        played: Cell,
    ) -> impl Iterator<Item = Reason> {
        let mark = self.mark_to_move(state);
        let cells = 0..self.board.cells();
        let completes = |state: &State, cell, mark| {
            state.at(cell).is_none() && self.with(state, cell, mark).completed.is_some()
        };
        let waiting = cells.clone().find(|&cell| {
            !self.is_playable(after, cell)
                && completes(after, cell, mark)
                && !completes(state, cell, mark)
        });
        let is_under = |&cell: &Cell| {
            let above = cell + self.board.width;
            self.is_playable(state, cell)
                && above < self.board.cells()
                && completes(state, above, (mark + 1) % self.marks)
        };
        let under: Vec<Cell> = cells.filter(is_under).collect();
        let avoided = (!under.is_empty() && !under.contains(&played))
            .then(|| Reason::AvoidsUnder { cells: self.names(&under) });
        waiting
            .map(|cell| Reason::LaterThreat { cell: self.board.name(cell) })
            .into_iter()
            .chain(avoided)
    }

    fn explain_misere(&self, state: &State, after: &State) -> Vec<Reason> {
        let mark = self.mark_to_move(state);
        let playable =
            (0..self.board.cells()).filter(|&cell| self.is_playable(after, cell)).count();
        let safe = |mark| playable - self.threats(after, mark).len();
        match self.threats(state, mark) {
            _ if after.completed.is_some() => Vec::new(),
            fatal if !fatal.is_empty() => vec![Reason::AvoidsLine { cells: self.names(&fatal) }],
            _ => {
                vec![Reason::SafeCells { mine: safe(mark), theirs: safe((mark + 1) % self.marks) }]
            }
        }
    }
}
