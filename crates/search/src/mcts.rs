//! Monte Carlo tree search (UCT), in which every seat plays for its own score.

use std::ops::Range;

use rand::seq::{IndexedRandom, SliceRandom};
use tablero_core::random::stream;
use tablero_core::{Advice, Assessment, Budget, Player, Reason, Result, Rng, Turn};

use crate::claim::Claim;
use crate::coach;
use crate::{Explained, Level, Searchable, impulse};

const LEVEL_PLAYOUTS: [u64; 10] = [1, 4, 12, 35, 100, 300, 900, 2_700, 8_000, 25_000];
/// Playouts when the budget sets neither time nor nodes.
const DEFAULT_PLAYOUTS: u64 = 25_000;
/// The tree stops growing here, at about 100 MB.
const MAX_NODES: usize = 2_500_000;
const EXPLORATION: f64 = 1.2;

/// The player for games of more than two sides. It uses the game's choice of moves worth searching,
/// in the tree and in the playouts.
#[derive(Clone, Copy, Debug)]
pub struct Mcts(pub Option<Level>);

struct Node<M> {
    via: Option<M>,
    children: Range<usize>,
    visits: u32,
    /// The summed scores of the seat that moved here.
    total: f64,
}

impl<M> Node<M> {
    fn new(via: Option<M>) -> Self {
        Self { via, children: 0..0, visits: 0, total: 0.0 }
    }

    fn mean(&self) -> f64 {
        self.total / f64::from(self.visits.max(1))
    }
}

fn playout<G: Searchable>(game: &G, root: &G::State, tree: &mut Vec<Node<G::Move>>, rng: &mut Rng) {
    let mut state = root.clone();
    let mut node = Some(0);
    let mut path = Vec::new();
    let mut moves = Vec::new();
    while let Turn::Seat(seat) = game.turn(&state) {
        let at = node.take();
        if at.is_none_or(|at| tree[at].children.is_empty()) {
            moves.clear();
            game.expand(&state, 1, &mut moves);
        }
        if let Some(at) = at {
            if tree[at].children.is_empty()
                && (at == 0 || tree[at].visits > 0 && tree.len() < MAX_NODES)
            {
                moves.shuffle(rng);
                tree[at].children = tree.len()..tree.len() + moves.len();
                tree.extend(moves.iter().map(|&mv| Node::new(Some(mv))));
            }
            let log_visits = f64::from((tree[at].visits + 1).ilog2()) * std::f64::consts::LN_2;
            let bound = |child: &usize| match tree[*child].visits {
                0 => f64::INFINITY,
                visits => {
                    tree[*child].mean() + EXPLORATION * (log_visits / f64::from(visits)).sqrt()
                }
            };
            node = tree[at].children.clone().max_by(|a, b| bound(a).total_cmp(&bound(b)));
            path.extend(node.map(|child| (child, seat)));
        }
        let chosen = node.and_then(|child| tree[child].via).or_else(|| moves.choose(rng).copied());
        state = game.play(&state, chosen.expect("a seat to move has a move"));
    }
    let scores = game.scores(&state);
    tree[0].visits += 1;
    for (at, seat) in path {
        tree[at].visits += 1;
        tree[at].total += scores[seat];
    }
}

impl<G: Explained> Player<G> for Mcts {
    fn advise(
        &mut self,
        game: &G,
        state: &G::State,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<G::Move>> {
        if let Some(choice) = impulse(self.0, game, state, budget) {
            return Ok(choice);
        }
        let meter = budget.start().share(0.95);
        let open_ended = budget.time.is_some() || budget.nodes.is_some();
        let most =
            self.0.map_or(if open_ended { u32::MAX.into() } else { DEFAULT_PLAYOUTS }, |level| {
                level.pick(LEVEL_PLAYOUTS)
            });
        let mut tree = vec![Node::new(None)];
        let mut rng = stream(budget.seed, 0);
        let mut games = 0;
        while games == 0 || games < most && tree[0].children.len() > 1 && !meter.is_spent(games) {
            playout(game, state, &mut tree, &mut rng);
            games += 1;
        }
        let mut tried: Vec<_> =
            tree[tree[0].children.clone()].iter().filter(|child| child.visits > 0).collect();
        tried.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.mean().total_cmp(&a.mean())));
        // A move tried less often is ranked lower even if its few games went better.
        let mut ceiling = f64::INFINITY;
        let candidates = tried.iter().filter_map(|child| {
            ceiling = ceiling.min(child.mean());
            Some((child.via?, ceiling))
        });
        let mut advice = Advice { nodes: games, depth: 1, ..Advice::ranked(candidates.collect()) };
        advice.reasons.push(Claim::BestInPlayouts { games }.into());
        Ok(advice.into())
    }

    /// Playouts give no line to follow, so only what is on the board is told.
    fn explain(
        &mut self,
        game: &G,
        state: &G::State,
        past: &[u64],
        best: &mut Assessment<G::Move>,
        asked: Option<&Advice<G::Move>>,
        budget: &Budget,
    ) -> Vec<Reason> {
        coach::explain(game, state, past, best, asked, budget, &mut |_, _, _| None)
    }
}
