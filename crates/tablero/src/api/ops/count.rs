//! `solve` and `perft`: the searches that must see everything.

use tablero_core::{Budget, Result, error};

use super::{Context, Operation, budget_within, missing, patience, set_up};
use crate::Table;
use crate::api::{Reply, Request};
use crate::limits::{SAFETY_TIME, SOLVE_TIME};

pub(super) struct Solve {
    table: Table,
    budget: Budget,
}

impl Operation for Solve {
    const NAME: &str = "solve";
    const SEARCHES: bool = true;

    fn from_request(request: &Request) -> Result<Self> {
        let table = set_up(request)?;
        let usual = if request.nodes.is_some() { SAFETY_TIME } else { SOLVE_TIME };
        Ok(Self { table, budget: Budget { depth: None, ..budget_within(request, usual)? } })
    }

    fn answer(self, context: Context) -> Result<Reply> {
        let solution = self.table.node().solve(&context.rest_of(&self.budget))?;
        let outcome = match solution.outcome {
            None => "unknown",
            Some(..0) => "loss",
            Some(0) => "draw",
            Some(1..) => "win",
        };
        Ok(Reply::Solve {
            outcome,
            plies: solution.plies,
            mv: solution.mv,
            nodes: solution.nodes,
            ms: context.milliseconds(),
        })
    }
}

pub(super) struct Perft {
    table: Table,
    budget: Budget,
    depth: u32,
}

impl Operation for Perft {
    const NAME: &str = "perft";
    const SEARCHES: bool = true;

    fn from_request(request: &Request) -> Result<Self> {
        Ok(Self {
            table: set_up(request)?,
            budget: patience(request)?,
            depth: request.depth.ok_or_else(|| missing("depth"))?,
        })
    }

    fn answer(self, context: Context) -> Result<Reply> {
        let nodes = self.table.node().perft(self.depth, &self.budget.start());
        let nodes = nodes.ok_or_else(|| error!(Limit, "error-too-deep", depth = self.depth))?;
        Ok(Reply::Perft { nodes, ms: context.milliseconds() })
    }
}
