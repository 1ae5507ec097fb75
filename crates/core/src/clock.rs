//! The steady clock that searches are timed by: the system's, or in WebAssembly the host's.

use std::time::Duration;

/// Measures the time since it was started.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch(
    #[cfg(not(target_family = "wasm"))] std::time::Instant,
    #[cfg(target_family = "wasm")] Duration,
);

#[cfg(not(target_family = "wasm"))]
impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(std::time::Instant::now())
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}

#[cfg(target_family = "wasm")]
static HOSTS_CLOCK: std::sync::OnceLock<fn() -> Duration> = std::sync::OnceLock::new();

/// Gives searches a steady clock, from any origin. Until then no time passes, so only their other
/// limits end them.
#[cfg(target_family = "wasm")]
pub fn set_clock(now: fn() -> Duration) {
    HOSTS_CLOCK.get_or_init(|| now);
}

#[cfg(target_family = "wasm")]
impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(HOSTS_CLOCK.get().map_or(Duration::ZERO, |now| now()))
    }

    pub(crate) fn elapsed(self) -> Duration {
        Self::start().0.saturating_sub(self.0)
    }
}
