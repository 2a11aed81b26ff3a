//! Tasks, and the queue of those that are ready. Any thread may wake one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::AcqRel;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Wake, Waker};

use slab::Slab;

/// Lets the other tasks that are ready run first.
pub async fn yield_now() {
    let mut has_yielded = false;
    poll_fn(|cx| {
        if std::mem::replace(&mut has_yielded, true) {
            return Poll::Ready(());
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await
}

/// The waker of the task that awaits this.
pub async fn own_waker() -> Waker {
    poll_fn(|cx| Poll::Ready(cx.waker().clone())).await
}

pub(crate) struct Executor {
    /// A task's place is empty while it runs.
    tasks: RefCell<Slab<Option<Task>>>,
    /// Taken from the shared queue all at once, to spare its lock.
    next: RefCell<VecDeque<usize>>,
    queue: Arc<RunQueue>,
}

struct Task {
    future: Pin<Box<dyn Future<Output = ()>>>,
    state: Arc<TaskState>,
    waker: Waker,
}

impl Executor {
    pub fn new(bell: mio::Waker) -> Self {
        let queue = Arc::new(RunQueue { ready: Mutex::default(), bell });
        Self { tasks: RefCell::default(), next: RefCell::default(), queue }
    }

    pub fn spawn(&self, future: Pin<Box<dyn Future<Output = ()>>>) {
        let mut tasks = self.tasks.borrow_mut();
        let (key, queue) = (tasks.vacant_key(), self.queue.clone());
        let state = Arc::new(TaskState { key, is_queued: false.into(), queue });
        state.wake_by_ref();
        tasks.insert(Some(Task { future, waker: state.clone().into(), state }));
    }

    /// False if no task is ready.
    pub fn run_next(&self) -> bool {
        let Some(key) = self.pop() else { return false };
        // A task that woke itself as it ended leaves its key in the queue.
        let task = self.tasks.borrow_mut().get_mut(key).and_then(Option::take);
        let Some(mut task) = task else { return true };
        task.state.is_queued.swap(false, AcqRel);
        if task.future.as_mut().poll(&mut Context::from_waker(&task.waker)).is_pending() {
            self.tasks.borrow_mut()[key] = Some(task);
        } else {
            task.state.is_queued.swap(true, AcqRel);
            self.tasks.borrow_mut().remove(key);
        }
        true
    }

    pub fn wake_all(&self) {
        let tasks = self.tasks.borrow();
        tasks.iter().flat_map(|(_, task)| task).for_each(|task| task.waker.wake_by_ref());
    }

    /// From here until `try_sleep`, waking a task costs no system call.
    pub fn wake_up(&self) {
        let mut ready = self.queue.lock();
        (ready.is_asleep, ready.wants_turn) = (false, false);
    }

    /// False if there is work.
    pub fn try_sleep(&self) -> bool {
        let mut ready = self.queue.lock();
        ready.is_asleep =
            ready.keys.is_empty() && !ready.wants_turn && self.next.borrow().is_empty();
        ready.is_asleep
    }

    pub fn has_ready(&self) -> bool {
        !self.next.borrow().is_empty() || !self.queue.lock().keys.is_empty()
    }

    pub fn ring(&self) {
        self.queue.bell.wake().ok();
    }

    pub fn waker(&self) -> Waker {
        self.queue.clone().into()
    }

    pub fn drop_tasks(&self) {
        // What a task drops may spawn another.
        while !self.tasks.borrow().is_empty() {
            drop(self.tasks.take());
        }
    }

    fn pop(&self) -> Option<usize> {
        let mut next = self.next.borrow_mut();
        if next.is_empty() {
            std::mem::swap(&mut *next, &mut self.queue.lock().keys);
        }
        next.pop_front()
    }
}

struct RunQueue {
    ready: Mutex<Ready>,
    bell: mio::Waker,
}

#[derive(Default)]
struct Ready {
    keys: VecDeque<usize>,
    wants_turn: bool,
    is_asleep: bool,
}

impl RunQueue {
    fn lock(&self) -> MutexGuard<'_, Ready> {
        self.ready.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn notify(&self, change: impl FnOnce(&mut Ready)) {
        let mut ready = self.lock();
        change(&mut ready);
        let was_asleep = std::mem::take(&mut ready.is_asleep);
        drop(ready);
        if was_asleep {
            self.bell.wake().ok();
        }
    }
}

impl Wake for RunQueue {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.notify(|ready| ready.wants_turn = true);
    }
}

struct TaskState {
    key: usize,
    /// It stays set once the task has ended, so that late wakers do nothing.
    is_queued: AtomicBool,
    queue: Arc<RunQueue>,
}

impl Wake for TaskState {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if !self.is_queued.swap(true, AcqRel) {
            self.queue.notify(|ready| ready.keys.push_back(self.key));
        }
    }
}
