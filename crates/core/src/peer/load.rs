//! Counts the work that a peer still has for clients that have left.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::{Duration, Instant};

use handoff_wire::{Id, Release};

const SWEEP_INTERVAL: Duration = Duration::from_millis(250);

/// The exchanges that the core has aborted, and that JS has yet to release.
#[derive(Default)]
pub(crate) struct Load {
    /// For each whose handler is still running: since when JS has known of the abort.
    unreleased: RefCell<HashMap<Id, Option<Instant>>>,
    swept_at: Cell<Option<Instant>>,
}

impl Load {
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

    /// Takes a `Release` message.
    pub(super) fn release(&self, id: Id, value: u32, now: Instant) {
        let mut unreleased = self.unreleased.borrow_mut();
        match unreleased.get_mut(&id) {
            Some(since) if value == Release::Running as u32 => *since = Some(now),
            _ => _ = unreleased.remove(&id),
        }
    }
}
