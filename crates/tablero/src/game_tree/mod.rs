//! The game tree. Its nodes never change and know only their parents. A [`State`] is one node, a
//! [`Table`](crate::Table) is the line to one, and a [`GameTree`] is many lines with their comments.

#[cfg(not(target_family = "wasm"))]
mod episode;
mod erased;
mod link;
mod state;
mod variations;

#[cfg(not(target_family = "wasm"))]
pub(crate) use episode::Episode;
pub(crate) use erased::{AnyGame, Node};
pub(crate) use link::{Link, root, typed};
pub use state::State;
pub use variations::{GameTree, NodeId};
