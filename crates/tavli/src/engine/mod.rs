//! The self-taught player's parts: what the nets see, how they judge, and the search over them.

mod bearoff;
mod brain;
mod features;
mod inputs;
mod judge;
mod odds;
mod rollout;
mod search;

pub use bearoff::bearoff_tables;
pub use brain::Brain;
pub(crate) use features::{Shots, shots as quick_shots};
pub use inputs::{allowed_outcomes, net_input, scout_input};
pub use judge::{Judge, Rated};
pub use odds::{Odds, Stakes};
pub use rollout::{Rollout, roll_out};
pub(crate) use search::is_known;
pub use search::{Analysis, analyse};
