//! The clock of traces.

use std::sync::LazyLock;
use std::time::Instant;

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Microseconds on the one clock that both sides use.
pub fn now() -> f64 {
    micros(Instant::now())
}

pub(crate) fn micros(instant: Instant) -> f64 {
    instant.saturating_duration_since(*EPOCH).as_secs_f64() * 1e6
}
