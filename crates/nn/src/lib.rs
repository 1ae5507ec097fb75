//! Small ReLU networks for sparse inputs.
//!
//! Every layer is the same operation: add up the weight rows of the inputs that are not zero. In
//! the first layer those are the pieces on the board, or only what a move changed; in later ones,
//! the neurons that fired.

mod file;
mod fixed;
mod kernels;
mod lane;
mod learn;
mod matrix;
mod net;
mod quantised;
mod ranker;
mod soap;
mod sparse;

pub use file::{FileError, read_nets, write_nets};
pub use fixed::{FixedNet, FixedScratch, FixedSums};
pub use kernels::instruction_set;
pub use lane::Lane;
pub use learn::Learner;
pub use net::{Net, Scratch, Sums, exp, softmax};
pub use quantised::{Evaluator, Quantised};
pub use ranker::Ranker;
pub use sparse::Sparse;
