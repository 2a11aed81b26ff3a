//! The core on its engine, joined to its pipe. Every host runs one of these.

use std::cell::Cell;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use handoff_core::{Config, LogQueue, Peer, Runtime, UnknownKind};
use handoff_engine::{Engine, Options};
use handoff_pipe::node::Doorbell;
use handoff_pipe::{Malformed, Pipe};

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
    pub(super) fn discard<T>(&self, core: T) {
        self.guard(|| {
            drop(core);
            Ok(())
        });
    }

    /// `None` if `work` panics or fails. The core is then in no known state, and must be dropped.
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

/// A runtime whose one peer is the JS thread that made it. Dropping it closes every socket.
pub struct Core {
    pub runtime: Runtime,
    pub peer: Rc<Peer>,
    pub(super) engine: Engine,
    pub(super) pipe: Rc<Pipe>,
    fault: Cell<Option<Malformed>>,
}

impl Core {
    pub(super) fn new(
        Setup { engine, config, log, .. }: Setup,
        pipe: Rc<Pipe>,
    ) -> io::Result<Self> {
        let (engine, outbox) = (Engine::new(engine)?, pipe.clone());
        pipe.set_waker(engine.waker());
        let runtime = Runtime::new(engine.handle());
        let peer = runtime.add_peer(Rc::new(move |message| outbox.send(message)), config.trace);
        runtime.add_server(config, log);
        Ok(Self { runtime, peer, engine, pipe, fault: Cell::default() })
    }

    /// Gives the runtime what JS has sent. Returns false if there was nothing.
    pub(super) fn receive(&self) -> bool {
        let received = self.pipe.receive(|message| {
            if let Err(UnknownKind) = self.runtime.receive(&self.peer, message) {
                self.fault.set(Some(Malformed("its kind is unknown")));
            }
        });
        received.unwrap_or_else(|malformed| {
            self.fault.set(Some(malformed));
            false
        })
    }

    pub(super) fn run_command<T>(&self, command: impl FnOnce(&Self) -> T) -> T {
        self.engine.handle().read_clock();
        self.receive();
        command(self)
    }

    pub(super) fn check_pipe(&self) -> Result<(), Malformed> {
        self.fault.take().map_or(Ok(()), Err)
    }
}
