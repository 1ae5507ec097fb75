//! Choosing among a roll's plays: each round looks one roll further at the few that are still close.

use rayon::prelude::*;
use tablero_core::Budget;

use super::bearoff;
use super::brain::Brain;
use super::judge::{Judge, Rated};
use super::odds::Stakes;
use crate::board::Board;
use crate::dice::Roll;
use crate::rules::Rules;

/// Far beyond what time allows, except where the game is about to end.
const MAX_DEPTH: u32 = 12;

/// How many plays go on to `depth`, and how far behind the best they may be.
fn filter(depth: u32, last: bool) -> (usize, f32) {
    match depth {
        2 => (10, 0.14),
        3 if last => (5, 0.05),
        3 => (6, 0.07),
        _ => (3, 0.03),
    }
}

/// A roll's plays, best first.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Every legal play. Those looked at further come before the rest.
    pub plays: Vec<Rated>,
    /// How many of the first plays were judged at the full depth.
    pub finalists: usize,
    /// 1 for the plays' own positions, and one more for each roll looked ahead.
    pub depth: u32,
    /// Positions looked at.
    pub nodes: u64,
    /// Whether the best play's odds come from the rules or the two-sided table.
    pub exact: bool,
}

/// Whether the odds of a board that a side has just left come from the rules or the two-sided table.
pub(crate) fn is_known(rules: Rules, board: &Board) -> bool {
    rules.variant.outcome(board).is_some() || bearoff::exact(rules, board).is_some()
}

/// Ranks the plays of `roll`, as deep as `budget` allows. The play that leaves the board `kept` is
/// taken to the full depth however poor it looks.
pub fn analyse(
    rules: Rules,
    brain: &Brain,
    board: &Board,
    roll: Roll,
    stakes: Stakes,
    kept: Option<&Board>,
    budget: &Budget,
) -> Analysis {
    // Each judge counts its own nodes, so each gets a share of them.
    let nodes = budget.nodes.map(|nodes| nodes / budget.threads.max(1) as u64);
    let meter = Budget { nodes, ..budget.clone() }.start();
    let mut judges: Vec<Judge> =
        (0..budget.threads.max(1)).map(|_| Judge::new(rules, brain)).collect();
    let mut plays = judges[0].rate_all(board, roll, stakes);
    let known = |rated: &Rated| is_known(rules, &rated.play.board);
    let exact = plays.iter().all(known) || known(&plays[0]) && plays[0].value >= stakes.most();
    let limit = if exact { 1 } else { budget.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) };
    let mut depth = 1;
    let mut finalists = plays.len();
    while depth < limit {
        let (most, margin) = filter(depth + 1, depth + 1 == limit);
        let close = plays[..finalists]
            .iter()
            .take(most)
            .filter(|rated| rated.value >= plays[0].value - margin)
            .count();
        // A lone survivor needs no more search, unless its value is to be shown beside the next's.
        if close == 1 && !budget.explain {
            break;
        }
        let mut close = close.max(2).min(finalists);
        if let Some(at) = plays[close..].iter().position(|rated| Some(&rated.play.board) == kept) {
            plays[close..=close + at].rotate_right(1);
            close += 1;
        }
        let mut deeper = plays[..close].to_vec();

        let deepen = |(judge, share): (&mut Judge, &mut [Rated])| {
            share.iter_mut().try_for_each(|rated| {
                rated.odds = judge.look_ahead(&rated.play.board, depth, stakes, &meter)?;
                rated.value = rated.odds.value(stakes);
                Some(())
            })
        };
        let share = close.div_ceil(judges.len());
        let finished = match judges.as_mut_slice() {
            [judge] => deepen((judge, &mut deeper)),
            judges => judges.par_iter_mut().zip(deeper.par_chunks_mut(share)).try_for_each(deepen),
        };
        if finished.is_none() {
            break;
        }
        deeper.sort_by(|a, b| b.value.total_cmp(&a.value));
        plays[..close].copy_from_slice(&deeper);
        depth += 1;
        finalists = close;
    }
    Analysis { plays, finalists, depth, nodes: judges.iter().map(Judge::nodes).sum(), exact }
}
