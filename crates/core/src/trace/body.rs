//! Measures how long a response's body took after its head, and whether JS or the client set the
//! pace.

use std::cell::Cell;

use super::clock::now;

/// The progress of one response's body, in microseconds on the clock of traces. The sender of the
/// body shares this by `Rc` with the request's `Timing`, so a trace can read it while the body is
/// still open.
#[derive(Default)]
pub struct BodyTimes {
    pub bytes: Cell<u64>,
    /// The total time for which the client could have taken more, but JS had sent nothing.
    starved: Cell<f64>,
    starved_since: Cell<Option<f64>>,
    last_sent_at: Cell<f64>,
    has_ended: Cell<bool>,
}

impl BodyTimes {
    /// Returns the time for which the body has waited for JS. While the body is open, this and
    /// `ended_at` count up to now.
    pub fn starved(&self) -> f64 {
        let since = self.starved_since.get().filter(|_| !self.has_ended.get());
        self.starved.get() + since.map_or(0.0, |since| now() - since)
    }

    pub fn ended_at(&self) -> f64 {
        if self.has_ended.get() { self.last_sent_at.get() } else { now() }
    }

    pub fn note_starved(&self) {
        if self.starved_since.get().is_none() {
            self.last_sent_at.set(now());
            self.starved_since.set(Some(self.last_sent_at.get()));
        }
    }

    /// Notes that the body is moving or is waiting for the client, which ends any wait for JS.
    pub fn note_sending(&self, bytes: usize) {
        self.bytes.update(|total| total + bytes as u64);
        self.last_sent_at.set(now());
        if let Some(since) = self.starved_since.take() {
            self.starved.update(|total| total + self.last_sent_at.get() - since);
        }
    }

    pub fn end(&self) {
        self.has_ended.set(true);
    }
}
