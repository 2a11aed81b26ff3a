//! The core on its engine, joined to the pipe of each JS thread. Every host runs one `Core`.

use std::cell::{Cell, RefCell};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};

use handoff_core::{Config, LogQueue, Peer, Runtime, UnknownKind};
use handoff_engine::{Engine, Options};
use handoff_pipe::node::Doorbell;
use handoff_pipe::{Malformed, Message, Pipe};

/// The settings and shared state from which a host makes its core. It is built on the JS thread,
/// and moves to the thread that runs the core.
pub struct Setup {
    pub engine: Options,
    pub config: Config,
    pub log: LogQueue,
    pub failure: Arc<Failure>,
}

/// The place where a host records why its core has stopped working, and the means to tell JS. Only
/// the first cause is kept.
pub struct Failure {
    pub cause: Arc<OnceLock<String>>,
    /// The doorbell that has JS ask for the cause. It keeps its JS callback alive, so only a
    /// running host may hold it.
    pub doorbell: Doorbell,
}

impl Failure {
    /// Drops a core and catches any panic, since a core's drop may panic after an earlier panic.
    pub(super) fn discard<T>(&self, core: T) {
        self.guard(|| {
            drop(core);
            Ok(())
        });
    }

    /// Runs `work`. If it panics or fails, records the cause, tells JS and returns `None`. The core
    /// is then in no known state, and must be dropped.
    pub(super) fn guard<T>(&self, work: impl FnOnce() -> Result<T, Malformed>) -> Option<T> {
        let cause = match catch_unwind(AssertUnwindSafe(work)) {
            Ok(Ok(result)) => return Some(result),
            Ok(Err(malformed)) => format!("its pipe has broken: {malformed}"),
            Err(panic) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
                format!("its core has panicked: {text}")
            }
        };
        if self.cause.set(cause).is_ok() {
            self.doorbell.ring();
        }
        None
    }
}

/// A pipe on loan from a JS thread. Dropping it gives the pipe back, since a ring's memory must be
/// released on that thread.
pub(super) struct LentPipe {
    pipe: Option<Pipe>,
    /// The doorbell that wakes JS. It is `None` if the core runs on JS's thread and calls JS
    /// directly.
    doorbell: Option<Doorbell>,
    lender: Option<Sender<Pipe>>,
}

impl LentPipe {
    #[cfg(unix)]
    pub fn on_this_thread(pipe: Pipe) -> Self {
        Self { pipe: Some(pipe), doorbell: None, lender: None }
    }

    pub fn from_thread(pipe: Pipe, doorbell: Doorbell, lender: Sender<Pipe>) -> Self {
        Self { pipe: Some(pipe), doorbell: Some(doorbell), lender: Some(lender) }
    }
}

impl std::ops::Deref for LentPipe {
    type Target = Pipe;

    fn deref(&self) -> &Pipe {
        self.pipe.as_ref().expect("only a drop takes the pipe")
    }
}

impl Drop for LentPipe {
    fn drop(&mut self) {
        // The doorbell is dropped first, since the lender's thread may end as soon as it has its
        // pipe.
        self.doorbell = None;
        if let (Some(lender), Some(pipe)) = (&self.lender, self.pipe.take()) {
            lender.send(pipe).ok();
        }
    }
}

/// A runtime and its engine, with the pipe to each of its peers. It stays on the thread that made
/// it. Dropping it closes every socket, and gives each lent pipe back.
pub(super) struct Core {
    pub runtime: Runtime,
    pub engine: Engine,
    pipes: RefCell<Vec<(Rc<Peer>, Rc<LentPipe>)>>,
    is_traced: bool,
    has_threads: bool,
    fault: Cell<Option<Malformed>>,
}

impl Core {
    /// Makes a core with a server and no peers. The first peer to be attached has the index 0.
    pub fn new(Setup { engine, config, log, .. }: Setup) -> io::Result<Self> {
        let engine = Engine::new(engine)?;
        let runtime = Runtime::new(engine.handle());
        let (is_traced, has_threads) = (config.trace, config.threads.is_some());
        runtime.add_server(config, log);
        let (pipes, fault) = Default::default();
        Ok(Self { runtime, engine, pipes, is_traced, has_threads, fault })
    }

    pub fn attach(&self, pipe: Rc<LentPipe>) -> Rc<Peer> {
        pipe.set_waker(self.engine.waker());
        // An exchange may outlive its peer, and must not keep the pipe from going back to its
        // lender. So the peer holds the pipe weakly.
        let outbox = Rc::downgrade(&pipe);
        let send = move |message: Message<'_>| _ = outbox.upgrade().map(|pipe| pipe.send(message));
        let peer = self.runtime.add_peer(Rc::new(send), self.is_traced);
        self.pipes.borrow_mut().push((peer.clone(), pipe));
        peer
    }

    pub fn detach(&self, index: usize) {
        self.runtime.remove_peer(index);
        self.pipes.borrow_mut().retain(|(peer, _)| peer.index() != index);
    }

    pub fn peer(&self, index: usize) -> Option<Rc<Peer>> {
        self.pipes.borrow().iter().find(|(it, _)| it.index() == index).map(|(it, _)| it.clone())
    }

    /// Passes the messages from JS to the runtime. Returns false if there were none.
    pub fn receive(&self) -> bool {
        let from = |(peer, pipe): &(Rc<Peer>, Rc<LentPipe>)| {
            let received = pipe.receive(|message| {
                if let Err(UnknownKind) = self.runtime.receive(peer, message) {
                    self.fault.set(Some(Malformed("its kind is unknown")));
                }
            });
            received.unwrap_or_else(|malformed| {
                self.fault.set(Some(malformed));
                false
            })
        };
        self.pipes.borrow().iter().fold(false, |some, attached| from(attached) | some)
    }

    /// Wakes each JS thread that has been sent something.
    pub fn flush(&self) {
        self.runtime.server().inspect(|server| server.balance_threads());
        for (_, pipe) in self.pipes.borrow().iter() {
            pipe.flush(&mut || pipe.doorbell.iter().for_each(Doorbell::ring));
        }
    }

    /// Returns whether the core's thread may sleep. With several JS threads no end lingers, since
    /// lingering would take a processor core from a thread that has work.
    pub fn park(&self) -> bool {
        if self.has_threads {
            self.flush();
        }
        let parks = |pipe: &Pipe| (self.has_threads || !pipe.lingers()) && pipe.park();
        self.pipes.borrow().iter().all(|(_, pipe)| parks(pipe))
    }

    pub fn run_command<T>(&self, command: impl FnOnce(&Self) -> T) -> T {
        self.engine.handle().read_clock();
        self.receive();
        command(self)
    }

    pub fn check_pipes(&self) -> Result<(), Malformed> {
        self.fault.take().map_or(Ok(()), Err)
    }
}
