//! Making an opening book by drop-out expansion: the engine plays on from whichever position is
//! reached with the fewest plies and the smallest errors, and the scores are backed up by negamax.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use tablero_core::{Aids, Budget, Notation, Result};
use tablero_search::{Engine, Learnable, Score, WIN, book};

/// Every move gets a brief search, and those within [`PLAUSIBLE`] of the best a long one.
const BRIEF_SHARE: u64 = 20;
const PLAUSIBLE: Score = 12;
/// The book lists the moves that are within this of the best.
const SOUND: Score = 5;
/// A line is followed one ply less for every so much that its moves give away.
const PLY_COST: Score = 2;
/// The positions that are expanded together. The number of threads does not change the result.
const ROUND: usize = 4;

/// A position whose moves have all been scored.
struct Node<G: Notation> {
    state: G::State,
    moves: Vec<(G::Move, Score)>,
}

/// A book in the making.
pub(crate) struct Tree<G: Notation, const PLANES: usize> {
    game: G,
    /// The length of a long search.
    search_nodes: u64,
    nodes: BTreeMap<u64, Node<G>>,
}

impl<G: Learnable<PLANES> + Notation, const PLANES: usize> Tree<G, PLANES> {
    pub(crate) fn new(game: G, search_nodes: u64) -> Self {
        Self { game, search_nodes, nodes: BTreeMap::new() }
    }

    /// Grows to `positions`, or until no line goes on, and gives the book's text. `report` is told
    /// the positions done.
    pub(crate) fn grow(mut self, positions: usize, report: &dyn Fn(u64)) -> Result<String> {
        loop {
            let next = self.cheapest_leaves(ROUND.min(positions - self.nodes.len()));
            if next.is_empty() {
                return Ok(self.text());
            }
            let expanded: Result<Vec<_>> =
                next.into_par_iter().map(|state| self.expand(state)).collect();
            for node in expanded? {
                self.nodes.insert(self.game.key(&node.state), node);
            }
            self.back_up(&self.game.start(), &mut BTreeMap::new());
            report(self.nodes.len() as u64);
        }
    }

    fn expand(&self, state: G::State) -> Result<Node<G>> {
        let game = &self.game;
        let mut engine = Engine::new(None);
        let mut score = |mv, nodes| -> Result<Score> {
            let next = game.play(&state, mv);
            if let Some(verdict) = game.verdict(&next) {
                return Ok(-verdict * WIN);
            }
            // Asking for explanations has a forced reply searched as long as any other.
            let aids = Aids { book: false, tables: false, learned: true };
            let budget = Budget { nodes: Some(nodes), explain: true, aids, ..Budget::default() };
            Ok(-game.search(&mut engine, &next, &[], &budget)?.score)
        };
        let mut legal = Vec::new();
        game.moves(&state, &mut legal);
        let mut moves = Vec::new();
        for mv in legal {
            moves.push((mv, score(mv, self.search_nodes / BRIEF_SHARE)?));
        }
        moves.sort_by_key(|&(_, score)| -score);
        let mut best = -WIN;
        for (mv, known) in &mut moves {
            if *known >= best - PLAUSIBLE {
                *known = score(*mv, self.search_nodes)?;
                best = best.max(*known);
            }
        }
        Ok(Node { state, moves })
    }

    /// Gives each move that leads to a node that node's score, and returns the score of `state`.
    fn back_up(&mut self, state: &G::State, done: &mut BTreeMap<u64, Score>) -> Option<Score> {
        let key = self.game.key(state);
        if let Some(&score) = done.get(&key) {
            return Some(score);
        }
        let mut moves = self.nodes.get(&key)?.moves.clone();
        // A line that comes back here is a draw by repetition.
        done.insert(key, 0);
        for (mv, score) in &mut moves {
            if let Some(reply) = self.back_up(&self.game.play(state, *mv), done) {
                *score = -reply;
            }
        }
        moves.sort_by_key(|&(_, score)| -score);
        let best = moves[0].1;
        done.insert(key, best);
        self.nodes.get_mut(&key)?.moves = moves;
        Some(best)
    }

    /// The positions just outside the tree that cost least to reach, by Dijkstra's algorithm.
    fn cheapest_leaves(&self, count: usize) -> Vec<G::State> {
        let game = &self.game;
        let start = game.start();
        let mut queue = BTreeMap::from([((0, game.key(&start)), start)]);
        let mut seen = BTreeSet::new();
        let mut leaves = Vec::new();
        while leaves.len() < count
            && let Some(((cost, key), state)) = queue.pop_first()
        {
            if !seen.insert(key) || game.verdict(&state).is_some() {
                continue;
            }
            let Some(Node { moves, .. }) = self.nodes.get(&key) else {
                leaves.push(state);
                continue;
            };
            let ply_cost = if moves.len() > 1 { PLY_COST } else { 0 };
            for &(mv, score) in moves {
                let next = game.play(&state, mv);
                let given_away = moves[0].1 - score;
                queue.insert((cost + ply_cost + given_away, game.key(&next)), next);
            }
        }
        leaves
    }

    fn text(&self) -> String {
        let entry = |Node { state, moves }: &Node<G>| {
            let sound = moves.partition_point(|&(_, score)| score >= moves[0].1 - SOUND);
            book::entry(&self.game, state, &moves[..sound]) + "\n"
        };
        let choices = self.nodes.values().filter(|node| node.moves.len() > 1);
        let entries: BTreeSet<String> = choices.map(entry).collect();
        format!("{}\n{}", book::HEADER, String::from_iter(entries))
    }
}

#[cfg(test)]
mod tests {
    use tablero_core::Game;
    use tablero_draughts::{Draughts, Rules};

    use super::*;

    #[test]
    fn a_books_scores_are_those_of_its_replies_and_it_gives_no_man_away() {
        let game = Draughts::<u64>::new(Rules::ENGLISH);
        let text = Tree::new(game.clone(), 2_000).grow(30, &|_| {}).unwrap();
        let mut followed = 0;
        for entry in text.lines().skip(1) {
            let state = game.read_position(entry.split('\t').next().unwrap()).unwrap();
            for (mv, score) in book::look_up(&text, &game, &state).unwrap() {
                assert!(score.abs() < 50, "{entry}");
                if let Some(replies) = book::look_up(&text, &game, &game.play(&state, mv)) {
                    assert_eq!(score, -replies[0].1, "{entry}");
                    followed += 1;
                }
            }
        }
        assert!(followed >= 5, "{text}");
    }
}
