//! Detects a client that has stopped reading, as opposed to a client that reads slowly.
//!
//! The kernel holds megabytes of output, and takes more only when a good part of that has gone. A
//! slow client may need longer than the timeout to read so much, so progress is measured by the
//! bytes that the client has acknowledged.

use std::task::Context;
use std::time::{Duration, Instant};

use handoff_engine::{Handle, Timeout};

/// Checking the progress costs a system call, so it is done only this many times within the limit.
const CHECKS: u32 = 4;

/// A timeout on one connection's progress, which it samples at intervals. It wakes the task that
/// polls `expired` for each check.
pub(crate) struct Stall {
    engine: Handle,
    next_check: Timeout<()>,
    /// The last value of the progress, and the time at which that value was first seen.
    last: Option<(i64, Instant)>,
}

impl Stall {
    pub fn new(engine: &Handle) -> Self {
        Self { engine: engine.clone(), next_check: Timeout::new(engine), last: None }
    }

    /// Returns whether `progress` has stood still for `limit`. A `limit` of `None` resets the
    /// timeout.
    pub fn expired(
        &mut self,
        cx: &mut Context<'_>,
        limit: Option<Duration>,
        progress: impl Fn() -> i64,
    ) -> bool {
        let Some(limit) = limit else {
            self.next_check.restart();
            self.last = None;
            return false;
        };
        while self.next_check.expired(cx, (), Some((limit / CHECKS).max(Duration::from_millis(1))))
        {
            self.next_check.restart();
            let (figure, now) = (progress(), self.engine.now());
            match self.last {
                Some((last, since)) if last == figure && now >= since + limit => return true,
                Some((last, _)) if last == figure => {}
                _ => self.last = Some((figure, now)),
            }
        }
        false
    }
}
