//! Search algorithms that know no game.
//!
//! - [`textbook`]: minimax and alpha-beta exactly as they are taught.
//! - [`Engine`]: the tuned search for two sides and perfect information.
//! - [`solve`]: proven values, by that search or by retrograde analysis.
//! - [`endgame`]: tables of the endings with few pieces.
//! - [`coach`]: what separates the best move from another.
//! - [`Mcts`]: Monte Carlo tree search, for more than two sides.

#[doc(hidden)]
pub mod book;
mod claim;
pub mod coach;
pub mod encoding;
pub mod endgame;
mod engine;
mod impulse;
mod learnable;
mod leaves;
mod mcts;
mod perft;
mod playable;
pub mod sketch;
mod solve;
pub mod textbook;

pub use engine::{
    Candidate, Engine, Explained, Found, LIKELY_WIN, Score, Searchable, Selectivity, Tuning, WIN,
    is_proven, material_value, standing,
};
pub use impulse::impulse;
pub use learnable::{Learnable, SCORE_PER_LOGIT};
pub use leaves::{Branch, Leaves};
pub use mcts::Mcts;
pub use perft::{Tally, perft};
pub use playable::{FileFormat, Level, Playable, Random, Training};
pub use solve::{Solution, solve};
