//! Lets streams share a connection's send window, first come first served.
//!
//! quinn wakes its blocked writers in reverse order. With three or more writers, those in the
//! middle would never write.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Wake, Waker};

/// The queue of one connection's blocked writers. It is the waker that quinn sees for all of them,
/// and it wakes them in the order in which they began.
#[derive(Default)]
pub(super) struct WriterQueue {
    tickets: AtomicU64,
    /// Blocked writers, by ticket.
    blocked: Mutex<BTreeMap<u64, Waker>>,
}

impl WriterQueue {
    /// Runs `write` in its turn: whenever there is room, it tries before any write that began
    /// later. A write that is held back by its own stream's window holds back no other.
    pub async fn in_order<T>(self: &Arc<Self>, write: impl Future<Output = T>) -> T {
        // Each other holder of the queue is a writer, which may have been woken and not yet run.
        let mut gives_way = Arc::strong_count(self) > 1;
        let (ticket, all) = (self.tickets.fetch_add(1, Relaxed), Waker::from(self.clone()));
        let mut write = pin!(write);
        poll_fn(|cx| {
            if std::mem::take(&mut gives_way) {
                cx.waker().wake_by_ref();
                return Poll::Pending;
            }
            let poll = write.as_mut().poll(&mut Context::from_waker(&all));
            if poll.is_pending() {
                self.blocked().insert(ticket, cx.waker().clone());
            }
            poll
        })
        .await
    }

    fn blocked(&self) -> MutexGuard<'_, BTreeMap<u64, Waker>> {
        self.blocked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Only quinn wakes the queue, on the writers' own thread. So no wake-up can come between a
/// writer's poll and its entry in `blocked`.
impl Wake for WriterQueue {
    fn wake(self: Arc<Self>) {
        let blocked = std::mem::take(&mut *self.blocked());
        blocked.into_values().for_each(Waker::wake);
    }
}
