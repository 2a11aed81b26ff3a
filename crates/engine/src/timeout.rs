//! One timer for all of a task's deadlines.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use crate::{Handle, Sleep};

/// A timer that fires later than this was held up, as by a handler that blocks the host's thread.
const HELD_UP: Duration = Duration::from_millis(50);
/// The most time that a timeout gains when its timer was held up.
const MAX_EXTENSION: Duration = Duration::from_secs(1);

/// Returns the outcome of `work`, or `None` if it has not ended within `limit`.
pub async fn timeout<T>(
    engine: &Handle,
    limit: Option<Duration>,
    work: impl Future<Output = T>,
) -> Option<T> {
    let (mut work, mut timeout) = (pin!(work), Timeout::new(engine));
    poll_fn(|cx| match work.as_mut().poll(cx) {
        Poll::Pending if timeout.expired(cx, (), limit) => Poll::Ready(None),
        poll => poll.map(Some),
    })
    .await
}

/// A limit on how long a task stays in one state. One task owns it, and dropping it cancels its
/// timer.
///
/// A busy connection changes state with every request, and moving a timer is costly. So the timer
/// moves only to an earlier time, and is set again if it turns out to have fired too soon.
pub struct Timeout<S> {
    engine: Handle,
    state: Option<S>,
    since: Instant,
    extended_until: Option<Instant>,
    timer: Option<Sleep>,
}

impl<S: PartialEq> Timeout<S> {
    pub fn new(engine: &Handle) -> Self {
        let since = engine.now();
        Self { engine: engine.clone(), state: None, since, extended_until: None, timer: None }
    }

    /// Returns whether `state` has lasted for `limit`. If it has not, the task is woken by the time
    /// that it has. Every call must come from the same task.
    pub fn expired(&mut self, cx: &mut Context<'_>, state: S, limit: Option<Duration>) -> bool {
        let Some(limit) = limit else {
            self.restart();
            return false;
        };
        if self.state.as_ref() != Some(&state) {
            (self.state, self.since, self.extended_until) = (Some(state), self.engine.now(), None);
        }
        let mut deadline = self.extended_until.unwrap_or(self.since + limit);
        match self.engine.clock().overdue(deadline) {
            None => {}
            // The timer was held up, and the other end may have been waiting for this end
            // meanwhile, as in the middle of a handshake. So the deadline is extended once.
            Some(late) if late > HELD_UP && self.extended_until.is_none() => {
                deadline = self.engine.now() + limit.min(MAX_EXTENSION);
                self.extended_until = Some(deadline);
            }
            Some(_) => return true,
        }
        let set_for = self.timer.as_ref().map(Sleep::deadline);
        if set_for
            .is_some_and(|time| time <= deadline && self.engine.clock().overdue(time).is_none())
        {
            return false;
        }
        let timer = self.timer.insert(self.engine.timers().sleep_until(deadline));
        Pin::new(timer).poll(cx).is_ready()
    }

    /// Makes the next state count as new, even if it equals the last.
    pub fn restart(&mut self) {
        self.state = None;
    }
}
