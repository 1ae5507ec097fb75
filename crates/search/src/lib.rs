//! Search algorithms that know no game.
//!
//! - [`textbook`]: minimax and alpha-beta exactly as they are taught.
//! - [`Engine`]: the tuned search for two sides and perfect information.
//! - [`solve`]: proven values, by that search or by retrograde analysis.
//! - [`Mcts`]: Monte Carlo tree search, for more than two sides.

mod engine;
mod leaves;
mod mcts;
mod perft;
mod playable;
mod reason;
mod solve;
pub mod textbook;

pub use engine::{Engine, Found, Score, Searchable, Selectivity, WIN, is_proven};
pub use leaves::{Branch, Leaves};
pub use mcts::Mcts;
pub use perft::perft;
pub use playable::{Level, Playable, Random};
pub use solve::{Solution, solve};
