//! Wakes the engine from any thread. A wake-up costs a system call only while the engine sleeps.

use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{AcqRel, Acquire};
use std::task::{Wake, Waker};

const ASLEEP: u8 = 4;

/// A reason that the engine must not sleep. Each reason is one bit of the bell's state.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    Task = 1,
    /// The host has work for its own phase of a turn.
    Host = 2,
}

/// The engine's wake-up state, which every thread with one of its wakers shares. It records whether
/// the engine is asleep, and the reasons for which it has been woken.
pub(crate) struct Bell {
    state: AtomicU8,
    poller: mio::Waker,
}

impl Bell {
    pub fn new(poller: mio::Waker) -> Arc<Self> {
        Arc::new(Self { state: AtomicU8::new(0), poller })
    }

    pub fn waker(self: &Arc<Self>, reason: Reason) -> Waker {
        Arc::new(Ringer { bell: self.clone(), reason }).into()
    }

    pub fn has(&self, reason: Reason) -> bool {
        self.state.load(Acquire) & reason as u8 != 0
    }

    /// Returns whether the bell was rung for `reason`, and clears that reason.
    pub fn take(&self, reason: Reason) -> bool {
        self.has(reason) && self.state.fetch_and(!(reason as u8), AcqRel) & reason as u8 != 0
    }

    /// Marks the engine as awake, and clears the host's reason. Call this at the start of a turn,
    /// which serves the host whether or not the host has asked.
    pub fn wake_up(&self) {
        self.state.fetch_and(Reason::Task as u8, AcqRel);
    }

    /// Marks the engine as asleep and returns true, unless there is work to do.
    pub fn try_sleep(&self) -> bool {
        matches!(self.state.compare_exchange(0, ASLEEP, AcqRel, Acquire), Ok(_) | Err(ASLEEP))
    }

    /// Makes the poller's descriptor readable.
    pub fn ring(&self) {
        self.poller.wake().ok();
    }
}

struct Ringer {
    bell: Arc<Bell>,
    reason: Reason,
}

impl Wake for Ringer {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if self.bell.state.fetch_or(self.reason as u8, AcqRel) == ASLEEP {
            self.bell.ring();
        }
    }
}
