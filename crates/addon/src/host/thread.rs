//! Runs the core on a thread of its own, for one JS thread or several.

use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::task::Waker;
use std::thread::JoinHandle;

use handoff_core::{Peer, Runtime};
use handoff_pipe::node::Doorbell;
use handoff_pipe::{Malformed, Pipe};

use super::core::{Core, LentPipe, Setup};
use crate::subscribers::{Subscribers, Totals};

type Command = Box<dyn FnOnce(&Core) + Send>;

/// The cores that other JS threads may join, by their numbers.
static SHARED: Mutex<BTreeMap<u32, Weak<CoreThread>>> = Mutex::new(BTreeMap::new());
static NEXT_NUMBER: AtomicU32 = AtomicU32::new(0);

/// The thread that runs a core, which the JS threads of that core share. Dropping it ends the
/// thread, and waits until the thread has ended.
struct CoreThread {
    number: u32,
    commands: Option<Sender<Command>>,
    waker: Waker,
    thread: Option<JoinHandle<()>>,
    subscribers: Totals,
}

impl CoreThread {
    fn start(setup: Setup) -> io::Result<Self> {
        let ((commands, inbox), (report, started)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::Builder::new().name("handoff-io".into()).spawn(move || {
            let failure = setup.failure.clone();
            match Core::new(setup) {
                Err(error) => _ = report.send(Err(error)),
                Ok(core) => {
                    report.send(Ok(core.engine.waker())).ok();
                    failure.guard(|| run(&core, &inbox));
                    failure.discard(core);
                }
            }
        })?;
        Ok(Self {
            waker: started.recv().map_err(io::Error::other)??,
            number: NEXT_NUMBER.fetch_add(1, Relaxed),
            commands: Some(commands),
            thread: Some(thread),
            subscribers: Totals::default(),
        })
    }

    fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Core) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = mpsc::channel();
        self.commands.as_ref()?.send(Box::new(move |core| _ = reply.send(command(core)))).ok()?;
        self.waker.wake_by_ref();
        result.recv().ok()
    }
}

impl Drop for CoreThread {
    fn drop(&mut self) {
        shared().remove(&self.number);
        self.commands = None;
        self.waker.wake_by_ref();
        drop(self.thread.take().map(JoinHandle::join));
    }
}

/// One JS thread's hold on a core that runs on a thread of its own. Dropping it removes the JS
/// thread from the core, and blocks until its pipe has come back. Dropping the last hold ends the
/// core.
pub struct ThreadHost {
    core: Option<Arc<CoreThread>>,
    peer_index: usize,
    returned_pipe: Receiver<Pipe>,
    pub subscribers: Subscribers,
}

impl ThreadHost {
    pub fn start(setup: Setup, pipe: Pipe, doorbell: Doorbell) -> io::Result<Self> {
        Self::attach(CoreThread::start(setup)?.into(), pipe, doorbell)
    }

    /// Joins a running core. `number` is what `share` returned on another thread.
    pub fn join(number: u32, pipe: Pipe, doorbell: Doorbell) -> io::Result<Self> {
        let core = shared().get(&number).and_then(Weak::upgrade);
        Self::attach(core.ok_or_else(has_stopped)?, pipe, doorbell)
    }

    fn attach(core: Arc<CoreThread>, pipe: Pipe, doorbell: Doorbell) -> io::Result<Self> {
        let (lender, returned_pipe) = mpsc::channel();
        let pipe = LentPipe::from_thread(pipe, doorbell, lender);
        let Some(peer_index) = core.call(|core| core.attach(pipe.into()).index()) else {
            drop(returned_pipe.recv());
            return Err(has_stopped());
        };
        let subscribers = Subscribers::new(core.subscribers.clone());
        Ok(Self { core: Some(core), peer_index, returned_pipe, subscribers })
    }

    /// Lets other JS threads join the core, by the number that this returns.
    pub fn share(&self) -> u32 {
        let core = self.core.as_ref().expect("only a drop takes the core");
        shared().insert(core.number, Arc::downgrade(core));
        core.number
    }

    pub fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Runtime, &Rc<Peer>) -> T + Send + 'static,
    ) -> Option<T> {
        let index = self.peer_index;
        self.core.as_ref()?.call(move |core| Some(command(&core.runtime, &core.peer(index)?)))?
    }
}

impl Drop for ThreadHost {
    fn drop(&mut self) {
        let index = self.peer_index;
        if let Some(Err(core)) = self.core.take().map(Arc::try_unwrap) {
            core.call(move |core| core.detach(index));
        }
        drop(self.returned_pipe.recv());
    }
}

fn shared() -> MutexGuard<'static, BTreeMap<u32, Weak<CoreThread>>> {
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn has_stopped() -> io::Error {
    io::Error::other("the server has stopped")
}

fn run(core: &Core, commands: &Receiver<Command>) -> Result<(), Malformed> {
    loop {
        core.engine.turn(core.park(), &mut || {
            core.flush();
            core.receive()
        });
        match commands.try_recv() {
            Ok(command) => {
                core.run_command(command);
                // Several threads may each have sent a command for a single wake-up, so the next
                // turn must not sleep.
                core.engine.waker().wake();
            }
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => return Ok(()),
        }
        core.check_pipes()?;
    }
}
