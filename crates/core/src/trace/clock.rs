//! The monotonic clock on which Rust and JS both record the times of a trace.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Returns the time on the clock of traces, in microseconds.
pub fn now() -> f64 {
    micros(Instant::now())
}

/// Returns the Unix time, in microseconds, at which this clock read 0. It is worked out afresh at
/// each call, because the system's clock can be set, and runs on while the machine sleeps.
pub fn epoch() -> f64 {
    let elapsed = now();
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64() * 1e6 - elapsed
}

pub(crate) fn micros(instant: Instant) -> f64 {
    instant.saturating_duration_since(*EPOCH).as_secs_f64() * 1e6
}
