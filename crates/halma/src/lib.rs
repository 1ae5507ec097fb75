//! Chinese checkers: a race across a star, by steps and chains of hops.

mod game;
mod notation;
mod reasons;
mod search;
mod star;

pub use game::{Halma, Move, State};
