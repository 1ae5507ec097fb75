//! States as arrays and moves as numbers, as each game lays them out.

use std::collections::HashMap;

use tablero_core::{Result, Seat, bail, check_seat};
use tablero_search::Playable;
use tablero_search::encoding::{Actions, Version};

use crate::State;

/// The actions of games whose moves go by their places in the list.
const LISTED_ACTIONS: usize = 4096;

/// How one game's moves become actions.
#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    scheme: Actions,
    /// Each cell's number, in the first seat's scene.
    cells: HashMap<String, usize>,
}

impl Numbering {
    fn count(&self) -> usize {
        let cells = self.cells.len();
        match self.scheme {
            Actions::Listed => LISTED_ACTIONS,
            Actions::Cell => cells,
            Actions::FromTo { spare } => cells * cells + spare,
            Actions::ThreeCells => (cells + 1).pow(3),
            Actions::Own { count } => count,
        }
    }

    /// Replaces `actions` with those of the legal `moves`.
    pub(crate) fn number<G: Playable>(
        &self,
        game: &G,
        state: &G::State,
        moves: &[G::Move],
        actions: &mut Vec<usize>,
    ) {
        actions.clear();
        if self.scheme == Actions::Listed {
            return actions.extend(0..moves.len());
        }
        let by_cells =
            |mv| self.by_cells(&game.clicks(state, mv, game.turn(state).seat().unwrap_or(0)));
        actions
            .extend(moves.iter().map(|&mv| game.action(state, mv).unwrap_or_else(|| by_cells(mv))));
        if matches!(self.scheme, Actions::FromTo { spare } if spare > 0) {
            self.use_spares(actions);
        }
    }

    fn by_cells(&self, touched: &[String]) -> usize {
        let count = self.cells.len();
        let cells: Vec<usize> = touched.iter().map(|name| self.cells[name]).collect();
        match (self.scheme, cells.first().zip(cells.last())) {
            (_, None) => 0,
            (Actions::Cell, Some((&cell, _))) => cell,
            (Actions::FromTo { .. }, Some((from, to))) => from * count + to,
            _ => cells.iter().rev().fold(0, |digits, cell| digits * (count + 1) + cell + 1),
        }
    }

    /// Gives a spare number to each move that shares both ends with an earlier one.
    fn use_spares(&self, actions: &mut [usize]) {
        let mut next_spare = self.cells.len().pow(2);
        for at in 1..actions.len() {
            if actions[..at].contains(&actions[at]) {
                actions[at] = next_spare;
                next_spare += 1;
            }
        }
    }
}

/// The arrays and action numbers of one game, for learning agents. `docs/learning.md` gives the layouts.
#[derive(Clone, Debug)]
pub struct Encoding {
    game: String,
    shape: Vec<usize>,
    pub(crate) version: Version,
    pub(crate) numbering: Numbering,
}

impl Encoding {
    /// Version 1 of that of `game`, with its options.
    pub fn new(game: &str) -> Result<Self> {
        Self::with_version(game, 1)
    }

    /// Version 1 or 2. In the second, an action of tavli or Escoba always means the same, and an
    /// observation has all that the seat knows.
    pub fn with_version(game: &str, version: u32) -> Result<Self> {
        let version = match version {
            1 => Version::One,
            2 => Version::Two,
            _ => bail!(
                BadRequest,
                "error-option-value",
                option = "version",
                value = version,
                values = "1|2"
            ),
        };
        let start = State::new(game, None)?;
        let layout = start.node.game().encoding(version);
        let cells = start.scene(0).cells.into_iter().map(|cell| cell.name).zip(0..).collect();
        Ok(Self {
            game: start.game().to_owned(),
            shape: layout.shape,
            version,
            numbering: Numbering { scheme: layout.actions, cells },
        })
    }

    pub(crate) fn start(&self) -> State {
        State::new(&self.game, None).expect("the game was found before")
    }

    /// The dimensions of an observation.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// How many action numbers there are.
    pub fn action_count(&self) -> usize {
        self.numbering.count()
    }

    /// A row for each action, one after another, that counts what it is made of. Only version 2 of tavli
    /// and Escoba has these.
    pub fn action_parts(&self) -> Option<Vec<u8>> {
        let has_own = matches!(self.numbering.scheme, Actions::Own { .. });
        Some(self.start().node.game().action_parts().filter(|_| has_own)?.counts)
    }

    /// The action of each legal move, in order.
    pub fn actions(&self, state: &State) -> Result<Vec<usize>> {
        self.check(state)?;
        Ok(state.node.actions(&self.numbering))
    }

    /// Writes `state` as `seat` sees it, in values from 0 to 1. Panics unless `out` has the size of the
    /// [`shape`](Self::shape).
    pub fn observe(&self, state: &State, seat: Seat, out: &mut [f32]) -> Result<()> {
        check_seat(seat, state.seats())?;
        self.check(state)?;
        assert_eq!(out.len(), self.shape().iter().product::<usize>());
        out.fill(0.0);
        state.node.observe(seat, self.version, out);
        Ok(())
    }

    pub(crate) fn check(&self, state: &State) -> Result<()> {
        if state.game() != self.game {
            bail!(
                BadRequest,
                "error-other-game",
                found = state.game(),
                wanted = self.game.as_str()
            );
        }
        Ok(())
    }
}
