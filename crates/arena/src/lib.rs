//! Matches, tournaments and leagues between any players, ours or outside, and the protocols that engines speak.

mod contestant;
mod forfeit;
mod game;
#[doc(hidden)]
pub mod league;
mod plan;
mod process;
pub mod protocols;
mod ratings;
mod results;
mod run;
mod standings;
mod stats;

pub use contestant::{Allowance, Answer, Aside, Chooser, Contestant, Entrant, Fault};
pub use forfeit::{Evidence, Forfeit, Incident};
pub use plan::{Clock, Format, Limits, Plan};
pub use results::Played;
pub use run::{Contest, Files, Progress};
pub use standings::{Overruns, OwnName, Pairing, Rating, Report, Standing, Summary};
pub use stats::{Interval, Sprt, SprtState};
