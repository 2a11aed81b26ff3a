//! Runs the core on a thread of its own.

use std::io;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::task::Waker;
use std::thread::JoinHandle;

use handoff_pipe::node::Doorbell;
use handoff_pipe::{Malformed, Pipe};

use super::{Core, Setup};

type Command = Box<dyn FnOnce(&Core) + Send>;

pub struct ThreadHost {
    commands: Option<Sender<Command>>,
    waker: Waker,
    /// It gives the pipe back, since a ring's memory must be let go of on JS's thread.
    thread: Option<JoinHandle<Option<Pipe>>>,
}

impl ThreadHost {
    pub fn start(setup: Setup, pipe: Pipe, doorbell: Doorbell) -> io::Result<Self> {
        let ((commands, inbox), (report, started)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::Builder::new().name("handoff-io".into()).spawn(move || {
            let (pipe, failure) = (Rc::new(pipe), setup.failure.clone());
            match Core::new(setup, pipe.clone()) {
                Err(error) => _ = report.send(Err(error)),
                Ok(core) => {
                    report.send(Ok(core.engine.waker())).ok();
                    failure.guard(|| run(&core, &doorbell, &inbox));
                    failure.discard(core);
                }
            }
            Rc::into_inner(pipe)
        })?;
        let waker = started.recv().map_err(io::Error::other)??;
        Ok(Self { commands: Some(commands), waker, thread: Some(thread) })
    }

    pub fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Core) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = mpsc::channel();
        self.commands.as_ref()?.send(Box::new(move |core| _ = reply.send(command(core)))).ok()?;
        self.waker.wake_by_ref();
        result.recv().ok()
    }
}

impl Drop for ThreadHost {
    fn drop(&mut self) {
        self.commands = None;
        self.waker.wake_by_ref();
        drop(self.thread.take().map(JoinHandle::join));
    }
}

fn run(core: &Core, doorbell: &Doorbell, commands: &Receiver<Command>) -> Result<(), Malformed> {
    loop {
        core.engine.turn(!core.pipe.lingers() && core.pipe.park(), &mut || {
            core.pipe.flush(&mut || doorbell.ring());
            core.receive()
        });
        match commands.try_recv() {
            Ok(command) => core.run_command(command),
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => return Ok(()),
        }
        core.check_pipe()?;
    }
}
