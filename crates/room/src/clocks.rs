//! People's clocks.

use std::time::Duration;

use tablero::Seat;

use crate::Clock;

/// A reading of the host's steady clock, from any origin.
pub type Time = Duration;

/// Each seat's time.
pub(crate) struct Clocks {
    /// What each had when the turn began.
    left: Vec<Duration>,
    increment: Duration,
}

impl Clocks {
    pub(crate) fn new(clock: Clock, seats: usize) -> Self {
        Self {
            left: vec![Duration::from_millis(clock.start_ms); seats],
            increment: Duration::from_millis(clock.increment_ms),
        }
    }

    pub(crate) fn left(&self, seat: Seat) -> Duration {
        self.left[seat]
    }

    /// Takes a move's time, and gives the increment.
    pub(crate) fn charge(&mut self, seat: Seat, spent: Duration) {
        self.left[seat] = self.left[seat].saturating_sub(spent) + self.increment;
    }

    pub(crate) fn run_out(&mut self, seat: Seat) {
        self.left[seat] = Duration::ZERO;
    }
}
