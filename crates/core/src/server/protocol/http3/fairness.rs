//! Streams share a connection's send window, first come first served. quinn wakes its blocked writers last first,
//! and so of three or more, those in the middle would never write.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Wake, Waker};

#[derive(Default)]
pub(super) struct WriterQueue {
    tickets: AtomicU64,
    /// Blocked writers, by ticket.
    blocked: Mutex<BTreeMap<u64, Waker>>,
}

impl WriterQueue {
    /// Whenever there is room, `write` tries before any that began later. One that is held back by
    /// its own stream's window holds back no other.
    pub async fn in_order<T>(self: &Arc<Self>, write: impl Future<Output = T>) -> T {
        // Each other holder is a writer, who may have been woken and not yet have run.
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

/// Only quinn calls this, on the writers' own thread, so it cannot come between a poll and its note.
impl Wake for WriterQueue {
    fn wake(self: Arc<Self>) {
        let blocked = std::mem::take(&mut *self.blocked());
        blocked.into_values().for_each(Waker::wake);
    }
}
