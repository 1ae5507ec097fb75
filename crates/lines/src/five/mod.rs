//! Five in a row on a large board. Each empty cell carries the shapes that a stone there would make,
//! and a move updates only the cells in line with it.

mod patterns;
mod search;
mod stones;
mod weights;

pub use stones::{Five, Stones};
pub use weights::{INPUTS, SCORE_PER_LOGIT, Weights};
