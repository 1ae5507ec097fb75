//! What is stored of a table: its setup, and an entry for each change. A room is these replayed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tablero::Seat;

/// A person's seat.
pub(crate) const HUMAN: &str = "human";

/// Each person's time for the game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Clock {
    /// At the start.
    pub(crate) start_ms: u64,
    /// Added after each move.
    #[serde(default)]
    pub(crate) increment_ms: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sitter {
    /// `human`, or a built-in player.
    pub(crate) player: String,
    pub(crate) name: String,
    /// The hash of a person's token.
    pub(crate) key: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) game: String,
    pub(crate) position: Option<String>,
    pub(crate) seats: Vec<Sitter>,
    pub(crate) clock: Option<Clock>,
    /// Whether the game waits for every person to join.
    pub(crate) wait: bool,
    /// What the dice and deals follow from.
    pub(crate) secret: String,
}

/// What happens once every person at the table agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proposal {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Deed {
    Open,
    Join {
        seat: Seat,
        name: String,
        entropy: String,
        key: String,
    },
    Move {
        seat: Seat,
        text: String,
        spent_ms: u64,
    },
    Resign {
        seat: Seat,
    },
    /// A seat's time ran out.
    Flag {
        seat: Seat,
    },
    /// Makes a proposal, or agrees to the same one.
    Offer {
        seat: Seat,
        proposal: Proposal,
    },
    Decline,
    /// The rematch has been set up.
    Sequel {
        id: String,
    },
}

/// A deed, and the rolls and cards that followed. They are stored, so that a game never depends on how
/// they were drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub(crate) deed: Deed,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) drawn: Vec<String>,
}
