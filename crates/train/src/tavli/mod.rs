//! Learning Portes, Plakoto and Fevga.

mod curve;
mod pupil;
mod selfplay;

pub use curve::learning_curve;
pub use pupil::TavliPupil;
