//! Judging moves: one against the best, and a whole game's.

pub(crate) mod page;
pub(crate) mod review;

use schemars::JsonSchema;
use serde::Serialize;
use tablero_core::{Advice, Message, Reason, Shape, ValueKind, msg};

use crate::Explanation;

/// What a move is called, by how much it gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// There was no other move.
    Forced,
    /// None was found to be better.
    Best,
    /// It gives away little.
    Good,
    /// It gives away something.
    Inaccuracy,
    /// It gives away much.
    Mistake,
    /// It gives away very much.
    Blunder,
}

impl Verdict {
    /// The verdict on giving away so much standing, the measure that all games share.
    pub(crate) fn of(lost: f64) -> Self {
        let limits = [
            (0.3, Self::Blunder),
            (0.2, Self::Mistake),
            (0.1, Self::Inaccuracy),
            (1e-9, Self::Good),
        ];
        limits
            .into_iter()
            .find(|&(least, _)| lost >= least)
            .map_or(Self::Best, |(_, verdict)| verdict)
    }

    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Its name for people.
    pub fn name(self) -> Message {
        msg!("verdict", verdict = self.code())
    }

    /// The sign that annotators put after such a move, if any.
    pub fn mark(self) -> &'static str {
        ["", "", "", "?!", "?", "??"][self as usize]
    }
}

/// A move beside the best one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The move.
    pub mv: String,
    /// The move as a sentence names it.
    pub spoken: Message,
    /// The move as a list shows it, where that is not its notation.
    pub shown: Option<Message>,
    /// The move as it is drawn.
    pub shapes: Vec<Shape>,
    /// Its value for the mover.
    pub value: f64,
    /// How far that is below the best's, in the game's own unit.
    pub loss: f64,
    /// The same as a player would say it, if it is anything.
    pub cost: Option<Message>,
    /// What that makes it.
    pub verdict: Verdict,
    /// The move, and the play that shows what is wrong with it.
    pub line: Vec<String>,
    /// What speaks against it, weightiest first.
    pub drawbacks: Vec<Message>,
    /// The same, with their shapes and lines.
    pub faults: Vec<Reason>,
    /// The best move, and why.
    pub best: Advice<String>,
    /// The case for the best move against this one, in full.
    pub explanation: Explanation,
    /// What kind of value the move has.
    pub(crate) kind: ValueKind,
    /// The same for each of the best move's candidates.
    pub(crate) candidate_kinds: Vec<ValueKind>,
    /// The mover's standing after the best move and after this one.
    pub(crate) standings: [f64; 2],
}
