//! States as arrays and moves as numbers, as each game lays them out.

use std::collections::HashMap;

use tablero_core::{Result, Seat, bail, check_seat};
use tablero_search::encoding::{Actions, Layout};

use crate::State;

/// The actions of games whose moves go by their places in the list.
const LISTED_ACTIONS: usize = 4096;

/// The arrays and action numbers of one game, for learning agents. `docs/python.md` gives the layouts.
#[derive(Clone, Debug)]
pub struct Encoding {
    game: String,
    layout: Layout,
    /// Each cell's number, in the first seat's scene.
    cells: HashMap<String, usize>,
}

impl Encoding {
    /// That of `game`, with its options.
    pub fn new(game: &str) -> Result<Self> {
        let start = State::new(game, None)?;
        Ok(Self {
            game: start.game().to_owned(),
            layout: start.node.game().encoding(),
            cells: start.scene(0).cells.into_iter().map(|cell| cell.name).zip(0..).collect(),
        })
    }

    /// The dimensions of an observation.
    pub fn shape(&self) -> &[usize] {
        &self.layout.shape
    }

    /// How many action numbers there are.
    pub fn action_count(&self) -> usize {
        let cells = self.cells.len();
        match self.layout.actions {
            Actions::Listed => LISTED_ACTIONS,
            Actions::Cell => cells,
            Actions::FromTo { spare } => cells * cells + spare,
            Actions::ThreeCells => (cells + 1).pow(3),
        }
    }

    /// The action of each legal move, in order.
    pub fn actions(&self, state: &State) -> Result<Vec<usize>> {
        self.check(state)?;
        if self.layout.actions == Actions::Listed {
            return Ok((0..state.move_count()).collect());
        }
        let count = self.cells.len();
        let mut next_spare = count * count;
        let mut actions = Vec::new();
        for index in 0..state.move_count() {
            let cells: Vec<usize> =
                state.move_cells(index).iter().map(|name| self.cells[name]).collect();
            let mut action = match (self.layout.actions, cells.first().zip(cells.last())) {
                (_, None) => 0,
                (Actions::Cell, Some((&cell, _))) => cell,
                (Actions::FromTo { .. }, Some((from, to))) => from * count + to,
                _ => cells.iter().rev().fold(0, |digits, cell| digits * (count + 1) + cell + 1),
            };
            if matches!(self.layout.actions, Actions::FromTo { .. }) && actions.contains(&action) {
                action = next_spare;
                next_spare += 1;
            }
            actions.push(action);
        }
        Ok(actions)
    }

    /// Writes `state` as `seat` sees it, in values from 0 to 1. Panics unless `out` has the size of the
    /// [`shape`](Self::shape).
    pub fn observe(&self, state: &State, seat: Seat, out: &mut [f32]) -> Result<()> {
        check_seat(seat, state.seats())?;
        self.check(state)?;
        assert_eq!(out.len(), self.shape().iter().product::<usize>());
        out.fill(0.0);
        state.node.observe(seat, out);
        Ok(())
    }

    fn check(&self, state: &State) -> Result<()> {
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
