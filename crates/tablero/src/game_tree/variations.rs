//! A game with its variations and comments.

use tablero_core::Result;

use super::State;
use crate::Table;

/// A position in one [`GameTree`]. Using it with another tree is a mistake, and may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// A game with variations and comments. A node's first child continues its main line.
///
/// ```
/// use tablero::{GameTree, State};
///
/// let mut tree = GameTree::new(&State::new("tictactoe", None)?.play("a1")?);
/// let corner = tree.main_line()[1];
/// tree.play(corner, "a2")?;
/// let centre = tree.play(corner, "b2")?;
/// tree.set_comment(centre, "The only move that holds.");
/// tree.promote(centre);
/// assert_eq!(tree.main_line(), [tree.root(), corner, centre]);
/// assert_eq!(tree.state(centre).record().events, ["a1", "b2"]);
/// # Ok::<(), tablero::Error>(())
/// ```
#[derive(Clone)]
pub struct GameTree {
    nodes: Vec<Annotated>,
}

#[derive(Clone)]
struct Annotated {
    state: State,
    /// The notation of the move, roll or card that led here.
    event: Option<String>,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    comment: String,
    /// What is said before that event, as at the start of a variation.
    preface: String,
    /// Its annotation signs, such as `!?` or `$14`, with spaces between.
    mark: String,
}

impl GameTree {
    /// A tree whose main line is the way to `state`.
    pub fn new(state: &State) -> Self {
        let line: Vec<State> = std::iter::successors(Some(state.clone()), State::parent).collect();
        let mut tree = Self { nodes: Vec::new() };
        line.into_iter().rev().fold(None, |parent, state| Some(tree.add(parent, state)));
        tree
    }

    fn add(&mut self, parent: Option<NodeId>, state: State) -> NodeId {
        let id = NodeId(self.nodes.len());
        let event = state.event().map(|event| event.text);
        self.nodes.push(Annotated {
            state,
            event,
            parent,
            children: Vec::new(),
            comment: String::new(),
            preface: String::new(),
            mark: String::new(),
        });
        if let Some(parent) = parent {
            self.nodes[parent.0].children.push(id);
        }
        id
    }

    /// Where the game starts.
    pub fn root(&self) -> NodeId {
        NodeId(0)
    }

    /// The position at a node.
    pub fn state(&self, node: NodeId) -> &State {
        &self.nodes[node.0].state
    }

    /// The move, roll or dealt card that led to a node; none for the root.
    pub fn event(&self, node: NodeId) -> Option<&str> {
        self.nodes[node.0].event.as_deref()
    }

    /// The node before; none for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].parent
    }

    /// The main continuation from a node, and then its variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The root, and each first child from there.
    pub fn main_line(&self) -> Vec<NodeId> {
        let next = |&node: &NodeId| self.children(node).first().copied();
        std::iter::successors(Some(self.root()), next).collect()
    }

    /// The node after a move, roll or card. If that is not in the tree yet, it becomes the last child.
    pub fn play(&mut self, node: NodeId, text: &str) -> Result<NodeId> {
        let state = self.state(node).play(text)?;
        let event = state.event().map(|event| event.text);
        let known = self.children(node).iter().find(|child| self.nodes[child.0].event == event);
        Ok(known.copied().unwrap_or_else(|| self.add(Some(node), state)))
    }

    /// Makes the way to `node` the main line. The other variations keep their order.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            self.nodes[parent.0].children.sort_by_key(|&child| child != node);
            node = parent;
        }
    }

    /// Cuts a node, and all that follows it, from its parent. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent.0].children.retain(|&child| child != node);
        }
    }

    /// What is said after the event that led to a node, or for the root before the game.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node.0].comment
    }

    /// Replaces a node's comment.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        comment.clone_into(&mut self.nodes[node.0].comment);
    }

    pub(crate) fn preface(&self, node: NodeId) -> &str {
        &self.nodes[node.0].preface
    }

    pub(crate) fn mark(&self, node: NodeId) -> &str {
        &self.nodes[node.0].mark
    }

    pub(crate) fn add_comment(&mut self, node: NodeId, text: &str) {
        append(&mut self.nodes[node.0].comment, text);
    }

    pub(crate) fn add_preface(&mut self, node: NodeId, text: &str) {
        append(&mut self.nodes[node.0].preface, text);
    }

    pub(crate) fn add_mark(&mut self, node: NodeId, text: &str) {
        append(&mut self.nodes[node.0].mark, text);
    }

    /// A table at the end of the main line.
    pub(crate) fn main_table(&self) -> Result<Table> {
        let end = *self.main_line().last().expect("it has a root");
        self.state(end).record().replay()
    }
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
