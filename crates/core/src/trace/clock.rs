//! The clock of traces.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Microseconds on the one clock that both sides use.
pub fn now() -> f64 {
    micros(Instant::now())
}

/// When this clock read 0, in microseconds of Unix time. It is worked out afresh at each call,
/// because the system's clock can be set, and runs on while the machine sleeps.
pub fn epoch() -> f64 {
    let elapsed = now();
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64() * 1e6 - elapsed
}

pub(crate) fn micros(instant: Instant) -> f64 {
    instant.saturating_duration_since(*EPOCH).as_secs_f64() * 1e6
}
