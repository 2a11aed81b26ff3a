//! The thread that runs the core.

use std::future::poll_fn;
use std::io;
use std::net::TcpListener;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::task::Poll;
use std::thread::JoinHandle;

use handoff_core::{Config, Server, TokioRuntime};
use tokio::runtime::{Builder, LocalOptions, LocalRuntime};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::modes::Carrier;
use crate::pipe::{Parcels, Pipe};

/// As many as Node has for its own file work.
const FILE_THREADS: usize = 4;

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
        let (commands, mut inbox) = unbounded_channel::<Command>();
        let (report, started) = mpsc::channel();
        let thread = std::thread::Builder::new().name("handoff-io".into()).spawn(move || {
            let pipe = Pipe { carrier: Rc::new(carrier), parcels };
            match start(config, listener, pipe) {
                Err(error) => _ = report.send(Err(error)),
                Ok((runtime, server)) => runtime.block_on(async move {
                    report.send(Ok(())).ok();
                    while let Some(command) = inbox.recv().await {
                        command(&server);
                    }
                }),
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

fn start(
    config: Config,
    listener: TcpListener,
    pipe: Pipe,
) -> io::Result<(LocalRuntime, Rc<Server>)> {
    let runtime = Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(FILE_THREADS)
        .thread_name("handoff-files")
        .build_local(LocalOptions::default())?;
    let _context = runtime.enter();
    let server = Server::new(config, listener, Box::new(TokioRuntime), Box::new(pipe.clone()))?;
    let pumped = server.clone();
    runtime.spawn_local(poll_fn(move |cx| {
        if let Err(error) = pipe.carrier.pump(cx, &|frames| pipe.deliver(frames, &pumped)) {
            // Nothing that JS sends from here on can be matched to its client.
            eprintln!("handoff: stopping the server: {error}");
            pumped.stop(true);
        }
        Poll::<()>::Pending
    }));
    Ok((runtime, server))
}
