//! Runs the core a step at a time, so that the same code serves a thread of its own and Node's
//! event loop. Modes then differ in nothing but their handoff.
//!
//! tokio's own driver shows neither its poll descriptor nor its next deadline. So sockets are
//! polled by mio here, tasks run in a tokio `LocalSet`, and timers tick on a helper thread.

mod batcher;
mod listener;
mod reactor;
mod receive;
mod socket;
mod tcp_info;
mod timer_thread;
mod uring;

use std::cell::RefCell;
use std::future::poll_fn;
use std::io;
use std::net::TcpListener;
use std::os::fd::RawFd;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::SeqCst;
use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use handoff_core::{Config, Server};
use tokio::task::LocalSet;

use crate::pipe::Pipe;
use batcher::Batcher;
use listener::Sockets;
use reactor::Reactor;
use timer_thread::TimerThread;

/// How long ready tasks may keep sockets, and on the JS thread everything else, from their turn.
const TURN: Duration = Duration::from_millis(2);

/// Fields drop in this order, so that tasks end while what they use is still there.
pub struct Engine {
    tasks: RefCell<LocalSet>,
    server: Rc<Server>,
    reactor: Rc<Reactor>,
    batcher: Rc<Batcher>,
    signal: Arc<Signal>,
    waker: Waker,
    timers: TimerThread,
}

impl Engine {
    /// It starts asleep.
    pub fn new(config: Config, listener: TcpListener, pipe: Pipe) -> io::Result<Self> {
        let (reactor, bell) = Reactor::new()?;
        let batcher = Rc::new(Batcher::new());
        let stamps = config.trace || !config.server_timing.is_empty();
        let sockets = Sockets { reactor: reactor.clone(), batcher: batcher.clone(), stamps };
        let tasks = LocalSet::new();
        let server = {
            let _tasks = tasks.enter();
            Server::new(config, listener, Box::new(sockets), Box::new(pipe.clone()))?
        };
        let pumped = server.clone();
        tasks.spawn_local(poll_fn(move |cx| {
            if let Err(error) = pipe.carrier.pump(cx, &|frames| pipe.deliver(frames, &pumped)) {
                // Nothing that JS sends from here on can be matched to its client.
                eprintln!("handoff: stopping the server: {error}");
                pumped.stop(true);
            }
            Poll::<()>::Pending
        }));
        let signal = Arc::new(Signal { state: AtomicU8::new(ASLEEP), bell });
        let waker = Waker::from(signal.clone());
        waker.wake_by_ref();
        Ok(Self {
            tasks: tasks.into(),
            server,
            reactor,
            batcher,
            signal,
            waker,
            timers: TimerThread::spawn()?,
        })
    }

    /// Readable when `poll_sockets` would not wait.
    pub fn descriptor(&self) -> RawFd {
        self.reactor.descriptor()
    }

    pub fn enter<T>(&self, work: impl FnOnce(&Rc<Server>) -> T) -> T {
        let _timers = self.timers.enter();
        let _tasks = self.tasks.borrow().enter();
        work(&self.server)
    }

    /// From here until `try_sleep`, waking a task costs no system call. Returns the turn's deadline.
    pub fn wake_up(&self) -> Instant {
        self.signal.state.compare_exchange(ASLEEP, AWAKE, SeqCst, SeqCst).ok();
        Instant::now() + TURN
    }

    /// Wakes up, and wakes the tasks whose sockets are ready.
    pub fn poll_sockets(&self, wait: bool) -> Instant {
        self.reactor.poll(wait);
        let deadline = self.wake_up();
        self.reactor.dispatch();
        self.batcher.read_all();
        deadline
    }

    /// Runs tasks until none is ready, or the deadline has passed.
    pub fn run_tasks(&self, deadline: Instant) {
        let _timers = self.timers.enter();
        let mut tasks = self.tasks.borrow_mut();
        while self.signal.state.swap(AWAKE, SeqCst) == WORK_WAITS {
            _ = Pin::new(&mut *tasks).poll(&mut Context::from_waker(&self.waker));
            if self.signal.state.load(SeqCst) != WORK_WAITS || Instant::now() >= deadline {
                break;
            }
        }
    }

    /// False if a task is ready.
    pub fn try_sleep(&self) -> bool {
        self.signal.state.compare_exchange(AWAKE, ASLEEP, SeqCst, SeqCst).is_ok()
    }

    /// Makes the descriptor readable.
    pub fn ask_for_turn(&self) {
        self.signal.bell.wake().ok();
    }
}

const ASLEEP: u8 = 0;
const AWAKE: u8 = 1;
const WORK_WAITS: u8 = 2;

/// How any thread says that a task is ready.
struct Signal {
    state: AtomicU8,
    bell: mio::Waker,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        if self.state.swap(WORK_WAITS, SeqCst) == ASLEEP {
            self.bell.wake().ok();
        }
    }
}
