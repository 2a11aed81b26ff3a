//! Makes a turn's writes one after another, once every connection has done its other work.
//!
//! A trip through the kernel's TCP code empties the CPU's caches and branch predictors. With the
//! writes in a loop of their own, both that code and hyper's stay warm for a whole batch.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::{Poll, Waker};

use super::Link;
use crate::Runtime;

/// A trace sees a write end only when its whole group has, so groups are kept small.
const WRITES_AT_ONCE: usize = 16;

#[derive(Default)]
pub(crate) struct Flusher {
    queue: RefCell<Vec<Weak<RefCell<Link>>>>,
    /// Empty while it is already due to run.
    task: Cell<Option<Waker>>,
}

impl Flusher {
    /// If the flush does not succeed at once, the connection's task is woken to see to it.
    pub fn add(&self, link: &Rc<RefCell<Link>>) {
        self.queue.borrow_mut().push(Rc::downgrade(link));
        if let Some(task) = self.task.take() {
            task.wake();
        }
    }

    pub async fn run(&self, runtime: &dyn Runtime) {
        let mut links = Vec::new();
        let flushing = poll_fn(|cx| {
            links.extend(self.queue.borrow_mut().drain(..).filter_map(|link| link.upgrade()));
            for links in links.chunks(WRITES_AT_ONCE) {
                if links.len() > 1 {
                    runtime.write_together(&mut || {
                        links.iter().for_each(|link| link.borrow_mut().start_queued_flush())
                    });
                }
                links.iter().for_each(|link| link.borrow_mut().finish_queued_flush());
            }
            links.clear();
            self.task.set(Some(cx.waker().clone()));
            Poll::Pending
        });
        tokio::task::unconstrained(flushing).await
    }
}
