//! What all of one server's connections share, and its life from listening to stopped.

use std::cell::{Cell, RefCell};
use std::io;
use std::net::{SocketAddr, TcpListener, UdpSocket};
use std::rc::Rc;
use std::task::Waker;

use handoff_wire::{Header, Id, Kind, Message};
use slab::Slab;

use crate::connection::Flusher;
use crate::exchange::Exchanges;
use crate::listener::Acceptor;
use crate::log::Log;
use crate::quic::Endpoint;
use crate::trace::{self, Sample, Timing};
use crate::{Config, Outbox, Routes, Runtime, SocketFacts, Tls};

pub struct Server {
    pub(crate) config: Config,
    pub(crate) runtime: Box<dyn Runtime>,
    pub(crate) exchanges: Rc<Exchanges>,
    pub(crate) routes: RefCell<Routes>,
    pub(crate) tls: RefCell<Option<Tls>>,
    pub(crate) log: Option<Log>,
    pub(crate) sample: Option<Sample>,
    /// Where a request's head is put together.
    pub(crate) scratch: RefCell<Vec<u8>>,
    pub(crate) stats: RefCell<Stats>,
    pub(crate) flusher: Flusher,
    acceptor: Acceptor,
    /// Until the server starts.
    endpoint: Cell<Option<Endpoint>>,
    phase: Cell<Phase>,
    /// The task of each open connection, to tell it of a new phase.
    connections: RefCell<Slab<Waker>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Serving,
    /// Open work may finish.
    Draining,
    Closing,
    Stopped,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    pub open_connections: u64,
    pub open_websockets: u64,
    pub requests_in_flight: u64,
    pub total_connections: u64,
    pub total_requests: u64,
}

impl Server {
    pub fn new(
        config: Config,
        listener: TcpListener,
        runtime: Box<dyn Runtime>,
        outbox: Box<dyn Outbox>,
    ) -> io::Result<Rc<Self>> {
        // Starts the clock, before anything can arrive.
        trace::now();
        crate::keep_freed_memory();
        let server = Rc::new(Self {
            acceptor: Acceptor::new(runtime.listen(listener)?),
            exchanges: Rc::new(Exchanges::new(outbox)),
            sample: config.trace.then(Sample::default),
            log: (!config.logged.is_empty()).then(Log::default),
            config,
            runtime,
            tls: RefCell::default(),
            routes: RefCell::default(),
            scratch: RefCell::default(),
            stats: RefCell::default(),
            flusher: Flusher::default(),
            endpoint: Cell::new(None),
            phase: Cell::new(Phase::Serving),
            connections: RefCell::default(),
        });
        let flushing = server.clone();
        server.spawn(async move { flushing.flusher.run(&*flushing.runtime).await });
        Ok(server)
    }

    /// Starts accepting. Until then, clients wait in the kernel's queue.
    pub fn start(self: &Rc<Self>, routes: Routes) {
        self.routes.replace(routes);
        let server = self.clone();
        self.spawn(async move { server.acceptor.run(&server).await });
        if let Some(endpoint) = self.endpoint.take() {
            self.spawn(endpoint.run(self.clone()));
        }
    }

    /// For connections that are accepted from now on.
    pub fn use_tls(&self, tls: Tls) {
        self.tls.replace(Some(tls));
    }

    /// Call between `use_tls` and `start`. The socket stays open until the runtime's tasks end.
    pub fn use_http3(self: &Rc<Self>, socket: UdpSocket) -> io::Result<()> {
        self.endpoint.set(Some(Endpoint::new(self, socket)?));
        Ok(())
    }

    /// Takes a message from JS.
    pub fn receive(&self, message: Message<'_>) {
        match (message.header.kind, &self.log) {
            (Kind::Log, Some(log)) => log.mark_read(message.header.value),
            _ => self.exchanges.receive(message),
        }
    }

    /// Frees the TCP port at once, and sends `Stopped` when the last connection has closed.
    pub fn stop(self: &Rc<Self>, close_connections: bool) {
        let phase = if close_connections { Phase::Closing } else { Phase::Draining };
        if phase <= self.phase.get() {
            return;
        }
        self.acceptor.close(self);
        self.phase.set(phase);
        self.connections.borrow().iter().for_each(|(_, task)| task.wake_by_ref());
        if let (Phase::Draining, Some(timeout)) = (phase, self.config.stop_timeout) {
            let server = self.clone();
            self.spawn(async move {
                tokio::time::sleep(timeout).await;
                server.stop(true);
            });
        }
        self.report_if_stopped();
    }

    pub fn stats(&self) -> Stats {
        Stats { open_connections: self.connections.borrow().len() as u64, ..*self.stats.borrow() }
    }

    /// The requests that were sampled since the last call.
    pub fn take_trace(&self) -> Vec<Timing> {
        self.sample.as_ref().map(Sample::take).unwrap_or_default()
    }

    pub fn socket_facts(&self, peer: SocketAddr) -> Option<SocketFacts> {
        self.runtime.socket_facts(peer)
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        self.runtime.spawn(Box::pin(task));
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase.get()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.connections.borrow().len() >= self.config.max_connections
    }

    fn report_if_stopped(&self) {
        let stopping = matches!(self.phase(), Phase::Draining | Phase::Closing);
        if stopping && self.connections.borrow().is_empty() {
            self.phase.set(Phase::Stopped);
            self.exchanges.send(Message::bare(Header::new(Kind::Stopped, Id::default(), 0)));
        }
    }
}

/// Counts a connection as open for as long as it lives.
pub(crate) struct Registration {
    server: Rc<Server>,
    key: usize,
}

impl Registration {
    pub fn new(server: &Rc<Server>) -> Self {
        server.stats.borrow_mut().total_connections += 1;
        let key = server.connections.borrow_mut().insert(Waker::noop().clone());
        Self { server: server.clone(), key }
    }

    pub fn wake_on_stop(&self, task: &Waker) {
        self.server.connections.borrow_mut()[self.key].clone_from(task);
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        if self.server.is_full() {
            self.server.acceptor.resume();
        }
        self.server.connections.borrow_mut().remove(self.key);
        self.server.report_if_stopped();
    }
}
