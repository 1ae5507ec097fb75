//! The replies, as they are written in JSON.

use serde::Serialize;
use serde_json::{Map, Value};
use tablero_core::msg;

use super::{GameReviewed, WhyNot};
use crate::{Lang, Message, Seat};

/// The reply to any request.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reply {
    /// To `games`.
    Games {
        /// The catalogue.
        games: Vec<GameInfo>,
    },
    /// To `moves`.
    Moves(MovesReply),
    /// To `advise`.
    Advise(Box<AdviseReply>),
    /// To `solve`.
    Solve {
        /// `win`, `draw`, `loss` or `unknown`, for the side to move.
        outcome: &'static str,
        /// The plies to the end under best play, where known.
        plies: Option<u32>,
        /// A move that keeps the outcome.
        #[serde(rename = "move")]
        mv: Option<String>,
        /// Positions looked at.
        nodes: u64,
        /// The time taken.
        ms: f64,
    },
    /// To `perft`.
    Perft {
        /// The leaves.
        nodes: u64,
        /// The time taken.
        ms: f64,
    },
    /// To `tree`.
    Tree(Box<TreeReply>),
    /// To `read`.
    Read {
        /// The file's games, in order.
        games: Vec<GameRead>,
    },
    /// To `review`.
    Review {
        /// The file's games, in order.
        games: Vec<GameReviewed>,
        /// All of them as one page, if that was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        html: Option<String>,
    },
    /// To `diagram`.
    Diagram {
        /// The position.
        position: String,
        /// Its picture.
        svg: String,
    },
    /// To `rules`.
    Rules {
        /// A line about the game.
        title: String,
        /// Its rules, a sentence or two at a time.
        rules: Vec<String>,
        /// A position to go with them.
        position: String,
        /// Its picture.
        svg: String,
    },
}

impl Reply {
    /// The reply as JSON.
    pub fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("a reply is plain data")
    }
}

/// A game of the catalogue.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameInfo {
    /// Its name in requests.
    pub name: &'static str,
    /// A line about it.
    pub description: String,
    /// Its options by name, each with its `default` and the `values` that it takes.
    pub options: Map<String, Value>,
}

/// What can happen in a position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MovesReply {
    /// The position.
    pub position: String,
    /// Its GNU Backgammon Position ID, in Portes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position_id: Option<String>,
    /// The seat to move, to roll or to be dealt to; none once the game is over.
    pub to_move: Option<Seat>,
    /// `{"scores": [...]}`, once the game is over.
    pub result: Option<Value>,
    /// The legal moves.
    pub moves: Vec<MoveInfo>,
    /// The rolls or cards that can come, when it is chance's turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chances: Vec<MoveInfo>,
}

/// A move, roll or card, and what the reply has to say of it.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct MoveInfo {
    /// Its notation.
    #[serde(rename = "move")]
    pub mv: String,
    /// The position after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Its value for the mover.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// How likely it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<f64>,
}

/// What to play, and why.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AdviseReply {
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The position that it is played in.
    pub from: String,
    /// The position after it, as the mover sees it.
    pub position: String,
    /// Its value for the mover.
    pub value: f64,
    /// Half the width of the value's 95% interval, for a rollout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// Whether the value is proven.
    pub exact: bool,
    /// In tavli, the mover's chances: `win`, `win_double`, `lose_double` and `draw`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probabilities: Option<Value>,
    /// Why, weightiest first.
    pub reasons: Vec<Reason>,
    /// The move that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_not: Option<WhyNot>,
    /// The moves that were weighed, best first.
    pub candidates: Vec<MoveInfo>,
    /// The expected course of play.
    pub line: Vec<String>,
    /// How far the search looked.
    pub depth: u32,
    /// How many positions it looked at.
    pub nodes: u64,
    /// The time taken.
    pub ms: f64,
}

/// One reason for a move.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// Its kind, the same in every language.
    pub code: &'static str,
    /// The sentence.
    pub text: String,
}

impl Reason {
    pub(super) fn worded(reasons: &[Message], lang: Lang) -> Vec<Self> {
        reasons.iter().map(|reason| Self { code: reason.code(), text: lang.word(reason) }).collect()
    }
}

/// One game of a file: its main line, or else an error.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct GameRead {
    /// The game that is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// Whether the file did not say which, so that it was inferred from the moves.
    pub inferred: bool,
    /// The first position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// The last position.
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    pub end: Option<String>,
    /// The file's tags for it.
    pub tags: Map<String, Value>,
    /// The whole game as PDN, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pdn: Option<String>,
    /// The `code` and `message` of what kept it from being read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Value>,
}

/// A textbook search.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TreeReply {
    /// The root's value for the side to move.
    pub value: f64,
    /// The best move; for typed leaves, the branch's number from 0.
    #[serde(rename = "move")]
    pub mv: Option<Value>,
    /// Nodes visited, the root included.
    pub nodes: u64,
    /// Leaves evaluated.
    pub leaves: u64,
    /// Whether the lowest levels were left out of `tree`, to keep it small.
    pub truncated: bool,
    /// What minimax takes for the same value, unless that is far more.
    pub minimax: Option<Effort>,
    /// What alpha-beta takes.
    pub alphabeta: Option<Effort>,
    /// The root.
    pub tree: TreeNode,
    /// The tree for Graphviz, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dot: Option<String>,
    /// Its picture, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub svg: Option<String>,
}

/// The size of a textbook search.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Effort {
    /// Nodes visited, the root included.
    pub nodes: u64,
    /// Leaves evaluated.
    pub leaves: u64,
}

impl TreeReply {
    /// What each of the two algorithms takes, in words.
    pub fn efforts(&self) -> [Message; 2] {
        [("minimax", self.minimax), ("alphabeta", self.alphabeta)].map(|(algorithm, effort)| {
            match effort {
                Some(Effort { nodes, leaves }) => {
                    msg!("tree-effort", algorithm = algorithm, nodes = nodes, leaves = leaves)
                }
                None => msg!("tree-too-many", algorithm = algorithm),
            }
        })
    }
}

/// A visited node.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TreeNode {
    /// The move that leads to it.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub mv: Option<Value>,
    /// `max`, `min`, `chance` or `leaf`.
    pub kind: &'static str,
    /// The value that it returned.
    pub value: f64,
    /// Alpha on entering it, if finite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alpha: Option<f64>,
    /// Beta on entering it, if finite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beta: Option<f64>,
    /// How many of its moves were cut.
    pub cut: usize,
    /// The first few of those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cut_moves: Vec<Value>,
    /// Its visited children, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<TreeNode>,
}

fn short(value: f64) -> String {
    crate::text::rounded(value).to_string()
}

impl TreeNode {
    /// The nodes down to `levels` below this one.
    pub fn count(&self, levels: usize) -> usize {
        1 + self
            .children
            .iter()
            .filter(|_| levels > 0)
            .map(|child| child.count(levels - 1))
            .sum::<usize>()
    }

    /// How many whole levels below this one fit in `nodes`; at least one.
    pub fn levels_within(&self, nodes: usize) -> usize {
        (1..=200).take_while(|&levels| self.count(levels) <= nodes).last().unwrap_or(1)
    }

    /// Its value, to three decimals.
    pub fn shown_value(&self) -> String {
        short(self.value)
    }

    /// `α=3 β=∞`, once either is finite.
    pub fn window(&self) -> Option<String> {
        let bound = |bound: Option<f64>, infinite: &str| bound.map_or(infinite.to_owned(), short);
        self.alpha
            .or(self.beta)
            .map(|_| format!("α={} β={}", bound(self.alpha, "-∞"), bound(self.beta, "∞")))
    }
}
