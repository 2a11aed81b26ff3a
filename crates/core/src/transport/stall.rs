//! Tells a client that reads slowly from one that has stopped.
//!
//! The kernel holds megabytes, and takes more only when a good part of them has gone. A slow client
//! may need longer than the timeout for that, so what counts is what it has acknowledged.

use std::task::Context;
use std::time::{Duration, Instant};

use handoff_engine::{Handle, Timeout};

/// Looking costs a system call, so it is done only this often within the limit.
const CHECKS: u32 = 4;

pub(crate) struct Stall {
    engine: Handle,
    next_check: Timeout<()>,
    /// The last figure, and when it was first seen.
    last: Option<(i64, Instant)>,
}

impl Stall {
    pub fn new(engine: &Handle) -> Self {
        Self { engine: engine.clone(), next_check: Timeout::new(engine), last: None }
    }

    /// True once `progress` has stood still for `limit`. With no limit, it starts afresh.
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
