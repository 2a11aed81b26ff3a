//! Deadlines, and the tasks that sleep until them.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

/// A shared reference to one engine's queue of deadlines. It is `Send` for libraries that ask that
/// of their timers, but only the engine's thread may poll a [`Sleep`]: an earlier deadline does not
/// wake a sleeping engine.
#[derive(Clone, Debug)]
pub struct Timers(Arc<Mutex<Queue>>);

#[derive(Debug)]
struct Queue {
    waiting: BTreeMap<(Instant, u64), Waker>,
    fired_until: Instant,
    last_id: u64,
    skipped: Duration,
}

impl Timers {
    /// Returns a future that ends at `deadline`, which is on the engine's clock.
    pub fn sleep_until(&self, deadline: Instant) -> Sleep {
        let mut queue = self.lock();
        queue.last_id += 1;
        Sleep { timers: self.clone(), key: (deadline, queue.last_id) }
    }

    /// Returns a future that ends at `deadline`, which is on the system's clock. That clock is
    /// behind the engine's once a test has skipped time.
    pub fn sleep_until_real(&self, deadline: Instant) -> Sleep {
        let skipped = self.lock().skipped;
        self.sleep_until(deadline + skipped)
    }

    pub(crate) fn new(now: Instant) -> Self {
        let (waiting, skipped) = Default::default();
        Self(Arc::new(Mutex::new(Queue { waiting, fired_until: now, last_id: 0, skipped })))
    }

    pub(crate) fn set_skipped(&self, skipped: Duration) {
        self.lock().skipped = skipped;
    }

    pub(crate) fn next_deadline(&self) -> Option<Instant> {
        self.lock().waiting.first_key_value().map(|((deadline, _), _)| *deadline)
    }

    pub(crate) fn fire(&self, now: Instant) {
        let mut queue = self.lock();
        queue.fired_until = now;
        while let Some(due) = queue.waiting.first_entry().filter(|first| first.key().0 <= now) {
            due.remove().wake();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A future that ends when the engine has fired its timers up to a deadline. Only the engine's
/// thread may poll it. Dropping it cancels the timer.
#[derive(Debug)]
pub struct Sleep {
    timers: Timers,
    key: (Instant, u64),
}

impl Sleep {
    pub fn deadline(&self) -> Instant {
        self.key.0
    }
}

impl Future for Sleep {
    type Output = ();

    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let mut queue = self.timers.lock();
        if self.deadline() <= queue.fired_until {
            return Poll::Ready(());
        }
        queue.waiting.insert(self.key, cx.waker().clone());
        Poll::Pending
    }
}

impl Drop for Sleep {
    fn drop(&mut self) {
        self.timers.lock().waiting.remove(&self.key);
    }
}
