//! Counts the work that a peer (a JS thread) still has for clients that have left.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::{Duration, Instant};

use handoff_wire::{Id, Release};

const SWEEP_INTERVAL: Duration = Duration::from_millis(250);

/// The exchanges of one peer that the core has aborted, and that JS has yet to release. They still
/// count against the server's limit on requests.
#[derive(Default)]
pub(crate) struct AbandonedRequests {
    /// Each exchange maps to the time at which JS reported that its handler was still running, or
    /// to `None` if JS has not answered the abort.
    unreleased: RefCell<HashMap<Id, Option<Instant>>>,
    swept_at: Cell<Option<Instant>>,
}

impl AbandonedRequests {
    pub fn unreleased(&self) -> usize {
        self.unreleased.borrow().len()
    }

    /// Stops counting the handlers that have outlived their clients by `limit`.
    pub fn release_abandoned(&self, now: Instant, limit: Duration) {
        if self.swept_at.get().is_none_or(|last| now >= last + SWEEP_INTERVAL) {
            self.swept_at.set(Some(now));
            self.unreleased.borrow_mut().retain(|_, since| since.is_none_or(|t| now < t + limit));
        }
    }

    pub(super) fn note_abort(&self, id: Id) {
        self.unreleased.borrow_mut().insert(id, None);
    }

    /// Handles a `Release` message.
    pub(super) fn release(&self, id: Id, value: u32, now: Instant) {
        let mut unreleased = self.unreleased.borrow_mut();
        match unreleased.get_mut(&id) {
            Some(since) if value == Release::Running as u32 => *since = Some(now),
            _ => _ = unreleased.remove(&id),
        }
    }
}
