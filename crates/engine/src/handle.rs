//! What tasks get of the engine: spawning, the clock, and threads for work that blocks.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::Poll;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};

use crate::executor::Executor;
use crate::reactor::Reactor;
use crate::socket::Batches;
use crate::{Options, Sleep, Timers};

/// As many as Node has for its own file work.
const BLOCKING_THREADS: usize = 4;

#[derive(Clone)]
pub struct Handle(Rc<Parts>);

struct Parts {
    executor: Executor,
    reactor: Rc<Reactor>,
    sockets: Rc<Batches>,
    timers: Timers,
    now: Cell<Instant>,
    fired_until: Cell<Instant>,
    skipped: Cell<Duration>,
    skipped_until: Cell<Instant>,
    /// Only its pool of threads is used, and only once something blocks.
    blocking: RefCell<Option<Runtime>>,
}

impl Handle {
    pub fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        self.0.executor.spawn(Box::pin(task));
    }

    /// For a rare change that concerns many tasks, which then need not each ask to hear of it.
    pub fn wake_all_tasks(&self) {
        self.0.executor.wake_all();
    }

    /// Runs `work` on another thread, so that a slow disk holds up no socket.
    pub fn spawn_blocking<T: Send + 'static, F: FnOnce() -> io::Result<T> + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = io::Result<T>> + use<T, F> {
        let mut pool = self.0.blocking.borrow_mut();
        let pool = match &mut *pool {
            Some(pool) => Ok(pool),
            None => Builder::new_current_thread()
                .max_blocking_threads(BLOCKING_THREADS)
                .thread_name("handoff-files")
                .build()
                .map(|built| pool.insert(built)),
        };
        let running = pool.map(|pool| pool.spawn_blocking(work));
        async move { running?.await? }
    }

    /// The engine's clock, as it was read a few tasks ago.
    pub fn now(&self) -> Instant {
        self.0.now.get()
    }

    pub fn sleep(&self, duration: Duration) -> Sleep {
        self.0.timers.sleep_until(self.now() + duration)
    }

    /// `None` if `work` has not ended within `limit`.
    pub async fn timeout<T>(
        &self,
        limit: Option<Duration>,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        let (mut work, mut timeout) = (pin!(work), crate::Timeout::new(self));
        poll_fn(|cx| match Pin::new(&mut work).poll(cx) {
            Poll::Pending if timeout.expired(cx, (), limit) => Poll::Ready(None),
            poll => poll.map(Some),
        })
        .await
    }

    pub fn timers(&self) -> &Timers {
        &self.0.timers
    }

    /// Moves the clock ahead, so that a test need not wait for a timeout.
    pub fn skip(&self, duration: Duration) {
        self.0.skipped.update(|skipped| skipped + duration);
        self.0.timers.set_skipped(self.0.skipped.get());
        self.0.skipped_until.set(self.read_clock());
        self.0.executor.waker().wake();
    }

    /// False where io_uring was not asked for, is too old, or is forbidden, as in many containers.
    pub fn uses_io_uring(&self) -> bool {
        self.0.sockets.uses_io_uring()
    }

    /// The name of what reads and writes go through: io_uring, or plain calls after the poller's.
    pub fn io_path(&self) -> &'static str {
        if self.uses_io_uring() { "io_uring" } else { crate::sys::POLLER }
    }

    /// Brings [`Handle::now`] up to date. A host calls this before it acts between turns.
    pub fn read_clock(&self) -> Instant {
        self.0.now.set(Instant::now() + self.0.skipped.get());
        self.now()
    }

    /// Runs one task that is ready, and returns false if there is none. Never call it from a task.
    pub fn run_next_task(&self) -> bool {
        self.executor().run_next()
    }

    pub(crate) fn new(options: Options) -> io::Result<Self> {
        let (reactor, bell) = Reactor::new()?;
        let now = Instant::now();
        Ok(Self(Rc::new(Parts {
            executor: Executor::new(bell),
            reactor: Rc::new(reactor),
            sockets: Rc::new(Batches::new(options)),
            timers: Timers::new(now),
            now: now.into(),
            fired_until: now.into(),
            skipped: Cell::default(),
            skipped_until: now.into(),
            blocking: RefCell::default(),
        })))
    }

    pub(crate) fn executor(&self) -> &Executor {
        &self.0.executor
    }

    pub(crate) fn reactor(&self) -> &Rc<Reactor> {
        &self.0.reactor
    }

    pub(crate) fn sockets(&self) -> &Rc<Batches> {
        &self.0.sockets
    }

    pub(crate) fn fire_timers(&self) {
        self.0.fired_until.set(self.now());
        self.0.timers.fire(self.now());
    }

    /// How long ago `deadline` fired, not counting time that was skipped. `None` if it has not.
    pub(crate) fn overdue(&self, deadline: Instant) -> Option<Duration> {
        let fired_until = self.0.fired_until.get();
        (deadline <= fired_until).then(|| fired_until - deadline.max(self.0.skipped_until.get()))
    }

    /// Tasks hold handles, so they must be dropped for the parts to be.
    pub(crate) fn shut_down(&self) {
        self.0.executor.drop_tasks();
        self.0.blocking.take();
    }
}
