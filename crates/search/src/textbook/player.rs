//! The textbook searches as players.

use tablero_core::random::stream;
use tablero_core::{
    Advice, Assessment, Budget, Meter, Player, Result, ValueKind, error, greatest_first,
};

use super::{Algorithm, Plain, Textbook};
use crate::claim::Claim;

/// The deepest that it goes when left to itself.
const MAX_DEPTH: u32 = 64;

impl<G: Plain> Player<G> for Textbook<G> {
    fn advise(
        &mut self,
        game: &G,
        view: &G::View,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<G::Move>> {
        let state = game.imagine(view, &mut stream(budget.seed, 0));
        let meter = budget.start();
        let run = |depth, meter: &Meter| {
            self.search(game, &state, depth, meter, None).map(|found| (depth, found))
        };
        let deepest = || {
            // One ply is one node for each move, and without it there is no move to give.
            let mut last = run(1, &Budget::default().start())?;
            let mut spent = last.1.nodes;
            while !last.1.complete && last.0 < MAX_DEPTH {
                let Some(next) = run(last.0 + 1, &budget.rest(&meter, spent).start()) else {
                    break;
                };
                // Where the search stops at a deal, more depth finds nothing more.
                if next.1.nodes == last.1.nodes {
                    break;
                }
                spent += next.1.nodes;
                last = next;
            }
            Some(last)
        };
        let wanted = budget.depth;
        let (depth, found) = wanted
            .map_or_else(deepest, |depth| run(depth, &meter))
            .ok_or_else(|| error!(Limit, "error-too-deep", depth = wanted.unwrap_or(1)))?;
        let exact = found.complete && game.searches_chance();
        // Alpha-beta gives up on a move as soon as it is no better than an earlier one.
        let mut best = f64::NEG_INFINITY;
        let mut children = Vec::new();
        for (mv, value) in found.children {
            let is_bound = self.algorithm == Algorithm::AlphaBeta && depth > 1 && value <= best;
            let kind = if is_bound { ValueKind::Bound } else { ValueKind::exact_if(exact) };
            children.push(((mv, value + 0.0), kind));
            best = best.max(value);
        }
        greatest_first(&mut children, |&((_, value), _)| value);
        let (candidates, kinds): (Vec<_>, _) = children.into_iter().unzip();
        let reason =
            if candidates.len() == 1 { Claim::OnlyMove } else { Claim::ScoresHighest { depth } };
        let advice = Advice {
            exact,
            reasons: vec![reason.into()],
            line: found.line,
            depth,
            nodes: found.nodes,
            ..Advice::ranked(candidates)
        };
        Ok(Assessment { kinds, ..advice.into() })
    }
}
