//! Offers, which take effect once everyone concerned has made them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tablero::Seat;

use crate::Occupant;

/// What happens once it is agreed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "a line on each would change the published schema, and say no more")]
pub enum Proposal {
    Draw,
    Takeback,
    Rematch,
}

/// A proposal that waits for an answer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Offer {
    pub(crate) proposal: Proposal,
    /// The seats that want it, the proposer first.
    pub(crate) seats: Vec<Seat>,
}

impl Offer {
    /// The seats whose consent it lacks. A computer goes along with anything but a draw.
    pub(crate) fn awaited<'a>(&'a self, seats: &'a [Occupant]) -> impl Iterator<Item = Seat> + 'a {
        let has_a_say = |&seat: &Seat| seats[seat].is_person() || self.proposal == Proposal::Draw;
        (0..seats.len()).filter(has_a_say).filter(|seat| !self.seats.contains(seat))
    }

    pub(crate) fn is_agreed(&self, seats: &[Occupant]) -> bool {
        self.awaited(seats).next().is_none()
    }
}
