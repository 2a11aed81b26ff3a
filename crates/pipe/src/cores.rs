//! Tells whether the two ends of a pipe can run at the same time.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The processor core on which one end of a pipe last ran. That end writes it, and the other end
/// reads it.
#[derive(Default)]
pub(crate) struct LastCore(AtomicUsize);

impl LastCore {
    /// Records the current core. Call this on the thread of the end that is tracked.
    pub fn update(&self) {
        // A store would take the cache line from the other end, even with the same value.
        let core = current_core();
        if self.0.load(Relaxed) != core {
            self.0.store(core, Relaxed);
        }
    }

    /// Returns whether the tracked end last ran on a different core from the caller's. Call this on
    /// the other end's thread. Outside Linux it is always true.
    pub fn is_elsewhere(&self) -> bool {
        self.0.load(Relaxed) != current_core() || cfg!(not(target_os = "linux"))
    }
}

/// Returns whether the process may use only one core's worth of time, as under a container's CPU
/// limit.
pub(crate) fn has_time_for_one_core() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1) && !is_pinned()
    });
    *ANSWER
}

/// Returns whether this thread is pinned to one core. Its count of available cores then says
/// nothing about the time that the other end has.
fn is_pinned() -> bool {
    #[cfg(target_os = "linux")]
    return rustix::thread::sched_getaffinity(None).is_ok_and(|cores| cores.count() == 1);
    #[cfg(not(target_os = "linux"))]
    false
}

/// Returns the processor core that this thread is on. Only Linux reports it, so elsewhere it is 0.
fn current_core() -> usize {
    #[cfg(target_os = "linux")]
    return rustix::thread::sched_getcpu();
    #[cfg(not(target_os = "linux"))]
    0
}
