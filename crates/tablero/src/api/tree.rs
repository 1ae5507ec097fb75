//! The reply to `tree`, and what those who draw it ask of it.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tablero_core::{Message, msg};

/// A textbook search.
#[derive(Clone, Debug, Serialize, JsonSchema)]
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
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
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
#[derive(Clone, Debug, Serialize, JsonSchema)]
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
