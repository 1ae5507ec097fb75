//! Putting what the tuned search found into a game's own terms.

use tablero_core::{Advice, Aids, Assessment, Budget, Message, Notation};

use super::{Found, LIKELY_WIN, Score, Searchable, WIN, is_proven};
use crate::reason::Reason;

/// A game that can say what its scores and lines mean.
pub trait Explained: Searchable + Notation {
    /// A score in the unit that advice reports.
    fn value(&self, score: Score) -> f64;

    /// What can be said, in the game's own terms, for the first move of `line`.
    fn reasons(&self, state: &Self::State, line: &[Self::Move]) -> Vec<Message>;

    /// The value of a move for its mover, with no search.
    fn glance(&self, state: &Self::State, mv: Self::Move) -> f64 {
        let next = self.play(state, mv);
        let evaluate = || self.evaluate(&mut self.judge(state, Aids::default()), &next);
        self.value(-self.verdict(&next).map_or_else(evaluate, |verdict| verdict * WIN))
    }
}

impl<M: Copy + PartialEq> Found<M> {
    /// The advice to play its move.
    pub fn advice<G: Explained<Move = M>>(
        self,
        game: &G,
        state: &G::State,
        budget: &Budget,
    ) -> Assessment<M> {
        let valued = self.candidates().map(|candidate| (candidate.mv, game.value(candidate.score)));
        let advice = Advice {
            exact: self.exact,
            reasons: if budget.explain { self.reasons(game, state) } else { Vec::new() },
            depth: self.depth,
            nodes: self.nodes,
            line: self.line.clone(),
            ..Advice::ranked(valued.collect())
        };
        Assessment { advice, kinds: self.candidates().map(|candidate| candidate.kind).collect() }
    }

    /// The game's own reasons, then what the search proved or at least measured.
    fn reasons<G: Explained<Move = M>>(&self, game: &G, state: &G::State) -> Vec<Message> {
        let mut legal = Vec::new();
        game.moves(state, &mut legal);
        let mut reasons = game.reasons(state, &self.line);
        let moves = (WIN - self.score.abs() + 1) / 2;
        let lost = |score: i32| score < 0 && is_proven(score);
        let mut add = |reason: Reason| reasons.push(reason.into());
        if legal.len() == 1 {
            add(Reason::OnlyMove);
        }
        match self.score {
            score if score == WIN - 1 => {}
            score if self.exact && is_proven(score) && score > 0 => {
                add(Reason::ForcedWin { moves })
            }
            score if self.exact && lost(score) => add(Reason::DelaysLoss { moves }),
            score if self.from_table && score != 0 => {
                let moves = (LIKELY_WIN - score.abs() + 1) / 2;
                add(if score > 0 {
                    Reason::TableWin { moves }
                } else {
                    Reason::TableLoss { moves }
                });
            }
            0 if self.exact => add(Reason::ProvenDraw),
            _ if legal.len() > 1 => add(Reason::ScoresHighest { depth: self.depth }),
            _ => {}
        }
        let losers = self.others.iter().filter(|other| lost(other.score));
        let losers: Vec<_> = losers.collect();
        if self.score > -LIKELY_WIN / 2 && self.score != WIN - 1 && (1..=8).contains(&losers.len())
        {
            let moves = losers.iter().map(|loser| game.write_move(state, loser.mv)).collect();
            add(Reason::OthersLose { moves });
        }
        reasons
    }
}
