//! A textbook search as a tree that can be shown.

use serde_json::Value;
use tablero_core::{Meter, Result, bail, error};
use tablero_search::Branch;
use tablero_search::textbook::{Algorithm, Kind, Plain, Step, Textbook, Trace};

use crate::api::{TreeNode, TreeReply};
use crate::limits::{MAX_DEPTH, MAX_TREE_NODES, at_most};

/// The most cut moves that a node names.
const NAMED_CUTS: usize = 8;

/// Searches, and keeps as many of the top levels as fit. `None` if `meter` runs out.
pub(crate) fn grow<G: Plain>(
    game: &G,
    state: &G::State,
    textbook: &Textbook<G>,
    depth: u32,
    meter: &Meter,
    name: impl Fn(&G::State, G::Move) -> Value,
) -> Option<TreeReply> {
    let mut trace = Trace::new(MAX_TREE_NODES);
    let found = textbook.search(game, state, depth, meter, Some(&mut trace))?;
    let root = trace.steps.pop()?;
    Some(TreeReply {
        value: found.value + 0.0,
        mv: found.line.first().map(|&mv| name(state, mv)),
        nodes: found.nodes,
        leaves: found.leaves,
        truncated: trace.dropped.is_some(),
        minimax: None,
        alphabeta: None,
        dot: None,
        svg: None,
        tree: node(game, state, &root, &mut trace.steps, &name, textbook.algorithm, meter)?,
    })
}

/// Builds the node of `step`, whose descendants end `steps`. On a crowded board, naming the moves takes
/// longer than searching them did, so it too is metered.
fn node<G: Plain>(
    game: &G,
    state: &G::State,
    step: &Step<G::Move>,
    steps: &mut Vec<Step<G::Move>>,
    name: &impl Fn(&G::State, G::Move) -> Value,
    algorithm: Algorithm,
    meter: &Meter,
) -> Option<TreeNode> {
    if meter.is_spent(0) {
        return None;
    }
    let mut children = Vec::new();
    while let Some((child, mv)) = steps
        .pop_if(|last| last.level > step.level)
        .and_then(|child| child.via.map(|mv| (child, mv)))
    {
        children.push(TreeNode {
            mv: Some(name(state, mv)),
            ..node(game, &game.play(state, mv), &child, steps, name, algorithm, meter)?
        });
    }
    children.reverse();
    let mut moves = Vec::new();
    if step.cut > 0 {
        game.moves(state, &mut moves);
    }
    let cut_moves = moves[moves.len() - step.cut..]
        .iter()
        .take(NAMED_CUTS)
        .map(|&mv| name(state, mv))
        .collect();
    let bound = |bound: f64| {
        (algorithm == Algorithm::AlphaBeta && bound.is_finite()).then_some(bound + 0.0)
    };
    let kind = match step.kind {
        Kind::Max => "max",
        Kind::Min => "min",
        Kind::Chance => "chance",
        Kind::Leaf => "leaf",
    };
    Some(TreeNode {
        mv: None,
        kind,
        value: step.value + 0.0,
        alpha: bound(step.alpha),
        beta: bound(step.beta),
        cut: step.cut,
        cut_moves,
        children,
    })
}

/// Reads nested lists of numbers.
pub(crate) fn read_leaves(value: &Value, level: u32) -> Result<Branch> {
    at_most("leaves", level, MAX_DEPTH)?;
    match value {
        Value::Array(items) if items.is_empty() => bail!(BadRequest, "error-leaves", text = "[]"),
        Value::Array(items) => items
            .iter()
            .map(|item| read_leaves(item, level + 1))
            .collect::<Result<_>>()
            .map(Branch::Fork),
        other => other
            .as_f64()
            .map(Branch::Leaf)
            .ok_or_else(|| error!(BadRequest, "error-leaves", text = other.to_string())),
    }
}
