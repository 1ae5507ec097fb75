//! The parts of replies that the released types hold as plain JSON. They are made from these, which also
//! give them their schemas.

use schemars::JsonSchema;
use serde::Serialize;
use tablero_core::{Error, Probabilities};

use crate::Lang;

/// Drops the digits that are only the noise of single precision, and the sign of a zero.
pub(super) fn tidy(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

/// One of a game's options.
#[derive(Serialize, JsonSchema)]
pub(super) struct GameOption<'a> {
    pub(super) default: &'a str,
    /// A range such as `3-20`, or choices parted by `|`.
    pub(super) values: &'a str,
}

/// How a game ended.
#[derive(Serialize, JsonSchema)]
pub(super) struct Scored {
    /// By seat.
    pub(super) scores: Vec<f64>,
}

/// The mover's chances, where a game can be won double.
#[derive(Serialize, JsonSchema)]
pub(super) struct Chances {
    /// Doubles included.
    win: f64,
    win_double: f64,
    lose_double: f64,
    draw: f64,
    /// For a rollout, half the 95% interval of the two doubles together.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubles_margin: Option<f64>,
}

impl From<Probabilities> for Chances {
    fn from(odds: Probabilities) -> Self {
        Self {
            win: tidy(odds.win),
            win_double: tidy(odds.win_double),
            lose_double: tidy(odds.lose_double),
            draw: tidy(odds.draw),
            doubles_margin: odds.doubles_margin.map(tidy),
        }
    }
}

/// What went wrong.
#[derive(Serialize, JsonSchema)]
pub(super) struct Cause {
    /// Its kind, the same in every language.
    code: &'static str,
    message: String,
}

impl Cause {
    pub(super) fn new(error: &Error, lang: Lang) -> Self {
        Self { code: error.code.name(), message: lang.word(&error.message) }
    }
}
