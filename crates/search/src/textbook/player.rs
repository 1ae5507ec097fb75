//! The textbook searches as players.

use tablero_core::random::stream;
use tablero_core::{Advice, Budget, Player, Result, error};

use super::{Algorithm, Plain, search};
use crate::reason::Reason;

/// Plays by one textbook search. Where cards are hidden, it searches one random guess at them.
///
/// It searches to the budget's depth or, without one, as deep as the budget has room for.
#[derive(Clone, Copy, Debug)]
pub struct Textbook(pub Algorithm);

/// The deepest that it goes when left to itself.
const MAX_DEPTH: u32 = 64;

impl<G: Plain> Player<G> for Textbook {
    fn advise(
        &mut self,
        game: &G,
        view: &G::View,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Advice<G::Move>> {
        let state = game.imagine(view, &mut stream(budget.seed, 0));
        let (meter, unlimited) = (budget.start(), Budget::default().start());
        let run = |depth, meter| {
            search(game, &state, self.0, depth, meter, None).map(|found| (depth, found))
        };
        let deepest = || {
            let mut last = run(1, &unlimited)?;
            while let Some(next) =
                (!last.1.complete && last.0 < MAX_DEPTH).then(|| run(last.0 + 1, &meter)).flatten()
            {
                // Where the search stops at a deal, more depth finds nothing more.
                if next.1.nodes == last.1.nodes {
                    break;
                }
                last = next;
            }
            Some(last)
        };
        let wanted = budget.depth;
        let (depth, mut found) = wanted
            .map_or_else(deepest, |depth| run(depth, &meter))
            .ok_or_else(|| error!(Limit, "error-too-deep", depth = wanted.unwrap_or(1)))?;
        found.children.sort_by(|a, b| (b.1 + 0.0).total_cmp(&(a.1 + 0.0)));
        let reason = if found.children.len() == 1 {
            Reason::OnlyMove
        } else {
            Reason::ScoresHighest { depth }
        };
        Ok(Advice {
            exact: found.complete && game.searches_chance(),
            reasons: vec![reason.into()],
            line: found.line,
            depth,
            nodes: found.nodes,
            ..Advice::ranked(found.children)
        })
    }
}
