//! Proving a position's value. What cannot be proven within the budget is unknown, never estimated.

use std::collections::{HashMap, VecDeque};

use tablero_core::{Aids, Budget, Meter, Result};

use crate::engine::Repeated;
use crate::{Engine, Found, Score, Searchable, WIN};

/// The most positions that retrograde analysis holds, at about 100 bytes each.
const MAX_POSITIONS: usize = 1_500_000;

/// The least effort spent on the length of a win, once it is proven.
const LENGTH_NODES: u64 = 2_000_000;

/// What was proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// 1, 0 or -1 for the side to move; `None` if nothing was proven.
    pub outcome: Option<Score>,
    /// The plies to the end of a won or lost game under best play, if that is known.
    pub plies: Option<u32>,
    /// A move that keeps the outcome.
    pub mv: Option<M>,
    /// Positions looked at.
    pub nodes: u64,
}

/// Solves `state`, in a game whose earlier positions have the keys `past`.
///
/// Where moves can repeat, a search cannot prove a draw, so the whole graph of positions is tried first.
pub fn solve<G: Searchable>(
    game: &G,
    state: &G::State,
    past: &[u64],
    budget: &Budget,
) -> Result<Solution<G::Move>> {
    if let Some(verdict) = game.verdict(state) {
        return Ok(Solution { outcome: Some(verdict), plies: Some(0), mv: None, nodes: 1 });
    }
    let meter = budget.start();
    let left = game.plies_left(state);
    let mut graph = Graph { repeated: Repeated::new(game, state, past), ..Graph::default() };
    if budget.aids.tables {
        game.prepare(state, &meter.share(0.3));
    }
    let known = game.look_up(&game.judge(state, budget.aids), state);
    if left.is_none()
        && known.is_none()
        && let Some(solution) = graph.solve(game, state, &meter.share(0.5))
    {
        return Ok(solution);
    }
    let spent = std::mem::take(&mut graph).nodes.len() as u64;
    // A search with one move to try stops at once, unless it is asked to explain.
    let rest = |nodes| Budget {
        explain: true,
        aids: Aids { book: false, ..budget.aids },
        ..budget.rest(&meter, nodes)
    };
    let mut found = Engine::new(None).search(game, state, past, &rest(spent))?;
    let mut nodes = spent + found.nodes;
    let distance = |found: &Found<_>| (WIN - found.score.abs()) as u32;
    let decisive = found.exact && found.score != 0;
    let mut shortest = distance(&found) == 1 || found.from_table;
    if decisive && !shortest {
        // Only a search that leaves out nothing can be sure that there is no quicker win.
        let rest = rest(nodes);
        let limit = rest.nodes.unwrap_or(u64::MAX).min(LENGTH_NODES + 4 * nodes);
        let budget = Budget { depth: Some(distance(&found)), nodes: Some(limit), ..rest };
        let sure = Engine::exhaustive().search(game, state, past, &budget)?;
        nodes += sure.nodes;
        shortest = sure.exact && sure.complete && sure.depth >= distance(&sure);
        found = if shortest { sure } else { found };
    }
    Ok(Solution {
        outcome: found.exact.then_some(found.score.signum()),
        plies: (decisive && shortest).then(|| distance(&found)),
        mv: found.exact.then_some(found.line[0]),
        nodes,
    })
}

#[derive(Default)]
struct Node {
    parents: Vec<u32>,
    /// Its moves that are not yet known to lose.
    open: u32,
    /// 1 or -1, and the plies to the end. It stays `None` in a draw.
    decided: Option<(i8, u32)>,
}

/// Every position that can be reached, with the counts toward a draw left out.
#[derive(Default)]
struct Graph {
    /// These are draws, but for the root: a side that wins need never come back to it.
    repeated: Repeated,
    numbers: HashMap<u64, u32>,
    nodes: Vec<Node>,
}

impl Graph {
    fn solve<G: Searchable>(
        &mut self,
        game: &G,
        root: &G::State,
        meter: &Meter,
    ) -> Option<Solution<G::Move>> {
        self.explore(game, root, meter)?;
        self.propagate();
        let value = self.nodes[0].decided;
        // The counts only add draws, so a draw stands, and so does a win that is too quick for them.
        if value.is_some_and(|(_, plies)| plies as usize > game.plies_free_of_counts(root)) {
            return None;
        }
        let mut moves = Vec::new();
        game.moves(root, &mut moves);
        let keeps = |&mv: &G::Move| {
            let child = &self.nodes[self.numbers[&game.key(&game.play(root, mv))] as usize];
            child.decided.map(|(outcome, plies)| (-outcome, plies + 1)) == value
        };
        let outcome = Some(value.map_or(0, |(outcome, _)| outcome.into()));
        Some(Solution {
            outcome,
            plies: value.map(|(_, plies)| plies),
            mv: moves.into_iter().find(keeps),
            nodes: self.nodes.len() as u64,
        })
    }

    fn explore<G: Searchable>(&mut self, game: &G, root: &G::State, meter: &Meter) -> Option<()> {
        let mut waiting = VecDeque::from([game.without_counts(root)]);
        let mut moves = Vec::new();
        self.numbers.insert(game.key(root), 0);
        self.nodes.push(Node::default());
        let mut at = 0;
        while let Some(state) = waiting.pop_front() {
            if self.nodes.len() > MAX_POSITIONS
                || at % 256 == 0 && meter.is_spent(self.nodes.len() as u64)
            {
                return None;
            }
            moves.clear();
            match game.verdict(&state) {
                Some(verdict) => {
                    self.nodes[at].decided = (verdict != 0).then_some((verdict as i8, 0))
                }
                None if at > 0 && self.repeated.contains(game.key(&state)) => {}
                None => game.moves(&state, &mut moves),
            }
            self.nodes[at].open = moves.len() as u32;
            for next in moves.iter().map(|&mv| game.without_counts(&game.play(&state, mv))) {
                let number = *self.numbers.entry(game.key(&next)).or_insert_with(|| {
                    waiting.push_back(next);
                    self.nodes.push(Node::default());
                    self.nodes.len() as u32 - 1
                });
                self.nodes[number as usize].parents.push(at as u32);
            }
            at += 1;
        }
        Some(())
    }

    /// Works back from the finished games, nearest first, so that each distance is the true one.
    fn propagate(&mut self) {
        let mut fresh: VecDeque<_> = self
            .nodes
            .iter()
            .enumerate()
            .filter_map(|(at, node)| Some((at, node.decided?)))
            .collect();
        while let Some((at, (outcome, plies))) = fresh.pop_front() {
            for parent in std::mem::take(&mut self.nodes[at].parents) {
                let node = &mut self.nodes[parent as usize];
                node.open -= 1;
                if node.decided.is_none() && (outcome < 0 || node.open == 0) {
                    fresh.push_back((parent as usize, *node.decided.insert((-outcome, plies + 1))));
                }
            }
        }
    }
}
