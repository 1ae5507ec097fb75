//! Makes Tablero's weights and tables, from self-play and computation alone.

pub mod escoba;
mod replay;
mod run;
pub mod tavli;

pub use run::{Checkpoint, Manifest, Method, Progress, Pupil, Stage, train};
