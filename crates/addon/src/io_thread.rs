//! The thread that runs the core.

use std::cell::Cell;
use std::io;
use std::net::TcpListener;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use handoff_core::{Config, Server};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::engine::Engine;
use crate::modes::Carrier;
use crate::pipe::{Parcels, Pipe};

type Command = Box<dyn FnOnce(&Rc<Server>) + Send>;

/// Dropping it closes every socket, and waits for the thread to end.
pub struct IoThread {
    commands: Option<UnboundedSender<Command>>,
    thread: Option<JoinHandle<()>>,
}

impl IoThread {
    pub fn spawn(
        config: Config,
        listener: TcpListener,
        carrier: impl Carrier + Send + 'static,
        parcels: Arc<Parcels>,
    ) -> io::Result<Self> {
        let (commands, inbox) = unbounded_channel::<Command>();
        let (report, started) = mpsc::channel();
        let thread = std::thread::Builder::new().name("handoff-io".into()).spawn(move || {
            let pipe = Pipe { carrier: Rc::new(carrier), parcels };
            match Engine::new(config, listener, pipe) {
                Err(error) => _ = report.send(Err(error)),
                Ok(engine) => {
                    report.send(Ok(())).ok();
                    run(&engine, inbox);
                }
            }
        })?;
        let this = Self { commands: Some(commands), thread: Some(thread) };
        started.recv().map_err(io::Error::other)??;
        Ok(this)
    }

    /// Runs `command` on the thread and waits for it. `None` if the thread has died.
    pub fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Rc<Server>) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = mpsc::channel();
        let command = Box::new(move |server: &Rc<Server>| _ = reply.send(command(server)));
        self.commands.as_ref()?.send(command).ok()?;
        result.recv().ok()
    }
}

impl Drop for IoThread {
    fn drop(&mut self) {
        self.commands = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn run(engine: &Engine, mut inbox: UnboundedReceiver<Command>) {
    let dropped = Rc::new(Cell::new(false));
    engine.enter(|server| {
        let (server, dropped) = (server.clone(), dropped.clone());
        tokio::task::spawn_local(async move {
            while let Some(command) = inbox.recv().await {
                command(&server);
            }
            dropped.set(true);
        })
    });
    while !dropped.get() {
        let deadline = engine.poll_sockets(engine.try_sleep());
        engine.run_tasks(deadline);
    }
}
