//! Where the core runs: on a thread of its own, or on Node's event loop. Either takes any pipe.

#[cfg_attr(windows, path = "no_event_loop.rs")]
mod event_loop;
mod thread;

use std::cell::Cell;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use handoff_core::{Config, LogQueue, Server};
use handoff_engine::{Engine, Options};
use handoff_pipe::node::Doorbell;
use handoff_pipe::{Malformed, Pipe};

pub use event_loop::EventLoopHost;
pub use thread::ThreadHost;

/// Dropping it closes every socket.
#[derive(Clone)]
pub enum Host {
    Thread(Rc<ThreadHost>),
    EventLoop(Rc<EventLoopHost>),
}

impl Host {
    /// Runs `command` where the core is, after the messages that JS has flushed, and waits for it.
    /// `None` if the core has failed.
    pub fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Server) -> T + Send + 'static,
    ) -> Option<T> {
        match self {
            Self::Thread(host) => host.call(command),
            Self::EventLoop(host) => host.call(command),
        }
    }
}

/// What a host makes its core from.
pub struct Setup {
    pub engine: Options,
    pub config: Config,
    pub log: LogQueue,
    pub failure: Arc<Failure>,
}

/// Why the core has stopped working, if it has.
pub struct Failure {
    pub cause: Arc<OnceLock<String>>,
    /// Has JS ask for the cause. It keeps that JS alive, so only a running host may hold it.
    pub doorbell: Doorbell,
}

impl Failure {
    /// Drops a core, whose own drop may panic once something else has.
    fn discard<T>(&self, core: T) {
        self.guard(|| {
            drop(core);
            Ok(())
        });
    }

    /// `None` if `work` panics or fails. The core is then in no known state, and must be dropped.
    fn guard<T>(&self, work: impl FnOnce() -> Result<T, Malformed>) -> Option<T> {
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

/// The server, on its engine and joined to its pipe.
struct Core {
    server: Server,
    engine: Engine,
    pipe: Rc<Pipe>,
    fault: Cell<Option<Malformed>>,
}

impl Core {
    fn new(Setup { engine, config, log, .. }: Setup, pipe: Rc<Pipe>) -> io::Result<Self> {
        let (engine, outbox) = (Engine::new(engine)?, pipe.clone());
        pipe.set_waker(engine.waker());
        let server = Server::new(engine.handle(), config, Rc::new(move |it| outbox.send(it)), log);
        Ok(Self { server, engine, pipe, fault: Cell::default() })
    }

    /// Gives the server what JS has sent. False if there was nothing.
    fn receive(&self) -> bool {
        let received = self.pipe.receive(|message| {
            if !self.server.receive(message) {
                self.fault.set(Some(Malformed("its kind is unknown")));
            }
        });
        received.unwrap_or_else(|malformed| {
            self.fault.set(Some(malformed));
            false
        })
    }

    fn run_command<T>(&self, command: impl FnOnce(&Server) -> T) -> T {
        self.engine.handle().read_clock();
        self.receive();
        command(&self.server)
    }

    fn check_pipe(&self) -> Result<(), Malformed> {
        self.fault.take().map_or(Ok(()), Err)
    }
}
