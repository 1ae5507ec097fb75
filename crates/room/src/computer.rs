//! How a computer answers an offer of a draw.

use tablero::{Analyser, Budget, PlayerSpec, State, Turn};

/// The moves and rolls before which a computer agrees only to a draw that it has proved is no loss.
const EVENTS_BEFORE_A_DRAW: usize = 30;

/// Whether the computer should accept a draw from the seat to move: it sees no advantage for itself,
/// counting the points that each side has already won in a match.
pub fn accepts_draw(state: &State, budget: &Budget) -> bool {
    let Turn::Seat(proposer) = state.turn() else { return false };
    let Ok(advice) = Analyser::default().advise(state, &PlayerSpec::default(), budget) else {
        return false;
    };
    let lead = state.banked(proposer).unwrap_or(0.0);
    let is_under_way = state.record().events.len() >= EVENTS_BEFORE_A_DRAW;
    advice.value.is_some_and(|value| lead + value >= 0.0) && (advice.exact || is_under_way)
}
