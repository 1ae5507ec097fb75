//! Matches and tournaments between any players, ours or outside, and the protocols that engines speak.

mod contestant;
mod game;
mod plan;
mod process;
pub mod protocols;
mod results;
mod run;
mod standings;
mod stats;

pub use contestant::{Allowance, Chooser, Contestant, Entrant, Fault};
pub use plan::{Clock, Format, Limits, Plan};
pub use results::Played;
pub use run::{Contest, Files, Progress};
pub use standings::{Overruns, Pairing, Report, Standing, Summary};
pub use stats::{Interval, Sprt, SprtState};
