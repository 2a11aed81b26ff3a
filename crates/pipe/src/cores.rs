//! Tells whether the two ends of a pipe can run at the same time.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The processor core on which one end last ran.
#[derive(Default)]
pub(crate) struct LastCore(AtomicUsize);

impl LastCore {
    /// Call on that end's thread.
    pub fn update(&self) {
        // A store would take the cache line from the other end, even with the same value.
        let core = current_core();
        if self.0.load(Relaxed) != core {
            self.0.store(core, Relaxed);
        }
    }

    /// Call on the other end's thread.
    pub fn is_elsewhere(&self) -> bool {
        self.0.load(Relaxed) != current_core() || cfg!(not(target_os = "linux"))
    }
}

/// Whether the process may use only one core's worth of time, as under a container's CPU limit.
pub(crate) fn has_time_for_one_core() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1) && !is_pinned()
    });
    *ANSWER
}

/// A thread that is pinned to one core says nothing of the time that the other end has.
fn is_pinned() -> bool {
    #[cfg(target_os = "linux")]
    return rustix::thread::sched_getaffinity(None).is_ok_and(|cores| cores.count() == 1);
    #[cfg(not(target_os = "linux"))]
    false
}

/// Only Linux tells.
fn current_core() -> usize {
    #[cfg(target_os = "linux")]
    return rustix::thread::sched_getcpu();
    #[cfg(not(target_os = "linux"))]
    0
}
