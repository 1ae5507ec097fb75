//! `puzzle`: a position in which one move is clearly best.

use tablero_core::{Budget, Result};

use super::{Context, Operation, set_up};
use crate::api::{Reply, Request};
use crate::limits::PUZZLE_NODES;

pub(super) struct Puzzle {
    game: String,
    budget: Budget,
}

impl Operation for Puzzle {
    const NAME: &str = "puzzle";
    const SEARCHES: bool = true;

    fn from_request(request: &Request) -> Result<Self> {
        let game = set_up(request)?.game().to_owned();
        let mut budget = request.budget()?;
        if budget.depth.is_none() {
            budget.nodes.get_or_insert(PUZZLE_NODES);
        }
        Ok(Self { game, budget })
    }

    fn answer(self, _: Context) -> Result<Reply> {
        let puzzle = crate::Puzzle::from_self_play(&self.game, &self.budget)?;
        Ok(Reply::Puzzle { position: puzzle.position, best: puzzle.best })
    }
}
