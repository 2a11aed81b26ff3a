//! The part of the engine that tasks use: spawning, the clock, and threads for work that blocks.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};

use crate::bell::{Bell, Reason};
use crate::clock::Clock;
use crate::io::Batches;
use crate::reactor::Reactor;
use crate::tasks::Tasks;
use crate::{Options, Sleep, Timers};

const TASKS_BETWEEN_CLOCK_READS: usize = 8;
/// The most threads for blocking work, which is as many as Node has for its own file work.
const BLOCKING_THREADS: usize = 4;

/// A shared reference to an engine, for use on the engine's own thread. It does not keep the engine
/// running: once the `Engine` has been dropped, a spawned task is dropped at once.
#[derive(Clone)]
pub struct Handle(Rc<Parts>);

struct Parts {
    tasks: Tasks,
    bell: Arc<Bell>,
    reactor: Rc<Reactor>,
    sockets: Rc<Batches>,
    timers: Timers,
    clock: Rc<Clock>,
    /// A tokio runtime of which only the thread pool is used. The first blocking work creates it.
    blocking: RefCell<Option<Runtime>>,
}

impl Handle {
    pub fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        self.0.tasks.spawn(Box::pin(task));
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

    /// Returns the engine's time, which may have been read a few tasks ago.
    pub fn now(&self) -> Instant {
        self.0.clock.now()
    }

    pub fn sleep(&self, duration: Duration) -> Sleep {
        self.0.timers.sleep_until(self.now() + duration)
    }

    pub fn timers(&self) -> &Timers {
        &self.0.timers
    }

    /// Moves the clock ahead, so that a test need not wait for a timeout.
    pub fn skip(&self, duration: Duration) {
        self.0.timers.set_skipped(self.0.clock.skip(duration));
        self.0.bell.waker(Reason::Host).wake();
    }

    /// Returns whether reads and writes use io_uring. They do not where it was not asked for, is
    /// too old, or is forbidden, as in many containers.
    pub fn uses_io_uring(&self) -> bool {
        self.0.sockets.uses_io_uring()
    }

    /// Returns the name of the I/O mechanism: `io_uring`, or else the poller that plain calls
    /// follow.
    pub fn io_path(&self) -> &'static str {
        if self.uses_io_uring() { "io_uring" } else { crate::sys::POLLER }
    }

    /// Brings [`Handle::now`] up to date. A host calls this before it acts between turns.
    pub fn read_clock(&self) -> Instant {
        self.0.clock.read()
    }

    /// Runs some of the tasks that are ready, and counts them. Never call it from a task.
    pub fn run_some_tasks(&self) -> usize {
        self.0.tasks.run_some()
    }

    pub(crate) fn new(options: Options) -> io::Result<Self> {
        let (reactor, poller) = Reactor::new()?;
        let (bell, clock) = (Bell::new(poller), Rc::new(Clock::new()));
        let sockets = Rc::new(Batches::new(options));
        let after_poll = {
            let (sockets, clock) = (sockets.clone(), clock.clone());
            move |count: usize| {
                // A broadcast would otherwise hold a buffer for every subscriber at once.
                if sockets.has_many_writes() {
                    sockets.write_all();
                }
                if count.is_multiple_of(TASKS_BETWEEN_CLOCK_READS) {
                    clock.read();
                }
            }
        };
        Ok(Self(Rc::new(Parts {
            tasks: Tasks::new(&bell, after_poll),
            bell,
            reactor: Rc::new(reactor),
            sockets,
            timers: Timers::new(clock.now()),
            clock,
            blocking: RefCell::default(),
        })))
    }

    pub(crate) fn bell(&self) -> &Arc<Bell> {
        &self.0.bell
    }

    pub(crate) fn reactor(&self) -> &Rc<Reactor> {
        &self.0.reactor
    }

    pub(crate) fn sockets(&self) -> &Rc<Batches> {
        &self.0.sockets
    }

    pub(crate) fn fire_timers(&self) {
        self.0.clock.note_timers_fired();
        self.0.timers.fire(self.now());
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.0.clock
    }

    /// Drops every task and the thread pool. Tasks hold handles, so the engine's parts cannot be
    /// freed until the tasks have been.
    pub(crate) fn shut_down(&self) {
        self.0.tasks.shut_down();
        self.0.blocking.take();
    }
}
