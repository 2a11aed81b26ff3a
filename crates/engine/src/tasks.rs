//! Runs the engine's tasks in a tokio `LocalSet`.
//!
//! A tokio runtime would poll that set from its own loop. Here the engine's turn polls it instead,
//! so that the same tasks can also run inside another event loop.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::future::{pending, poll_fn};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use tokio::task::LocalSet;

use crate::bell::{Bell, Reason};

/// Returns the waker of the task that awaits this function.
pub async fn own_waker() -> Waker {
    poll_fn(|cx| Poll::Ready(cx.waker().clone())).await
}

/// The tasks of one engine, which run on its thread and only within `run_some`. `shut_down` drops
/// them all.
pub(crate) struct Tasks {
    /// The set of tasks, which is `None` once the engine has shut down.
    set: RefCell<Option<LocalSet>>,
    observer: Rc<Observer>,
    bell: Arc<Bell>,
    /// The waker that tokio wakes when a task becomes ready.
    waker: Waker,
}

/// The record of the tasks' polls and panics, which tokio would otherwise keep to itself.
struct Observer {
    polls: Cell<usize>,
    panic: Cell<Option<Box<dyn Any + Send>>>,
    after_poll: Box<dyn Fn(usize)>,
}

impl Tasks {
    /// `after_poll` runs between tasks, and is given the count of all polls so far.
    pub fn new(bell: &Arc<Bell>, after_poll: impl Fn(usize) + 'static) -> Self {
        let after_poll = Box::new(after_poll);
        let tasks = Self {
            set: Some(LocalSet::new()).into(),
            observer: Observer { polls: Cell::new(0), panic: Cell::new(None), after_poll }.into(),
            bell: bell.clone(),
            waker: bell.waker(Reason::Task),
        };
        // The set learns of its waker only by being polled.
        tasks.poll_set();
        tasks
    }

    /// After the engine has shut down, the task is dropped at once.
    pub fn spawn(&self, mut task: Pin<Box<dyn Future<Output = ()>>>) {
        let (set, observer) = (self.set.borrow(), self.observer.clone());
        if let Some(set) = &*set {
            set.spawn_local(poll_fn(move |cx| {
                let poll = catch_unwind(AssertUnwindSafe(|| task.as_mut().poll(cx)));
                observer.note(poll)
            }));
        }
    }

    /// Runs some dozens of the tasks that are ready, and counts them. A task's panic unwinds out of
    /// this call, which must not come from a task.
    pub fn run_some(&self) -> usize {
        let before = self.observer.polls.get();
        if self.bell.take(Reason::Task) {
            self.poll_set();
        }
        if let Some(panic) = self.observer.panic.take() {
            resume_unwind(panic);
        }
        self.observer.polls.get() - before
    }

    pub fn shut_down(&self) {
        drop(self.set.take());
    }

    fn poll_set(&self) {
        if let Some(set) = &*self.set.borrow() {
            _ = pin!(set.run_until(pending::<()>())).poll(&mut Context::from_waker(&self.waker));
        }
    }
}

impl Observer {
    fn note(&self, poll: std::thread::Result<Poll<()>>) -> Poll<()> {
        self.polls.update(|count| count + 1);
        (self.after_poll)(self.polls.get());
        poll.unwrap_or_else(|panic| {
            self.panic.set(self.panic.take().or(Some(panic)));
            Poll::Ready(())
        })
    }
}
