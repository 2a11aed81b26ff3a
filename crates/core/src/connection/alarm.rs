//! One timer for all of a connection's deadlines.

use std::pin::Pin;
use std::task::Context;
use std::time::Duration;

use tokio::time::{Instant, Sleep};

/// Times how long a connection stays in one state.
///
/// A busy connection changes state with every request, and moving a timer is dear. So the timer
/// moves only to an earlier time, and is set again if it turns out to have fired too soon.
pub(crate) struct Alarm<S> {
    state: Option<S>,
    deadline: Instant,
    timer: Option<Pin<Box<Sleep>>>,
    armed_for: Option<Instant>,
}

impl<S: PartialEq> Alarm<S> {
    pub fn new() -> Self {
        Self { state: None, deadline: Instant::now(), timer: None, armed_for: None }
    }

    /// True once `state` has lasted for `limit`. Must always be called from the same task.
    pub fn expired(&mut self, cx: &mut Context<'_>, state: S, limit: Option<Duration>) -> bool {
        let Some(limit) = limit else {
            self.state = None;
            return false;
        };
        if self.state.as_ref() != Some(&state) {
            self.state = Some(state);
            self.deadline = Instant::now() + limit;
        }
        let deadline = self.deadline;
        let timer = self.timer.get_or_insert_with(|| Box::pin(tokio::time::sleep_until(deadline)));
        match self.armed_for {
            Some(time) if time <= deadline && !timer.is_elapsed() => return false,
            Some(time) if time == deadline => return true,
            _ => {}
        }
        self.armed_for = Some(deadline);
        timer.as_mut().reset(deadline);
        // Out of budget, tokio would return without noting whom to wake.
        Pin::new(&mut tokio::task::unconstrained(timer)).poll(cx).is_ready()
    }
}
