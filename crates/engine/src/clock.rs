//! The engine's clock. It reads the system's time only every few tasks, and a test can move it
//! ahead.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The cached time of one engine, on that engine's thread. It also records how much time tests have
/// skipped, and when timers last fired.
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

    /// Moves the clock ahead, and returns the total time that has been skipped so far.
    pub fn skip(&self, duration: Duration) -> Duration {
        self.skipped.update(|skipped| skipped + duration);
        self.skipped_until.set(self.read());
        self.skipped.get()
    }

    pub fn note_timers_fired(&self) {
        self.fired_until.set(self.now());
    }

    /// Returns how late `deadline` was when timers last fired, not counting time that was skipped.
    /// Returns `None` if the deadline was not yet due then.
    pub fn overdue(&self, deadline: Instant) -> Option<Duration> {
        let fired_until = self.fired_until.get();
        (deadline <= fired_until).then(|| fired_until - deadline.max(self.skipped_until.get()))
    }
}
