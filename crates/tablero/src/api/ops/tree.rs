//! `tree`: minimax or alpha-beta, with the tree that it searched.

use tablero_core::{Budget, Game, Meter, Options, Result, bail, error, msg};
use tablero_search::Leaves;
use tablero_search::textbook::{Algorithm, Textbook};

use super::{Context, Operation, choice, patience, set_up};
use crate::api::{Effort, Reply, Request, TreeReply};
use crate::heuristic::{Method, read_weights};
use crate::limits::MAX_DEPTH;
use crate::{Table, picture, search_tree};

/// The most nodes searched for a tree with no depth, and for the other algorithm's count.
const BRIEF_NODES: u64 = 2_000_000;
const ALGORITHMS: [(&str, Algorithm); 3] = [
    ("minimax", Algorithm::Minimax),
    ("alphabeta", Algorithm::AlphaBeta),
    ("alpha-beta", Algorithm::AlphaBeta),
];
const PICTURES: [(&str, Picture); 2] = [("dot", Picture::Dot), ("svg", Picture::Svg)];

pub(super) struct Tree {
    subject: Subject,
    method: Method,
    picture: Option<Picture>,
    budget: Budget,
}

enum Subject {
    Game(Table),
    Leaves(Leaves),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Picture {
    Dot,
    Svg,
}

impl Operation for Tree {
    const NAME: &str = "tree";
    const SEARCHES: bool = true;

    fn from_request(request: &Request) -> Result<Self> {
        let (name, mut options) =
            Options::parse(request.algorithm.as_deref().unwrap_or("alphabeta"))?;
        let algorithm = choice(Some(&name), msg!("kind-algorithm"), &ALGORITHMS)?;
        let weights = read_weights(&mut options)?;
        options.finish(&name)?;
        let picture = choice(request.format.as_deref(), msg!("kind-format"), &PICTURES)?;
        let subject = match &request.leaves {
            Some(_) if request.game.is_some() => bail!(BadRequest, "error-leaves-and-game"),
            Some(_) if weights.is_some() => bail!(BadRequest, "error-no-weights"),
            Some(leaves) => Subject::Leaves(Leaves::new(&search_tree::read_leaves(leaves, 0)?)),
            None => Subject::Game(set_up(request)?),
        };
        let algorithm = algorithm.unwrap_or(Algorithm::AlphaBeta);
        let method = Method { algorithm, weights, own: request.heuristic.clone() };
        Ok(Self { subject, method, picture, budget: patience(request)? })
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        let meter = self.budget.start();
        let mut reply = match (self.budget.depth, &self.subject) {
            // A small game is searched to its end. Any other says at once that it needs a depth.
            (None, Subject::Game(_)) => self
                .grow(self.method.algorithm, &meter.with_at_most(BRIEF_NODES))?
                .ok_or_else(|| error!(Limit, "error-needs-depth"))?,
            _ => self
                .grow(self.method.algorithm, &meter)?
                .ok_or_else(|| error!(Limit, "error-too-deep", depth = self.depth()))?,
        };
        let effort_of = |reply: &TreeReply| Effort { nodes: reply.nodes, leaves: reply.leaves };
        let for_the_other = meter.with_at_most(BRIEF_NODES.max(reply.nodes + 1));
        let effort = |algorithm| match algorithm == self.method.algorithm {
            true => Some(effort_of(&reply)),
            false => self.grow(algorithm, &for_the_other).ok()?.as_ref().map(effort_of),
        };
        [reply.minimax, reply.alphabeta] = [Algorithm::Minimax, Algorithm::AlphaBeta].map(effort);
        reply.dot = (self.picture == Some(Picture::Dot)).then(|| picture::tree::dot(&reply, lang));
        reply.svg = (self.picture == Some(Picture::Svg)).then(|| picture::tree::svg(&reply, lang));
        Ok(Reply::Tree(reply.into()))
    }
}

impl Tree {
    fn depth(&self) -> u32 {
        self.budget.depth.unwrap_or(MAX_DEPTH)
    }

    fn grow(&self, algorithm: Algorithm, meter: &Meter) -> Result<Option<TreeReply>> {
        match &self.subject {
            Subject::Game(table) => {
                let method = Method { algorithm, ..self.method.clone() };
                table.node().search_tree(table.state(), &method, self.depth(), meter)
            }
            Subject::Leaves(game) => {
                let name = |_: &_, branch: usize| branch.into();
                Ok(search_tree::grow(
                    game,
                    &game.start(),
                    &Textbook::new(algorithm),
                    MAX_DEPTH,
                    meter,
                    name,
                ))
            }
        }
    }
}
