//! The engine's clock. It is read only every few tasks, and a test can move it ahead.

use std::cell::Cell;
use std::time::{Duration, Instant};

pub(crate) struct Clock {
    now: Cell<Instant>,
    skipped: Cell<Duration>,
    skipped_until: Cell<Instant>,
    fired_until: Cell<Instant>,
}

impl Clock {
    pub fn new() -> Self {
        let now = Cell::new(Instant::now());
        Self { skipped: Cell::default(), skipped_until: now.clone(), fired_until: now.clone(), now }
    }

    pub fn now(&self) -> Instant {
        self.now.get()
    }

    pub fn read(&self) -> Instant {
        self.now.set(Instant::now() + self.skipped.get());
        self.now()
    }

    /// Gives all the time that has been skipped.
    pub fn skip(&self, duration: Duration) -> Duration {
        self.skipped.update(|skipped| skipped + duration);
        self.skipped_until.set(self.read());
        self.skipped.get()
    }

    pub fn note_timers_fired(&self) {
        self.fired_until.set(self.now());
    }

    /// How long ago `deadline` fired, not counting time that was skipped. `None` if it has not.
    pub fn overdue(&self, deadline: Instant) -> Option<Duration> {
        let fired_until = self.fired_until.get();
        (deadline <= fired_until).then(|| fired_until - deadline.max(self.skipped_until.get()))
    }
}
