//! Makes Tablero's weights and tables, from self-play and computation alone.

pub mod boards;
pub mod connect4;
pub mod escoba;
pub mod gomoku;
pub mod ideas;
mod openings;
mod replay;
mod run;
mod selfplay;
mod subject;
pub mod tavli;

pub use run::{Checkpoint, Manifest, Method, Progress, Stage, Trainer, train};
pub use subject::{Subject, make_bearoff_tables, make_match_equities, make_openings};

/// Its name in release 1.
#[doc(hidden)]
pub use self::Trainer as Pupil;
